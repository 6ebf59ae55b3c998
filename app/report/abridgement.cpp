#include "app/report/abridgement.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "encoder/support/text.hpp"

namespace pairproof {
namespace {

// In rows of the screen. A list that is cut keeps far fewer than it may have, so no cut is for a row or two.
constexpr std::size_t most_rows = 20;
constexpr std::size_t rows_kept = 8;
constexpr std::size_t longest_list = 300;  // on one line, in bytes
constexpr std::size_t bytes_kept = 150;

// A line of the words, with the rows of the picture below it.
struct WordsItem {
  std::string line;
  std::vector<std::string> rows;
};

struct ListKind {
  std::string_view start;
  std::string_view noun;
  std::string_view separator = {};  // of the items, if they share a line
};

constexpr std::string_view diagram_start = "  Diagram ";
constexpr std::array<ListKind, 5> lists_of_lines{{{"  line: ", "line"},
                                                  {"  O's line: ", "line"},
                                                  {diagram_start, "diagram"},
                                                  {"  Step ", "step"},
                                                  {"Claim after-", "subgame"}}};
constexpr std::array<ListKind, 4> lists_in_a_line{{{"  cells: ", "cells", " "},
                                                   {"  vertices: ", "vertices", " "},
                                                   {"  edges: ", "edges", " / "},
                                                   {"  The sets: ", "sets", " / "}}};

const ListKind* kind_of(const std::string& line, std::span<const ListKind> kinds) {
  const auto kind =
      std::ranges::find_if(kinds, [&](const ListKind& one) { return line.starts_with(one.start); });
  return kind == kinds.end() ? nullptr : &*kind;
}

std::vector<WordsItem> items_of(const std::string& words) {
  std::vector<WordsItem> items;
  for (const std::string& line : split(words, "\n")) {
    if (line.starts_with("    ") && !items.empty()) {
      items.back().rows.push_back(line);
    } else {
      items.push_back({line});
    }
  }
  return items;
}

std::string cut_line(const std::string& line) {
  const ListKind* kind = kind_of(line, lists_in_a_line);
  if (kind == nullptr || line.size() <= longest_list) return line;
  const std::size_t end = line.find(kind->separator, bytes_kept);
  if (end == std::string::npos) return line;
  std::size_t count = 1;
  for (std::size_t at = kind->start.size(); (at = line.find(kind->separator, at)) != std::string::npos; ++at)
    ++count;
  return fmt::format("{} ... ({} {}; -v prints all)", line.substr(0, end), count, kind->noun);
}

std::string item_text(const WordsItem& item, bool is_shown_again) {
  std::string text = cut_line(item.line) + "\n";
  if (is_shown_again || item.rows.size() > most_rows)
    return text + fmt::format("  ... in {}, which -v prints.\n", counted(item.rows.size(), "row"));
  for (const std::string& row : item.rows) text += row + "\n";
  return text;
}

std::string list_text(std::span<const WordsItem> items, std::string_view noun) {
  std::size_t rows = 0;
  std::size_t kept = 0;
  for (const WordsItem& item : items) {
    rows += 1 + item.rows.size();
    if (rows <= rows_kept || kept == 0) ++kept;
  }
  if (rows <= most_rows) kept = items.size();
  std::string text;
  for (const WordsItem& item : items.first(kept)) text += item_text(item, false);
  if (kept == items.size()) return text;
  return text + fmt::format("  ... and {}; -v prints all.\n",
                            counted(items.size() - kept, fmt::format("more {}", noun)));
}

}  // namespace

std::string abridged(const std::string& words, std::size_t pictures) {
  const std::vector<WordsItem> items = items_of(words);
  const auto diagrams = static_cast<std::size_t>(
      std::ranges::count_if(items, [](const WordsItem& item) { return item.line.starts_with(diagram_start); }));
  const bool are_diagrams_drawn = diagrams <= pictures;
  std::string text;
  for (auto item = items.begin(); item != items.end();) {
    if (const ListKind* kind = kind_of(item->line, lists_of_lines)) {
      const auto end = std::find_if(item, items.end(),
                                    [&](const WordsItem& one) { return !one.line.starts_with(kind->start); });
      if (kind->start != diagram_start || !are_diagrams_drawn) text += list_text({item, end}, kind->noun);
      item = end;
      continue;
    }
    if (item->line.starts_with("Diagrams: ") && are_diagrams_drawn) {
      text +=
          fmt::format("Strategy: {}, which -v prints in the checker's words.\n", counted(diagrams, "diagram"));
    } else {
      text += item_text(*item, pictures > 0 && item->line.starts_with("Strategy: ") && !item->rows.empty());
    }
    ++item;
  }
  return text;
}

}  // namespace pairproof
