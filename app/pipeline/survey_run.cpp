#include "app/pipeline/survey_run.hpp"

#include "encoder/core/statement_file.hpp"

namespace pairproof {

FinishedSurvey run_survey(Run& run, Survey& survey, const std::string& name) {
  Job& job = run.add({}, name, name);
  Discovery discovery = survey.explore(run.context(job));
  job.statement.subject = survey.subject();
  job.results = std::move(discovery.results);
  for (const Result& result : job.results) job.statement.claims.push_back(result.claim);
  if (const std::optional<WrittenSubject> written = survey.subject()->written()) {
    job.extras = written->files;
    job.extras[name + ".toml"] =
        fmt::format("# {}{}", replaceable_notice, statement_toml(*written, job.statement.claims));
  }

  FinishedSurvey finished{std::move(run.finish().front()), {}, discovery.why_unknown};
  for (const Result& result : finished.job.results) {
    if (!result.checked) finished.why_unknown = result.finding.remark;
  }
  finished.summary = survey.sum_up(finished.job.results);
  return finished;
}

}  // namespace pairproof
