#include "app/pipeline/survey_run.hpp"

#include <algorithm>

#include "encoder/core/statement_file.hpp"

namespace pairproof {

std::map<std::string, std::string> files_for_people(const std::string& name, const Statement& statement,
                                                    const std::string& more_keys) {
  std::optional<WrittenSubject> written = statement.subject->written();
  if (!written) return {};
  written->keys.insert(0, more_keys);
  written->files[name + ".toml"] =
      fmt::format("# {}{}", replaceable_notice, statement_toml(*written, statement.claims));
  return written->files;
}

void SurveyRun::explore(const std::shared_ptr<Survey>& survey, std::vector<std::string> order) {
  order_ = std::move(order);
  run_.require_clear_way(name_, order_);
  Context context = run_.context(name_);
  context.journals = run_.journals(name_);
  for (bool is_done = false; !is_done;) {
    try {
      run_.saved_work().with_room([&] { explore_once(survey, context); });
      is_done = true;
    } catch (const Rejected& rejection) {
      if (!distrust(rejection)) throw;
    }
  }
  run_.add_second_proofs();
  run_.update(job_, [&](Job& job) {
    if (why_unknown_.empty() && !context.deadline.passed()) job.open_question.reset();
  });
}

bool SurveyRun::distrust(const Rejected& rejection) {
  for (const std::string& claim : order_) {
    if (rejection.names(claim) && run_.saved_work().distrust(name_, claim)) return true;
  }
  JournalShelf* const journals = run_.journals(name_);
  return journals != nullptr && journals->distrust();
}

std::optional<Finding> SurveyRun::earlier_finding(const SharedClaim& claim) {
  const Context context = run_.context(name_);
  remove_formula(claim->name(), context);              // that of a try that failed
  if (context.wants_small_proof) return std::nullopt;  // that run may have been cut short
  return run_.saved_work().reuse(name_, *survey_->subject(), claim, context);
}

void SurveyRun::explore_once(const std::shared_ptr<Survey>& survey, const Context& context) {
  const Statement nothing{survey->subject()};
  const Job start{name_,
                  name_,
                  nothing,
                  {},
                  "",
                  files_for_people(name_, nothing),
                  Question{nothing.subject, survey->question()}};
  run_.update(job_, [&](Job& job) {
    survey_ = survey;
    job = start;
  });
  try {
    survey->explore(context, *this);
  } catch (...) {
    await_background();
    throw;
  }
  await_background();
}

bool SurveyRun::adopt(SharedClaim claim, Finding finding, const Deadline& deadline) {
  if (finding.verdict == Verdict::unknown) {
    run_.update(job_, [&](Job& /*job*/) { why_unknown_ = finding.remark; });
    return false;
  }
  ensure(finding.verdict == verdict_of(claim->expected()), "a survey states what it found");
  Result result{std::move(claim), std::move(finding)};
  // With no time limit a second proof costs no other result, so it is made while the survey goes on.
  const Context context = run_.context(name_);
  const bool is_free = context.threads > 1 && !context.deadline.is_limited();
  if (!background_.valid() && !(is_free && wants_corroboration(result.finding, context)))
    return add_result(std::move(result), deadline);
  background_ =
      std::async(std::launch::async | std::launch::deferred,
                 [this, context, result = std::move(result), earlier = std::move(background_)]() mutable {
                   if (wants_corroboration(result.finding, context))
                     corroborate(*result.claim, result.finding, context);
                   if (earlier.valid()) earlier.get();
                   add_result(std::move(result), context.deadline);
                 });
  return true;
}

bool SurveyRun::add_result(Result result, const Deadline& deadline) {
  Job now;
  run_.update(job_, [&](Job& job) { now = job; });
  now.results.push_back(std::move(result));
  return state(now.statement.subject, std::move(now.results), deadline);
}

void SurveyRun::await_background() {
  if (background_.valid()) background_.get();
}

void SurveyRun::restate(std::shared_ptr<const Subject> subject, Results results, const Deadline& deadline) {
  await_background();
  state(std::move(subject), std::move(results), deadline);
}

bool SurveyRun::state(std::shared_ptr<const Subject> subject, Results results, const Deadline& deadline) {
  std::ranges::sort(results, {},
                    [&](const Result& result) { return std::ranges::find(order_, result.claim->name()); });
  Statement statement{std::move(subject)};
  statement.left_out = statement.subject->reading().left_out;
  for (const Result& result : results) statement.claims.push_back(result.claim);
  const std::optional<CheckedFolder> folder = run_.check(name_, statement, results, deadline);
  const std::map<std::string, std::string> extras = files_for_people(name_, statement);
  run_.update(job_, [&](Job& job) {
    for (const Result& result : results) {
      if (!result.checked) why_unknown_ = result.finding.remark;
    }
    if (folder) job = {job.file, job.name, statement, results, folder->words, extras, job.open_question};
  });
  return folder.has_value();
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
  JournalShelf* const journals = run_.journals(name_);
  if (journals != nullptr && !finished.is_unknown()) journals->clear();
  return finished;
}

}  // namespace pairproof
