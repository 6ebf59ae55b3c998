#include "encoder/placement/rules/game.hpp"

namespace pairproof::placement {

Mask mask_of(const Cells& cells) {
  Mask mask = 0;
  for (const Cell cell : cells) mask |= bit(cell);
  return mask;
}

Cells cells_of(Mask mask) {
  Cells cells;
  for (const Cell cell : Members<Cell>{mask}) cells.push_back(cell);
  return cells;
}

Game::Game(Rules rules)
    : Rules(std::move(rules)), frame(board), lines_through_(board.size()), starting_at_(board.size()) {
  for (const Line& listed : board.lines) {
    for (const Cell cell : listed.cells) lines_through_[cell].push_back(lines_.size());
    lines_.push_back(mask_of(listed.cells));
  }
  for (const Mask spot : spots) {
    Mask in_line = 0;
    for (const Mask some : lines_) in_line |= (some & spot) != 0 ? some : 0;
    starting_at_[first(spot)].emplace_back(pieces_.size());
    for (std::size_t index = 0; index < kinds.size(); ++index) pieces_.push_back({index, spot, in_line});
  }
}

std::optional<Move> Game::find_move(std::size_t kind, Mask cells) const {
  for (const Move move : starting_at_[first(cells)]) {
    if (pieces_[move].cells == cells) return Move(move + kind);
  }
  return std::nullopt;
}

bool Game::has_run_out(const Position& position, std::size_t kind) const {
  if (!copies || *copies >= max_board) return false;
  return count(position.owned[position.mover()] & position.of_kind[kind]) >= *copies * piece_size();
}

Mask Game::forbidding(const Position& position, Move move) const {
  if (forbid == Forbid::nothing) return 0;
  const Mask alike = position.of_kind[kind(move)] & pieces_[move].in_line;
  const Mask own = position.owned[position.mover()];
  if (forbid == Forbid::both) return alike;
  return alike & (forbid == Forbid::own ? own : ~own);
}

bool Game::allows(const Position& position, Move move) const {
  return (cells(move) & position.filled) == 0 && forbidding(position, move) == 0 &&
         !has_run_out(position, kind(move));
}

bool Game::is_stuck(const Position& position) const {
  for (const Move move : moves()) {
    if (allows(position, move)) return false;
  }
  return true;
}

bool Game::ends_game(const Position& position, Move move, Mask line) const {
  const Mask others = line & position.filled;
  if (ends == Ends::one_owner) return (others & ~position.owned[position.mover()]) == 0;
  if (ends == Ends::one_kind) return (others & ~position.of_kind[kind(move)]) == 0;
  if (ends == Ends::full) return true;
  if ((others & position.of_kind[kind(move)]) != 0) return false;
  for (std::size_t other = 0; other < kinds.size(); ++other) {
    const Mask alike = others & position.of_kind[other];
    for (const Cell cell : Members<Cell>{alike}) {
      if (position.laid_on[cell] != position.laid_on[first(alike)]) return false;
    }
  }
  return true;
}

std::optional<std::size_t> Game::completed_line(const Position& position, Move move) const {
  if (ends == Ends::never) return std::nullopt;
  const Mask empty = ~(position.filled | cells(move));
  for (const Cell cell : Members<Cell>{cells(move)}) {
    for (const std::size_t index : lines_through_[cell]) {
      if ((lines_[index] & empty) == 0 && ends_game(position, move, lines_[index])) return index;
    }
  }
  return std::nullopt;
}

std::optional<Move> Game::winning_move(const Position& position) const {
  if (ends == Ends::never || completing != Fate::wins) return std::nullopt;
  for (const Move move : moves()) {
    if (allows(position, move) && completed_line(position, move)) return move;
  }
  return std::nullopt;
}

void Game::put(Position& position, Move move) const {
  position.filled |= cells(move);
  position.owned[position.mover()] |= cells(move);
  position.of_kind[kind(move)] |= cells(move);
  ++position.length;
  for (const Cell cell : Members<Cell>{cells(move)})
    position.laid_on[cell] = static_cast<std::uint8_t>(position.length);
}

std::optional<Fate> Game::play(Position& position, Move move) const {
  const bool completes = completed_line(position, move).has_value();
  put(position, move);
  if (completes) return completing;
  return is_stuck(position) ? std::optional(opposite(stuck)) : std::nullopt;
}

Position Game::position_after(const Moves& play) const {
  Position position;
  for (const Move move : play) put(position, move);
  return position;
}

}  // namespace pairproof::placement
