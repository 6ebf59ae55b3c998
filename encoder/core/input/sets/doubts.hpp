// What the readers of a list of sets have to tell the user: the readings that may be wrong, and the refusals.
#pragma once

#include <algorithm>
#include <set>

#include "encoder/support/text.hpp"

namespace pairproof::sets {

class Doubts {
 public:
  explicit Doubts(const Source& source);

  // Lines count from 0 here.
  [[nodiscard]] Origin origin(std::size_t line) const { return source_.origin.below(line); }
  // `reading` goes on from "in <the quoted line>,". Only the first doubt of each kind is told.
  void note(const std::string& kind, std::size_t line, const std::string& reading);
  [[noreturn]] void refuse(std::size_t line, const std::string& cause) const;
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

 private:
  [[nodiscard]] std::string message(std::size_t line, const std::string& text) const;

  const Source& source_;
  std::set<std::string> kinds_;
  std::vector<std::string> notes_;
};

inline bool is_number(std::string_view word) { return to_number(word).has_value(); }

// Whether `word` is one of `choices`, which have spaces between them.
bool is_among(std::string_view word, std::string_view choices);

}  // namespace pairproof::sets
