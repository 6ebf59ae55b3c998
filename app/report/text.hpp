// Results for a terminal.
#pragma once

#include "app/pipeline/survey_run.hpp"

namespace pairproof {

struct Style {
  bool colour = false;
  bool quiet = false;    // only the verdict
  bool verbose = false;  // the checker's words and the results in full, and the sizes of the trees
};

// The results of each statement, then what they come to in plain sentences, and last the tally, for scripts.
std::string prove_text(const std::vector<Job>& jobs, const Style& style);
// The checked results, and then the verdict with what explains it.
std::string survey_text(const FinishedSurvey& survey, const Style& style);

}  // namespace pairproof
