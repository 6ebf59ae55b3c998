// A list of sets as it is written: its rows, and the words, labels and brackets in them.
#include <utility>

#include "encoder/board/board.hpp"
#include "encoder/core/input/sets/stages.hpp"

namespace pairproof::sets {
namespace {

constexpr std::size_t max_nesting = 16;
constexpr std::size_t max_tokens = 5'000'000;
constexpr std::size_t max_range_cells = 500'000;  // in all ranges together, since a short text can ask for many

struct Budget {
  std::size_t tokens = max_tokens;
  std::size_t range_cells = max_range_cells;
};

std::string joined_text(const Nodes& items, std::string_view between) {
  std::string text;
  for (const Node& item : items) text.append(text.empty() ? "" : between).append(item.text);
  return text;
}

// GAP's [ 1 .. 3 ] and [ 1, 3 .. 7 ].
void expand_range(Node& list, Budget& budget, const Report& report) {
  constexpr std::size_t most_parts = 4;
  if (list.items.size() > most_parts || list.height() != 1) return;
  const std::string text = joined_text(list.items, " ");
  const std::vector<std::string> parts = split(boost::replace_all_copy(text, "..", " .. "), " ");
  if (parts.size() < 3 || parts.size() > most_parts || parts[parts.size() - 2] != "..") return;
  const auto first = to_number(parts[0]);
  const auto last = to_number(parts.back());
  if (!first || !last) return;
  const auto second = parts.size() == most_parts ? to_number(parts[1]) : std::optional(*first + 1);
  if (!second || *second <= *first || *last < *first) return;
  const std::uint64_t step = *second - *first;
  const std::uint64_t steps = (*last - *first) / step;
  if (steps >= max_cells)
    report.refuse(list.line, fmt::format("a range exceeds the limit of {} cells", max_cells));
  if (steps >= budget.range_cells)
    report.refuse(list.line, fmt::format("the ranges exceed the limit of {} cells in all", max_range_cells));
  budget.range_cells -= steps + 1;
  list.items.clear();
  for (std::uint64_t i = 0; i <= steps; ++i)
    list.items.push_back({Node::Kind::word, {Separator::comma}, list.line, std::to_string(*first + i * step)});
}

class Parser {
 public:
  Parser(std::string_view text, std::size_t line, Budget& budget, const Report& report)
      : tokens_(text, line, report), budget_(budget), report_(report) {
    take();
  }

  Nodes rows() {
    Nodes rows;
    while (!at(Token::Kind::end)) read_row(rows);
    return rows;
  }

 private:
  [[nodiscard]] bool at(Token::Kind kind) const { return next_.kind == kind; }

  Token take() {
    if (budget_.tokens == 0)
      report_.refuse(next_.line, fmt::format("the file exceeds the limit of {} words and signs", max_tokens));
    --budget_.tokens;
    return std::exchange(next_, tokens_.next());
  }

  // One row, or several if further labels follow, as in "L1: 1 2; L2: 2 3".
  void read_row(Nodes& rows) {
    Node row{Node::Kind::row, next_.gap, next_.line};
    do {
      const bool ends_ordinal = next_.text == ")" && row.items.size() == 1 && row.items[0].is_word();
      if (at(Token::Kind::label_sign) || (at(Token::Kind::close) && ends_ordinal && !row.is_labelled())) {
        take();
        end_label(row, rows);
      } else {
        row.items.push_back(item(0));
      }
    } while (!at(Token::Kind::end) && !next_.gap.new_row);
    rows.push_back(std::move(row));
  }

  void end_label(Node& row, Nodes& rows) {
    if (row.items.empty()) report_.refuse(row.line, "a \":\" or \"=\" has no label before it");
    if (row.is_labelled() && row.items.size() > 1) {
      auto start = row.items.end() - 1;
      while (start != row.items.begin() && start->is_word() && start->gap.separator <= Separator::space &&
             (start - 1)->is_word())
        --start;
      if (start == row.items.begin()) start = row.items.end() - 1;
      Node next{Node::Kind::row, {}, start->line};
      next.items.assign(start, row.items.end());
      row.items.erase(start, row.items.end());
      rows.push_back(std::exchange(row, std::move(next)));
    }
    const bool numbers = std::ranges::all_of(row.items, [](const Node& word) { return is_number(word.text); });
    const bool has_set =
        std::ranges::any_of(row.items, [](const Node& part) { return !part.is_word() && part.text.empty(); });
    if ((numbers && row.items.size() > 1) || (has_set && !at(Token::Kind::open) && !next_.gap.new_row))
      report_.refuse(row.line,
                     "a set seems to stand before the \":\" or \"=\"; put the label first, or delete it");
    row.label = joined_text(row.items, " ");
    if (row.label.empty()) row.label = "()";
    row.items.clear();
  }

  Node item(std::size_t depth) {
    if (at(Token::Kind::open)) return bracketed(depth);
    if (!at(Token::Kind::word) && !at(Token::Kind::quoted))
      report_.refuse(next_.line,
                     fmt::format("{} is out of place; delete it, or add what it belongs to", cite(next_.text)));
    Token token = take();
    if (token.kind == Token::Kind::quoted) return quoted(token, depth);
    if (!at(Token::Kind::open) || !next_.gap.is_empty())
      return {Node::Kind::word, token.gap, token.line, std::move(token.text)};
    Node call = bracketed(depth);
    call.text = token.text;
    call.gap = token.gap;
    // x[1] and x[1][2] are names, but set(1), c(1) and e1{1} are sets.
    const auto is_index = [](const Node& list) {
      return list.items.size() == 1 && list.items[0].kind == Node::Kind::word && !list.items[0].is_labelled();
    };
    if (!is_index(call) || call.kind == Node::Kind::curly ||
        is_among(boost::to_lower_copy(call.text), "set list tuple range") ||
        (call.text == "c" && call.kind == Node::Kind::round && depth > 0))
      return call;
    if (is_among(call.text, "np.int64 np.int32"))
      return {Node::Kind::word, token.gap, token.line, call.items[0].text};
    Node name{Node::Kind::word, token.gap, token.line, token.text};
    while (true) {
      name.text +=
          call.kind == Node::Kind::square ? "[" + call.items[0].text + "]" : "(" + call.items[0].text + ")";
      if (!at(Token::Kind::open) || !next_.gap.is_empty()) break;
      call = bracketed(depth);
      if (!is_index(call)) report_.refuse(token.line, "an index must be one word");
    }
    if (at(Token::Kind::word) && next_.gap.is_empty()) name.text += take().text;
    return name;
  }

  // A spreadsheet quotes a field that holds a whole set, or coordinates. Other quoted text is a name.
  Node quoted(const Token& token, std::size_t depth) {
    Node name{Node::Kind::quoted, token.gap, token.line, token.text};
    if (at(Token::Kind::label_sign) || depth > 0) return name;
    const bool is_list = token.text.find_first_of(",;|{") != std::string::npos || token.text.starts_with('(') ||
                         token.text.starts_with('[');
    const bool has_numbers = token.text.find(' ') != std::string::npos &&
                             token.text.find_first_not_of("0123456789 ") == std::string::npos;
    if (!is_list && !has_numbers) return name;
    Parser inner(token.text, token.line, budget_, report_);
    Node list{Node::Kind::round, token.gap, token.line};
    while (!inner.at(Token::Kind::end)) list.items.push_back(inner.item(depth + 1));
    if (list.items.size() != 1 || list.items[0].is_word()) return list;
    list.items[0].gap = token.gap;
    return std::move(list.items[0]);
  }

  Node bracketed(std::size_t depth) {
    const Token open = take();
    if (depth == max_nesting)
      report_.refuse(open.line, fmt::format("the brackets exceed the limit of {} levels", max_nesting));
    const std::size_t shape = std::string_view("([{<").find(open.text);
    const std::string close(1, ")]}>"[shape]);
    Node list{Node::Kind::round, open.gap, open.line};
    if (open.text == "[") list.kind = Node::Kind::square;
    if (open.text == "{") list.kind = Node::Kind::curly;
    while (!at(Token::Kind::close)) {
      if (at(Token::Kind::end))
        report_.refuse(open.line, fmt::format("a \"{}\" is never closed; add its \"{}\"", open.text, close));
      list.items.push_back(member(depth + 1));
    }
    if (next_.text != close) {
      report_.refuse(next_.line, fmt::format("\"{}\" closes the \"{}\" of line {}, which needs \"{}\"",
                                             next_.text, open.text, report_.origin(open.line).line, close));
    }
    take();
    if (!list.items.empty() && list.items[0].gap.separator == Separator::comma)
      report_.refuse(open.line, "a list starts with a comma, as the headings of a matrix in R do; delete it");
    expand_range(list, budget_, report_);
    return list;
  }

  Node member(std::size_t depth) {
    Node first = item(depth);
    if (!at(Token::Kind::label_sign)) return first;
    take();
    Node value = item(depth);
    value.label = first.text.empty() ? "()" : first.text;
    return value;
  }

  Tokens tokens_;
  Token next_;
  Budget& budget_;
  const Report& report_;
};

// "L1:1 2 3" has a label, but "a:1 a:2" has names with colons.
void split_close_labels(Nodes& rows) {
  const auto sign_in = [](const Node& item) {
    return item.kind == Node::Kind::word ? item.text.find_first_of(":=") : std::string::npos;
  };
  const auto has_sign = [&](const Node& item) { return sign_in(item) != std::string::npos; };
  for (const Node& row : rows) {
    if (!row.items.empty() && std::any_of(row.items.begin() + 1, row.items.end(), has_sign)) return;
  }
  for (Node& row : rows) {
    if (row.is_labelled() || row.items.empty() || !has_sign(row.items[0])) continue;
    const std::size_t sign = sign_in(row.items[0]);
    row.label = row.items[0].text.substr(0, sign);
    row.items[0].text.erase(0, sign + 1);
  }
}

// Bullets, prompts, and ordinals such as "3." or "(3)".
void drop_list_marks(Node& row, bool all_have_stars) {
  if (row.items.size() < 2) return;
  const Node& first = row.items[0];
  const Node& second = row.items[1];
  if (second.gap.separator != Separator::space && second.gap.separator != Separator::tab) return;
  const bool is_bullet =
      first.kind == Node::Kind::word && (is_among(first.text, "- >>> gap>") || all_have_stars);
  const bool is_ordinal = first.kind == Node::Kind::word && first.text.ends_with('.') &&
                          is_number(first.text.substr(0, first.text.size() - 1)) && !second.text.ends_with('.');
  const bool is_bracketed_ordinal = !first.is_word() && first.text.empty() && first.items.size() == 1 &&
                                    first.items[0].is_word() && first.kind != Node::Kind::curly &&
                                    second.kind != first.kind;
  if (!is_bullet && (row.is_labelled() || !(is_ordinal || is_bracketed_ordinal))) return;
  if (!is_bullet) row.label = "()";
  row.items.erase(row.items.begin());
}

// A full stop may end a row, unless names end in one elsewhere.
void drop_full_stops(Nodes& rows) {
  const auto has_stop = [](const Node& item) {
    return item.kind == Node::Kind::word && item.text.ends_with('.');
  };
  for (Node& row : rows) {
    if (row.items.size() > 1 && row.items.back().text == "." && !row.items[row.items.size() - 2].is_word())
      row.items.pop_back();
  }
  for (const Node& row : rows) {
    if (!row.items.empty() && std::any_of(row.items.begin(), row.items.end() - 1, has_stop)) return;
  }
  for (Node& row : rows) {
    if (row.items.empty() || !has_stop(row.items.back())) continue;
    std::string& last = row.items.back().text;
    if (last.size() > 1 && !last.ends_with("..")) last.pop_back();
  }
}

// A label alone on its row belongs to the next one.
void attach_headings(Nodes& rows) {
  for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
    if (!rows[i].items.empty() || rows[i + 1].is_labelled()) continue;
    rows[i + 1].label = rows[i].label;
    rows[i + 1].is_under_heading = true;
  }
  std::erase_if(rows, [](const Node& row) { return row.items.empty(); });
}

}  // namespace

std::size_t Node::height() const {
  if (is_word()) return 0;
  std::size_t highest = 0;
  for (const Node& item : items) highest = std::max(highest, item.height());
  return highest + 1;
}

Nodes parse_rows(const Source& source, const Report& report) {
  std::string text = plain_signs(source.text);
  for (const auto& [from, to] : {std::pair{"⟨", "("},
                                 {"⟩", ")"},
                                 {"\\langle", "("},
                                 {"\\rangle", ")"},
                                 {"（", "("},
                                 {"）", ")"},
                                 {"，", ","},
                                 {"：", ":"},
                                 {"；", ";"},
                                 {"→", "->"},
                                 {"Unnamed: 0", "id"}})  // what pandas calls an index that it has read back
    text = boost::replace_all_copy(text, from, to);
  Budget budget;
  Nodes rows = Parser(text, 0, budget, report).rows();
  split_close_labels(rows);
  // plain_signs has made a full stop of a round bullet.
  const auto has_star = [](const Node& row) { return row.items.empty() || is_among(row.items[0].text, "* ."); };
  const bool all_have_stars = std::ranges::all_of(rows, has_star);
  for (Node& row : rows) drop_list_marks(row, all_have_stars);
  drop_full_stops(rows);
  attach_headings(rows);
  return rows;
}

}  // namespace pairproof::sets
