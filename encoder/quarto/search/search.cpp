#include "encoder/quarto/search/search.hpp"

#include "encoder/game_graph/win_rate.hpp"
#include "encoder/quarto/search/tree_text.hpp"

namespace pairproof::quarto {
namespace {

constexpr std::size_t max_positions = 20'000'000;
constexpr const char* too_many_cells = "a game tree has a limit of 16 cells";

class MirrorPlays {
 public:
  using Position = quarto::Position;
  using Move = quarto::Move;

  explicit MirrorPlays(const Arena& arena)
      : arena_(arena),
        game_(arena.game),
        canonizer_(arena.game, arena.strategy, arena.symmetries),
        first_cells_(arena.strategy.first_cells()) {}

  [[nodiscard]] bool may_end(Fate fate, std::size_t length) const {
    if (fate == Fate::draws) return length == game_.size();
    return length <= game_.size() && (fate == Fate::wins) == (length % 2 == 0);
  }

  [[nodiscard]] Position after(Position position, Move move) const {
    position.put(move);
    position.put(arena_.strategy.reply(move));
    return position;
  }

  [[nodiscard]] Rounds<Move> expand(const Position& position, const Play& /*path*/,
                                    std::size_t max_length) const {
    const std::size_t made = count(position.filled);
    const Moves moves(game_, position);
    Rounds<Move> rounds;
    rounds.endings.reserve(game_.size());
    for (const Cell cell : Members<Cell>{game_.all() & ~position.filled}) {
      const Mask winning = moves.winning[cell];
      const Mask giving = game_.all() & ~position.used & ~winning & ~moves.quiet[cell];
      if (winning != 0)
        rounds.endings.push_back({{cell, Piece(first(winning))}, Fate::loses, made + 1, count(winning)});
      if (giving != 0)
        rounds.endings.push_back({{cell, Piece(first(giving))}, Fate::wins, made + 2, count(giving), true});
    }
    if (made + 2 < max_length || made + 2 == game_.size()) add_quiet_moves(position, moves, rounds);
    return rounds;
  }

 private:
  // A move and its reply lead to the same position whichever comes first, so take them together.
  void add_quiet_moves(const Position& position, const Moves& moves, Rounds<Move>& rounds) const {
    const Strategy& strategy = arena_.strategy;
    for (const Cell cell : first_cells_) {
      if (contains(position.filled, cell)) continue;
      const Mask here = moves.quiet[cell];
      const Mask there = image(strategy.theta, moves.quiet[strategy.partner(cell)]);
      for (const Piece piece : Members<Piece>{here | there}) {
        const Move opening = contains(here, piece) ? Move{cell, piece} : strategy.reply({cell, piece});
        const std::size_t ways = contains(here & there, piece) ? 2 : 1;
        const Position next = after(position, opening);
        if (!arena_.matters(next)) continue;
        if (next.filled == game_.all()) {
          rounds.endings.push_back({opening, Fate::draws, game_.size(), ways});
        } else {
          rounds.continuations.push_back({opening, canonizer_.key(next), ways});
        }
      }
    }
  }

  const Arena& arena_;
  const Game& game_;
  Canonizer canonizer_;
  Cells first_cells_;
};

}  // namespace

SearchResult search(const Arena& arena, const Breaks& breaks, const Deadline& deadline, const Play& start) {
  if (!arena.game.has_trees()) throw OutOfBudget(too_many_cells);
  ensure(start.size() % 2 == 0, "a search starts with the first player to move");
  MirrorQuery<Move> query{breaks, max_positions};
  for (std::size_t i = 0; i < start.size(); i += 2) query.opposing.push_back(start[i]);
  MirrorPlays plays(arena);
  MirrorResult<Move> result;
  if (arena.matters(position_after(start)))
    result = MirrorSearch(plays, query, deadline).run(position_after(start), start.size());
  if (result.opposing) return {play_out(arena.game, arena.strategy, *result.opposing)};
  MirrorTree<Move>& tree = result.tree;
  tree.layers.resize(arena.game.size() / 2);
  return {std::nullopt,
          {tree.layers, tree.can_lose, tree.shortest_draw.has_value(), tree.latest_win,
           start.empty() ? tree_text(arena, tree, deadline) : ""}};
}

Tree whole_tree(const Arena& arena, const Deadline& deadline) {
  return search(arena, breaks_nothing, deadline).tree;
}

// The first player has at most 16 * 16 * 14 * 14 * ... * 2 * 2 ways to choose, which is below 2^47.
Rates win_rates(const Arena& arena, const Deadline& deadline) {
  if (!arena.game.has_trees()) throw OutOfBudget(too_many_cells);
  MirrorPlays plays(arena);
  const auto rate = WinRateCounter<std::uint64_t, MirrorPlays>(plays, max_positions, deadline).run({});
  if (!rate) throw OutOfBudget(fmt::format("the tree exceeds the limit of {} positions", max_positions));
  return {{rate->wins, rate->total}, rate->careful};
}

}  // namespace pairproof::quarto
