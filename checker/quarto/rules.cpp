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
            " is not disjoint");
    map[a] = b;
    map[b] = a;
  }
  require(std::ranges::count(map, size) == 0, line, "something is left without a partner");
  return map;
}

}  // namespace

Game::Game(Board cells_and_lines)
    : board(std::move(cells_and_lines)),
      traits(lowest(size())),
      all(~Set{0} >> (64 - size())),
      primed_(traits) {
  for (const Cells& line : board.lines()) {
    lines.push_back(0);
    for (const Cell cell : line) lines.back() |= only(cell);
  }
  for (Piece piece = 0; piece < size(); ++piece) {
    for (Set rest = piece; rest != 0; rest &= rest - 1) primed_[lowest(rest)] |= only(piece);
  }
}

// The pieces that share a trait with all the pieces on `cells`.
Set Game::pieces_that_fit(const Position& position, Set cells) const {
  Set all_primed = (size() - 1) & ~ignored;
  Set none_primed = all_primed;
  for (; cells != 0; cells &= cells - 1) {
    const Piece piece = position.pieces[lowest(cells)];
    all_primed &= piece;
    none_primed &= ~piece;
  }
  Set fit = 0;
  for (; all_primed != 0; all_primed &= all_primed - 1) fit |= primed_[lowest(all_primed)];
  for (; none_primed != 0; none_primed &= none_primed - 1) fit |= all & ~primed_[lowest(none_primed)];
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
  Piece piece = 0;
  while (piece < size() && piece_name(piece) != name) ++piece;
  require(piece < size(), where, "there is no piece ", name);
  return piece;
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

Strategy read_strategy(const Game& game, const Line& cells, const Line& pieces) {
  return {read_involution(cells, game.size(), [&](const auto& name) { return game.board.cell(cells, name); }),
          read_involution(pieces, game.size(), [&](const auto& name) { return game.piece(pieces, name); })};
}

}  // namespace checker::quarto
