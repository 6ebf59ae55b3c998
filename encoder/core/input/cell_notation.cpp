#include "encoder/core/input/cell_notation.hpp"

#include <array>
#include <map>

namespace pairproof {

Cell read_cell(const Board& board, const Word& word) {
  if (const auto cell = board.find(word.text)) return *cell;
  if (const auto cell = board.find(lower(word.text))) return *cell;
  throw InputError(word.origin, "{} is not a cell; the cells run from {} to {}", cite(word.text),
                   board.names.front(), board.names.back());
}

Cells read_cells(const Board& board, const Words& words) {
  Cells cells;
  for (const Word& word : words) cells.push_back(read_cell(board, word));
  return cells;
}

std::vector<Words> read_bracketed_pairs(const Source& source) {
  const std::string spaced = replace_all(replace_all(source.text, "(", " ( "), ")", " ) ");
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

std::vector<std::pair<Cell, Cell>> pairs_of_labels(const Board& board, const Words& grid) {
  std::map<std::string, Cells> places;
  for (const Cell cell : board.cells()) {
    if (!grid[cell].text.empty()) places[grid[cell].text].push_back(cell);
  }
  std::vector<std::pair<Cell, Cell>> pairs;
  std::vector<std::string> faults;
  Cell worst;  // a label that stands too often shows the slip better than one that stands alone
  for (const auto& [label, cells] : places) {
    if (cells.size() == 2) {
      pairs.emplace_back(cells[0], cells[1]);
    } else if (faults.size() < 4) {
      if (faults.empty() || cells.size() > 2) worst = cells.back();
      const std::string times = cells.size() == 1 ? "once" : fmt::format("{} times", cells.size());
      faults.push_back(fmt::format("label {} stands {} ({:.80})", cite(label), times, board.list(cells)));
    }
  }
  if (!faults.empty())
    throw InputError(grid[worst].origin, "{}; each label must stand twice", fmt::join(faults, ", and "));
  return pairs;
}

Permutation cell_involution(const Board& board, const std::vector<Words>& pairs, const Origin& origin) {
  return involution_of(pairs, origin, "cell", board.names,
                       [&](const Word& word) { return read_cell(board, word); });
}

Permutation read_cell_pairs(const Board& board, const Source& source) {
  if (source.text.find('(') != std::string::npos && source.text.find("\\begin") == std::string::npos) {
    return cell_involution(board, read_bracketed_pairs(source), source.origin);
  }
  Permutation map(board.size());
  for (const auto& [a, b] : pairs_of_labels(board, read_grid(source, board))) {
    map[a] = b;
    map[b] = a;
  }
  return map;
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
