#include "encoder/placement/rules/game.hpp"

#include <map>

namespace pairproof::placement {

Cells cells_of(Mask mask) {
  Cells cells;
  for (const Cell cell : Members<Cell>{mask}) cells.push_back(cell);
  return cells;
}

Cells cells_of(const WideSet& set) {
  Cells cells;
  for (std::size_t cell = 0; cell < set.size(); ++cell) {
    if (set[cell]) cells.emplace_back(cell);
  }
  return cells;
}

Cells image_of(const Permutation& map, Cells cells) {
  for (Cell& cell : cells) cell = Cell(map[cell]);
  std::sort(cells.begin(), cells.end());
  return cells;
}

bool is_small(const Game& game) {
  return game.board.size() <= max_board && game.moves().count <= max_spots * game.kinds.size();
}

template <class Set, std::size_t Capacity>
GameOn<Set, Capacity>::GameOn(Rules rules)
    : Rules(std::move(rules)), frame(board), lines_through_(board.size()) {
  for (const Line& listed : board.lines) {
    for (const Cell cell : listed.cells) lines_through_[cell].push_back(lines_.size());
    lines_.push_back(mask_of<Set>(listed.cells));
  }
  std::map<Cells, Mask, SpotOrder> players_of;
  for (const std::size_t player : {0U, 1U}) {
    for (const Cells& covered : covers[player].spots) players_of[covered] |= bit(player);
  }
  for (const auto& [covered, players] : players_of) {
    Piece piece{0, mask_of<Set>(covered), 0, players, 0};
    for (const Cell cell : covered) {
      for (const std::size_t index : lines_through_[cell]) piece.in_line |= lines_[index];
      if (const std::optional<Cell> lower = below.empty() ? std::nullopt : below[cell])
        piece.support |= mask_of<Set>({*lower}) & ~piece.cells;
    }
    first_on_.emplace(piece.cells, Move(pieces_.size()));
    for (; piece.kind < kinds.size(); ++piece.kind) {
      for (const std::size_t player : Members<>{players}) moves_of_[player].emplace_back(pieces_.size());
      pieces_.push_back(piece);
      spots_.push_back(covered);
    }
  }
  for (std::size_t made = 0; made < movers_.size(); ++made)
    movers_[made] = static_cast<std::uint8_t>(player_after(made));
}

template <class Set, std::size_t Capacity>
Move GameOn<Set, Capacity>::move_on(const Position& position, const Set& some) const {
  std::size_t index = 0;
  while ((cells(Move(position.moves.at(index))) & some) == 0) ++index;
  return Move(position.moves[index]);
}

template <class Set, std::size_t Capacity>
std::optional<Move> GameOn<Set, Capacity>::find_move(std::size_t kind, const Set& cells) const {
  const auto found = first_on_.find(cells);
  return found == first_on_.end() ? std::nullopt : std::optional(Move(found->second + kind));
}

template <class Set, std::size_t Capacity>
std::optional<Move> GameOn<Set, Capacity>::image(Move move, const Permutation& of_cells,
                                                 const Permutation& of_kinds) const {
  Set moved = 0;
  for (const Cell cell : spot(move)) moved |= Set{1} << of_cells[cell];
  return find_move(of_kinds[kind(move)], moved);
}

template <class Set, std::size_t Capacity>
bool GameOn<Set, Capacity>::has_run_out(const Position& position, std::size_t kind) const {
  if (!copies || *copies >= Capacity) return false;
  return std::bitset<Capacity>(position.owned[position.mover] & position.of_kind[kind]).count() >=
         *copies * covers[position.mover].size();
}

template <class Set, std::size_t Capacity>
Set GameOn<Set, Capacity>::forbidding(const Position& position, Move move) const {
  if (forbid == Forbid::nothing) return 0;
  const Set alike = position.of_kind[kind(move)] & pieces_[move].in_line;
  const Set own = position.owned[position.mover];
  if (forbid == Forbid::both) return alike;
  return alike & (forbid == Forbid::own ? own : ~own);
}

template <class Set, std::size_t Capacity>
bool GameOn<Set, Capacity>::is_stuck(const Position& position) const {
  for (const Move move : moves()) {
    if (allows(position, move)) return false;
  }
  return true;
}

template <class Set, std::size_t Capacity>
bool GameOn<Set, Capacity>::ends_game(const Position& position, Move move, const Set& line) const {
  const Set others = line & position.filled;
  if (ends == Ends::one_owner) return (others & ~position.owned[position.mover]) == 0;
  if (ends == Ends::first_owns) return position.mover == 0 && (others & ~position.owned[0]) == 0;
  if (ends == Ends::one_kind) return (others & ~position.of_kind[kind(move)]) == 0;
  if (ends == Ends::full) return true;
  if ((others & position.of_kind[kind(move)]) != 0) return false;
  for (std::size_t other = 0; other < kinds.size(); ++other) {
    const Set alike = others & position.of_kind[other];
    if (alike != 0 && (alike & ~cells(move_on(position, alike))) != 0) return false;
  }
  return true;
}

template <class Set, std::size_t Capacity>
std::optional<std::size_t> GameOn<Set, Capacity>::completed_line(const Position& position, Move move) const {
  if (ends == Ends::never) return std::nullopt;
  const Set empty = ~(position.filled | cells(move));
  for (const Cell cell : spot(move)) {
    for (const std::size_t index : lines_through_[cell]) {
      if ((lines_[index] & empty) == 0 && ends_game(position, move, lines_[index])) return index;
    }
  }
  return std::nullopt;
}

template <class Set, std::size_t Capacity>
std::optional<Move> GameOn<Set, Capacity>::winning_move(const Position& position) const {
  if (ends == Ends::never || fate_of(completing, position.mover) != Fate::wins) return std::nullopt;
  for (const Move move : moves()) {
    if (allows(position, move) && completed_line(position, move)) return move;
  }
  return std::nullopt;
}

template <class Set, std::size_t Capacity>
void GameOn<Set, Capacity>::put(Position& position, Move move) const {
  position.filled |= cells(move);
  position.owned[position.mover] |= cells(move);
  position.of_kind[kind(move)] |= cells(move);
  position.moves[position.length++] = static_cast<std::uint16_t>(move);
  position.mover = movers_[position.length];
}

template <class Set, std::size_t Capacity>
typename GameOn<Set, Capacity>::Position GameOn<Set, Capacity>::after(const Position& position,
                                                                      Move move) const {
  Position next = position;
  next.is_completed = ends != Ends::never && completed_line(position, move);
  put(next, move);
  return next;
}

template <class Set, std::size_t Capacity>
Fate GameOn<Set, Capacity>::fate(const Position& position, std::size_t player) const {
  const std::size_t concerned = position.is_completed ? movers_[position.length - 1U] : position.mover;
  const Fate own = fate_of(position.is_completed ? completing : stuck, concerned);
  return player == concerned ? own : opposite(own);
}

template <class Set, std::size_t Capacity>
std::optional<Fate> GameOn<Set, Capacity>::play(Position& position, Move move) const {
  const std::size_t player = position.mover;
  position = after(position, move);
  return position.is_completed || is_stuck(position) ? std::optional(fate(position, player)) : std::nullopt;
}

template <class Set, std::size_t Capacity>
typename GameOn<Set, Capacity>::Position GameOn<Set, Capacity>::position_after(const Moves& play) const {
  Position position;
  for (const Move move : play) put(position, move);
  return position;
}

template class GameOn<WideSet, max_cells>;
template class GameOn<Mask, max_board>;

}  // namespace pairproof::placement
