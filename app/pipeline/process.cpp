#include "app/pipeline/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "encoder/support/errors.hpp"
#include "encoder/support/files.hpp"

namespace pairproof {
namespace {

constexpr int poll_milliseconds = 20;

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

}  // namespace

Finished run_process(std::vector<std::string> words, const Deadline& deadline) {
  std::array<Pipe, 2> pipes;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, pipes[0].write_end(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, pipes[1].write_end(), STDERR_FILENO);
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  pid_t child = 0;
  errno = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  const std::string error = errno == 0 ? "" : last_system_error();
  posix_spawn_file_actions_destroy(&actions);
  if (!error.empty()) throw ToolError(fmt::format("cannot run the checker {}: {}", words[0], error));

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
