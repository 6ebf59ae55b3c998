#include "app/pipeline/output_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "encoder/support/errors.hpp"

namespace pairproof {
namespace {

constexpr std::chrono::milliseconds between_tries(5);
constexpr double least_wait_seconds = 0.3;  // runs that share a time limit all come here when it has passed
constexpr double silent_seconds = 1;

void take_lock(int descriptor, const fs::path& file, const Deadline& deadline, const Note& note) {
  const Stopwatch waited;
  bool has_said_so = false;
  while (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) cannot("lock", file);
    Deadline().check();
    if (deadline.passed() && waited.seconds() > least_wait_seconds) {
      throw OutOfBudget(
          fmt::format("{} while another run held the lock on {}", out_of_time, visible(file.string())));
    }
    if (!has_said_so && waited.seconds() > silent_seconds) {
      note("waiting for the lock on " + visible(file.string()) + ", which another run holds");
      has_said_so = true;
    }
    std::this_thread::sleep_for(between_tries);
  }
}

}  // namespace

OutputLock::OutputLock(const fs::path& file, const Deadline& deadline, const Note& note)
    : file_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  if (file_ < 0) cannot("lock", file);
  try {
    take_lock(file_, file, deadline, note);
  } catch (...) {
    close(file_);
    throw;
  }
}

OutputLock::~OutputLock() { close(file_); }

}  // namespace pairproof
