#include "encoder/positional/shortcuts/part_search.hpp"

#include "encoder/positional/shortcuts/dense_parts.hpp"
#include "encoder/positional/shortcuts/parts.hpp"
#include "encoder/positional/solver/solver.hpp"

namespace pairproof::positional {

PartSearch::PartSearch(const Game& game) : game_(game) {
  for (const Cells& cells : dense_parts(game)) {
    Block block = part_of(game, cells);
    const Outlook outlook = outlook_of(block.game().board);
    parts_.push_back({std::move(block), outlook});
  }
  rank_parts(false);
}

// Of the parts that X is sure to win the smallest is the quickest, unless the search is long. Of the others the
// largest is the likeliest to be won, but on a large board it is too slow.
void PartSearch::rank_parts(bool is_long) {
  std::ranges::stable_sort(parts_, {}, [&](const Part& part) {
    const std::size_t size = part.block.cells.size();
    const bool larger_first = part.outlook == Outlook::sure
                                  ? is_long && !is_large(size)
                                  : part.outlook == Outlook::unlikely || !is_large(game_);
    return std::pair(part.outlook, static_cast<long>(size) * (larger_first ? -1 : 1));
  });
}

std::optional<Proof> PartSearch::go_on(const SearchPlan& plan, const Deadline& deadline) {
  SearchPlan own = plan;
  own.blocks = false;  // they help only O
  own.hopes_for_x = true;
  for (std::size_t rank = 0; rank < parts_.size();) {
    const Block& part = parts_[rank].block;
    own.max_work = plan.max_work / ((rank + 1) * (rank + 2));
    try {
      const std::optional<Proof> proof = solve(game_of_part(game_, part), deadline, own);
      if (proof && !proof->breaker_wins) return carried_over(game_, part, *proof, deadline);
      if (!proof) {
        ++rank;
        continue;
      }
    } catch (const OutOfBudget&) {
      deadline.check();
    }
    parts_.erase(parts_.begin() + static_cast<std::ptrdiff_t>(rank));
  }
  return std::nullopt;
}

}  // namespace pairproof::positional
