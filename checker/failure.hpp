// How a check fails. Every test that the checker makes of its input goes through `require`, so
// searching for that word lists them all.
#pragma once

#include <cstdint>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace checker {

enum class Exit { verified = 0, rejected = 1, bad_input = 2, limit = 3, failed = 4 };

// The cause for which the checker prints the command `pairproof upgrade`.
inline constexpr const char* retired = "an earlier release wrote this certificate, by a rule that is retired";

struct Failure : std::runtime_error {
  Failure(Exit code, const std::string& message) : std::runtime_error(message), exit(code) {}
  Exit exit;
};

template <class... Parts>
std::string join(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

// With the empty ones.
inline std::vector<std::string> parts_of(const std::string& word, char separator) {
  std::vector<std::string> parts;
  std::istringstream text(word + separator);
  for (std::string part; std::getline(text, part, separator);) parts.push_back(part);
  return parts;
}

inline std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) text.append(i == 0 ? "" : separator).append(items[i]);
  return text;
}

// "a", "a and b", "a, b and c".
inline std::string listed(const std::vector<std::string>& items) {
  if (items.size() < 2) return joined(items, "");
  return joined({items.begin(), items.end() - 1}, ", ") + " and " + items.back();
}

// "1 pair", "2 pairs".
inline std::string counted(std::uint64_t count, std::string_view noun) {
  return join(count, ' ', noun, count == 1 ? "" : "s");
}

// `where` is anything that prints as a place: a path, or a line of a file.
template <class Where, class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(Exit exit, const Where& where, const Parts&... cause) {
  throw Failure(exit, join(where, ": ", cause...));
}

template <Exit exit = Exit::rejected, class Where, class... Parts>
[[gnu::always_inline]] inline void require(bool condition, const Where& where, const Parts&... cause) {
  if (!condition) [[unlikely]] {
    fail(exit, where, cause...);
  }
}

}  // namespace checker
