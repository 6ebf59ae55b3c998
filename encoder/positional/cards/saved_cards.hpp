// Keeps the cards of a search in a journal. A card is saved as its derivation, from which the rule makes it
// again.
#pragma once

#include "encoder/positional/cards/card_library.hpp"
#include "encoder/support/journal.hpp"

namespace pairproof::positional {

class SavedCards {
 public:
  // Adds the cards that earlier runs have saved for the game of that name.
  SavedCards(CardLibrary& library, JournalShelf& shelf, const std::string& game, const Deadline& deadline);

  void add(const Derivation& derivation);

 private:
  void save();

  Journal journal_;
  std::mutex mutex_;
  std::string unsaved_;               // a line of numbers for each derivation
  std::optional<Autosave> autosave_;  // last, since its end uses the others
};

}  // namespace pairproof::positional
