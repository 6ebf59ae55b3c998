#include "checker/quarto/rules.hpp"

#include <algorithm>

namespace checker::quarto {
namespace {

template <class Element>
Permutation read_involution(const Line& line, std::size_t size, Element element) {
  Permutation map(size, size);
  for (const auto& [first, second] : line.pairs()) {
    const std::size_t a = element(first);
    const std::size_t b = element(second);
    require(a != b && map[a] == size && map[b] == size, line, "the pair ", first, ' ', second,
            " repeats a name");
    map[a] = b;
    map[b] = a;
  }
  require(std::ranges::count(map, size) == 0, line, "a cell or piece is left without a partner");
  return map;
}

}  // namespace

Game::Game(Board cells_and_lines)
    : board(std::move(cells_and_lines)),
      traits(lowest(size())),
      all(~Set{0} >> (max_pieces - size())),
      primed_(traits) {
  for (const Cells& line : board.lines()) {
    lines.push_back(0);
    for (const Cell cell : line) lines.back() |= only(cell);
  }
  for (const Piece piece : pieces()) {
    for (const std::size_t trait : Members<>{piece}) primed_[trait] |= only(piece);
  }
}

// The pieces that share a trait with all the pieces on `cells`.
Set Game::pieces_that_fit(const Position& position, Set cells) const {
  Set all_primed = (size() - 1) & ~ignored;
  Set none_primed = all_primed;
  for (const Cell cell : Members<Cell>{cells}) {
    all_primed &= position.on(cell);
    none_primed &= ~position.on(cell);
  }
  Set fit = 0;
  for (const std::size_t trait : Members<>{all_primed}) fit |= primed_[trait];
  for (const std::size_t trait : Members<>{none_primed}) fit |= all & ~primed_[trait];
  return fit;
}

bool Game::is_won(const Position& position) const {
  return std::ranges::any_of(
      lines, [&](Set line) { return (line & ~position.filled) == 0 && pieces_that_fit(position, line) != 0; });
}

bool Game::has_winning_move(const Position& position) const {
  return std::ranges::any_of(lines, [&](Set line) {
    const Set empty = line & ~position.filled;
    const bool one_is_empty = empty != 0 && (empty & (empty - 1)) == 0;
    return one_is_empty && (pieces_that_fit(position, line & position.filled) & ~position.used) != 0;
  });
}

std::string Game::piece_name(Piece piece) const {
  std::string name;
  for (std::size_t letter = 0; letter < traits; ++letter) {
    if (has(ignored, traits - 1 - letter)) continue;
    name += static_cast<char>('a' + letter);
    if (has(piece, traits - 1 - letter)) name += '\'';
  }
  return name;
}

Piece Game::piece(const Place& where, const std::string& name) const {
  std::size_t piece = 0;
  while (piece < size() && piece_name(Piece{piece}) != name) ++piece;
  require(piece < size(), where, "there is no piece ", name);
  return Piece{piece};
}

std::vector<Move> Game::read_moves(const Line& line) const {
  std::vector<Move> moves;
  Position position;
  for (const auto& [cell, name] : line.pairs()) {
    moves.push_back({board.cell(line, cell), piece(line, name)});
    require(position.allows(moves.back()), line, "move ", moves.size(), " takes a filled cell or a used piece");
    position = position.play(moves.back());
  }
  return moves;
}

Cells Strategy::first_cells() const {
  Cells cells;
  for (std::size_t cell = 0; cell < f.size(); ++cell) {
    if (cell < f[cell]) cells.push_back(Cell{cell});
  }
  return cells;
}

Strategy read_strategy(const Game& game, const Line& cells, const Line& pieces) {
  return {read_involution(cells, game.size(), [&](const auto& name) { return game.board.cell(cells, name); }),
          read_involution(pieces, game.size(), [&](const auto& name) { return game.piece(pieces, name); })};
}

}  // namespace checker::quarto
