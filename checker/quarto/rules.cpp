#include "checker/quarto/rules.hpp"

namespace checker::quarto {

Game::Game(Board cells_and_lines)
    : board(std::move(cells_and_lines)),
      traits(lowest(size())),
      all(~Set{0} >> (max_pieces - size())),
      primed_(traits) {
  for (const Cells& line : board.lines()) lines.push_back(set_of(line));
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

bool Game::completes(const Position& position, Move move) const {
  for (const Set line : lines) {
    const bool fills_it = (line & ~position.filled) == only(move.cell);
    if (fills_it && has(pieces_that_fit(position, line & position.filled), move.piece)) return true;
  }
  return false;
}

std::optional<Move> Game::winning_move(const Position& position) const {
  for (const Set line : lines) {
    const Set empty = line & ~position.filled;
    const bool one_is_empty = empty != 0 && (empty & (empty - 1)) == 0;
    const Set winning = one_is_empty ? pieces_that_fit(position, line & position.filled) & ~position.used : 0;
    if (winning != 0) return Move{Cell{lowest(empty)}, Piece{lowest(winning)}};
  }
  return std::nullopt;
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

Strategy read_strategy(const Game& game, const Line& cells, const Line& pieces) {
  Strategy strategy{
      read_swaps(cells, game.size(), [&](const auto& name) { return game.board.cell(cells, name); }),
      read_swaps(pieces, game.size(), [&](const auto& name) { return game.piece(pieces, name); })};
  for (const Line* line : {&cells, &pieces})
    require(2 * line->pairs().size() == game.size(), *line, "a cell or piece is left without a partner");
  return strategy;
}

}  // namespace checker::quarto
