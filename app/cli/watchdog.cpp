#include "app/cli/watchdog.hpp"

#include <cstdlib>

#include "app/cli/ending.hpp"

namespace pairproof::cli {
namespace {

constexpr double patience_seconds = 0.6;  // after the time limit; it includes the checker's grace
constexpr std::chrono::milliseconds patience_after_a_signal(300);
constexpr std::chrono::milliseconds between_looks(20);

}  // namespace

Watchdog::Watchdog(const Arguments& arguments, const Deadline& deadline, std::function<Exit()> conclude,
                   std::function<void()> clean_up)
    : arguments_(arguments),
      last_moment_(deadline.extended(patience_seconds)),
      conclude_(std::move(conclude)),
      clean_up_(std::move(clean_up)) {
  catch_interruptions();
  thread_ = std::thread([this] { watch(); });
}

Watchdog::~Watchdog() {
  advance(Stage::over);
  thread_.join();
}

Exit Watchdog::finish() {
  advance(Stage::concluding);
  return conclude_();
}

void Watchdog::advance(Stage stage) {
  const std::lock_guard lock(mutex_);
  stage_ = stage;
  changed_.notify_all();
}

void Watchdog::watch() {
  std::unique_lock lock(mutex_);
  const auto is_over = [this] { return stage_ == Stage::over; };
  while (interruption() == 0 && !(stage_ == Stage::working && last_moment_.passed())) {
    if (changed_.wait_for(lock, between_looks, is_over)) return;
  }
  std::function<Exit()> ending = conclude_;
  if (interruption() != 0) {
    if (changed_.wait_for(lock, patience_after_a_signal, is_over)) return;
    ending = []() -> Exit { throw Interrupted(); };
  } else {
    stop_catching_interruptions();  // nobody else is left to notice one
  }
  const Exit exit = guarded(arguments_.words, ending);
  clean_up_();
  die_if_interrupted();
  std::_Exit(static_cast<int>(exit));
}

}  // namespace pairproof::cli
