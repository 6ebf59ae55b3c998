#include "app/pipeline/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "encoder/support/errors.hpp"
#include "encoder/support/files.hpp"

namespace pairproof {
namespace {

constexpr int poll_milliseconds = 20;
constexpr int cannot_execute = 127;  // as a shell has it

class Pipe {
 public:
  Pipe() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0) throw ToolError("cannot make a pipe: " + last_system_error());
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(ends_[0]);
    close_write_end();
  }

  [[nodiscard]] int read_end() const { return ends_[0]; }
  [[nodiscard]] int write_end() const { return ends_[1]; }
  void close_write_end() {
    if (ends_[1] >= 0) close(ends_[1]);
    ends_[1] = -1;
  }

 private:
  std::array<int, 2> ends_{};
};

// posix_spawn cannot tie a child's life to its parent's, and fork would copy the tables of a large search.
pid_t start(std::vector<std::string> words, int output, int errors) {
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  char* const* const argv = arguments.data();
  const pid_t parent = getpid();
  const pid_t child = vfork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    if (getppid() == parent) execv(argv[0], argv);
    _exit(cannot_execute);
  }
  if (child < 0) throw ToolError("cannot start the checker: " + last_system_error());
  return child;
}

}  // namespace

Finished run_process(const std::vector<std::string>& words, const Deadline& deadline) {
  if (access(words[0].c_str(), X_OK) != 0)
    throw ToolError(fmt::format("cannot run the checker {}: {}", words[0], last_system_error()));
  std::array<Pipe, 2> pipes;
  const pid_t child = start(words, pipes[0].write_end(), pipes[1].write_end());

  Finished finished;
  const std::array streams{&finished.output, &finished.errors};
  std::array<pollfd, 2> open{{{pipes[0].read_end(), POLLIN, 0}, {pipes[1].read_end(), POLLIN, 0}}};
  for (Pipe& pipe : pipes) pipe.close_write_end();
  while ((open[0].fd >= 0 || open[1].fd >= 0) && !deadline.passed()) {
    if (poll(open.data(), open.size(), poll_milliseconds) <= 0) continue;
    for (std::size_t i = 0; i < open.size(); ++i) {
      if (open.at(i).revents == 0) continue;
      std::array<char, 1 << 14> block{};
      const ssize_t got = read(open.at(i).fd, block.data(), block.size());
      if (got > 0) streams.at(i)->append(block.data(), static_cast<std::size_t>(got));
      if (got <= 0) open.at(i).fd = -1;
    }
  }
  const bool cut_short = open[0].fd >= 0 || open[1].fd >= 0;
  if (cut_short) kill(child, SIGKILL);
  if (waitpid(child, &finished.status, 0) != child)
    throw ToolError("cannot wait for the checker: " + last_system_error());
  if (cut_short || interruption() != 0) deadline.check();
  return finished;
}

}  // namespace pairproof
