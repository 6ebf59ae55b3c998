#include "encoder/placement/search/without_tree.hpp"

#include <set>

#include "encoder/support/hashing.hpp"

namespace pairproof::placement {
namespace {

bool can_mirror(const Game& game, const Strategy& strategy, const Game::Position& position, Move move) {
  const std::optional<Move> reply = strategy.mirror_move(game, move);
  return reply && game.allows(game.after(position, move), *reply);
}

// The opponent takes the first legal move in an order that the seed gives.
Play seeded_play(const Game& game, const Strategy& strategy, std::uint64_t seed, const Deadline& deadline) {
  Moves order = game.moves_of(1 - strategy.player());
  if (seed > 0) std::ranges::sort(order, {}, [&](Move move) { return scrambled(scrambled(seed) + move); });
  Play play = play_out(game, strategy, {});
  Game::Position position = game.position_after(play.moves);
  for (std::size_t next = 0; !play.fate; next = (next + 1) % order.size()) {
    deadline.check();
    if (game.allows(position, order[next]))
      play.add(order[next], play_round(game, strategy, position, order[next]));
  }
  return play;
}

}  // namespace

bool keeps_lines(const Game& game, const Permutation& f) {
  std::set<Cells> lines;
  for (const Line& line : game.board.lines) lines.insert(line.cells);
  return std::ranges::all_of(lines, [&](const Cells& line) { return lines.contains(image_of(f, line)); });
}

std::optional<EveryPlay> test_mirror(const Game& game, const Strategy& strategy) {
  const bool is_local = game.alternates() && game.ends == Ends::never && game.below.empty();
  if (!is_local || (game.copies && strategy.opening)) return std::nullopt;
  const Game::Position start = game.position_after(strategy.opening ? Moves{*strategy.opening} : Moves());
  std::size_t smallest = max_cells;
  for (const Move move : game.moves()) {
    if (game.allows(start, move) && !can_mirror(game, strategy, start, move)) return std::nullopt;
    smallest = std::min(smallest, game.spot(move).size());
  }
  if (game.forbid != Forbid::nothing && !keeps_lines(game, strategy.f)) return std::nullopt;
  return EveryPlay{opposite(fate_of(game.stuck, start.mover)), game.board.size() / smallest};
}

bool wins_by_test(const Game& game, const AxesStrategy& mirror) {
  const std::optional<Strategy> strategy = mirror.on(game);
  const std::optional<EveryPlay> every = strategy ? test_mirror(game, *strategy) : std::nullopt;
  return every && every->fate == Fate::wins;
}

std::optional<Play> find_breaking_play(const Game& game, const Strategy& strategy, const Breaks& breaks,
                                       const Deadline& deadline) {
  const auto is_breaking = [&](const Play& play) { return play.fate && breaks(*play.fate, play.moves.size()); };
  const Play opening = play_out(game, strategy, {});
  if (opening.fate) return is_breaking(opening) ? std::optional(opening) : std::nullopt;
  const Game::Position start = game.position_after(opening.moves);
  for (const Move move : game.moves()) {
    deadline.check();
    if (!game.allows(start, move)) continue;
    if (!game.completed_line(start, move) && can_mirror(game, strategy, start, move)) continue;
    if (const Play play = play_out(game, strategy, {move}); is_breaking(play)) return play;
  }
  // A play tries about every move for each one that it makes.
  constexpr std::size_t moves_to_try = 4'000'000;
  constexpr std::size_t most_plays = 50;
  const std::size_t plays = moves_to_try / (game.moves().count * game.board.size());
  for (std::uint64_t seed = 0; seed <= std::min(plays, most_plays); ++seed) {
    if (const Play play = seeded_play(game, strategy, seed, deadline); is_breaking(play)) return play;
  }
  return std::nullopt;
}

}  // namespace pairproof::placement
