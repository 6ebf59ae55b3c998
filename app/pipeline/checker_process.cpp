#include "app/pipeline/checker_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "encoder/support/text.hpp"

namespace pairproof {
namespace {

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

struct Finished {
  int status = 0;
  std::array<std::string, 2> output;  // standard output and standard error
};

// No shell is involved. When the deadline passes, the process is killed.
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
  std::array<pollfd, 2> open{{{pipes[0].read_end(), POLLIN, 0}, {pipes[1].read_end(), POLLIN, 0}}};
  for (Pipe& pipe : pipes) pipe.close_write_end();
  while ((open[0].fd >= 0 || open[1].fd >= 0) && !deadline.passed()) {
    if (poll(open.data(), open.size(), 20) <= 0) continue;
    for (std::size_t i = 0; i < open.size(); ++i) {
      if (open.at(i).revents == 0) continue;
      std::array<char, 1 << 14> block{};
      const ssize_t got = read(open.at(i).fd, block.data(), block.size());
      if (got > 0) finished.output.at(i).append(block.data(), static_cast<std::size_t>(got));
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

// Each folder gives a line with its name, the statement, a blank line, and the results.
std::vector<CheckedFolder> read_output(const std::string& output) {
  std::vector<CheckedFolder> folders;
  bool in_statement = false;
  CheckedResult* result = nullptr;
  for (const std::string& line : lines_of(output)) {
    if (in_statement) {
      in_statement = !line.empty();
      if (in_statement) folders.back().words += line + "\n";
    } else if (line.starts_with("Statement: ")) {
      folders.push_back({line.substr(line.find(' ') + 1), "", {}});
      in_statement = true;
      result = nullptr;
    } else if (!folders.empty() && (line.starts_with("proved ") || line.starts_with("REFUTED "))) {
      const std::size_t name = line.find(' ') + 1;
      const std::size_t colon =
          std::min(line.rfind(": "), line.size());  // a name may have one, an outcome has none
      result = &folders.back().results[line.substr(name, colon - name)];
      *result = {line.starts_with("proved "), trim(line.substr(std::min(colon + 1, line.size())))};
    } else if (result != nullptr && line.starts_with("  evidence: ")) {
      result->evidence = line.substr(line.find(':') + 2);
    } else if (result != nullptr && line.starts_with("  This rests on the encoder")) {
      result->rests_on_encoder = true;
    }
  }
  return folders;
}

}  // namespace

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

std::vector<CheckedFolder> run_checker(const fs::path& folder, const std::vector<std::string>& names,
                                       std::size_t jobs, const Deadline& deadline) {
  std::vector<std::string> words{program_folder() / "pairproof-check", fs::absolute(folder), "-j",
                                 std::to_string(jobs)};
  for (const std::string& name : names) words.insert(words.end(), {"--claim", name});
  const Finished finished = run_process(words, deadline);
  const auto& [output, errors] = finished.output;
  if (!WIFEXITED(finished.status))
    throw ToolError(fmt::format("the checker was ended by signal {}", WTERMSIG(finished.status)));
  const int exit = WEXITSTATUS(finished.status);
  const bool refuses = ("\n" + output).ends_with("\ns NOT VERIFIED\n");
  if (exit == 3 && refuses) throw OutOfBudget("the checker reached a limit: " + trim(errors));
  if (exit != 0 && refuses) throw ToolError("the checker rejects the evidence:\n" + trim(errors));
  std::vector<CheckedFolder> folders = read_output(output);
  if (exit != 0 || !output.ends_with("\ns VERIFIED\n") || folders.empty()) {
    throw ToolError(
        trim(fmt::format("the checker exited with {}, which does not fit what it said. {}", exit, errors)));
  }
  return folders;
}

}  // namespace pairproof
