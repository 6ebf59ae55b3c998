#include "encoder/core/input/wiki_table.hpp"

#include <algorithm>

namespace pairproof {
namespace {

std::string without_html(std::string_view text) {
  static const std::vector<std::pair<std::string_view, std::string_view>> entities{
      {"&nbsp;", " "}, {"&#160;", " "},   {"&ensp;", " "},   {"&emsp;", " "}, {"&times;", "×"},
      {"&#42;", "*"},  {"&lowast;", "*"}, {"&middot;", "."}, {"&prime;", "'"}};
  std::string plain;
  for (std::size_t open = text.find('<'); open != std::string_view::npos; open = text.find('<')) {
    const std::size_t close = text.find('>', open);
    if (close == std::string_view::npos) break;
    plain += text.substr(0, open);
    text.remove_prefix(close + 1);
  }
  plain += text;
  for (const auto& [entity, sign] : entities) boost::replace_all(plain, entity, sign);
  return boost::trim_copy(plain);
}

struct WikiCell {
  std::string entry;
  bool is_merged = false;
};

// Of `style="..." | '''a'''` or {{math|a}}, the entry is a.
WikiCell read_wiki_cell(std::string_view text) {
  const std::size_t bar = text.rfind('|');
  const std::size_t begin = bar == std::string_view::npos ? 0 : bar + 1;
  std::string entry = without_html(text.substr(begin));
  if (text.find("{{") < begin) entry = boost::trim_copy(boost::replace_all_copy(entry, "}}", ""));
  const std::size_t quotes = entry.find_first_not_of('\'');
  if (quotes != std::string::npos && quotes >= 2 && entry.ends_with(entry.substr(0, quotes)))
    entry = entry.substr(quotes, entry.size() - 2 * quotes);
  const std::string attributes = boost::to_lower_copy(std::string(text.substr(0, begin)));
  return {entry,
          attributes.find("colspan") != std::string::npos || attributes.find("rowspan") != std::string::npos};
}

// The cells of a line that starts with "|" or "!". `entries` counts those of the row so far.
std::string wiki_entries(const std::string& line, const Origin& origin, std::size_t& entries) {
  const bool is_header = line.starts_with('!');
  const std::string cells =
      boost::replace_all_copy(is_header ? boost::replace_all_copy(line, "!!", "||") : line, "||", "\n");
  std::string text;
  for (const std::string& part : lines_of(std::string_view(cells).substr(1))) {
    const WikiCell cell = read_wiki_cell(part);
    if (cell.is_merged && is_header) continue;  // a title
    if (cell.is_merged)
      throw InputError(origin, "the table merges cells, but each cell of the board needs its own entry");
    text += (entries == 0 ? "" : " & ") + cell.entry;
    ++entries;
  }
  return text;
}

}  // namespace

std::string wiki_tables_as_rows(const Source& source) {
  if (source.text.find("{|") == std::string::npos) return source.text;
  std::vector<std::string> lines = lines_of(source.text);
  const auto opens = [](const std::string& line) {
    const std::size_t begin = line.find_first_not_of(": \t");
    return begin != std::string::npos && line.compare(begin, 2, "{|") == 0 &&
           line.find("|}") == std::string::npos;
  };
  if (std::ranges::none_of(lines, opens) || source.text.find("\\begin{") != std::string::npos)
    return source.text;
  std::string text;
  std::size_t open_tables = 0;
  std::size_t entries = 0;
  for (std::size_t number = 0; number < lines.size(); ++number) {
    const std::string line = boost::trim_copy(lines[number]);
    if (opens(line) || (open_tables > 0 && (line.starts_with("|}") || line.starts_with("|-")))) {
      if (opens(line)) ++open_tables;
      if (line.starts_with("|}")) --open_tables;
      text += "\\\\";
      entries = 0;
    } else if (open_tables > 0 && !line.starts_with("|+")) {
      const bool has_cells = line.starts_with('|') || line.starts_with('!');
      text += has_cells ? wiki_entries(line, source.origin.below(number), entries) : without_html(line);
    }
    text += '\n';
  }
  return text;
}

}  // namespace pairproof
