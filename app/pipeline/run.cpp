#include "app/pipeline/run.hpp"

#include <algorithm>
#include <atomic>

#include "app/pipeline/checker_process.hpp"
#include "app/pipeline/publish.hpp"
#include "encoder/core/evidence_format.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof {
namespace {

// How long the checker may go on after the time limit, so that what was found in time is not lost.
constexpr double grace_seconds = 0.5;

// Results that the checker sees together: one claim, or all the parts of a conclusion.
struct Batch {
  Job* job;
  std::vector<Result*> results;
  std::atomic<std::size_t> decided = 0;
};

}  // namespace

Job& Run::add(Statement statement, const std::string& file, const std::string& name) {
  if (name.empty() || name == "." || name == ".." || name == unfinished_folder) {
    throw InputError({file}, "its evidence folder would be called {}; rename the file", cite(name));
  }
  for (const Job& other : jobs_) {
    if (other.name == name)
      throw InputError({file}, "it has the same stem as {}, so their evidence would share a folder",
                       other.file);
  }
  if (settings_.output) check_can_publish(*settings_.output, name);
  Job& job = jobs_.emplace_back(Job{file, name, std::move(statement)});
  fs::create_directory(staging(job));
  return job;
}

Context Run::context(const Job& job) const {
  return {staging(job), settings_.deadline, settings_.jobs, settings_.lrat, &progress_};
}

void Run::produce(const Job& job, Result& result, std::size_t threads) {
  Finding& finding = result.finding;
  if (finding.verdict == Verdict::unknown) {
    progress_.update(fmt::format("{}: deciding {}", job.name, result.claim->name()));
    Context own = context(job);
    own.threads = threads;
    finding = decide(*result.claim, own);
  }
  if (!finding.certificate) return;
  OutputFile file(staging(job) / (result.claim->name() + ".cert"));
  write_certificate([&](std::string_view text) { file.write(text); }, *job.statement.subject, *result.claim,
                    finding);
  file.close();
  finding.certificate = nullptr;  // it may hold a whole strategy
}

void Run::check(Job& job, const std::vector<Result*>& results) {
  std::vector<std::string> names;
  for (const Result* result : results) {
    if (result->finding.verdict != Verdict::unknown) names.push_back(result->claim->name());
  }
  if (names.empty()) return;
  progress_.update(fmt::format("{}: checking {}", job.name, names.size() == 1 ? names[0] : "the steps"));
  const Stopwatch watch;
  CheckedFolder folder;
  try {
    folder =
        run_checker(staging(job), names, settings_.jobs, settings_.deadline.extended(grace_seconds)).front();
  } catch (const OutOfBudget& error) {
    for (Result* result : results) result->finding.remark = error.what();
    return;
  }
  for (Result* result : results) {
    if (result->finding.verdict == Verdict::unknown) continue;
    result->checked = folder.confirmation(result->claim->name());
    if (result->verdict() != result->finding.verdict)
      throw ToolError("the checker did not confirm " + result->claim->name());
    if (results.size() == 1) result->finding.seconds += watch.seconds();
  }
  for (Result& whole : job.results) {
    if (whole.claim->name() != results[0]->claim->part_of() || !folder.results.contains(whole.claim->name()))
      continue;
    whole.checked = folder.confirmation(whole.claim->name());
    whole.finding = {.seconds = watch.seconds()};
  }
  const std::lock_guard lock(mutex_);
  job.words = folder.words;
}

std::vector<Job> Run::finish() {
  std::deque<Batch> batches;
  std::vector<std::pair<Batch*, Result*>> tasks;
  for (Job& job : jobs_) {
    write_file(staging(job) / "statement.txt", statement_text(job.statement));
    std::map<std::string, Batch*> by_name;
    for (Result& result : job.results) {
      if (is_conclusion(result)) continue;
      Batch*& batch = by_name[result.claim->part_of().value_or(result.claim->name())];
      if (batch == nullptr) batch = &batches.emplace_back();
      batch->job = &job;
      batch->results.push_back(&result);
      tasks.emplace_back(batch, &result);
    }
  }
  run_in_parallel(tasks.size(), settings_.jobs, [&](std::size_t i) {
    Batch& batch = *tasks[i].first;
    produce(*batch.job, *tasks[i].second, share_of(settings_.jobs, tasks.size()));
    const bool is_last = ++batch.decided == batch.results.size();
    if (is_last) check(*batch.job, batch.results);
  });

  std::vector<Delivery> deliveries;
  for (const Job& job : jobs_) {
    Delivery delivery{job.name, staging(job), {}, job.extras};
    for (const Result& result : job.results) {
      if (result.checked) delivery.claims.push_back(result.claim->name());
    }
    if (!delivery.claims.empty()) deliveries.push_back(delivery);
  }
  Deadline().check();
  if (settings_.output) publish(*settings_.output, deliveries);
  progress_.finish();
  return {std::make_move_iterator(jobs_.begin()), std::make_move_iterator(jobs_.end())};
}

}  // namespace pairproof
