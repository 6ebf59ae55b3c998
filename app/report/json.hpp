// Results as one JSON object. docs/commands.md lists the keys, which never change their meaning.
#pragma once

#include "app/pipeline/survey.hpp"

namespace pairproof {

std::string prove_json(const std::vector<Job>& jobs);
std::string audit_json(const Survey& survey, const std::optional<Likeness>& likeness);
std::string census_json(const Survey& survey);
std::string find_json(const Survey& survey);

}  // namespace pairproof
