#include "encoder/positional/plane/card_stock.hpp"

#include "encoder/positional/cards/derivation_choice.hpp"

namespace pairproof::positional {

CardStock::CardStock(const std::string& game, const std::vector<Shape>& lines, const Box& bounds,
                     const Deadline& deadline, const SearchPlan& plan)
    : plan_(plan), library_(lines, bounds) {
  try {
    if (plan.journals != nullptr) saved_.emplace(library_, *plan.journals, game, deadline);
  } catch (const ToolError&) {
    if (!plan.journals->distrust()) throw;
    library_ = CardLibrary(lines, bounds);
    saved_.emplace(library_, *plan.journals, game, deadline);
  }
  size_ = library_.size();
}

std::shared_lock<std::shared_mutex> CardStock::lock_to_read() const {
  const std::lock_guard gate(gate_);
  return std::shared_lock(mutex_);
}

RegionSet CardStock::find(const Stones& stones, RegionCell stone, std::vector<PlacedCard>& found) const {
  const auto lock = lock_to_read();
  return library_.find(stones, stone, found);
}

bool CardStock::needs(PlacedCard placed, RegionCell stone) const {
  const auto lock = lock_to_read();
  return library_.pattern_of(placed).stones.has(stone);
}

// Half of the memory is for the cards.
PlacedCard CardStock::add(const RegionSet& x_stones, RegionCell move, const std::vector<PlacedCard>& threats) {
  auto reading = lock_to_read();
  if (library_.bytes() > plan_.memory / 2) throw OutOfBudget(out_of_memory(plan_));
  Derivation derivation = choose_derivation(library_, x_stones, move, threats);
  reading.unlock();
  const std::lock_guard gate(gate_);
  const std::lock_guard writing(mutex_);
  if (saved_) saved_->add(derivation);
  const PlacedCard card = library_.add(std::move(derivation));
  size_ = library_.size();
  return card;
}

void CardStock::save(const CostEstimate& estimate) {
  if (saved_) saved_->add(estimate);
}

}  // namespace pairproof::positional
