#include "encoder/support/progress.hpp"

#include <unistd.h>

#include "encoder/support/deadline.hpp"
#include "encoder/support/files.hpp"
#include "encoder/support/format.hpp"

namespace pairproof {

Progress::Progress(Mode mode) : mode_(mode) {
  if (mode == Mode::on_terminal && isatty(STDERR_FILENO) != 0) {
    painter_ = std::thread([this] { draw_until_finished(); });
  }
}

void Progress::update(const std::string& status) {
  const std::lock_guard lock(mutex_);
  status_ = visible(status);
  if (mode_ == Mode::log && !finished_) write_to_stderr(status_ + "\n");
}

void Progress::note(const std::string& line) {
  const std::lock_guard lock(mutex_);
  write_to_stderr(
      fmt::format("{}pairproof: note: {}\n", is_drawn_ ? fmt::format("\r{:78}\r", "") : "", visible(line)));
}

void Progress::finish() {
  {
    const std::lock_guard lock(mutex_);
    finished_ = true;
  }
  wake_.notify_all();
  if (painter_.joinable()) painter_.join();
}

void Progress::draw_until_finished() {
  const Stopwatch watch;
  std::unique_lock lock(mutex_);
  const auto finished = [this] { return finished_; };
  if (wake_.wait_for(lock, std::chrono::seconds(1), finished)) return;
  is_drawn_ = true;
  do {
    write_to_stderr(fmt::format("\r{:<78.78}", fmt::format("[{:.0f} s] {}", watch.seconds(), status_)));
  } while (!wake_.wait_for(lock, std::chrono::milliseconds(200), finished));
  write_to_stderr(fmt::format("\r{:78}\r", ""));
  is_drawn_ = false;
}

}  // namespace pairproof
