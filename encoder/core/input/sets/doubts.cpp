#include "encoder/core/input/sets/doubts.hpp"

namespace pairproof::sets {

Doubts::Doubts(const Source& source) : source_(source) {}

void Doubts::note(const std::string& kind, std::size_t line, const std::string& reading) {
  if (kinds_.insert(kind).second) notes_.push_back(origin(line).text() + ": " + message(line, reading));
}

void Doubts::refuse(std::size_t line, const std::string& cause) const {
  throw InputError(origin(line), "{}", message(line, cause));
}

std::string Doubts::message(std::size_t line, const std::string& text) const {
  std::string_view rest = source_.text;
  for (std::size_t i = 0; i < line; ++i) rest.remove_prefix(rest.find('\n') + 1);
  return fmt::format("in {}, {}", cite(trim(rest.substr(0, rest.find('\n')))), text);
}

bool is_among(std::string_view word, std::string_view choices) {
  for (std::size_t at = 0; at < choices.size();) {
    const std::size_t end = std::min(choices.find(' ', at), choices.size());
    if (choices.substr(at, end - at) == word) return true;
    at = end + 1;
  }
  return false;
}

}  // namespace pairproof::sets
