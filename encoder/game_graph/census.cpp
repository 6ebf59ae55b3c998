#include "encoder/game_graph/census.hpp"

namespace pairproof {

void CensusTaker::add_safe(const SafeCount& safe, std::size_t lines_of_tree) {
  constexpr std::size_t max_census_lines = 40'000'000;
  const std::lock_guard lock(mutex_);
  lines_ += lines_of_tree;
  if (lines_ > max_census_lines)
    throw OutOfBudget(
        fmt::format("the trees of the safe classes exceed the limit of {} lines", max_census_lines));
  const auto kind = safe.always_wins ? &Tally::always_wins : &Tally::can_be_drawn;
  counts_.pairs.*kind += safe.members;
  counts_.pairs.loses -= safe.members;
  counts_.classes.*kind += 1;
  counts_.classes.loses -= 1;
}

void CensusTaker::add_judged(std::uint64_t classes) {
  const std::lock_guard lock(mutex_);
  judged_ += classes;
  context_.report(fmt::format("{} of {} classes judged, {} safe", judged_, all_classes_,
                              all_classes_ - counts_.classes.loses));
}

Json tally_json(const Tally& tally) {
  return {{"always-wins", tally.always_wins}, {"can-be-drawn", tally.can_be_drawn}, {"loses", tally.loses}};
}

Summary census_summary(const Tally& pairs, Json safe, std::string text) {
  const auto& [always_wins, can_be_drawn, loses] = pairs;
  return {.standing = Summary::Standing::good,
          .name = "complete",
          .meaning = fmt::format("{} {}, {} can be drawn, and {} {}", always_wins,
                                 always_wins == 1 ? "pair always wins" : "pairs always win", can_be_drawn,
                                 loses, loses == 1 ? "loses" : "lose"),
          .body = {std::move(text)},
          .details = {{"pairs", tally_json(pairs)}, {"safe", std::move(safe)}}};
}

}  // namespace pairproof
