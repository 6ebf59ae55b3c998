#include "encoder/quarto/search/search.hpp"

#include <algorithm>

#include "encoder/quarto/search/tree_text.hpp"
#include "encoder/support/errors.hpp"
#include "encoder/support/position_table.hpp"

namespace pairproof::quarto {
namespace {

constexpr std::size_t max_positions = 20'000'000;
constexpr std::size_t positions_between_polls = 1024;

struct Endings {
  std::uint64_t wins = 0;  // of the equally likely ways to choose all remaining moves
  double careful = 0;
  std::uint8_t latest_win = 0;
  bool can_lose = false;
  bool can_draw = false;
};

class Explorer {
 public:
  Explorer(const Arena& arena, const Goal& goal, const Deadline& deadline)
      : arena_(arena),
        game_(arena.game),
        goal_(goal),
        deadline_(deadline),
        canonizer_(arena.game, arena.strategy, arena.symmetries),
        first_cells_(arena.strategy.first_cells()) {}

  // Looks for a play of at most `max_moves` moves that meets the goal.
  std::optional<Play> run(const Play& start, std::size_t max_moves) {
    seen_ = {};
    listed_.clear();
    found_ = false;
    max_moves_ = max_moves;
    openings_.clear();
    for (std::size_t i = 0; i < start.size(); i += 2) openings_.push_back(start[i]);
    if (arena_.matters(position_after(start))) root_ = visit(position_after(start));
    if (!found_) return std::nullopt;
    Play play = play_out(game_, arena_.strategy, openings_);
    const std::optional<Ending> ending = ending_of(game_, play);
    ensure(ending && goal_(*ending, play.size()), "the play that the search finds is one that it looks for");
    return play;
  }

  Tree tree() {
    Tree tree{std::vector<std::size_t>(game_.size() / 2),
              root_.can_lose,
              root_.can_draw,
              root_.latest_win,
              Fraction{root_.wins, ways_to_fill(game_.size())}.reduced(),
              root_.careful,
              {}};
    for (const PackedPosition packed : listed_) ++tree.layers[filled_pairs(packed)];
    tree.text = tree_text(arena_, std::move(listed_), deadline_);
    return tree;
  }

 private:
  void note(Ending ending, std::size_t moves, Move opening) {
    if (found_ || moves > max_moves_ || !goal_(ending, moves)) return;
    found_ = true;
    openings_.push_back(opening);
  }

  Endings visit(const Position& position) {
    const std::uint64_t key = canonizer_.key(position);
    if (const Endings* known = seen_.find(key)) return *known;
    if (listed_.size() % positions_between_polls == 0) deadline_.check();
    if (listed_.size() == max_positions) {
      throw OutOfBudget(fmt::format("the tree exceeds the limit of {} positions", max_positions));
    }
    listed_.push_back(pack(position, first_cells_));
    const Endings endings = expand(position);
    seen_[key] = endings;
    return endings;
  }

  Endings expand(const Position& position) {
    const std::size_t made = 2 * openings_.size();
    const std::size_t empty = game_.size() - made;
    const Moves moves(game_, position);
    Endings all;
    std::size_t careful_moves = 0;
    for (const Cell cell : Members<Cell>{game_.all() & ~position.filled}) {
      const Mask giving = game_.all() & ~position.used & ~moves.winning[cell] & ~moves.quiet[cell];
      careful_moves += count(moves.winning[cell] | moves.quiet[cell]);
      if (moves.winning[cell] != 0) {
        all.can_lose = true;
        note(Ending::first_wins, made + 1, {cell, Piece(first(moves.winning[cell]))});
      }
      if (giving != 0) {
        all.latest_win = static_cast<std::uint8_t>(made + 2);
        note(Ending::second_wins, made + 2, {cell, Piece(first(giving))});
      }
    }
    all.wins = (empty * empty - careful_moves) * ways_to_fill(empty - 2);
    if (made + 2 < max_moves_ || made + 2 == game_.size()) follow_quiet_moves(position, moves, all);
    all.careful = careful_moves == 0 ? 1 : all.careful / static_cast<double>(careful_moves);
    return all;
  }

  // A move and its reply lead to the same position whichever comes first, so take them together.
  void follow_quiet_moves(const Position& position, const Moves& moves, Endings& all) {
    const Strategy& strategy = arena_.strategy;
    for (const Cell cell : first_cells_) {
      if (contains(position.filled, cell)) continue;
      const Mask here = moves.quiet[cell];
      const Mask there = image(strategy.theta, moves.quiet[strategy.partner(cell)]);
      for (const Piece piece : Members<Piece>{here | there}) {
        if (found_) return;
        const Move opening = contains(here, piece) ? Move{cell, piece} : strategy.reply({cell, piece});
        Position next = position;
        next.put(opening);
        next.put(strategy.reply(opening));
        if (!arena_.matters(next)) continue;
        if (next.filled == game_.all()) {
          all.can_draw = true;
          note(Ending::draw, game_.size(), opening);
          continue;
        }
        openings_.push_back(opening);
        const Endings some = visit(next);
        if (!found_) openings_.pop_back();
        const unsigned ways = contains(here & there, piece) ? 2 : 1;
        all = {all.wins + ways * some.wins, all.careful + ways * some.careful,
               std::max(all.latest_win, some.latest_win), all.can_lose || some.can_lose,
               all.can_draw || some.can_draw};
      }
    }
  }

  const Arena& arena_;
  const Game& game_;
  const Goal& goal_;
  const Deadline& deadline_;
  Canonizer canonizer_;
  Cells first_cells_;
  PositionTable<Endings> seen_;
  std::vector<PackedPosition> listed_;
  Play openings_;  // the first player's moves so far
  std::size_t max_moves_ = 0;
  bool found_ = false;
  Endings root_;
};

}  // namespace

std::uint64_t ways_to_fill(std::size_t empty) {
  std::uint64_t ways = 1;
  for (; empty > 0; empty -= 2) ways *= empty * empty;
  return ways;
}

SearchResult search(const Arena& arena, const Goal& goal, const Deadline& deadline, const Play& start) {
  if (!arena.game.has_trees()) throw OutOfBudget("a game tree has a limit of 16 cells");
  ensure(start.size() % 2 == 0, "a search starts with the first player to move");
  Explorer explorer(arena, goal, deadline);
  const auto is_possible = [&](std::size_t moves) {
    return goal(moves % 2 == 1 ? Ending::first_wins : Ending::second_wins, moves);
  };
  // Most strategies that lose do so by move 7, and have a vast tree. So look there first.
  constexpr std::size_t early = 7;
  std::size_t moves = start.size() + 1;
  for (; moves <= early; ++moves) {
    if (!is_possible(moves)) continue;
    if (std::optional<Play> play = explorer.run(start, moves)) return {play, {}};
  }
  const std::optional<Play> some = explorer.run(start, arena.game.size());
  if (!some) return {std::nullopt, explorer.tree()};
  for (; moves < some->size(); ++moves) {
    if (!is_possible(moves)) continue;
    if (std::optional<Play> play = explorer.run(start, moves)) return {play, {}};
  }
  return {some, {}};
}

Tree whole_tree(const Arena& arena, const Deadline& deadline) {
  return search(
             arena, [](Ending /*ending*/, std::size_t /*moves*/) { return false; }, deadline)
      .tree;
}

}  // namespace pairproof::quarto
