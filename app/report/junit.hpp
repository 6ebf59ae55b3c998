// Results as JUnit XML. A refuted claim is a failure. An unknown one is an error, since a skipped test looks
// green.
#pragma once

#include "app/pipeline/survey_run.hpp"
#include "app/report/row_log.hpp"

namespace pairproof {

std::string prove_junit(const std::vector<Job>& jobs, const std::vector<const RowLog*>& tables = {});
// Of find: a test for each row, which fails if it has a verdict other than the expected one.
std::string rows_junit(const RowLog& log, const std::optional<std::string>& expected);
// The checked results, and one more test for the verdict. `complaint` says how it fails --expect, if it does.
std::string survey_junit(const FinishedSurvey& survey, const std::string& complaint);
// For a run that failed.
std::string error_junit(const std::string& message);

bool is_our_junit(const fs::path& file);

}  // namespace pairproof
