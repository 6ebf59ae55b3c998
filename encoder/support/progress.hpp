// Progress on standard error. On a terminal, one line that appears after a second and is wiped at the end.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace pairproof {

// Tells the user something that is no result.
using Note = std::function<void(const std::string&)>;

class Progress {
 public:
  enum class Mode { silent, on_terminal, log };

  explicit Progress(Mode mode = Mode::silent);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { finish(); }

  void update(const std::string& status);  // from any thread
  void note(const std::string& line);      // in any mode, and clear of the progress line
  void finish();

 private:
  void draw_until_finished();

  Mode mode_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::string status_ = "working";
  bool finished_ = false;
  bool is_drawn_ = false;
  std::thread painter_;
};

}  // namespace pairproof
