// A book for a person to read: it goes on to the end of the game, and has few positions with the opponent to
// move, since each of those takes a figure.
#pragma once

#include <unordered_map>

#include "encoder/game_graph/book.hpp"

namespace pairproof {

template <class Game>
class SmallBookWriter {
 public:
  using Position = typename Game::Position;

  SmallBookWriter(const Game& game, PlayerAim aim, Deadline deadline)
      : game_(game), aim_(aim), deadline_(std::move(deadline)) {}

  // The lines `at ...`. Nothing if the game is too large.
  std::optional<std::string> lines() {
    std::optional<std::string> best;
    std::size_t fewest = lost;
    try {
      for (breadth_ = 1; breadth_ <= widest; breadth_ *= 2) {
        std::erase_if(costs_, [](const auto& known) { return known.second != lost; });
        ensure(cost_of(game_.start()) != lost, "the book's player reaches the aim");
        Draft draft;
        answer(draft, 0, "", game_.start());
        if (draft.figures >= fewest) continue;
        fewest = draft.figures;
        best = std::move(draft.text);
      }
    } catch (const TooLarge&) {
      return best;
    }
    return best;
  }

 private:
  using Move = typename Game::Move;
  struct TooLarge {};
  struct Draft {
    std::string text;
    std::size_t lines = 0, figures = 0;
    std::unordered_set<std::uint64_t> listed;
  };

  static constexpr std::size_t lost = SIZE_MAX;
  static constexpr std::size_t widest = 64;  // of the player's moves that reach the aim, so many are compared
  static constexpr std::size_t most_work = 4'000'000;  // positions
  static constexpr std::size_t most_cost = 1'000'000'000;

  // First those that leave the fewest moves.
  std::vector<std::pair<Move, Position>> successors(const Position& position) {
    std::vector<std::pair<Move, Position>> all;
    std::vector<std::pair<std::size_t, std::size_t>> order;
    game_.any_move(position, [&](Move move, const Position& next) {
      order.emplace_back(game_.count_moves(next), all.size());
      all.emplace_back(move, next);
      return false;
    });
    work_ += all.size();
    if (work_ > most_work || deadline_.passed()) throw TooLarge();
    std::ranges::sort(order);
    std::vector<std::pair<Move, Position>> sorted;
    sorted.reserve(all.size());
    for (const auto& [moves, index] : order) sorted.push_back(all[index]);
    return sorted;
  }

  // The figures of a tree that shares only among the answers to one position.
  std::size_t cost_of(const Position& position) {
    if (game_.count_moves(position) == 0) return aim_.is_met_by(game_.fate(position, aim_.player)) ? 0 : lost;
    const std::uint64_t key = game_.key(position);
    if (const auto known = costs_.find(key); known != costs_.end()) return known->second;
    const std::size_t cost =
        game_.mover(position) == aim_.player ? cost_to_choose(position) : cost_to_answer(position);
    return costs_[key] = cost;
  }

  std::size_t cost_to_choose(const Position& position) {
    std::size_t least = lost;
    std::size_t compared = 0;
    for (const auto& [move, next] : successors(position)) {
      const std::size_t cost = cost_of(next);
      least = std::min(least, cost);
      if (cost == 0 || (cost != lost && ++compared == breadth_)) break;
    }
    return least;
  }

  std::size_t cost_to_answer(const Position& position) {
    std::unordered_set<std::uint64_t> seen;
    std::size_t sum = 1;
    for (const auto& [move, next] : successors(position)) {
      if (!seen.insert(game_.key(next)).second) continue;
      const std::size_t cost = cost_of(next);
      if (cost == lost) return lost;
      if (cost == 0 || game_.mover(next) != aim_.player ||
          seen.insert(game_.key(choose(next, seen).second)).second)
        sum = std::min(sum + cost, most_cost);
    }
    return sum;
  }

  // A move to one of the `listed` positions costs nothing.
  std::pair<Move, Position> choose(const Position& position, const std::unordered_set<std::uint64_t>& listed) {
    return std::ranges::min(successors(position), {}, [&](const std::pair<Move, Position>& next) {
      if (game_.count_moves(next.second) == 0) return 2 * std::min(cost_of(next.second), most_cost + 1);
      const std::uint64_t key = game_.key(next.second);
      const auto known = costs_.find(key);
      if (known == costs_.end() || known->second == lost) return lost;
      return listed.contains(key) ? 1 : 2 * known->second;
    });
  }

  void answer(Draft& draft, std::size_t parent, std::string moves, Position position) {
    bool is_new = draft.listed.insert(game_.key(position)).second;
    if (!is_new) return;
    while (is_new && game_.mover(position) == aim_.player && game_.count_moves(position) > 0) {
      const auto [move, next] = choose(position, draft.listed);
      moves += " " + game_.word(move);
      position = next;
      is_new = draft.listed.insert(game_.key(position)).second;
    }
    draft.text += fmt::format("at {}{}\n", parent, moves);
    const std::size_t number = ++draft.lines;
    if (!is_new || game_.count_moves(position) == 0) return;
    ++draft.figures;
    for (const auto& [move, next] : successors(position)) answer(draft, number, " " + game_.word(move), next);
  }

  const Game& game_;
  PlayerAim aim_;
  Deadline deadline_;
  std::size_t breadth_ = 1, work_ = 0;
  std::unordered_map<std::uint64_t, std::size_t> costs_;  // by key
};

// The lines of a book for a solved game: a small one if the context asks for that, and there is one.
template <class Game>
std::string book_lines(const Game& game, GraphSolver<Game>& solver, PlayerAim aim, const Context& context) {
  if (context.wants_small_proof) {
    context.report("looking for a small book");
    if (std::optional<std::string> lines = SmallBookWriter(game, aim, context.deadline.halved()).lines())
      return std::move(*lines);
  }
  return BookWriter(game, solver, aim, context).lines();
}

}  // namespace pairproof
