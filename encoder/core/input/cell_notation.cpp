#include "encoder/core/input/cell_notation.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace pairproof {
namespace {

std::optional<std::size_t> coordinate_of(std::string_view digits) {
  const std::optional<std::uint64_t> number = to_number(digits);
  if (!number || *number > max_cells) return std::nullopt;
  return static_cast<std::size_t>(*number);
}

}  // namespace

std::optional<GridPlace> place_of_r1c1(const std::string& name) {
  const std::string text = boost::to_lower_copy(name);
  const std::size_t c = text.find('c');
  if (!text.starts_with('r') || c == std::string::npos) return std::nullopt;
  const std::optional<std::size_t> row = coordinate_of(text.substr(1, c - 1));
  const std::optional<std::size_t> column = coordinate_of(text.substr(c + 1));
  if (!row || !column) return std::nullopt;
  return GridPlace{*row, *column};
}

std::optional<GridPlace> place_of_a1(const std::string& name) {
  const std::string text = boost::to_lower_copy(name);
  if (text.empty() || text[0] < 'a' || text[0] > 'z') return std::nullopt;
  const std::optional<std::size_t> row = coordinate_of(text.substr(1));
  if (!row) return std::nullopt;
  return GridPlace{*row, static_cast<std::size_t>(text[0] - 'a') + 1};
}

std::optional<Cell> find_cell(const Board& board, const std::string& name) {
  if (const auto cell = board.find(name)) return cell;
  const std::string small = boost::to_lower_copy(name);
  if (const auto cell = board.find(small)) return cell;
  for (std::size_t edge = 0; board.form == Layout::Form::edges && edge < board.size(); ++edge) {
    const auto [a, b] = board.graph->edges[edge];
    if (board.graph->vertices[b] + "-" + board.graph->vertices[a] == name) return Cell(edge);
  }
  if (board.is_grid()) {
    const std::optional<GridPlace> place = place_of_a1(name);
    return place ? board.find(fmt::format("r{}c{}", place->row, place->column)) : std::nullopt;
  }
  const auto is_alike = [&](const std::string& other) { return boost::iequals(other, name); };
  if (std::ranges::count_if(board.names, is_alike) != 1) return std::nullopt;
  return board.find(*std::ranges::find_if(board.names, is_alike));
}

Cell read_cell(const Board& board, const Word& word) {
  if (const auto cell = find_cell(board, word.text)) return *cell;
  if (board.size() == 0) throw InputError(word.origin, "{} is not a cell; the board has none", cite(word.text));
  const bool means_a1 = board.sides.size() == 2 && place_of_a1(word.text);
  throw InputError(word.origin, "{} is not a cell; the cells run from {} to {}{}", cite(word.text),
                   board.names.front(), board.names.back(),
                   means_a1 ? ", and in a name such as a1 the letter is the column" : "");
}

Cells read_cells(const Board& board, const Words& words) {
  Cells cells;
  for (const Word& word : words) cells.push_back(read_cell(board, word));
  return cells;
}

bool has_bracketed_pairs(const Source& source) {
  if (source.text.find('(') == std::string::npos) return false;
  // The brackets of LaTeX's math mode, those around a matrix, and those of a wiki's styles are gone by now.
  return std::ranges::any_of(read_rows(source), [](const Words& row) {
    return std::ranges::any_of(row, [](const Word& word) { return word.text.find('(') != std::string::npos; });
  });
}

std::vector<Words> read_bracketed_pairs(const Source& source) {
  std::string spaced = source.text;
  for (const char* math_mode : {"\\(", "\\)"}) boost::replace_all(spaced, math_mode, " ");
  boost::replace_all(spaced, "(", " ( ");
  boost::replace_all(spaced, ")", " ) ");
  std::vector<Words> pairs;
  bool open = false;
  for (const Words& row : read_rows({spaced, source.origin})) {
    for (const Word& word : row) {
      if (word.text == "(" && !open) {
        pairs.emplace_back();
      } else if (word.text == ")" && open) {
        if (pairs.back().size() != 2)
          throw InputError(word.origin, "pair {} has {} members, not two", pairs.size(), pairs.back().size());
      } else if (open && word.text != "(") {
        pairs.back().push_back(word);
      } else {
        throw InputError(word.origin, "{} is out of place among pairs such as (a b)(c d)", cite(word.text));
      }
      open = word.text != ")";
    }
  }
  if (open) throw InputError(source.origin, "the last pair has no closing bracket");
  return pairs;
}

Permutation involution_of(const std::vector<Words>& pairs, const Origin& origin, const std::string& noun,
                          const std::vector<std::string>& names,
                          const std::function<std::size_t(const Word&)>& read) {
  const std::size_t none = names.size();
  Permutation map(none, none);
  for (const Words& pair : pairs) {
    const std::array<std::size_t, 2> members{read(pair[0]), read(pair[1])};
    for (std::size_t i = 0; i < 2; ++i) {
      const std::string shown = pair[i].text == names[members[i]]
                                    ? pair[i].text
                                    : fmt::format("{} ({})", pair[i].text, names[members[i]]);
      if (members[0] == members[1])
        throw InputError(pair[i].origin, "{} {} is paired with itself", noun, shown);
      if (map[members[i]] != none) throw InputError(pair[i].origin, "{} {} is in two pairs", noun, shown);
      map[members[i]] = members[1 - i];
    }
  }
  std::vector<std::string> single;
  for (std::size_t i = 0; i < none; ++i) {
    if (map[i] == none) single.push_back(names[i]);
  }
  if (!single.empty()) throw InputError(origin, "these {}s are in no pair: {}", noun, fmt::join(single, ", "));
  return map;
}

CellMarks marks_in_order(const Words& grid) {
  CellMarks marks;
  for (const Word& word : grid) marks.push_back({Cell(marks.size()), word});
  return marks;
}

bool is_unpaired(const Word& word) { return word.text.empty() || word.text == "." || word.text == "*"; }

std::vector<std::string> label_names(const CellMarks& labels) {
  std::map<std::string, std::size_t> uses;
  for (const CellMark& mark : labels) ++uses[mark.word.text];
  std::vector<std::string> names;
  for (const auto& [cell, word] : labels)
    names.push_back(uses[word.text] > 2 && !word.font.empty() ? word.font + ":" + word.text : word.text);
  return names;
}

void refuse_doubtful_order(const Layout& board, const std::vector<Words>& rows) {
  using Key = std::pair<std::string, std::uint64_t>;
  std::vector<Key> keys;
  for (const std::string& name : board.names) {
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    keys.emplace_back(name.substr(0, digits), to_number(name.substr(digits)).value_or(0));
  }
  const bool are_counted =
      std::ranges::count(keys, keys[0].first, &Key::first) == std::ssize(keys) ||
      std::ranges::all_of(board.names, [](const std::string& name) {
        return name.size() == 1 || name.find_first_not_of("0123456789_-") == std::string::npos;
      });
  if (rows[0].size() % board.size() == 0 || !are_counted || std::ranges::is_sorted(keys)) return;
  throw InputError(
      rows[0][0].origin,
      "the grid may follow the order in which the game's file names the cells ({:.40}), or the order of "
      "their names. For the first, write it on one row; for the second, name the pairs, as in (a b)(c d)",
      fmt::format("{}", fmt::join(board.names, " ")));
}

std::vector<std::pair<Cell, Cell>> pairs_of_labels(const Board& board, const CellMarks& labels) {
  const std::vector<std::string> names = label_names(labels);
  std::map<std::string, Cells> places;
  for (std::size_t i = 0; i < labels.size(); ++i) places[names[i]].push_back(labels[i].cell);
  std::vector<std::pair<Cell, Cell>> pairs;
  std::vector<std::string> faults;
  Cell worst;  // a label that stands too often shows the slip better than one that stands alone
  for (const auto& [label, cells] : places) {
    if (cells.size() == 2) {
      pairs.emplace_back(std::min(cells[0], cells[1]), std::max(cells[0], cells[1]));
    } else if (faults.size() < 4) {
      if (faults.empty() || cells.size() > 2) worst = cells.back();
      const std::string times = cells.size() == 1 ? "once" : fmt::format("{} times", cells.size());
      faults.push_back(fmt::format("label {} stands {} ({:.80})", cite(label), times, board.list(cells)));
    }
  }
  if (faults.empty()) return pairs;
  const auto slip = std::ranges::find_if(labels, [&](const CellMark& mark) { return mark.cell == worst; });
  throw InputError(slip->word.origin, "{}; each label must stand twice", fmt::join(faults, ", and "));
}

Permutation cell_involution(const Board& board, const std::vector<Words>& pairs, const Origin& origin) {
  return involution_of(pairs, origin, "cell", board.names,
                       [&](const Word& word) { return read_cell(board, word); });
}

namespace {

Permutation read_grid_of_pairs(const Board& board, const Source& source) {
  const CellMarks labels = marks_in_order(read_grid(source, board));
  for (const auto& [cell, word] : labels) {
    if (word.text.empty())
      throw InputError(word.origin, "the entry for {} is empty, but every cell needs a partner",
                       board.names[cell]);
  }
  Permutation map(board.size());
  for (const auto& [a, b] : pairs_of_labels(board, labels)) {
    map[a] = b;
    map[b] = a;
  }
  return map;
}

}  // namespace

Permutation read_cell_pairs(const Board& board, const Source& source) {
  if (source.text.find("\\begin") == std::string::npos && has_bracketed_pairs(source)) {
    return cell_involution(board, read_bracketed_pairs(source), source.origin);
  }
  return read_grid_of_pairs(board, source);
}

std::string grid_text(const Board& board, const std::vector<std::string>& words, std::string_view row_end) {
  std::string text;
  for (const Cell cell : board.cells()) {
    if (cell > 0) text += cell % board.columns() == 0 ? row_end : " ";
    text += words[cell];
  }
  return text;
}

Json cells_json(const Board& board, const Cells& cells) { return split(board.list(cells), " "); }

}  // namespace pairproof
