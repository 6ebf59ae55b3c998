#include "encoder/positional/cards/gambit_choice.hpp"

#include <algorithm>
#include <tuple>

#include "encoder/support/errors.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t cells_for_a_stone = 4;  // in the price of a card
constexpr std::size_t smallest_kept = 64;     // threats; a larger one is kept only if it is of use
constexpr std::size_t first_threats_tried = 8;

struct Offer {
  Laid laid;
  Card::Face face;
};

std::size_t price_of(const Card::Face& face) {
  return face.zone.size() + cells_for_a_stone * face.stones.size();
}

std::vector<Offer> offers_of(const Deck& deck, const Spots& x_stones, std::vector<Laid> threats) {
  std::ranges::stable_sort(threats, {}, [&](Laid laid) { return deck[laid.card].zone_size; });
  std::vector<Offer> offers;
  Spots replies = deck.zone_of(threats.front()) - x_stones;
  for (const Laid laid : threats) {
    const Card::Face face = deck.face_of(laid);
    if (offers.size() >= smallest_kept && face.zone.includes(replies)) continue;
    offers.push_back({laid, face});
    replies &= face.zone;
  }
  return offers;
}

// Adds the threat that costs the least for each reply that it answers, until none is left.
std::vector<const Offer*> answer_all(const std::vector<Offer>& offers, const Offer& first,
                                     const Spots& x_stones) {
  std::vector<const Offer*> taken{&first};
  Card::Face all = first.face;
  for (Spots replies = all.zone - x_stones; !replies.empty(); replies &= taken.back()->face.zone) {
    const Offer* best = nullptr;
    std::size_t best_price = 1;
    std::size_t best_answers = 0;
    for (const Offer& offer : offers) {
      const std::size_t answers = (replies - offer.face.zone).size();
      const std::size_t price = 1 + price_of({offer.face.stones - all.stones, offer.face.zone - all.zone});
      if (answers * best_price <= best_answers * price) continue;
      std::tie(best, best_price, best_answers) = std::tuple(&offer, price, answers);
    }
    ensure(best != nullptr, "the threats answer every reply");
    taken.push_back(best);
    all = {all.stones | best->face.stones, all.zone | best->face.zone};
  }
  return taken;
}

Gambit without_needless_offers(std::vector<const Offer*> taken, const Spots& x_stones, Spot move) {
  Gambit gambit{move};
  for (const Offer*& offer : taken) {
    std::optional<Spots> common;  // of the others
    for (const Offer* other : taken) {
      if (other != nullptr && other != offer) common = common.value_or(other->face.zone) & other->face.zone;
    }
    if (common && x_stones.includes(*common)) {
      offer = nullptr;
    } else {
      gambit.threats.push_back(offer->laid);
    }
  }
  return gambit;
}

}  // namespace

Gambit choose_gambit(const Deck& deck, const Spots& x_stones, Spot move, std::vector<Laid> threats) {
  const std::vector<Offer> offers = offers_of(deck, x_stones, std::move(threats));
  std::vector<Gambit> gambits;
  for (std::size_t first = 0; first < std::min(offers.size(), first_threats_tried); ++first)
    gambits.push_back(without_needless_offers(answer_all(offers, offers[first], x_stones), x_stones, move));
  return std::ranges::min(gambits, {}, [&](const Gambit& gambit) { return price_of(deck.combine(gambit)); });
}

}  // namespace pairproof::positional
