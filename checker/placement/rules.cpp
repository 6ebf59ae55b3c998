#include "checker/placement/rules.hpp"

#include <algorithm>

namespace checker::placement {
namespace {

// Whether a line that `move` fills ends the game. A piece counts once, however much of the line it covers.
bool ends_game(const Game& game, const Position& position, Move move, Set line) {
  bool has_one_owner = true;
  Set kinds = only(game.pieces[move].kind);
  int pieces = 1;
  for (std::size_t i = 0; i < position.length; ++i) {
    const Piece& piece = game.pieces[position.moves[i]];
    if ((piece.cells & line) == 0) continue;
    has_one_owner = has_one_owner && game.movers[i] == game.mover(position);
    kinds |= only(piece.kind);
    ++pieces;
  }
  if (game.ends == Ends::one_owner) return has_one_owner;
  if (game.ends == Ends::first_owns) return has_one_owner && game.mover(position) == 0;
  if (game.ends == Ends::one_kind) return std::popcount(kinds) == 1;
  if (game.ends == Ends::all_kinds_differ) return std::popcount(kinds) == pieces;
  return game.ends == Ends::full;
}

}  // namespace

bool Game::kinds_allow(const Position& position, Move move) const {
  const Piece& piece = pieces[move];
  std::uint64_t used = 0;
  for (std::size_t i = 0; i < position.length; ++i) {
    const Piece& other = pieces[position.moves[i]];
    if (other.kind != piece.kind) continue;
    const bool is_own = movers[i] == mover(position);
    if ((other.cells & piece.in_line) != 0 && (is_own ? own_forbid : opposing_forbid)) return false;
    if (is_own) ++used;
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
  if (ends == Ends::never || completing[mover(position)] != Fate::wins) return std::nullopt;
  for (const Move move : moves) {
    if (allows(position, move) && completes(position, move)) return move;
  }
  return std::nullopt;
}

Position Game::after(Position position, Move move) const {
  position.is_completed = completes(position, move);
  position.moves.at(position.length++) = move;
  position.filled |= pieces[move].cells;
  return position;
}

Fate Game::fate(const Position& position, std::size_t player) const {
  const std::size_t concerned = position.is_completed ? movers.at(position.length - 1) : mover(position);
  const Fate own = (position.is_completed ? completing : stuck)[concerned];
  return player == concerned ? own : opposite(own);
}

std::optional<Fate> Game::play(Position& position, Move move) const {
  const std::size_t player = mover(position);
  position = after(position, move);
  const bool goes_on =
      !position.is_completed && std::ranges::any_of(moves, [&](Move next) { return allows(position, next); });
  return goes_on ? std::nullopt : std::optional(fate(position, player));
}

std::size_t Game::count_moves(const Position& position) const {
  if (position.is_completed) return 0;
  std::size_t count = 0;
  for (const Move move : moves) count += allows(position, move) ? 1U : 0U;
  return count;
}

std::optional<Move> Game::image(Move move, const Permutation& of_cells, const Permutation& of_kinds) const {
  const auto found =
      by_kind_and_cells.find({of_kinds[pieces[move].kind], image_of(of_cells, pieces[move].cells)});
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
