// Prepares the process, and picks the command.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "app/cli/command.hpp"
#include "app/cli/ending.hpp"
#include "encoder/sat/solver.hpp"

namespace pairproof::cli {
namespace {

std::string overview(const std::vector<Command>& commands) {
  std::string text =
      "Prove that a pairing or mirror strategy works, with evidence that anyone can check, or refute it.\n\n"
      "Usage: pairproof COMMAND [OPTION...]\n\nCommands:\n";
  for (const Command& command : commands) text += fmt::format("  {:<9} {}\n", command.name, command.summary);
  return text +
         "\nOptions:\n  -h, --help  print this text, or after a command, that command's options\n"
         "  --version   print the versions of pairproof and of CaDiCaL\n\n"
         "Example:\n  pairproof prove --papers\n\nExit codes:\n"
         "  0  every claim is proved, or a checked verdict was reached\n  1  a claim or step is refuted, or "
         "--expect is not met\n"
         "  2  bad usage or input\n  3  unknown: a time or size budget ran out\n"
         "  4  the tool failed: a write error, rejected evidence, engines that disagree\n";
}

Exit dispatch(const std::vector<std::string>& words, const Families& families) {
  const std::vector<Command> commands{prove_command(),  encode_command(), audit_command(),
                                      census_command(), find_command(),   explain_command(),
                                      report_command(), play_command(),   upgrade_command()};
  if (words.empty()) {
    write_to_stderr(overview(commands));
    return Exit::bad_input;
  }
  if (std::ranges::count(words, "--version") > 0) {
    print(fmt::format("pairproof {}\nCaDiCaL {}, {} LRAT\n", PAIRPROOF_VERSION, sat::solver_version(),
                      sat::solver_writes_lrat() ? "with" : "without"));
    return Exit::proved;
  }
  const std::string name = boost::to_lower_copy(words[0]);
  if (name == "--help" || name == "-h" || name == "help") {
    if (words.size() > 1 && !looks_like_option(words[1])) return dispatch({words[1], "--help"}, families);
    print(overview(commands));
    return Exit::proved;
  }
  std::vector<std::string> names;
  for (const Command& command : commands) {
    names.emplace_back(command.name);
    if (name != command.name) continue;
    const Arguments arguments = parse_arguments(command, {words.begin() + 1, words.end()});
    if (arguments.has("help")) {
      print(help_text(command, families));
      return Exit::proved;
    }
    withdraw_junit(words);
    return command.run(arguments, families);
  }
  throw InputError({"usage"}, "{} is not a command{}", cite(words[0]), suggestion(name, names));
}

// Otherwise the next file that is opened would take the place of a closed stream. Writes to it still fail.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) (void)open("/dev/null", O_RDONLY);
  }
}

}  // namespace

int run(const std::vector<std::string>& words, const Families& families) {
  // Without these, a file that grows too large or a closed pipe would end the run before it could clean up.
  for (const int number : {SIGXFSZ, SIGPIPE}) (void)std::signal(number, SIG_IGN);
  (void)std::signal(SIGCHLD, SIG_DFL);  // if the caller ignores it, the checker's exit code is lost
  occupy_closed_streams();
  sat::prepare_environment();
  const Exit exit = guarded(words, [&] { return dispatch(words, families); });
  die_if_interrupted();
  return static_cast<int>(exit);
}

}  // namespace pairproof::cli
