// The words and signs of a list of sets, without its comments and its LaTeX or Markdown.
#pragma once

#include <algorithm>

#include "encoder/core/input/sets/report.hpp"

namespace pairproof::sets {

// From the weakest to the strongest. A pipe or "&" counts as a comma, and a "/" by itself as a semicolon.
enum class Separator : char { none, space, tab, comma, semicolon };

// What stands between a token and the one before it.
struct Gap {
  Separator separator = Separator::none;  // the strongest
  bool new_row = false;
  bool rule = false;              // a table's rule
  bool indents = false;           // it ends in a space
  std::uint8_t empty_fields = 0;  // the tabs, commas and the like since the last line break

  [[nodiscard]] bool is_empty() const { return separator == Separator::none && !new_row; }
  void add(Separator another) { separator = std::max(separator, another); }
};

struct Token {
  enum class Kind { word, quoted, open, close, label_sign, end };

  Kind kind = Kind::end;
  std::string text;
  std::size_t line = 0;
  Gap gap;
};

class Tokens {
 public:
  // `text` has been through plain_signs, and starts on `line`.
  Tokens(std::string_view text, std::size_t line, const Report& report);

  Token next();

 private:
  [[nodiscard]] bool at(std::string_view start) const { return rest_.starts_with(start); }
  std::string take(std::size_t bytes);
  void skip_line();
  bool skip_separator(Gap& gap);
  bool skip_rule(Gap& gap);
  bool skip_comment();
  bool skip_latex(Gap& gap);
  void skip_argument(char open, char close);
  [[nodiscard]] std::size_t quoted_length() const;
  std::string take_quoted(std::size_t length);
  [[nodiscard]] bool word_ends(std::string_view rest) const;
  std::string take_braced();
  std::string take_word();

  std::string_view rest_;
  std::size_t line_;
  const Report& report_;
  bool has_math_;  // whether "$" is LaTeX's, and no part of a name
  bool line_start_ = true;
  bool expects_value_ = false;  // after a label, where "" is no empty field
  std::size_t open_angles_ = 0;
};

}  // namespace pairproof::sets
