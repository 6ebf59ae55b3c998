#include "encoder/placement/rules/game.hpp"

#include <map>

namespace pairproof::placement {

Fate fate_of(Outcome outcome, std::size_t concerned) {
  if (outcome == Outcome::draws) return Fate::draws;
  return outcome == Outcome::wins || outcome == (concerned == 0 ? Outcome::first : Outcome::second)
             ? Fate::wins
             : Fate::loses;
}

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
  std::map<Mask, Mask> players_of;
  for (const std::size_t player : {0U, 1U}) {
    for (const Mask spot : covers[player].spots) players_of[spot] |= bit(player);
  }
  for (const auto& [spot, players] : players_of) {
    Piece piece{0, spot, 0, players, 0};
    for (const Mask some : lines_) piece.in_line |= (some & spot) != 0 ? some : 0;
    for (const Cell cell : Members<Cell>{below.empty() ? 0 : spot}) piece.support |= below[cell] & ~spot;
    starting_at_[first(spot)].emplace_back(pieces_.size());
    for (; piece.kind < kinds.size(); ++piece.kind) {
      for (const std::size_t player : Members<>{players}) moves_of_[player].emplace_back(pieces_.size());
      pieces_.push_back(piece);
    }
  }
  for (std::size_t made = 0; made < movers_.size(); ++made)
    movers_[made] = static_cast<std::uint8_t>(player_after(made));
}

Move Game::move_on(const Position& position, std::size_t cell) const {
  std::size_t index = 0;
  while (!contains(cells(Move(position.moves.at(index))), cell)) ++index;
  return Move(position.moves[index]);
}

std::optional<Move> Game::find_move(std::size_t kind, Mask cells) const {
  for (const Move move : starting_at_[first(cells)]) {
    if (pieces_[move].cells == cells) return Move(move + kind);
  }
  return std::nullopt;
}

bool Game::has_run_out(const Position& position, std::size_t kind) const {
  if (!copies || *copies >= max_board) return false;
  return count(position.owned[position.mover] & position.of_kind[kind]) >=
         *copies * covers[position.mover].size();
}

Mask Game::forbidding(const Position& position, Move move) const {
  if (forbid == Forbid::nothing) return 0;
  const Mask alike = position.of_kind[kind(move)] & pieces_[move].in_line;
  const Mask own = position.owned[position.mover];
  if (forbid == Forbid::both) return alike;
  return alike & (forbid == Forbid::own ? own : ~own);
}

bool Game::is_stuck(const Position& position) const {
  for (const Move move : moves()) {
    if (allows(position, move)) return false;
  }
  return true;
}

bool Game::ends_game(const Position& position, Move move, Mask line) const {
  const Mask others = line & position.filled;
  if (ends == Ends::one_owner) return (others & ~position.owned[position.mover]) == 0;
  if (ends == Ends::first_owns) return position.mover == 0 && (others & ~position.owned[0]) == 0;
  if (ends == Ends::one_kind) return (others & ~position.of_kind[kind(move)]) == 0;
  if (ends == Ends::full) return true;
  if ((others & position.of_kind[kind(move)]) != 0) return false;
  for (std::size_t other = 0; other < kinds.size(); ++other) {
    const Mask alike = others & position.of_kind[other];
    if (!at_most_one(alike) && (alike & ~cells(move_on(position, first(alike)))) != 0) return false;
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
  if (ends == Ends::never || fate_of(completing, position.mover) != Fate::wins) return std::nullopt;
  for (const Move move : moves()) {
    if (allows(position, move) && completed_line(position, move)) return move;
  }
  return std::nullopt;
}

void Game::put(Position& position, Move move) const {
  position.filled |= cells(move);
  position.owned[position.mover] |= cells(move);
  position.of_kind[kind(move)] |= cells(move);
  position.moves[position.length++] = static_cast<std::uint16_t>(move);
  position.mover = movers_[position.length];
}

Position Game::after(const Position& position, Move move) const {
  Position next = position;
  next.is_completed = ends != Ends::never && completed_line(position, move);
  put(next, move);
  return next;
}

Fate Game::fate(const Position& position, std::size_t player) const {
  const std::size_t concerned = position.is_completed ? movers_[position.length - 1U] : position.mover;
  const Fate own = fate_of(position.is_completed ? completing : stuck, concerned);
  return player == concerned ? own : opposite(own);
}

std::optional<Fate> Game::play(Position& position, Move move) const {
  const std::size_t player = position.mover;
  position = after(position, move);
  return position.is_completed || is_stuck(position) ? std::optional(fate(position, player)) : std::nullopt;
}

Position Game::position_after(const Moves& play) const {
  Position position;
  for (const Move move : play) put(position, move);
  return position;
}

}  // namespace pairproof::placement
