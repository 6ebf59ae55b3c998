// What the reader of a list of sets has to tell the user. Lines count from 0 here.
#pragma once

#include "encoder/support/text.hpp"

namespace pairproof::sets {

struct Reading {
  std::string meaning;  // such as "a title"
  std::string edit;     // that leaves no other, such as "delete it"
};

class Report {
 public:
  explicit Report(const Source& source) : source_(source) {}

  [[nodiscard]] Origin origin(std::size_t line) const { return source_.origin.below(line); }
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  // Each text goes on from "in <the quoted line>,".
  void note(std::size_t line, const std::string& text);
  [[noreturn]] void refuse(std::size_t line, const std::string& cause) const;
  [[noreturn]] void doubt(std::size_t line, const std::string& what, const Reading& one,
                          const Reading& other) const;

 private:
  [[nodiscard]] std::string message(std::size_t line, const std::string& text) const;

  const Source& source_;
  std::vector<std::string> notes_;
};

}  // namespace pairproof::sets
