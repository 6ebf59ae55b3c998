#include "encoder/positional/pairings/hex_formula.hpp"

namespace pairproof::positional {
namespace {

sat::Literal on_path(std::size_t cell) { return sat::Literal(static_cast<int>(cell) + 1); }

}  // namespace

sat::Formula hex_formula(const Game& game, const Pairs& pairs) {
  const Board& board = game.board;
  sat::Formula formula;
  formula.comment("Written by pairproof. Game: " + game.name +
                  ". A model has a path that the pairing lets through.");
  formula.explain("for each cell, whether it is on X's path, which has no pair and no O");
  formula.fresh(board.size());
  for (const auto& [a, b] : pairs) formula.add({~on_path(a), ~on_path(b)});
  for (const Cell cell : game.stones('O')) formula.add({~on_path(cell)});

  formula.explain("for each cell, whether it is left of the path; the path keeps those from the right column");
  const sat::Literals left = formula.fresh(board.size());
  const auto neighbours = board.graph->neighbours();
  for (const Cell cell : board.cells()) {
    if (cell % board.columns() == 0) formula.add({on_path(cell), left[cell]});
    if (cell % board.columns() == board.columns() - 1) formula.add({~left[cell]});
    formula.add({~on_path(cell), ~left[cell]});
    for (const std::size_t other : neighbours[cell]) formula.add({~left[other], on_path(cell), left[cell]});
  }
  return formula;
}

// The other cells do not join the left to the right, and Hex has no draw.
Cells path_in(const Game& game, const sat::Model& model) {
  return shortest_crossing(game.board, [&](Cell cell) { return model[on_path(cell)]; }).value();
}

std::optional<Cells> shortest_crossing(const Layout& board, const std::function<bool(Cell)>& is_open) {
  const auto neighbours = board.graph->neighbours();
  std::vector<std::optional<Cell>> onward(board.size());  // towards the bottom row, where it is the cell itself
  Cells reached;
  const auto reach = [&](Cell cell, Cell from) {
    if (onward[cell] || !is_open(cell)) return;
    onward[cell] = from;
    reached.push_back(cell);
  };
  for (std::size_t cell = board.size() - board.columns(); cell < board.size(); ++cell)
    reach(Cell(cell), Cell(cell));
  for (std::size_t next = 0; next < reached.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
    const Cell cell = reached[next];
    if (cell >= board.columns()) {
      for (const std::size_t other : neighbours[cell]) reach(Cell(other), cell);
      continue;
    }
    Cells path{cell};
    while (onward[path.back()] != path.back()) path.push_back(onward[path.back()].value());
    return path;
  }
  return std::nullopt;
}

}  // namespace pairproof::positional
