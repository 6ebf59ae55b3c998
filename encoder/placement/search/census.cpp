// Classes that follow one another differ in their last pairs only, so a play that beats one mostly beats the
// next. A class is searched only when none of the recent plays beats it.
#include "encoder/placement/search/census.hpp"

#include <algorithm>

#include "encoder/support/errors.hpp"

namespace pairproof::placement {
namespace {

constexpr std::size_t classes_in_a_batch = 2048;  // fixed, so that the evidence does not depend on the threads
constexpr std::size_t recent_plays = 256;

// A part of the census, for classes that follow one another.
class Batch {
 public:
  Batch(const SmallGame& game, Census& part, CensusTaker& taker) : game_(game), part_(part), taker_(taker) {}

  void judge(const Strategy& strategy, std::uint64_t members, const Deadline& deadline) {
    deadline.check();
    const auto beats = [&](const Moves& moves) { return play_out(game_, strategy, moves).fate == Fate::loses; };
    const auto known = std::ranges::find_if(recent_, beats);
    if (known != recent_.end()) {
      std::rotate(recent_.begin(), known, known + 1);
    } else {
      SearchResult result = search(
          game_, strategy, {.breaks = is_loss, .limit = max_positions, .wants_shortest = false}, deadline);
      if (!result.play)
        return add_safe({{members, !result.tree.shortest_draw}, strategy}, std::move(result.tree));
      if (recent_.size() == recent_plays) recent_.pop_back();
      recent_.insert(recent_.begin(), opposing_moves(strategy, result.play->moves));
    }
    if (!part_.entries.empty() && part_.entries.back().opposing == recent_[0]) {
      ++part_.entries.back().classes;
    } else {
      part_.entries.push_back({.opposing = recent_[0]});
    }
  }

 private:
  void add_safe(SafeClass safe, Tree tree) {
    taker_.add_safe(safe, tree.nodes.size() + tree.symmetries.size());
    part_.safe.push_back(std::move(safe));
    part_.entries.push_back({.tree = std::move(tree)});
  }

  const SmallGame& game_;
  Census& part_;
  CensusTaker& taker_;
  std::vector<Moves> recent_;  // the one that served last is first
};

}  // namespace

Strategy StrategyClasses::first_member(std::size_t index) const {
  Strategy strategy{of_cells_.first_member(index % of_cells_.size()), identity(kinds_)};
  for (std::size_t swap = 0; swap < index / of_cells_.size(); ++swap)
    std::swap(strategy.theta[2 * swap], strategy.theta[2 * swap + 1]);
  return strategy;
}

// With s swaps among n kinds there are n! / ((n - 2s)! s! 2^s) thetas.
std::uint64_t StrategyClasses::members(std::size_t index) const {
  const std::size_t swaps = index / of_cells_.size();
  std::uint64_t thetas = 1;
  for (std::size_t i = 0; i < 2 * swaps; ++i) thetas *= kinds_ - i;
  for (std::size_t i = 1; i <= swaps; ++i) thetas /= 2 * i;
  return thetas * of_cells_.members(index % of_cells_.size());
}

Census take_census(const SmallGame& game, const Context& context) {
  if (game.board.size() > max_census_cells)
    throw OutOfBudget(fmt::format("a census has a limit of {} cells", max_census_cells));
  context.report("sorting the strategies into classes");
  Census census{board_symmetries(game)};
  const StrategyClasses classes(game, census.symmetries, context.deadline);
  std::uint64_t pairs = 0;
  for (std::size_t index = 0; index < classes.size(); ++index) pairs += classes.members(index);
  CensusTaker taker(pairs, classes.size(), context);
  std::vector<Census> parts = taker.judge_parts(
      (classes.size() + classes_in_a_batch - 1) / classes_in_a_batch, [&](std::size_t number) {
        const std::size_t start = number * classes_in_a_batch;
        const std::size_t end = std::min(start + classes_in_a_batch, classes.size());
        Census part;
        Batch batch(game, part, taker);
        for (std::size_t index = start; index < end; ++index)
          batch.judge(classes.first_member(index), classes.members(index), context.deadline);
        taker.add_judged(end - start);
        return part;
      });
  census.pairs = taker.counts().pairs;
  for (Census& part : parts) {
    std::ranges::move(part.entries, std::back_inserter(census.entries));
    std::ranges::move(part.safe, std::back_inserter(census.safe));
    part = {};
  }
  return census;
}

}  // namespace pairproof::placement
