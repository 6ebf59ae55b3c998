#include "encoder/support/deadline.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>

#include "encoder/support/errors.hpp"

namespace pairproof {
namespace {

std::atomic<int> caught_signal = 0;

Deadline::Clock::duration span(double seconds) {
  constexpr double thirty_years = 1e9;  // more would overflow the clock
  return std::chrono::duration_cast<Deadline::Clock::duration>(
      std::chrono::duration<double>(std::min(seconds, thirty_years)));
}

}  // namespace

Deadline Deadline::after(double seconds) {
  Deadline deadline;
  deadline.end_ = Clock::now() + span(seconds);
  return deadline;
}

Deadline Deadline::extended(double seconds) const {
  Deadline later = *this;
  if (end_) later.end_ = *end_ + span(seconds);
  return later;
}

Deadline Deadline::within(double seconds) const {
  Deadline sooner = *this;
  sooner.end_ = std::min(end_.value_or(Clock::time_point::max()), Clock::now() + span(seconds));
  return sooner;
}

Deadline Deadline::leaving_one_in(int parts) const {
  Deadline sooner = *this;
  if (end_) sooner.end_ = *end_ - (*end_ - Clock::now()) / parts;
  return sooner;
}

Deadline Deadline::or_until(std::stop_token called_off) const {
  Deadline sooner = *this;
  sooner.called_off_ = std::move(called_off);
  return sooner;
}

bool Deadline::passed() const {
  return caught_signal != 0 || called_off_.stop_requested() || (end_ && Clock::now() >= *end_);
}

void Deadline::check() const {
  if (caught_signal != 0) throw Interrupted();
  if (passed()) throw OutOfBudget(out_of_time);
}

void catch_interruptions() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    const auto before = std::signal(number, [](int caught) { caught_signal = caught; });
    if (before == SIG_IGN && number == SIGHUP) (void)std::signal(number, SIG_IGN);  // under nohup
  }
}

void stop_catching_interruptions() {
  for (const int number : {SIGINT, SIGTERM}) (void)std::signal(number, SIG_DFL);
}

int interruption() { return caught_signal; }

}  // namespace pairproof
