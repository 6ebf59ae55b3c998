#include "encoder/positional/plane/card_search.hpp"

#include "encoder/support/parallel.hpp"

namespace pairproof::positional {
namespace {

// By thread. Five in a row does best with more, and Snaky with less.
constexpr std::array<float, 4> empty_line_weights{0.25F, 0.75F, 1, 0};
constexpr std::size_t visits_alone = 200'000;  // before the other threads start
constexpr std::size_t visits_between_reports = 64 * CardSearcher::visits_between_polls;

}  // namespace

// The estimates may take a quarter of the memory, so that their copy fits beside the cards too.
CardSearch::CardSearch(const std::string& game, const std::vector<Shape>& lines,
                       const std::optional<Box>& board, Deadline deadline, SearchPlan plan)
    : deadline_(std::move(deadline)),
      plan_(std::move(plan)),
      stock_(game, lines, board.value_or(region_square), deadline_, plan_) {
  const std::vector<CostEstimate> earlier = stock_.take_estimates();
  const std::size_t threads = std::min(plan_.threads, empty_line_weights.size());
  while (searchers_.size() < threads) {
    searchers_.emplace_back(stock_, lines, board, empty_line_weights.at(searchers_.size()),
                            plan_.memory / 4 / threads);
    searchers_.back().resume(earlier);
  }
}

std::optional<std::uint32_t> CardSearch::run(std::size_t visits) {
  const std::size_t threads = visits <= visits_alone ? 1 : searchers_.size();
  std::vector<std::optional<PlacedCard>> wins(threads);
  std::atomic<bool> is_over = false;
  run_in_parallel(threads, threads, [&](std::size_t thread) {
    try {
      wins[thread] = searchers_[thread].run(visits / threads, [&](std::size_t so_far) {
        poll(thread, so_far);
        return !is_over;
      });
    } catch (...) {
      is_over = true;
      throw;
    }
    if (wins[thread]) is_over = true;
  });
  for (const std::optional<PlacedCard>& win : wins) {
    if (win) return win->card;
  }
  return std::nullopt;
}

void CardSearch::poll(std::size_t thread, std::size_t visits) const {
  deadline_.check();
  if (!plan_.report || thread != 0 || visits % visits_between_reports != 0) return;
  const std::size_t open = searchers_[0].open_first_replies();
  plan_.report(fmt::format("{} cards proved", stock_.size()) +
               (open == 0 ? "" : fmt::format("; {} first replies are open", open)));
}

}  // namespace pairproof::positional
