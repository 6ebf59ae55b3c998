#include "encoder/core/input/sets/report.hpp"

namespace pairproof::sets {

void Report::note(std::size_t line, const std::string& text) {
  constexpr std::size_t most_notes = 8;
  if (notes_.size() < most_notes) notes_.push_back(origin(line).text() + ": " + message(line, text));
}

void Report::refuse(std::size_t line, const std::string& cause) const {
  throw InputError(origin(line), "{}", message(line, cause));
}

void Report::doubt(std::size_t line, const std::string& what, const Reading& one, const Reading& other) const {
  refuse(line, fmt::format("{} may be {}, or {}. For the first, {}; for the second, {}", what, one.meaning,
                           other.meaning, one.edit, other.edit));
}

std::string Report::message(std::size_t line, const std::string& text) const {
  std::string_view rest = source_.text;
  for (std::size_t i = 0; i < line; ++i) rest.remove_prefix(rest.find('\n') + 1);
  return fmt::format("in {}, {}", cite(boost::trim_copy(rest.substr(0, rest.find('\n')))), text);
}

}  // namespace pairproof::sets
