// Results as one JSON object. docs/commands.md lists the keys, which never change their meaning.
#pragma once

#include "app/pipeline/survey_run.hpp"
#include "app/report/row_log.hpp"

namespace pairproof {

Json result_json(const Job& job, const Result& result);
std::string prove_json(const std::vector<Job>& jobs, const std::vector<const RowLog*>& tables = {});
// Of find, row by row.
void write_rows_json(const Sink& write, const RowLog& log);
std::string survey_json(const FinishedSurvey& survey);
std::string error_json(const std::string& message);

}  // namespace pairproof
