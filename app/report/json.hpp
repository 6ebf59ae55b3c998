// Results as one JSON object. docs/commands.md lists the keys, which never change their meaning.
#pragma once

#include "app/pipeline/survey_run.hpp"

namespace pairproof {

std::string prove_json(const std::vector<Job>& jobs);
std::string survey_json(const FinishedSurvey& survey);
std::string error_json(const std::string& message);

}  // namespace pairproof
