#include "app/pipeline/run.hpp"

#include <algorithm>
#include <atomic>

#include "app/pipeline/own_files.hpp"
#include "app/pipeline/publish.hpp"
#include "encoder/core/evidence_format.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof {
namespace {

// Under a time limit the parts of a conclusion are first checked in so many batches: a slow one then costs few.
constexpr std::size_t pieces_under_a_limit = 32;

bool can_name_folder(const std::string& name) {
  return !name.empty() && name != "." && name != ".." && !is_reserved(name);
}

Result& result_called(Job& job, const std::string& name) {
  return *std::ranges::find(job.results, name, [](const Result& result) { return result.claim->name(); });
}

// Whether every part of that conclusion has been checked, but not all of them together.
bool awaits_conclusion(const Job& job, const std::optional<std::string>& whole) {
  bool is_wanted = false;
  for (const Result& result : job.results) {
    if (result.claim->name() == whole) is_wanted = !result.checked;
    if (result.claim->part_of() == whole && !result.checked) return false;
  }
  return is_wanted;
}

// Moves a certificate from memory to a file, since those of thousands of subgames may wait for one check.
Finding spooled(Finding finding, const Subject& subject, const Claim& claim, const fs::path& file) {
  if (finding.verdict == Verdict::unknown) return finding;
  fs::remove(file);  // it may be a link to a published one
  OutputFile out(file);
  write_certificate([&](std::string_view text) { out.write(text); }, subject, claim, finding);
  out.close();
  finding.certificate = finding_in(file, subject, claim).value().certificate;
  return finding;
}

}  // namespace

// Copies of the results that the checker sees together.
struct Run::Batch {
  Job* job = nullptr;
  Results results;
  std::atomic<std::size_t> done = 0;
};

void Run::announce(const std::string& name) {
  const std::lock_guard lock(mutex_);
  if (can_name_folder(name)) unread_.insert(name);
}

void Run::reserve(const std::string& name, const std::string& file) {
  if (!can_name_folder(name))
    throw InputError({file}, "its evidence folder would be called {}; rename the file", cite(name));
  const auto [other, is_new] = files_.emplace(name, file);
  if (!is_new)
    throw InputError({file}, "it has the same stem as {}, so their evidence would share a folder",
                     visible(other->second));
}

void Run::withdraw(const std::string& name) {
  const std::lock_guard lock(mutex_);
  unread_.erase(name);
}

std::size_t Run::add(Job job) {
  reserve(job.name, job.file);
  std::vector<std::string> chosen;
  for (const Result& result : job.results) chosen.push_back(result.claim->name());
  require_clear_way(job.name, chosen);
  saved_.with_room([&] { fs::create_directories(staging_->workshop(job.name)); });
  const std::lock_guard lock(mutex_);
  unread_.erase(job.name);
  jobs_.push_back(std::move(job));
  return jobs_.size() - 1;
}

void Run::require_clear_way(const std::string& name, const std::vector<std::string>& claims) const {
  if (settings_.output) check_can_publish(*settings_.output / name, claims);
}

Context Run::context(const std::string& name) const {
  Context context{staging_->workshop(name), settings_.deadline, settings_.jobs,  settings_.lrat,
                  settings_.engines,        &progress_,         settings_.memory};
  context.second_proof_conflicts = settings_.second_proof_conflicts;
  context.wants_small_proof = settings_.wants_small_proof;
  return context;
}

void Run::update(std::size_t job, const std::function<void(Job&)>& change) {
  const std::lock_guard lock(mutex_);
  change(jobs_.at(job));
}

std::optional<CheckedFolder> Run::check(const std::string& name, const Statement& statement, Results& results,
                                        const Deadline& deadline) {
  std::vector<Result*> waiting;
  for (Result& result : results) {
    check_partials(name, result.finding, deadline);
    if (result.finding.verdict != Verdict::unknown && !result.checked) waiting.push_back(&result);
  }
  if (waiting.empty()) return std::nullopt;
  progress_.update(
      fmt::format("{}: checking {}", name,
                  waiting.size() == 1 ? waiting[0]->claim->name() : fmt::format("{} results", waiting.size())));
  std::optional<CheckedFolder> folder;
  saved_.with_room([&] {
    folder = staging_->check(name, statement, waiting, settings_.jobs, deadline.extended(grace_seconds));
  });
  return folder;
}

void Run::check_partials(const std::string& name, Finding& finding, const Deadline& deadline) {
  const auto partials = std::exchange(finding.partials, {});
  for (const std::shared_ptr<const Partial>& partial : partials) {
    Results results{{partial->statement.claims.at(0), partial->finding}};
    if (check(name, partial->statement, results, deadline)) finding.holds_up_to = partial->last;
  }
  if (!partials.empty() && finding.holds_up_to)
    finding.remark += fmt::format("; the claim holds up to n = {}", *finding.holds_up_to);
}

void Run::check_and_record(Batch& batch) {
  Job& job = *batch.job;
  const Stopwatch watch;
  const std::optional<CheckedFolder> folder = check(job.name, job.statement, batch.results, settings_.deadline);
  const std::lock_guard lock(mutex_);
  for (Result& result : batch.results) {
    const bool may_be_checked_again =
        settings_.deadline.is_limited() || wants_corroboration(result.finding, context(job.name));
    if (!may_be_checked_again) result.finding.certificate = nullptr;  // it may hold a whole strategy
    Result& recorded = result_called(job, result.claim->name());
    if (result.checked || !recorded.checked) recorded = std::move(result);
  }
  if (!folder) return;
  job.words = folder->words;
  for (Result& whole : job.results) {
    if (!is_conclusion(whole) || !folder->results.contains(whole.claim->name())) continue;
    whole.checked = folder->confirmation(whole.claim->name());
    whole.finding = {.effort = {.seconds = watch.seconds()}};
  }
}

void Run::pass(const Selection& selects, const Work& work, std::size_t pieces) {
  std::deque<Batch> batches;
  std::vector<std::pair<Batch*, std::size_t>> tasks;
  for (Job& job : jobs_) {
    std::map<std::string, Batch*> open_batches;
    const std::size_t batch_size = (job.results.size() + pieces - 1) / pieces;
    for (const Result& result : job.results) {
      if (is_conclusion(result) || !selects(job, result)) continue;
      Batch*& batch = open_batches[result.claim->part_of().value_or(result.claim->name())];
      if (batch == nullptr || batch->results.size() == batch_size) batch = &batches.emplace_back();
      batch->job = &job;
      tasks.emplace_back(batch, batch->results.size());
      batch->results.push_back(result);
    }
  }
  run_in_parallel(tasks.size(), settings_.jobs, [&](std::size_t task) {
    Batch& batch = *tasks[task].first;
    Context own = context(batch.job->name);
    own.threads = share_of(settings_.jobs, tasks.size());
    own.side_by_side = std::min(settings_.jobs, tasks.size());
    saved_.with_room([&] { work(*batch.job, batch.results[tasks[task].second], own); });
    const std::size_t size = batch.results.size();
    const std::size_t done = ++batch.done;
    if (done < size) return;
    for (;;) {
      try {
        return check_and_record(batch);
      } catch (const Rejected& rejection) {
        if (!redo_rejected(batch, rejection, own)) throw;
      }
    }
  });
}

bool Run::redo_rejected(Batch& batch, const Rejected& rejection, const Context& shared) {
  bool has_redone = false;
  for (Result& result : batch.results) {
    const std::string& name = result.claim->name();
    if (!rejection.names(name) || !saved_.distrust(batch.job->name, name)) continue;
    result.finding = settle(*batch.job, result.claim, shared);
    has_redone = true;
  }
  return has_redone;
}

Finding Run::settle(const Job& job, const SharedClaim& claim, Context context) {
  const Subject& subject = *job.statement.subject;
  context.journals = saved_.shelf(job.name, claim->name());
  remove_formula(claim->name(), context);  // that of a try that failed
  if (std::optional<Finding> earlier = saved_.reuse(job.name, subject, claim, context)) return *earlier;
  context.report(fmt::format("{}: deciding {}", job.name, claim->name()));
  Finding finding = decide(*claim, context);
  if (claim->split_claim() == nullptr) return finding;
  return spooled(std::move(finding), subject, *claim, context.folder / (claim->name() + ".cert"));
}

// Under a time limit every claim gets one proof before any gets two. Otherwise each is checked only once.
void Run::prove() {
  const bool is_limited = settings_.deadline.is_limited();
  const auto prove_one = [&](const Job& job, Result& result, const Context& context) {
    result.finding = settle(job, result.claim, context);
    if (!is_limited && wants_corroboration(result.finding, context))
      corroborate(*result.claim, result.finding, context);
  };
  pass([](const Job& /*job*/, const Result& /*result*/) { return true; }, prove_one,
       is_limited ? pieces_under_a_limit : 1);
  if (!is_limited) return;
  pass([](const Job& job, const Result& result) { return awaits_conclusion(job, result.claim->part_of()); },
       [](const Job& /*job*/, Result& result, const Context& /*context*/) { result.checked.reset(); });
  add_second_proofs();
}

void Run::add_second_proofs() {
  const auto lacks_one = [&](const Job& job, const Result& result) {
    return result.checked && wants_corroboration(result.finding, context(job.name));
  };
  const auto add_one = [](const Job& job, Result& result, const Context& context) {
    context.report(fmt::format("{}: solving the formula of {}", job.name, result.claim->name()));
    corroborate(*result.claim, result.finding, context);
    const bool has_new_evidence =
        result.finding.effort.settled_by == Engines::both && result.finding.verdict == Verdict::holds;
    if (has_new_evidence) result.checked.reset();
  };
  pass(lacks_one, add_one, pieces_under_a_limit);
}

std::vector<Job> Run::conclude() {
  std::vector<Job> jobs;
  std::size_t added = 0;
  {
    const std::lock_guard lock(mutex_);
    jobs.assign(jobs_.begin(), jobs_.end());
    added = jobs.size();
    for (const std::string& name : unread_) jobs.push_back({name, name});
  }
  for (Job& job : jobs) job.explain_unknowns();
  Deadline().check();
  if (settings_.output) {
    publish(
        *settings_.output, jobs, settings_.deadline, [this](const std::string& text) { progress_.note(text); },
        [this](const std::function<void()>& work) { saved_.with_room(work); });
  }
  jobs.resize(added);
  saved_.clear_published(jobs);
  progress_.finish();
  return jobs;
}

void Run::wind_up() {
  saved_.mention();
  staging_->remove();
}

}  // namespace pairproof
