#include "app/pipeline/run.hpp"

#include <algorithm>
#include <atomic>

#include "app/pipeline/publish.hpp"
#include "encoder/statement/plain_format.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof {
namespace {

// How long the checker may go on after the time limit, so that what was found in time is not lost.
constexpr double grace_seconds = 0.5;

// Results that the checker sees together: one claim, or all the steps, from which it draws a conclusion.
struct Batch {
  Job* job;
  std::vector<Result*> results;
  std::atomic<std::size_t> decided = 0;
};

}  // namespace

Claim analysis_claim() {
  Claim claim(ClaimKind::analysis);
  claim.name = "analysis";
  return claim;
}

void Job::choose(const std::set<std::string>& names) {
  std::size_t steps = 0;
  for (const Claim& claim : statement.claims) {
    const bool is_step = claim.kind == ClaimKind::step;
    if (!names.empty() && !names.contains(claim.name) && !(is_step && names.contains("analysis"))) continue;
    results.push_back({claim, {}, {}});
    steps += is_step ? 1 : 0;
  }
  if (steps > 0 && steps == statement.analysis.steps.size()) results.push_back({analysis_claim(), {}, {}});
}

const Result* Job::find(ClaimKind kind) const {
  const auto found = std::ranges::find_if(
      results, [&](const Result& result) { return result.claim.kind == kind && result.checked; });
  return found == results.end() ? nullptr : &*found;
}

Status Job::status() const {
  Status worst = results.empty() ? Status::unknown : Status::proved;
  for (const Result& result : results) worst = std::max(worst, result.status());
  return worst;
}

Status status_of(const std::vector<Job>& jobs) {
  Status worst = jobs.empty() ? Status::unknown : Status::proved;
  for (const Job& job : jobs) worst = std::max(worst, job.status());
  return worst;
}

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

std::vector<Finding> Run::explore(const Job& job, const std::vector<Claim>& claims, const Deadline& deadline) {
  std::vector<Finding> findings(claims.size());
  run_in_parallel(claims.size(), settings_.jobs, [&](std::size_t i) {
    progress_.update("deciding " + claims[i].name);
    findings[i] = decide(job.statement, claims[i], {staging(job), deadline, settings_.lrat});
  });
  return findings;
}

void Run::adopt(Job& job, Claim claim, Finding finding) {
  if (!finding.holds) return;
  claim.expected = *finding.holds;
  // In the order of a statement file, so that proving the one that is written adds to this evidence.
  const auto place = std::ranges::upper_bound(job.statement.claims, claim.kind, {}, &Claim::kind) -
                     job.statement.claims.begin();
  job.statement.claims.insert(job.statement.claims.begin() + place, claim);
  job.results.insert(job.results.begin() + place, {claim, std::move(finding), {}});
}

void Run::produce(const Job& job, Result& result) {
  Finding& finding = result.finding;
  if (!finding.holds) {
    progress_.update(fmt::format("{}: deciding {}", job.name, result.claim.name));
    finding = decide(job.statement, result.claim, {staging(job), settings_.deadline, settings_.lrat});
  }
  if (!finding.certificate) return;
  OutputFile file(staging(job) / (result.claim.name + ".cert"));
  file.write(certificate_head(job.statement, result.claim, *finding.holds));
  file.write(*finding.certificate);
  file.write("end\n");
  file.close();
  finding.certificate.reset();
}

void Run::check(Job& job, const std::vector<Result*>& results, std::size_t jobs) {
  std::vector<std::string> names;
  for (const Result* result : results) {
    if (result->finding.holds) names.push_back(result->claim.name);
  }
  if (names.empty()) return;
  progress_.update(fmt::format("{}: checking {}", job.name, names.size() == 1 ? names[0] : "the steps"));
  const Stopwatch watch;
  CheckedFolder folder;
  try {
    folder = run_checker(staging(job), names, jobs, settings_.deadline.extended(grace_seconds)).front();
  } catch (const OutOfBudget& error) {
    for (Result* result : results) result->finding.remark = error.what();
    return;
  }
  for (Result* result : results) {
    if (!result->finding.holds) continue;
    if (folder.results.contains(result->claim.name)) result->checked = folder.results[result->claim.name];
    if (result->holds() != result->finding.holds)
      throw ToolError("the checker did not confirm " + result->claim.name);
    if (results.size() == 1) result->finding.seconds += watch.seconds();
  }
  if (Result& last = job.results.back();
      last.claim.kind == ClaimKind::analysis && folder.results.contains("analysis")) {
    last.checked = folder.results["analysis"];
    last.finding = {.seconds = watch.seconds()};
  }
  const std::lock_guard lock(mutex_);
  job.words = folder.words;
}

std::vector<Job> Run::finish() {
  std::deque<Batch> batches;
  std::vector<std::pair<Batch*, Result*>> tasks;
  for (Job& job : jobs_) {
    write_file(staging(job) / "statement.txt", statement_text(job.statement));
    Batch* steps = nullptr;
    for (Result& result : job.results) {
      if (result.claim.kind == ClaimKind::analysis) result.finding.remark = "a step is unknown";
      if (result.claim.kind == ClaimKind::analysis) continue;
      Batch* batch = result.claim.kind == ClaimKind::step && steps != nullptr ? steps : &batches.emplace_back();
      if (result.claim.kind == ClaimKind::step) steps = batch;
      batch->job = &job;
      batch->results.push_back(&result);
      tasks.emplace_back(batch, &result);
    }
  }
  run_in_parallel(tasks.size(), settings_.jobs, [&](std::size_t i) {
    Batch& batch = *tasks[i].first;
    produce(*batch.job, *tasks[i].second);
    if (++batch.decided == batch.results.size()) check(*batch.job, batch.results, settings_.jobs);
  });

  std::vector<Delivery> deliveries;
  for (const Job& job : jobs_) {
    Delivery delivery{job.name, staging(job), {}, job.extras};
    for (const Result& result : job.results) {
      if (result.checked) delivery.claims.push_back(result.claim.name);
    }
    if (!delivery.claims.empty()) deliveries.push_back(delivery);
  }
  Deadline().check();
  if (settings_.output) publish(*settings_.output, deliveries);
  progress_.finish();
  return {std::make_move_iterator(jobs_.begin()), std::make_move_iterator(jobs_.end())};
}

}  // namespace pairproof
