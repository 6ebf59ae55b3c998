// Classes that follow one another differ in their last pairs only, so a play that beats one mostly beats the
// next. A class is searched only when none of the recent plays beats it.
#include "encoder/placement/search/census.hpp"

#include <algorithm>
#include <atomic>

#include "encoder/support/errors.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof::placement {
namespace {

constexpr std::size_t classes_in_a_batch = 2048;  // fixed, so that the evidence does not depend on the threads
constexpr std::size_t recent_plays = 256;
constexpr std::size_t max_census_lines = 40'000'000;  // of positions and symmetries, in all trees

// A part of the census, for classes that follow one another.
class Batch {
 public:
  Batch(const Game& game, Census& part, std::atomic<std::size_t>& lines)
      : game_(game), part_(part), lines_(lines) {}

  void judge(const Strategy& strategy, std::uint64_t members, const Deadline& deadline) {
    deadline.check();
    const auto beats = [&](const Moves& moves) { return play_out(game_, strategy, moves).fate == Fate::loses; };
    const auto known = std::ranges::find_if(recent_, beats);
    if (known != recent_.end()) {
      std::rotate(recent_.begin(), known, known + 1);
    } else {
      SearchResult result = search(game_, strategy, {.breaks = is_loss, .wants_shortest = false}, deadline);
      if (!result.play)
        return add_safe({strategy, members, !result.tree.shortest_draw}, std::move(result.tree));
      if (recent_.size() == recent_plays) recent_.pop_back();
      recent_.insert(recent_.begin(), opposing_moves(strategy, result.play->moves));
    }
    part_.pairs.loses += members;
    if (!part_.entries.empty() && part_.entries.back().opposing == recent_[0]) {
      ++part_.entries.back().classes;
    } else {
      part_.entries.push_back({.opposing = recent_[0]});
    }
  }

 private:
  void add_safe(SafeClass safe, Tree tree) {
    lines_ += tree.nodes.size() + tree.symmetries.size();
    if (lines_ > max_census_lines)
      throw OutOfBudget(
          fmt::format("the trees of the safe classes exceed the limit of {} lines", max_census_lines));
    (safe.always_wins ? part_.pairs.always_wins : part_.pairs.can_be_drawn) += safe.members;
    part_.safe.push_back(std::move(safe));
    part_.entries.push_back({.tree = std::move(tree)});
  }

  const Game& game_;
  Census& part_;
  std::atomic<std::size_t>& lines_;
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

Census take_census(const Game& game, const Context& context) {
  if (game.board.size() > max_census_cells)
    throw OutOfBudget(fmt::format("a census has a limit of {} cells", max_census_cells));
  context.report("sorting the strategies into classes");
  Census census{board_symmetries(game)};
  const StrategyClasses classes(game, census.symmetries, context.deadline);
  std::vector<Census> parts((classes.size() + classes_in_a_batch - 1) / classes_in_a_batch);
  std::atomic<std::size_t> lines = 0;
  run_in_parallel(parts.size(), context.threads, [&](std::size_t part) {
    const std::size_t start = part * classes_in_a_batch;
    context.report(fmt::format("judging class {} of {}", start + 1, classes.size()));
    Batch batch(game, parts[part], lines);
    for (std::size_t index = start; index < std::min(start + classes_in_a_batch, classes.size()); ++index)
      batch.judge(classes.first_member(index), classes.members(index), context.deadline);
  });
  for (Census& part : parts) {
    std::ranges::move(part.entries, std::back_inserter(census.entries));
    std::ranges::move(part.safe, std::back_inserter(census.safe));
    census.pairs.always_wins += part.pairs.always_wins;
    census.pairs.can_be_drawn += part.pairs.can_be_drawn;
    census.pairs.loses += part.pairs.loses;
    part = {};
  }
  return census;
}

}  // namespace pairproof::placement
