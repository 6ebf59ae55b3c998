// Keeps the cards of a search in a journal. A card is saved as its gambit, from which the rule makes it again.
#pragma once

#include "encoder/positional/cards/deck.hpp"
#include "encoder/support/journal.hpp"

namespace pairproof::positional {

class SavedDeck {
 public:
  // Adds the cards that earlier runs have saved for the game of that name.
  SavedDeck(Deck& deck, JournalShelf& shelf, const std::string& game, const Deadline& deadline);

  void add(const Gambit& gambit);

 private:
  void save();

  Journal journal_;
  std::mutex mutex_;
  std::string unsaved_;               // a line of numbers for each gambit
  std::optional<Autosave> autosave_;  // last, since its end uses the others
};

}  // namespace pairproof::positional
