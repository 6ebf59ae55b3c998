// Keeps the cards of a search in a journal. A card is saved as its derivation, from which the rule makes it
// again. Most of a long search makes no card, so the journal also has the estimates that took some work.
#pragma once

#include <utility>

#include "encoder/positional/cards/card_library.hpp"
#include "encoder/support/journal.hpp"

namespace pairproof::positional {

// What X's proof in a position is thought to cost.
struct CostEstimate {
  std::uint64_t key = 0;
  float cost = 0;
};

class SavedCards {
 public:
  // Adds the cards that earlier runs have saved for the game of that name.
  SavedCards(CardLibrary& library, JournalShelf& shelf, const std::string& game, const Deadline& deadline);

  void add(const Derivation& derivation);
  void add(const CostEstimate& estimate);
  // Those of earlier runs, oldest first.
  std::vector<CostEstimate> take_estimates() { return std::exchange(estimates_, {}); }

 private:
  void add_line(const std::string& line);
  void save();

  Journal journal_;
  std::vector<CostEstimate> estimates_;
  std::mutex mutex_;
  std::string unsaved_;               // a line of numbers for each derivation or estimate
  std::optional<Autosave> autosave_;  // last, since its end uses the others
};

}  // namespace pairproof::positional
