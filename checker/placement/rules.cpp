#include "checker/placement/rules.hpp"

#include <algorithm>

namespace checker::placement {
namespace {

// Whether the player to move made the move with this index.
bool is_own(const Position& position, std::size_t index) { return index % 2 == position.length % 2; }

// Whether a line that `move` fills ends the game. A piece counts once, however much of the line it covers.
bool ends_game(const Game& game, const Position& position, Move move, Set line) {
  bool has_one_owner = true;
  Set kinds = only(game.pieces[move].kind);
  int pieces = 1;
  for (std::size_t i = 0; i < position.length; ++i) {
    const Piece& piece = game.pieces[position.moves[i]];
    if ((piece.cells & line) == 0) continue;
    has_one_owner = has_one_owner && is_own(position, i);
    kinds |= only(piece.kind);
    ++pieces;
  }
  if (game.ends == Ends::one_owner) return has_one_owner;
  if (game.ends == Ends::one_kind) return std::popcount(kinds) == 1;
  if (game.ends == Ends::all_kinds_differ) return std::popcount(kinds) == pieces;
  return game.ends == Ends::full;
}

}  // namespace

bool Game::kinds_allow(const Position& position, Move move) const {
  if (!copies && !own_forbid && !opposing_forbid) return true;
  const Piece& piece = pieces[move];
  std::uint64_t used = 0;
  for (std::size_t i = 0; i < position.length; ++i) {
    const Piece& other = pieces[position.moves[i]];
    if (other.kind != piece.kind) continue;
    if ((other.cells & piece.in_line) != 0 && (is_own(position, i) ? own_forbid : opposing_forbid))
      return false;
    if (is_own(position, i)) ++used;
  }
  return !copies || used < *copies;
}

bool Game::completes(const Position& position, Move move) const {
  if (ends == Ends::never) return false;
  const Set empty = ~(position.filled | pieces[move].cells);
  for (const Cell cell : Members<Cell>{pieces[move].cells}) {
    for (const Set line : lines_through[cell]) {
      if ((line & empty) == 0 && ends_game(*this, position, move, line)) return true;
    }
  }
  return false;
}

std::optional<Move> Game::winning_move(const Position& position) const {
  if (ends == Ends::never || completing != Fate::wins) return std::nullopt;
  for (const Move move : moves) {
    if (allows(position, move) && completes(position, move)) return move;
  }
  return std::nullopt;
}

std::optional<Fate> Game::play(Position& position, Move move) const {
  const bool is_complete = completes(position, move);
  position.moves.at(position.length++) = move;
  position.filled |= pieces[move].cells;
  if (is_complete) return completing;
  if (std::ranges::any_of(moves, [&](Move next) { return allows(position, next); })) return std::nullopt;
  return opposite(stuck);
}

std::optional<Move> Game::image(Move move, const Permutation& of_cells, const Permutation& of_kinds) const {
  Set cells = 0;
  for (const Cell cell : Members<Cell>{pieces[move].cells}) cells |= only(of_cells[cell]);
  const auto found = by_kind_and_cells.find({of_kinds[pieces[move].kind], cells});
  return found == by_kind_and_cells.end() ? std::nullopt : std::optional(found->second);
}

Move Game::read_move(const Place& where, const std::string& name) const {
  require(by_name.contains(name), where, "there is no move ", name);
  return by_name.at(name);
}

std::vector<Move> Game::read_moves(const Line& line, std::size_t first) const {
  std::vector<Move> named;
  for (std::size_t i = first; i < line.words.size(); ++i) named.push_back(read_move(line, line.words[i]));
  return named;
}

std::size_t Game::read_kind(const Place& where, const std::string& name) const {
  require(std::ranges::count(kinds, name) > 0, where, "there is no kind ", name);
  return static_cast<std::size_t>(std::ranges::find(kinds, name) - kinds.begin());
}

}  // namespace checker::placement
