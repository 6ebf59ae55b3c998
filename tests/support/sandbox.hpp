// A scratch folder in which the programs run as a user runs them.
#pragma once

#include "tests/support/fixtures.hpp"

namespace testing {

// The program in a script, with the faults that tests/faults/faults.cpp lists.
inline constexpr const char* with_faults =
    "LD_PRELOAD=$BIN/../tests/libfaults.so ASAN_OPTIONS=verify_asan_link_order=0 pairproof";

class Sandbox {
 public:
  Sandbox();

  // Runs a shell script here. The built programs are on PATH, and $SOURCE is the repository.
  [[nodiscard]] Outcome run(const std::string& script) const;
  // The same for a step that must succeed. Returns its standard output.
  std::string ok(const std::string& script) const;  // NOLINT(modernize-use-nodiscard)

  [[nodiscard]] fs::path path(const std::string& name) const { return scratch_.path() / "work" / name; }
  void write(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& name) const { return contents(path(name)); }
  // The names and checksums of all files under a folder.
  [[nodiscard]] std::string snapshot(const std::string& folder) const;
  [[nodiscard]] bool left_temporary_files() const { return !fs::is_empty(scratch_.path() / "tmp"); }

 private:
  ScratchFolder scratch_;
};

}  // namespace testing
