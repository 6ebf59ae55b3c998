// Takes a survey through the pipeline: what it finds is stated, checked and published like any statement.
#pragma once

#include "app/pipeline/run.hpp"
#include "encoder/core/survey.hpp"

namespace pairproof {

struct FinishedSurvey {
  Job job;
  Summary summary;
  std::string why_unknown;

  [[nodiscard]] bool is_unknown() const { return summary.standing == Summary::Standing::unknown; }
};

// `name` is that of the evidence folder.
FinishedSurvey run_survey(Run& run, Survey& survey, const std::string& name);

}  // namespace pairproof
