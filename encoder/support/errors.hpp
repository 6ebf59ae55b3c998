// The ways in which a run can end without a verdict. Each has its own exit code.
#pragma once

#include <stdexcept>
#include <string>

#include "encoder/support/format.hpp"
#include "encoder/support/visible.hpp"

namespace pairproof {

// Where some input came from: a line of a file, or a command-line option.
struct Origin {
  std::string name;
  std::size_t line = 0;  // 0 if it has no lines

  [[nodiscard]] Origin below(std::size_t lines) const { return {name, line == 0 ? 0 : line + lines}; }
  [[nodiscard]] std::string text() const {
    return line == 0 ? visible(name) : fmt::format("{}:{}", visible(name), line);
  }
};

// Bad usage or input: exit 2.
struct InputError : std::runtime_error {
  template <class... Args>
  InputError(const Origin& origin, fmt::format_string<Args...> cause, Args&&... args)
      : std::runtime_error(origin.text() + ": " + fmt::format(cause, std::forward<Args>(args)...)) {}
};

// A time or size budget ran out: the answer is unknown, exit 3.
struct OutOfBudget : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The tool failed: exit 4.
struct ToolError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// For an invariant of an engine. It is tested in every build, so it has no place in an inner loop.
inline void ensure(bool invariant, const char* words) {
  if (!invariant) throw ToolError(std::string("internal error: it is false that ") + words);
}

// A signal asked the run to stop.
struct Interrupted : std::exception {};

}  // namespace pairproof
