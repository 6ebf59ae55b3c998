#include "tests/support/sandbox.hpp"

#include <sys/wait.h>

#include <cstdlib>

namespace testing {

Sandbox::Sandbox() {
  for (const char* folder : {"work", "tmp"}) fs::create_directory(scratch_.path() / folder);
}

Outcome Sandbox::run(const std::string& script) const {
  const std::string root = scratch_.path().string();
  write_file(
      scratch_.path() / "script",
      fmt::format(
          "export PATH='{1}':\"$PATH\" BIN='{1}' SOURCE='{2}' TMPDIR='{0}/tmp'\ncd '{0}/work' || exit\n{3}\n",
          root, BIN_FOLDER, SOURCE_FOLDER, script));
  const std::string command = fmt::format("bash '{0}/script' </dev/null >'{0}/out' 2>'{0}/err'", root);
  const int status = std::system(command.c_str());  // NOLINT(cert-env33-c, concurrency-mt-unsafe)
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contents(scratch_.path() / "out"),
          contents(scratch_.path() / "err")};
}

std::string Sandbox::ok(const std::string& script) const {
  const Outcome outcome = run("set -eo pipefail\n" + script);
  if (outcome.exit != 0)
    throw std::runtime_error(
        fmt::format("{}\nexits with {}:\n{}{}", script, outcome.exit, outcome.out, outcome.err));
  return outcome.out;
}

void Sandbox::write(const std::string& name, const std::string& text) const {
  fs::create_directories(path(name).parent_path());
  write_file(path(name), text);
}

std::string Sandbox::snapshot(const std::string& folder) const {
  return ok("cd '" + folder + "' && find . -type f -exec cksum {} + | sort");
}

}  // namespace testing
