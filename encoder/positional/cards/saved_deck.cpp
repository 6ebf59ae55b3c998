#include "encoder/positional/cards/saved_deck.hpp"

#include <sstream>
#include <utility>

#include "encoder/support/errors.hpp"

namespace pairproof::positional {
namespace {

Gambit read_gambit(const std::string& line) {
  std::istringstream in(line);
  std::size_t spot = field_spots;
  in >> spot;
  Gambit gambit{Spot(spot)};
  for (Laid laid; in >> laid.card >> laid.twist >> spot;)
    gambit.threats.push_back({laid.card, laid.twist, Spot(spot)});
  return gambit;
}

}  // namespace

SavedDeck::SavedDeck(Deck& deck, JournalShelf& shelf, const std::string& game, const Deadline& deadline)
    : journal_(shelf, "cards of " + game, fmt::format("gambits 1 {} {}", field_side, field_radius)) {
  journal_.replay([&](std::string_view record) {
    std::istringstream lines{std::string(record)};
    for (std::string line; std::getline(lines, line);) {
      deadline.check();
      Gambit gambit = read_gambit(line);
      ensure(deck.is_sound(gambit), "a saved card follows from those before it");
      deck.add(std::move(gambit));
    }
  });
  autosave_.emplace(journal_, [this] { save(); });
}

void SavedDeck::add(const Gambit& gambit) {
  std::string line = std::to_string(gambit.move);
  for (const Laid& laid : gambit.threats)
    line += fmt::format(" {} {} {}", laid.card, laid.twist, std::size_t{laid.shift});
  const std::lock_guard lock(mutex_);
  unsaved_ += line + '\n';
}

void SavedDeck::save() {
  std::unique_lock lock(mutex_);
  const std::string record = std::exchange(unsaved_, {});
  lock.unlock();
  if (!record.empty()) journal_.append(record);
}

}  // namespace pairproof::positional
