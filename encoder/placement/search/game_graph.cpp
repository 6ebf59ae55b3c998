#include "encoder/placement/search/game_graph.hpp"

#include "encoder/game_graph/position_table.hpp"
#include "encoder/placement/input/plain_format.hpp"

namespace pairproof::placement {

GameGraph::GameGraph(const SmallGame& game)
    : game_(game),
      symmetries_(symmetries_of(game, {})),
      keys_{Keys(game, symmetries_, [&](Move move) { return piece_weight(game, move, 0); }),
            Keys(game, symmetries_, [&](Move move) { return piece_weight(game, move, 1); })},
      room_(game, symmetries_.cells),
      needs_only_room_(Room::decides_moves(game)),
      sees_only_room_(Room::decides_winner(game)) {
  for (const Move move : game.moves()) words_.push_back(move_word(game, game.kind(move), game.spot(move)));
}

std::uint64_t GameGraph::hash_of_room(const Position& position) const {
  return scrambled(room_.hash(~position.filled) + position.length % (game_.turns[0] + game_.turns[1]));
}

std::size_t GameGraph::count_moves(const Position& position) const {
  if (position.is_completed) return 0;
  if (needs_only_room_) return room_.free_spots(~position.filled, position.mover) * game_.kinds.size();
  std::size_t legal = 0;
  for (const Move move : game_.moves_of(position.mover)) legal += game_.allows(position, move) ? 1U : 0U;
  return legal;
}

Keys::Sums GameGraph::sums_of(const Position& position) const {
  Keys::Sums sums = keys_[0].empty();
  for (std::size_t i = 0; i < position.length; ++i)
    keys_[game_.player_after(i)].add(sums, Move(position.moves[i]));
  return sums;
}

std::uint64_t GameGraph::finished_key(std::uint64_t least_sum, const Position& position) {
  return scrambled(least_sum + position.length);
}

std::uint64_t GameGraph::key(const Position& position) const {
  return finished_key(std::ranges::min(sums_of(position)), position);
}

// How much a move does for the lines that one player alone has pieces on: it lengthens the mover's, and blocks
// the other's.
long GameGraph::promise_of_lines(const Position& position, Move move) const {
  long promise = 0;
  for (const Cell cell : Members<Cell>{game_.cells(move)}) {
    for (const std::size_t index : game_.lines_through(cell)) {
      const Mask line = game_.line(index);
      const auto weight =
          static_cast<long>(16U >> std::min<std::size_t>(count(line & ~position.filled) - 1, 4));
      if ((line & position.owned[1]) == 0) promise += weight;
      if ((line & position.owned[0]) == 0 && game_.ends == Ends::one_owner) promise += weight;
    }
  }
  return fate_of(game_.completing, 0) == Fate::wins ? promise : -promise;
}

// A win comes first, and a loss or a move that leaves a win last. Between them the mover wants to leave few
// moves, and to keep many, unless being stuck wins.
std::size_t GameGraph::rank(const Position& position, Move move, const Position& next) const {
  constexpr long middle = 1L << 30;
  const auto replies = static_cast<long>(count_moves(next));
  if (replies == 0) return game_.fate(next, position.mover) == Fate::loses ? 2 * middle : 0;
  if (game_.winning_move(next)) return next.mover == position.mover ? 1 : 2 * middle - 1;
  if (game_.ends == Ends::one_owner || game_.ends == Ends::first_owns)
    return static_cast<std::size_t>(middle - promise_of_lines(position, move));
  long kept = 0;
  if (game_.covers[0].spots != game_.covers[1].spots || game_.forbid == Forbid::own ||
      game_.forbid == Forbid::opposing) {
    Position passed = next;
    passed.mover ^= 1U;
    kept = static_cast<long>(count_moves(passed));
  }
  const bool wants_moves = fate_of(game_.stuck, next.mover) != Fate::wins;
  return static_cast<std::size_t>(
      middle + (wants_moves == (next.mover != position.mover) ? replies - kept : replies + kept));
}

Move GameGraph::move_of(const Word& word) const {
  const auto found = std::ranges::find(words_, word.text);
  if (found == words_.end()) throw InputError(word.origin, "there is no move {}", cite(word.text));
  return Move(static_cast<std::size_t>(found - words_.begin()));
}

std::string GameGraph::symmetry_lines() const { return placement::symmetry_lines(game_, symmetries_); }

}  // namespace pairproof::placement
