#include "encoder/positional/shortcuts/part_search.hpp"

#include "encoder/positional/shortcuts/dense_parts.hpp"
#include "encoder/positional/shortcuts/parts.hpp"
#include "encoder/positional/solver/solver.hpp"

namespace pairproof::positional {

// Of the parts that X is sure to win the smallest is the quickest. Of the others the largest is the likeliest
// to be won, but on a large board it is too slow.
PartSearch::PartSearch(const Game& game) : game_(game) {
  for (const Cells& cells : dense_parts(game)) {
    Block block = part_of(game, cells);
    const Outlook outlook = outlook_of(block.game().board);
    const bool larger_first = outlook == Outlook::unlikely || (outlook == Outlook::likely && !is_large(game));
    parts_.insert(larger_first ? parts_.begin() : parts_.end(), {std::move(block), outlook});
  }
  std::ranges::stable_sort(parts_, {}, &Part::outlook);
}

void PartSearch::prefer_large_parts() {
  const auto is_sure_and_small = [](const Part& part) {
    return part.outlook == Outlook::sure && !is_large(part.block.cells.size());
  };
  std::ranges::sort(parts_.begin(), std::ranges::find_if_not(parts_, is_sure_and_small), std::greater(),
                    [](const Part& part) { return part.block.cells.size(); });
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
