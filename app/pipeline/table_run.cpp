#include "app/pipeline/table_run.hpp"

#include <algorithm>

#include "app/pipeline/row_work.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof {
namespace {

constexpr std::size_t most_rows_in_a_batch = 256;
// How long a row may be searched at first, and how long a batch gathers rows. Under a time limit the last batch
// must be checked within the checker's grace.
constexpr double slice_seconds = 1;
constexpr double slice_seconds_under_a_limit = 0.2;
constexpr double slice_growth = 4;
// Without a time limit a slice that runs out is work lost. Past so many, rows are hard as a rule, and get none.
constexpr std::size_t most_rows_put_off = 16;

double first_slice(const Deadline& deadline) {
  return deadline.is_limited() ? slice_seconds_under_a_limit : slice_seconds;
}

}  // namespace

struct TableRun::Round {
  const TablePlan& plan;
  const RowSink& sink;
  std::vector<std::size_t> rows;  // their indices; none stands for all
  std::optional<double> slice;

  std::atomic<std::size_t> next = 0;
  std::stop_source failure;
  std::vector<std::size_t> put_off;  // under the run's lock

  [[nodiscard]] std::size_t size() const { return rows.empty() ? plan.chosen.size() : rows.size(); }
};

class TableRun::Worker {
 public:
  Worker(TableRun& run, Round& round, Staging& staging, std::size_t number)
      : run_(run),
        round_(round),
        staging_(staging),
        deadline_(run.settings_.deadline.or_until(round.failure.get_token())) {
    const Settings& settings = run.settings_;
    context_ = {staging.workshop(fmt::format("worker-{}", number)),
                deadline_,
                share_of(settings.jobs, round.size()),
                settings.lrat,
                settings.engines,
                round.rows.empty() ? nullptr : &run.progress_,
                settings.memory,
                std::min(settings.jobs, round.size())};
    fs::create_directories(context_.folder);
  }

  void work() {
    for (std::size_t turn = round_.next++; turn < round_.size() && !deadline_.passed(); turn = round_.next++) {
      take(round_.rows.empty() ? turn : round_.rows[turn], turn);
      const bool is_due = batch_.size() >= most_rows_in_a_batch || age_.seconds() > first_slice(deadline_);
      if (is_due || !round_.rows.empty()) deliver_batch();
    }
    deliver_batch();
  }

 private:
  using Rows = std::vector<std::unique_ptr<RowWork>>;

  [[nodiscard]] std::optional<double> slice() const {
    const std::lock_guard lock(run_.mutex_);
    return deadline_.is_limited() || round_.put_off.size() < most_rows_put_off ? round_.slice : std::nullopt;
  }

  void take(std::size_t index, std::size_t turn) {
    const Settings& settings = run_.settings_;
    run_.progress_.update(fmt::format("{}: n = {}, {} of {}{}", round_.plan.name, round_.plan.chosen.at(index),
                                      turn + 1, counted(round_.size(), "row"),
                                      round_.rows.empty() ? "" : " that need more time"));
    auto row = std::make_unique<RowWork>(
        round_.plan, index,
        std::make_shared<SavedWork>(settings.output, settings.save_seconds, run_.families_, run_.progress_),
        staging_);
    const std::optional<double> seconds = slice();
    row->decide(context_, seconds);
    if (seconds && row->ran_out_of_time()) {
      const std::lock_guard lock(run_.mutex_);
      round_.put_off.push_back(index);
    }
    if (!row->has_evidence()) return record(*row, row->finished());
    // Staged first, since a delivery may need the workshop for a row that is to be made anew.
    const bool starts_batch = batch_.empty() || row->claims_to_check() != batch_[0]->claims_to_check();
    row->stage(starts_batch ? staging_.fresh_folder() : batch_[0]->folder().parent_path());
    if (starts_batch) {
      deliver_batch();
      age_ = {};
    }
    batch_.push_back(std::move(row));
  }

  void deliver_batch() {
    if (batch_.empty()) return;
    const Rows rows = std::exchange(batch_, {});
    const fs::path folder = rows[0]->folder().parent_path();
    if (rows.size() == 1) {
      check_alone(*rows[0], deadline_);
    } else if (!check_together(folder, rows)) {
      for (const auto& row : rows) check_alone(*row, deadline_.halved());
    }
    std::vector<FinishedRow> finished;
    std::vector<Job> checked;
    for (const auto& row : rows) {
      const Job& job = finished.emplace_back(row->finished()).job;
      const auto is_checked = [](const Result& result) { return result.checked.has_value(); };
      if (round_.plan.folder && std::ranges::any_of(job.results, is_checked)) checked.push_back(job);
    }
    Deadline().check();
    if (round_.plan.folder) round_.plan.folder->publish(folder, std::move(checked));
    for (std::size_t i = 0; i < rows.size(); ++i) record(*rows[i], finished[i]);
    fs::remove_all(folder);
    if (rejection_) std::rethrow_exception(rejection_);
  }

  // If this fails, the checker has not said for which rows. Half of the time is left to find that out.
  bool check_together(const fs::path& folder, const Rows& rows) {
    std::vector<CheckedFolder> checked;
    try {
      checked = run_checker(folder, rows[0]->claims_to_check(), context_.threads,
                            deadline_.halved().extended(grace_seconds));
    } catch (const Rejected&) {
      return false;
    } catch (const OutOfBudget&) {
      return false;
    }
    for (const auto& row : rows) row->confirm(checked);
    return true;
  }

  void check_alone(RowWork& row, const Deadline& deadline) {
    while (row.has_evidence()) {
      try {
        const Deadline last_moment = deadline.extended(grace_seconds);
        last_moment.check();
        return row.confirm(run_checker(row.folder(), row.claims_to_check(), context_.threads, last_moment));
      } catch (const OutOfBudget& error) {
        return row.leave_unchecked(error.what());
      } catch (const Rejected& rejection) {
        if (!row.distrust()) {
          rejection_ = std::current_exception();
          return row.leave_unchecked(rejection.what());
        }
      }
      fs::remove_all(row.folder());
      row.decide(context_, std::nullopt);
      if (row.has_evidence()) row.stage(row.folder().parent_path());
    }
  }

  void record(RowWork& row, const FinishedRow& finished) {
    round_.sink(finished);
    const std::shared_ptr<SavedWork> saved = row.close();
    const std::lock_guard lock(run_.mutex_);
    run_.unfinished_.erase(row.index());
    if (saved) run_.unfinished_[row.index()] = saved;
  }

  TableRun& run_;
  Round& round_;
  Staging& staging_;
  Deadline deadline_;
  Context context_;
  Rows batch_;  // they are staged in one folder, and have the same claims to check
  Stopwatch age_;
  std::exception_ptr rejection_;  // it ends the run, but only when the rest of its batch is published
};

void TableRun::open(TablePlan& plan, const TableLabel& label, const RowValues& claimed) {
  if (!settings_.output) return;
  plan.folder.emplace(*settings_.output, plan.name, label, claimed, settings_.deadline,
                      [this](const std::string& text) { progress_.note(text); });
  plan.folder->bring_up_to_date();
}

std::vector<std::size_t> TableRun::play_round(Round& round) {
  std::unique_lock lock(mutex_);
  Staging& staging = staging_ ? *staging_ : staging_.emplace();
  lock.unlock();
  run_in_parallel(std::min(settings_.jobs, round.size()), settings_.jobs, [&](std::size_t number) {
    try {
      Worker(*this, round, staging, number).work();
    } catch (...) {
      round.failure.request_stop();
      throw;
    }
  });
  std::ranges::sort(round.put_off);
  return round.put_off;
}

void TableRun::decide(const TablePlan& plan, const RowSink& sink) {
  const Deadline& deadline = settings_.deadline;
  double slice = first_slice(deadline);
  Round first{plan, sink, {}, plan.chosen.size() > 1 ? std::optional(slice) : std::nullopt};
  for (std::vector<std::size_t> hard = play_round(first); !hard.empty() && !deadline.passed();) {
    slice *= slice_growth;
    const bool must_take_turns = deadline.is_limited() && hard.size() > settings_.jobs;
    Round later{plan, sink, hard, must_take_turns ? std::optional(slice) : std::nullopt};
    hard = play_round(later);
  }
  Deadline().check();
  if (plan.folder) plan.folder->bring_up_to_date();
}

void TableRun::wind_up() {
  const std::lock_guard lock(mutex_);
  if (!unfinished_.empty()) unfinished_.begin()->second->mention();
  unfinished_.clear();
  if (staging_) staging_->remove();
}

}  // namespace pairproof
