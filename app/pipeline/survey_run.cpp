#include "app/pipeline/survey_run.hpp"

#include <algorithm>

#include "encoder/core/statement_file.hpp"

namespace pairproof {
namespace {

std::map<std::string, std::string> files_for_people(const std::string& name, const Statement& statement) {
  std::optional<WrittenSubject> written = statement.subject->written();
  if (!written) return {};
  written->files[name + ".toml"] =
      fmt::format("# {}{}", replaceable_notice, statement_toml(*written, statement.claims));
  return written->files;
}

}  // namespace

void SurveyRun::explore(const std::shared_ptr<Survey>& survey, std::vector<std::string> order) {
  order_ = std::move(order);
  run_.update(job_, [&](Job& job) {
    survey_ = survey;
    job.statement.subject = survey->subject();
  });
  survey->explore(run_.context(name_), *this);
  run_.add_second_proofs();
}

void SurveyRun::adopt(SharedClaim claim, Finding finding, const Deadline& deadline) {
  if (finding.verdict == Verdict::unknown) {
    run_.update(job_, [&](Job& /*job*/) { why_unknown_ = finding.remark; });
    return;
  }
  ensure(finding.verdict == verdict_of(claim->expected()), "a survey states what it found");
  Job now;
  run_.update(job_, [&](Job& job) { now = job; });
  now.results.push_back({std::move(claim), std::move(finding)});
  state(now.statement.subject, std::move(now.results), deadline);
}

void SurveyRun::restate(std::shared_ptr<const Subject> subject, Results results) {
  state(std::move(subject), std::move(results), run_.context(name_).deadline);
}

void SurveyRun::state(std::shared_ptr<const Subject> subject, Results results, const Deadline& deadline) {
  std::ranges::sort(results, {},
                    [&](const Result& result) { return std::ranges::find(order_, result.claim->name()); });
  Statement statement{std::move(subject)};
  statement.left_out = statement.subject->left_out();
  for (const Result& result : results) statement.claims.push_back(result.claim);
  const std::optional<CheckedFolder> folder = run_.check(name_, statement, results, deadline);
  const std::map<std::string, std::string> extras = files_for_people(name_, statement);
  run_.update(job_, [&](Job& job) {
    for (const Result& result : results) {
      if (!result.checked) why_unknown_ = result.finding.remark;
    }
    if (folder) job = {job.file, job.name, statement, results, folder->words, extras};
  });
}

FinishedSurvey SurveyRun::conclude() {
  FinishedSurvey finished{std::move(run_.conclude().at(job_))};
  std::shared_ptr<Survey> survey;
  run_.update(job_, [&](Job& /*job*/) {
    survey = survey_;
    finished.why_unknown = why_unknown_.empty() ? out_of_time : why_unknown_;
  });
  const std::shared_ptr<const Subject>& subject = finished.job.statement.subject;
  if (subject) finished.summary = survey->sum_up(*subject, finished.job.results);
  return finished;
}

}  // namespace pairproof
