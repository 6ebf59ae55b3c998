#include "encoder/positional/cards/derivation_choice.hpp"

#include <algorithm>
#include <tuple>

#include "encoder/support/errors.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t cells_for_a_stone = 4;  // in the price of a card
constexpr std::size_t smallest_kept = 64;     // threats; a larger one is kept only if it is of use
constexpr std::size_t first_threats_tried = 8;

struct Threat {
  PlacedCard placed;
  Card::Pattern pattern;
};

std::size_t price_of(const Card::Pattern& pattern) {
  return pattern.zone.size() + cells_for_a_stone * pattern.stones.size();
}

std::vector<Threat> candidates_among(const CardLibrary& library, const RegionSet& x_stones,
                                     std::vector<PlacedCard> threats) {
  std::ranges::stable_sort(threats, {}, [&](PlacedCard placed) { return library[placed.card].zone_size; });
  std::vector<Threat> candidates;
  RegionSet replies = library.zone_of(threats.front()) - x_stones;
  for (const PlacedCard placed : threats) {
    const Card::Pattern pattern = library.pattern_of(placed);
    if (candidates.size() >= smallest_kept && pattern.zone.includes(replies)) continue;
    candidates.push_back({placed, pattern});
    replies &= pattern.zone;
  }
  return candidates;
}

// Adds the threat that costs the least for each reply that it answers, until none is left.
std::vector<const Threat*> answer_all(const std::vector<Threat>& candidates, const Threat& first,
                                      const RegionSet& x_stones) {
  std::vector<const Threat*> taken{&first};
  Card::Pattern all = first.pattern;
  for (RegionSet replies = all.zone - x_stones; !replies.empty(); replies &= taken.back()->pattern.zone) {
    const Threat* best = nullptr;
    std::size_t best_price = 1;
    std::size_t best_answers = 0;
    for (const Threat& threat : candidates) {
      const std::size_t answers = (replies - threat.pattern.zone).size();
      const std::size_t price =
          1 + price_of({threat.pattern.stones - all.stones, threat.pattern.zone - all.zone});
      if (answers * best_price <= best_answers * price) continue;
      std::tie(best, best_price, best_answers) = std::tuple(&threat, price, answers);
    }
    ensure(best != nullptr, "the threats answer every reply");
    taken.push_back(best);
    all = {all.stones | best->pattern.stones, all.zone | best->pattern.zone};
  }
  return taken;
}

Derivation without_needless_threats(std::vector<const Threat*> taken, const RegionSet& x_stones,
                                    RegionCell move) {
  Derivation derivation{move};
  for (const Threat*& threat : taken) {
    std::optional<RegionSet> common;  // of the others
    for (const Threat* other : taken) {
      if (other != nullptr && other != threat)
        common = common.value_or(other->pattern.zone) & other->pattern.zone;
    }
    if (common && x_stones.includes(*common)) {
      threat = nullptr;
    } else {
      derivation.threats.push_back(threat->placed);
    }
  }
  return derivation;
}

}  // namespace

Derivation choose_derivation(const CardLibrary& library, const RegionSet& x_stones, RegionCell move,
                             std::vector<PlacedCard> threats) {
  const std::vector<Threat> candidates = candidates_among(library, x_stones, std::move(threats));
  std::vector<Derivation> derivations;
  for (std::size_t first = 0; first < std::min(candidates.size(), first_threats_tried); ++first)
    derivations.push_back(
        without_needless_threats(answer_all(candidates, candidates[first], x_stones), x_stones, move));
  return std::ranges::min(derivations, {},
                          [&](const Derivation& derivation) { return price_of(library.combine(derivation)); });
}

}  // namespace pairproof::positional
