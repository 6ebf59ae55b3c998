#include "checker/clausal/team.hpp"

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace checker::clausal {
namespace {

// Each thread costs a copy of the clauses and repeats every `apply`, so more would gain little.
constexpr unsigned max_team = 4;
// How far a thread may get ahead of the slowest, in stretches.
constexpr std::size_t max_lead = 8;

// Threads reserve far more addresses than they use, so under a tight `ulimit -v` a team would run out of
// memory where a lone thread does not.
bool has_room_for_team() {
  constexpr std::size_t ample_bytes = std::size_t{512} << 20;
  void* const room = ::operator new(ample_bytes, std::nothrow);
  const bool granted = room != nullptr;
  ::operator delete(room);
  return granted;
}

class Team {
 public:
  explicit Team(StepReader& proof) : proof_(proof) {}

  bool check(Database& clauses, const ProofFormat& format) {
    for (std::size_t i = 0; i < format.stretches_alone && !over_; ++i) advance(0, clauses);
    if (!over_ && format.threads > 1) start_helpers(clauses, std::min(format.threads, max_team) - 1);
    work(0, clauses);
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);
    if (lemmas_checked_ != proof_.lemmas()) throw std::logic_error("a lemma was read but not checked");
    return ends_in_conflict_;
  }

 private:
  enum class Duty { check, apply, stop };

  // No stretch is set aside for any thread, so one that cannot start is not missed.
  void start_helpers(const Database& clauses, unsigned count) {
    static const bool has_room = has_room_for_team();
    const std::lock_guard lock(mutex_);
    try {
      while (has_room && helpers_.size() < count) {
        const std::size_t member = next_.size();
        next_.push_back(next_[0]);
        helpers_.emplace_back([this, member, own = clauses.copy()] { work(member, *own); });
      }
    } catch (const std::exception&) {
      next_.resize(helpers_.size() + 1);
    }
  }

  void work(std::size_t member, Database& clauses) {
    while (advance(member, clauses) != Duty::stop) {
    }
  }

  // Takes a member through its next stretch. A failure ends the work, so spoilt clauses are never used.
  Duty advance(std::size_t member, Database& clauses) {
    const auto [duty, index] = await_duty(member);
    if (duty == Duty::stop) return duty;
    Stretch& stretch = window_[index % max_lead];
    std::int64_t checked = 0;
    try {
      if (duty == Duty::check) read(stretch);
      for (const Step& step : stretch.steps) {
        if (duty == Duty::check && !step.deletion) {
          clauses.check(step);
          ++checked;
        }
        clauses.apply(step);
      }
      if (duty == Duty::check && stretch.unreadable) std::rethrow_exception(stretch.unreadable);
      if (duty == Duty::check && stretch.is_last) ends_in_conflict_ = clauses.implies_empty_clause();
    } catch (...) {
      record_failure(index);
    }
    const std::lock_guard lock(mutex_);
    lemmas_checked_ += checked;
    ++next_[member];
    changed_.notify_all();
    return duty;
  }

  // The slowest member waits only for a read to end, so the members never all wait.
  std::pair<Duty, std::size_t> await_duty(std::size_t member) {
    std::unique_lock lock(mutex_);
    const std::size_t index = next_[member];
    for (; !over_; changed_.wait(lock)) {
      if (index < stretches_read_) return {Duty::apply, index};
      const bool place_is_free = index < std::ranges::min(next_) + max_lead;
      if (place_is_free && !reading_) {
        reading_ = true;
        return {Duty::check, index};
      }
    }
    return {Duty::stop, index};
  }

  void read(Stretch& stretch) {
    proof_.read(stretch);
    const std::lock_guard lock(mutex_);
    reading_ = false;
    ++stretches_read_;
    if (stretch.is_last) over_ = true;
    changed_.notify_all();
  }

  void record_failure(std::size_t index) {
    const std::lock_guard lock(mutex_);
    over_ = true;
    if (failure_ && failed_stretch_ <= index) return;
    failure_ = std::current_exception();
    failed_stretch_ = index;
  }

  StepReader& proof_;                     // belongs to the member that set `reading_`
  std::array<Stretch, max_lead> window_;  // a stretch stays as it was read until every member is past it
  std::vector<std::thread> helpers_;      // the members but for member 0, which is the calling thread
  bool ends_in_conflict_ = false;         // belongs to the member that checks the last stretch

  std::mutex mutex_;  // guards all that follows
  std::condition_variable changed_;
  std::vector<std::size_t> next_ = {0};  // for each member, the first stretch that it has not finished
  std::size_t stretches_read_ = 0;
  bool reading_ = false;
  bool over_ = false;  // the last stretch has been read, or something has failed
  std::int64_t lemmas_checked_ = 0;
  std::exception_ptr failure_;
  std::size_t failed_stretch_ = 0;
};

}  // namespace

bool check_steps(StepReader& proof, Database& clauses, const ProofFormat& format) {
  return Team(proof).check(clauses, format);
}

}  // namespace checker::clausal
