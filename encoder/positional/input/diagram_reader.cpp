#include "encoder/positional/input/diagram_reader.hpp"

#include <map>

#include "encoder/core/input/cell_notation.hpp"

namespace pairproof::positional {
namespace {

// The move on which a stone was played, or nothing if the word is no stone. A bare X is X1 and a bare O is O2.
std::optional<std::uint64_t> move_of(const Word& word) {
  if (!word.text.starts_with('X') && !word.text.starts_with('O')) return std::nullopt;
  const bool is_x = word.text[0] == 'X';
  if (word.text.size() == 1) return is_x ? 1 : 2;
  const std::optional<std::uint64_t> move = to_number(word.text.substr(word.text[1] == '_' ? 2 : 1));
  if (move && (*move == 0 || (*move % 2 == 1) != is_x)) {
    throw InputError(word.origin, "stone {} is out of turn; stones are numbered X1 O2 X3 O4", cite(word.text));
  }
  return move;
}

Diagram read_diagram(const Game& game, Words grid) {
  std::map<std::uint64_t, Cell> stones;
  for (const Cell cell : game.board.cells()) {
    Word& word = grid[cell];
    word.text = replace_all(word.text, "×", "X");
    const bool unpaired = word.text == "." || word.text == "*";
    if (game.start[cell] != '.') {
      if (!unpaired && word.text != game.start.substr(cell, 1)) {
        throw InputError(word.origin, "{} has an {} from the start, not {}", game.board.names[cell],
                         game.start[cell], cite(word.text));
      }
    } else if (const std::optional<std::uint64_t> move = move_of(word)) {
      if (!stones.emplace(*move, cell).second) {
        throw InputError(word.origin,
                         "stone {} stands twice; in a deeper opening, number the stones X1 O2 X3 O4",
                         cite(word.text));
      }
    } else if (!unpaired) {
      continue;
    }
    word.text.clear();
  }
  Diagram diagram;
  for (const auto& [move, cell] : stones) {
    diagram.stones.push_back(cell);
    if (move != diagram.stones.size()) {
      throw InputError(grid[cell].origin, "the diagram has a stone for move {}, but none for move {}", move,
                       diagram.stones.size());
    }
  }
  diagram.pairs = pairs_of_labels(game.board, grid);
  return diagram;
}

}  // namespace

void read_diagrams(const Game& game, const Source& source, std::vector<Diagram>& diagrams) {
  for (const Words& grid : read_grids(source, game.board)) {
    if (diagrams.size() == max_diagrams)
      throw InputError(grid[0].origin, "more than the limit of {} diagrams", max_diagrams);
    diagrams.push_back(read_diagram(game, grid));
  }
}

}  // namespace pairproof::positional
