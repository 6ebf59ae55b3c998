// Makes --timeout and signals hold whatever the work is doing.
//
// Most of the work polls its deadline, and unwinds in good order. What cannot, such as bliss, is abandoned:
// this thread then ends the command with what has been checked, and ends the process. The checker dies with it.
#pragma once

#include <condition_variable>
#include <thread>

#include "app/cli/command.hpp"

namespace pairproof::cli {

class Watchdog {
 public:
  // `conclude` ends the command with what it has, and `clean_up` removes its temporary files. Both may be
  // called while the work goes on, so what they use must be made before the watchdog.
  Watchdog(const Arguments& arguments, const Deadline& deadline, std::function<Exit()> conclude,
           std::function<void()> clean_up);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

  // For when the work is done. Never returns if the watchdog has taken over.
  Exit finish();

 private:
  enum class Stage { working, concluding, over };

  void watch();
  void advance(Stage stage);

  const Arguments& arguments_;
  Deadline last_moment_;
  std::function<Exit()> conclude_;
  std::function<void()> clean_up_;
  std::mutex mutex_;  // once the watchdog takes over, it keeps this
  std::condition_variable changed_;
  Stage stage_ = Stage::working;
  std::thread thread_;
};

}  // namespace pairproof::cli
