// The cards that the threads of a search share, and their journal.
#pragma once

#include <atomic>
#include <shared_mutex>

#include "encoder/positional/cards/saved_cards.hpp"
#include "encoder/positional/search/plan.hpp"

namespace pairproof::positional {

class CardStock {
 public:
  // The plan must outlive this.
  CardStock(const std::string& game, const std::vector<Shape>& lines, const Box& bounds,
            const Deadline& deadline, const SearchPlan& plan);

  // These two are for when no thread is at work.
  [[nodiscard]] const CardLibrary& library() const { return library_; }
  std::vector<CostEstimate> take_estimates() {
    return saved_ ? saved_->take_estimates() : std::vector<CostEstimate>();
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  RegionSet find(const Stones& stones, RegionCell stone,
                 std::vector<PlacedCard>& found) const;  // as a library does
  [[nodiscard]] bool needs(PlacedCard placed, RegionCell stone) const;
  // Makes a card of X's `move`, after which `threats` leave O no reply.
  PlacedCard add(const RegionSet& x_stones, RegionCell move, const std::vector<PlacedCard>& threats);
  void save(const CostEstimate& estimate);

 private:
  [[nodiscard]] std::shared_lock<std::shared_mutex> lock_to_read() const;

  const SearchPlan& plan_;
  CardLibrary library_;
  std::atomic<std::size_t> size_ = 0;
  mutable std::shared_mutex mutex_;
  mutable std::mutex gate_;  // a writer keeps new readers out with it, who might else never let it in
  std::optional<SavedCards> saved_;
};

}  // namespace pairproof::positional
