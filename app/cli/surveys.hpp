// What a survey of one game shares with those of the rows of a table.
#pragma once

#include "app/cli/command.hpp"
#include "encoder/core/survey.hpp"

namespace pairproof::cli {

// The verdict that --expect names, if it is given.
std::optional<std::string> expectation_of(const Options& options);
// How the verdict fails it; empty if it does not.
std::string unmet_expectation(const Summary& summary, const Options& options);
SurveyRequest survey_request(const std::string& command, const Arguments& arguments, const Families& families);
// Throws InputError if --expect names no verdict of that survey.
std::shared_ptr<Survey> read_survey(const Subject& game, const SurveyRequest& request);

}  // namespace pairproof::cli
