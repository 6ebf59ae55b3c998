#include "encoder/core/input/sets/tokens.hpp"

#include <array>

#include "encoder/core/input/grid.hpp"
#include "encoder/core/input/listed_board.hpp"
#include "encoder/core/json.hpp"

namespace pairproof::sets {
namespace {

constexpr std::size_t npos = std::string_view::npos;
// How far to look for the end of a subscript or of a single quote. It keeps the time linear.
constexpr std::size_t look_ahead = 200;

constexpr std::string_view layout_commands =
    "left right big Big bigl bigr Bigl Bigr bigg biggl biggr quad qquad hline toprule midrule bottomrule "
    "centering noindent nonumber displaystyle";
constexpr std::string_view font_commands =
    "text textbf textit texttt textrm mathrm mathbf mathit mathsf mathtt mathcal mathscr mathbb mbox emph";

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\n'; }
bool is_delimiter(char c) { return is_blank(c) || std::string_view(",;|&\"()[]{}").find(c) != npos; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool delimited_at(std::string_view text, std::size_t at) { return at >= text.size() || is_delimiter(text[at]); }

// The letters of the LaTeX command with which `text` starts, if it does.
std::string_view command_in(std::string_view text) {
  if (!text.starts_with('\\')) return {};
  std::size_t end = 1;
  while (end < text.size() && is_letter(text[end])) ++end;
  return text.substr(1, end - 1);
}

bool has_latex_math(std::string_view text) {
  for (std::size_t at = text.find('$'); at != npos; at = text.find('$', at + 1)) {
    if (at + 1 == text.size() || !(is_letter(text[at + 1]) || is_number(text.substr(at + 1, 1)))) return true;
  }
  return false;
}

}  // namespace

Tokens::Tokens(std::string_view text, std::size_t line, const Report& report)
    : rest_(text), line_(line), report_(report), has_math_(has_latex_math(text)) {}

std::string Tokens::take(std::size_t bytes) {
  std::string taken(rest_.substr(0, bytes));
  rest_.remove_prefix(taken.size());
  line_ += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
  return taken;
}

void Tokens::skip_line() { take(rest_.find('\n')); }

bool Tokens::skip_separator(Gap& gap) {
  const bool is_empty_field = !expects_value_ && at("\"\"") && delimited_at(rest_, 2) && !at("\"\"\"");
  Separator found = Separator::none;
  if (at("\n")) {
    gap.new_row = true;
    gap.empty_fields = 0;
    line_start_ = true;
  } else if (is_blank(rest_[0])) {
    found = at("\t") ? Separator::tab : Separator::space;
  } else if (at(",") || at("&") || (at("|") && !(at("|>") && open_angles_ > 0))) {
    found = Separator::comma;
  } else if (at(";") || (at("/") && delimited_at(rest_, 1))) {
    found = Separator::semicolon;
  } else if (!is_empty_field && !(at("$") && has_math_)) {
    return false;
  }
  gap.add(found);
  gap.indents = found == Separator::space;
  if (found > Separator::space) ++gap.empty_fields;
  take(is_empty_field ? 2 : 1);
  return true;
}

bool Tokens::skip_rule(Gap& gap) {
  if (!line_start_) return false;
  line_start_ = false;
  const std::string line = boost::trim_copy(std::string(rest_.substr(0, rest_.find('\n'))));
  const bool names_separator = line_ == 0 && is_among(line, "sep=, sep=; sep=|");  // as Excel writes it
  if (line.starts_with("#positions") || line.starts_with("#blackwins"))
    report_.refuse(line_, "this is a section of a .pg file, which needs that extension");
  const bool is_comment =
      line.size() > 1 && line.rfind('#') == 0 && is_letter(line[1]) && !line.starts_with("#N/A");
  if (line.empty() || !(is_rule(line) || line.starts_with("```") || names_separator || is_comment))
    return false;
  gap.rule = is_rule(line);
  skip_line();
  return true;
}

bool Tokens::skip_comment() {
  if (at("#")) {
    const std::size_t after = rest_.find_first_not_of('#');
    if (after != npos && !is_blank(rest_[after])) return false;
  }
  if (at("#") || at("%") || at("//")) {
    skip_line();
    return true;
  }
  if (!at("(* ") && !at("(*\n") && !at("/*")) return false;
  const std::size_t end = rest_.find(at("/*") ? "*/" : "*)", 2);
  if (end == npos) report_.refuse(line_, "the comment is never closed");
  take(end + 2);
  return true;
}

void Tokens::skip_argument(char open, char close) {
  if (!rest_.starts_with(open)) return;
  std::size_t depth = 0;
  for (std::size_t i = 0; i < rest_.size(); ++i) {
    if (rest_[i] == open) ++depth;
    if (rest_[i] == close) --depth;
    if (depth > 0) continue;
    take(i + 1);
    return;
  }
  report_.refuse(line_, "the argument of a LaTeX command is never closed");
}

bool Tokens::skip_latex(Gap& gap) {
  if (!at("\\") || rest_.size() < 2) return false;
  const std::string_view command = command_in(rest_);
  if (at("\\\\")) {
    take(2);
    const std::string_view skip = rest_.substr(0, rest_.substr(0, look_ahead).find(']') + 1);
    if (skip.ends_with("pt]") || skip.ends_with("ex]") || skip.ends_with("em]") || skip.ends_with("mm]"))
      skip_argument('[', ']');
    gap.new_row = true;
  } else if (std::string_view("\n ,;:![]()").find(rest_[1]) != npos) {
    take(2);
    gap.add(Separator::space);
  } else if (command == "begin" || command == "end") {
    take(command.size() + 1);
    const bool has_columns = command == "begin" && (at("{tabular}") || at("{array}") || at("{longtable}"));
    skip_argument('{', '}');
    if (command == "begin") skip_argument('[', ']');
    if (has_columns) skip_argument('{', '}');
  } else if (is_among(command, layout_commands) || is_among(command, "item cr")) {
    take(command.size() + 1);
    gap.add(Separator::space);
    if (is_among(command, "item cr")) gap.new_row = true;
    if (command == "midrule") gap.rule = true;
  } else {
    return false;
  }
  return true;
}

// Of the quoted text that starts here, with its quotes; 0 if none does.
std::size_t Tokens::quoted_length() const {
  if (at("'") || at("`")) {
    const std::string_view near = rest_.substr(0, look_ahead);
    const std::size_t end = near.substr(0, near.find('\n')).find(rest_[0], 1);
    if (end == npos) report_.refuse(line_, "a quote is never closed");
    return end + 1;
  }
  if (!at("\"")) return 0;
  for (std::size_t i = 1; i < rest_.size() && rest_[i] != '\n'; ++i) {
    if (rest_[i] == '"') return i + 1;
    if (rest_[i] == '\\') ++i;
  }
  report_.refuse(line_, "a quote is never closed");
}

std::string Tokens::take_quoted(std::size_t length) {
  const std::string quoted = take(length);
  if (quoted.find('\\') != npos) {
    const Json json = Json::parse(quoted, nullptr, /*allow_exceptions=*/false);
    if (json.is_string()) return one_line(plain_signs(json.get<std::string>()));
  }
  return one_line(quoted.substr(1, length - 2));
}

bool Tokens::word_ends(std::string_view rest) const {
  if (delimited_at(rest, 0) || rest.starts_with("->")) return true;
  if (rest[0] == '$') return has_math_;
  if (rest[0] == '>') return open_angles_ > 0;
  if (rest[0] == '\\') {
    const std::string_view command = command_in(rest);
    return command.empty() || is_among(command, layout_commands) || is_among(command, "end cr rbrace");
  }
  // Between two words, as in a:1, only the whole file shows whether the sign ends a label.
  if (rest[0] != ':' && rest[0] != '=') return false;
  return delimited_at(rest, 1) || std::string_view("=>\\'$<").find(rest[1]) != npos;
}

// What stands in the braces that start here, with "_" between its parts.
std::string Tokens::take_braced() {
  const std::size_t end = rest_.substr(0, look_ahead).find('}');
  if (end == npos) report_.refuse(line_, "the brace of a subscript or a LaTeX command is never closed");
  return fmt::format("{}", fmt::join(split(one_line(take(end + 1)), name_separators), "_"));
}

std::string Tokens::take_word() {
  std::string word;
  do {
    const std::string_view command = command_in(rest_);
    if (at("\\\n")) {  // GAP and Mathematica break a long line even inside a number
      take(2);
    } else if (at("_{") || at("^{")) {
      word += take(1);
      word += take_braced();
    } else if (!command.empty() && is_among(command, font_commands) &&
               rest_.substr(command.size() + 1).starts_with('{')) {
      take(command.size() + 1);
      word += take_braced();
    } else if (at("\\_")) {
      word += take(2).back();
    } else {
      word += rest_[0];
      rest_.remove_prefix(1);
    }
  } while (!word_ends(rest_) || at("\\\n") || at("\\_"));
  return word;
}

Token Tokens::next() {
  using Kind = Token::Kind;
  Gap gap;
  for (bool skipped = true; skipped && !rest_.empty();)
    skipped = skip_rule(gap) || skip_separator(gap) || skip_comment() || skip_latex(gap);
  expects_value_ = at(":") || at("=");
  const std::size_t line = line_;
  if (rest_.empty()) return {Kind::end, "", line, gap};

  struct Sign {
    std::string_view written;
    Token::Kind kind;
    const char* text;
  };
  static constexpr std::array<Sign, 16> signs{{{"(", Kind::open, "("},
                                               {")", Kind::close, ")"},
                                               {"[", Kind::open, "["},
                                               {"]", Kind::close, "]"},
                                               {"{", Kind::open, "{"},
                                               {"}", Kind::close, "}"},
                                               {"\\{", Kind::open, "{"},
                                               {"\\}", Kind::close, "}"},
                                               {"\\lbrace", Kind::open, "{"},
                                               {"\\rbrace", Kind::close, "}"},
                                               {":=", Kind::label_sign, "="},
                                               {"=>", Kind::label_sign, "="},
                                               {"->", Kind::label_sign, "="},
                                               {"<-", Kind::label_sign, "="},
                                               {":", Kind::label_sign, ":"},
                                               {"=", Kind::label_sign, "="}}};
  for (const Sign& sign : signs) {
    if (!at(sign.written)) continue;
    take(sign.written.size());
    return {sign.kind, sign.text, line, gap};
  }
  if (at("<")) {
    ++open_angles_;
    return {Kind::open, take(1), line, gap};
  }
  if (open_angles_ > 0 && (at(">") || at("|>"))) {
    --open_angles_;
    take(rest_.find('>') + 1);
    return {Kind::close, ">", line, gap};
  }
  if (const std::size_t length = quoted_length(); length > 0)
    return {Kind::quoted, take_quoted(length), line, gap};
  return {Kind::word, take_word(), line, gap};
}

}  // namespace pairproof::sets
