#include "encoder/core/input/grid.hpp"

#include <algorithm>

namespace pairproof {
namespace {

constexpr std::size_t max_words = 2'000'000;

// Blanks all but the bodies of the innermost LaTeX environments, if there are any, and keeps the line breaks.
std::string matrix_bodies(std::string text) {
  if (text.find("\\begin") == std::string::npos) return text;
  for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at)) {
    for (; at < text.size() && text[at] != '\n'; ++at) text[at] = ' ';
  }
  std::string bodies = text;
  std::ranges::replace_if(
      bodies, [](char c) { return c != '\n'; }, ' ');
  for (std::size_t begin = text.find("\\begin"), next = 0; begin != std::string::npos; begin = next) {
    next = text.find("\\begin", begin + 1);
    const std::string_view part = std::string_view(text).substr(begin, next - begin);
    std::size_t body = part.find('}');
    const std::string_view name = part.substr(0, body);
    if (name.ends_with("array") || name.ends_with("tabular")) body = part.find('}', body + 1);  // the columns
    const std::size_t end = std::min(part.find("\\end"), part.size());
    if (body >= end || (end == part.size() && next != std::string::npos)) continue;
    bodies.replace(begin + body + 1, end - body - 1, part.substr(body + 1, end - body - 1));
    if (end < part.size()) bodies[begin + end] = '/';
  }
  return bodies;
}

std::string without_markup(std::string line) {
  static const std::vector<std::pair<std::string_view, std::string_view>> replacements{
      {"\\\\", "/"},      {"\\cr", "/"},         {"^{\\prime}", "'"}, {"^\\prime", "'"},
      {"\\prime", "'"},   {"\\times", "×"},      {"\\cdot", "."},     {"\\ast", "*"},
      {"\\{", "{"},       {"\\}", "}"},          {"\\hline", " "},    {"\\toprule", " "},
      {"\\midrule", " "}, {"\\bottomrule", " "}, {"\\textbf", ""},    {"\\text{", "{"},
      {"\\mathbf", ""},   {"\\mathrm", ""},      {"\\boxed", ""},     {"\\quad", " "},
      {"\\,", " "},       {"\\ ", " "},          {"\\*", "*"},        {"$", ""},
      {"\"", " "}};
  for (const auto& [from, to] : replacements) line = replace_all(std::move(line), from, to);
  return line;
}

std::string without_emphasis(std::string word) {
  for (const std::string_view mark : {"**", "`"}) {
    if (word.size() > 2 * mark.size() && word.starts_with(mark) && word.ends_with(mark)) {
      word = word.substr(mark.size(), word.size() - 2 * mark.size());
    }
  }
  return word;
}

Words words_of(const std::string& row, const Origin& origin) {
  std::string joined;
  int depth = 0;
  for (const char c : row) {
    depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (c == '}' && depth == 0) joined += ' ';
    if (c != '{' && c != '}' && (depth == 0 || (c != ' ' && c != ',' && c != '\t'))) joined += c;
  }
  if (depth != 0) throw InputError(origin, "the braces in {} do not match", cite(row));
  Words words;
  for (const std::string& word : split(joined, " \t\r,;|&[]"))
    words.push_back({without_emphasis(word), origin});
  return words;
}

bool is_caption(const Words& row) {
  return (row.size() == 2 && lower(row[0].text) == "layer") || row[0].text.starts_with("```");
}

std::vector<Words> in_groups(const Words& words, std::size_t size) {
  std::vector<Words> groups;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i % size == 0) groups.emplace_back();
    groups.back().push_back(words[i]);
  }
  return groups;
}

}  // namespace

bool is_rule(std::string_view line) { return line.find_first_not_of("-=+:| \t\r") == std::string_view::npos; }

std::vector<Words> read_rows(const Source& source) {
  std::vector<Words> rows;
  std::size_t words = 0;
  std::size_t number = 0;
  if (std::ranges::count(source.text, '\n') > static_cast<std::ptrdiff_t>(max_words)) {
    throw InputError(source.origin, "the text exceeds the limit of {} lines", max_words);
  }
  for (const std::string& line : lines_of(matrix_bodies(plain_signs(source.text)))) {
    const Origin origin = source.origin.below(number++);
    if (is_rule(line)) continue;
    if (line.size() > max_words) throw InputError(origin, "the line exceeds the limit of {} bytes", max_words);
    for (const std::string& part : split(without_markup(line), "/")) {
      Words row = words_of(part, origin);
      words += row.size();
      if (words > max_words) throw InputError(origin, "the grids exceed the limit of {} entries", max_words);
      if (!row.empty() && !is_caption(row)) rows.push_back(std::move(row));
    }
  }
  return rows;
}

std::vector<Words> read_grids(const Source& source, const Board& board) {
  const std::vector<Words> rows = read_rows(source);
  if (rows.empty()) throw InputError(source.origin, "expected a grid, but there is nothing");
  Words words;
  if (board.sides.empty() || (rows.size() == 1 && rows[0].size() == board.size())) {
    for (const Words& row : rows) words.insert(words.end(), row.begin(), row.end());
    if (words.size() % board.size() == 0) return in_groups(words, board.size());
    throw InputError(rows[0][0].origin, "there are {} entries, but the game has {} cells", words.size(),
                     board.size());
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::size_t top = rows[i - i % board.rows()].size();
    if (rows[i].size() == top && top % board.columns() == 0) continue;
    throw InputError(rows[i][0].origin, "row {} of the grid has {} entries, but the board has {} columns{}",
                     i + 1, rows[i].size(), board.columns(),
                     rows[i].size() < board.columns() ? "; an empty entry does not count" : "");
  }
  for (std::size_t top = 0; top + board.rows() <= rows.size(); top += board.rows()) {
    for (std::size_t left = 0; left < rows[top].size(); left += board.columns()) {
      for (std::size_t i = 0; i < board.rows() * board.columns(); ++i) {
        words.push_back(rows[top + i / board.columns()][left + i % board.columns()]);
      }
    }
  }
  if (rows.size() % board.rows() != 0 || words.size() % board.size() != 0) {
    throw InputError(rows.back()[0].origin, "the grid has {} rows, but the board has {}", rows.size(),
                     board.rows() * board.layers());
  }
  return in_groups(words, board.size());
}

Words read_grid(const Source& source, const Board& board) {
  const std::vector<Words> grids = read_grids(source, board);
  if (grids.size() == 1) return grids[0];
  throw InputError(grids[1][0].origin, "the grid has {} entries, but the board has {} cells",
                   grids.size() * board.size(), board.size());
}

}  // namespace pairproof
