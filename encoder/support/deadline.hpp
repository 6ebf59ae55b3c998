// The time limit of a run, which every long loop polls. A signal ends it early.
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>

namespace pairproof {

inline constexpr const char* out_of_time = "the time limit was reached";

class Deadline {
 public:
  using Clock = std::chrono::steady_clock;

  Deadline() = default;  // no limit
  static Deadline after(double seconds);
  [[nodiscard]] Deadline extended(double seconds) const;
  [[nodiscard]] Deadline within(double seconds) const;     // from now, unless it comes sooner
  [[nodiscard]] Deadline leaving_one_in(int parts) const;  // of the time that is left
  [[nodiscard]] Deadline halved() const { return leaving_one_in(2); }
  [[nodiscard]] Deadline or_until(std::stop_token called_off) const;

  [[nodiscard]] bool is_limited() const { return end_.has_value(); }
  [[nodiscard]] bool passed() const;
  void check() const;  // throws OutOfBudget or Interrupted

 private:
  std::optional<Clock::time_point> end_;
  std::stop_token called_off_;
};

// From now on SIGINT, SIGTERM and SIGHUP end every deadline, so that the run can clean up.
void catch_interruptions();
void stop_catching_interruptions();
int interruption();  // the signal that was caught, or 0

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Deadline::Clock::now() - start_).count();
  }

 private:
  Deadline::Clock::time_point start_ = Deadline::Clock::now();
};

}  // namespace pairproof
