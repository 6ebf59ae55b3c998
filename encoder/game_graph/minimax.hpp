// The plain search, which the checker makes below a book, move for move. The players are 0, who moves first,
// and 1.
//
// A family describes a game to this search, to the solver and to books by a class with these members:
//
// - The rules: `Position`, `Move`, `start`, `mover` and `after`. `any_move(position, visit)` gives `visit` each
// move and
//   the position after it, until that returns true. A position without a move has a `fate` for each player.
//   `can_draw` is false if no play is drawn.
// - As the checker has them: the order of the moves, `count_moves`, `is_worth_ordering` and `search_limit`. A
// `key` is
//   the same for the positions that the checker's keys merge, and for no others.
// - For the solver: a `hash`, which may merge any positions that are sure to end alike, and
// `hashes_after(position)`,
//   which gives it faster from a move and the position after it. The move with the least `rank` is tried first,
//   but where `is_opening` the one that leaves the fewest new positions. Where `is_endgame`, this search takes
//   over.
// - For books, which stop at an endgame, or where this search needs at most `easy_positions`: the `word` for a
// move,
//   `move_of` a word, and `symmetry_lines`.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <vector>

#include "encoder/game_graph/fate.hpp"

namespace pairproof {

// What a strategy gets for its player: a win, or at least a draw.
struct PlayerAim {
  std::size_t player = 0;
  Fate fate = Fate::draws;

  [[nodiscard]] bool is_met_by(Fate result) const { return result == Fate::wins || result == fate; }
};

template <class Game>
class Minimax {
 public:
  using Position = typename Game::Position;
  using Move = typename Game::Move;

  Minimax(const Game& game, PlayerAim aim, std::size_t budget = SIZE_MAX)
      : game_(game), aim_(aim), budget_(budget) {}

  [[nodiscard]] std::size_t positions() const { return made_; }

  // False also if the budget of positions does not suffice to tell.
  bool reaches_aim(const Position& position) { return search(position, 0) && made_ <= budget_; }

  // The move by which the aim's player reaches it, within the budget.
  std::optional<Move> good_move(const Position& position) {
    const Level& level = fewest_replies_first(position, 0);
    for (const auto& [replies, index] : level.order) {
      if (search(level.successors[index].position, 1) && made_ <= budget_) return level.successors[index].move;
    }
    return std::nullopt;
  }

 private:
  struct Successor {
    Position position;
    Move move;
  };
  struct Level {
    std::vector<Successor> successors;
    std::vector<std::pair<std::size_t, std::size_t>> order;  // the replies to each, and its index
  };

  bool search(const Position& position, std::size_t depth) {
    if (made_ > budget_) return false;
    const bool chooses = game_.mover(position) == aim_.player;
    bool has_move = false;
    const auto decides = [&](const Position& next) {
      has_move = true;
      return search(next, depth + 1) == chooses;
    };
    bool is_decided = false;
    if (game_.is_worth_ordering(position)) {
      const Level& level = fewest_replies_first(position, depth);
      is_decided = std::ranges::any_of(
          level.order, [&](const auto& one) { return decides(level.successors[one.second].position); });
    } else {
      is_decided = game_.any_move(position, [&](Move /*move*/, const Position& next) {
        ++made_;
        return decides(next);
      });
    }
    return has_move ? is_decided == chooses : aim_.is_met_by(game_.fate(position, aim_.player));
  }

  const Level& fewest_replies_first(const Position& position, std::size_t depth) {
    if (levels_.size() <= depth) levels_.resize(depth + 1);
    Level& level = levels_[depth];
    level.successors.clear();
    level.order.clear();
    game_.any_move(position, [&](Move move, const Position& next) {
      level.order.emplace_back(game_.count_moves(next), level.successors.size());
      level.successors.push_back({next, move});
      return false;
    });
    made_ += level.order.size();
    std::ranges::sort(level.order);
    return level;
  }

  const Game& game_;
  PlayerAim aim_;
  std::size_t budget_, made_ = 0;
  std::deque<Level> levels_;  // one for each depth, so that their memory is used again
};

}  // namespace pairproof
