#include "encoder/core/input/rows.hpp"

#include <algorithm>

#include "encoder/core/input/latex.hpp"
#include "encoder/core/input/wiki_table.hpp"

namespace pairproof {
namespace {

std::string without_emphasis(std::string word) {
  for (const std::string_view mark : {"**", "`"}) {
    if (word.size() > 2 * mark.size() && word.starts_with(mark) && word.ends_with(mark)) {
      word = word.substr(mark.size(), word.size() - 2 * mark.size());
    }
  }
  return word;
}

// What stands in braces is made one word, with any subscript or prime that follows it.
std::string without_braces(const std::string& row, const Origin& origin) {
  std::string joined;
  int depth = 0;
  for (std::size_t at = 0; at < row.size(); ++at) {
    const char c = row[at] == '"' ? ' ' : row[at];
    depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (c == '}' && depth == 0 && row[at + 1] != '_' && row[at + 1] != '\'') joined += ' ';
    if (c != '{' && c != '}' && (depth == 0 || (c != ' ' && c != ',' && c != '\t'))) joined += c;
  }
  if (depth != 0) throw InputError(origin, "the braces in {} do not match", cite(row));
  return joined;
}

bool is_caption(const Words& row) { return row.size() == 2 && boost::iequals(row[0].text, "layer"); }

class TableBuilder {
 public:
  // Whether the row goes on into this line, as one of LaTeX does with "&" on either side of the line break.
  [[nodiscard]] bool continues_into(const std::string& line) const {
    return (after_ampersand_ && !entry_has_words_) || boost::trim_copy(line).starts_with('&');
  }

  void add(const std::string& part, const Origin& origin) {
    origin_ = origin;
    const std::vector<std::string> entries = fields_of(without_braces(part, origin), "&");
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (i > 0) pass_ampersand();
      for (const std::string& word : split(entries[i], " \t\r,;|[]")) add_marked_word(word);
    }
  }

  void end_row() {
    if (after_ampersand_ && !entry_has_words_) add_word("");
    if (!row_.empty() && !is_caption(row_)) rows_.push_back(std::move(row_));
    row_.clear();
    after_ampersand_ = false;
    entry_has_words_ = false;
  }

  std::vector<Words> finish() {
    end_row();
    return std::move(rows_);
  }

 private:
  void add_marked_word(const std::string& marked) {
    std::string text;
    std::string font;
    bool is_in_mark = false;
    for (const char c : marked) {
      if (c == font_mark) is_in_mark = !is_in_mark;
      if (c != font_mark) (is_in_mark ? font : text) += c;
    }
    if (text.empty()) return;
    add_word(without_emphasis(text));
    row_.back().font = font;
  }

  void add_word(std::string text) {
    if (++words_ > max_grid_entries)
      throw InputError(origin_, "the grids exceed the limit of {} entries", max_grid_entries);
    row_.push_back({std::move(text), origin_});
    entry_has_words_ = true;
  }

  void pass_ampersand() {
    if (!entry_has_words_) add_word("");
    after_ampersand_ = true;
    entry_has_words_ = false;
  }

  std::vector<Words> rows_;
  Words row_;
  Origin origin_;
  std::size_t words_ = 0;
  bool after_ampersand_ = false;
  bool entry_has_words_ = false;
};

}  // namespace

bool is_rule(std::string_view line) { return line.find_first_not_of("-=+:| \t\r") == std::string_view::npos; }

bool is_diagram_caption(std::string_view line) {
  constexpr std::size_t longest_caption = 200;
  if (line.size() > longest_caption) return false;
  const std::vector<std::string> words = split(line, " \t\r:.,;#*\"");
  return words.size() == 2 && boost::iequals(words[0], "diagram") && to_number(words[1]);
}

std::vector<Words> read_table(const Source& source) {
  const std::string plain = plain_signs(source.text);
  if (std::ranges::count(plain, '\n') > static_cast<std::ptrdiff_t>(max_grid_entries))
    throw InputError(source.origin, "the text exceeds the limit of {} lines", max_grid_entries);
  const std::string text = wiki_tables_as_rows({plain, source.origin});
  const bool marks_row_ends =
      text.find("\\\\") != std::string::npos || text.find("\\tabularnewline") != std::string::npos;
  TableBuilder table;
  std::size_t number = 0;
  for (const std::string& line : lines_of(without_latex({text, source.origin}))) {
    const Origin origin = source.origin.below(number++);
    if (line.size() > max_grid_entries)
      throw InputError(origin, "the line exceeds the limit of {} bytes", max_grid_entries);
    if (is_rule(line) || is_diagram_caption(line) || boost::trim_copy(line).starts_with("```")) continue;
    if (!marks_row_ends || !table.continues_into(line)) table.end_row();
    const std::vector<std::string> parts = fields_of(line, "/");
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (i > 0) table.end_row();
      table.add(parts[i], origin);
    }
  }
  return table.finish();
}

std::vector<Words> without_empty_entries(std::vector<Words> rows) {
  for (Words& row : rows) std::erase_if(row, [](const Word& word) { return word.text.empty(); });
  std::erase_if(rows, [](const Words& row) { return row.empty(); });
  return rows;
}

std::vector<Words> read_rows(const Source& source) { return without_empty_entries(read_table(source)); }

}  // namespace pairproof
