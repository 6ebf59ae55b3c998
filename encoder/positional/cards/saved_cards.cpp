#include "encoder/positional/cards/saved_cards.hpp"

#include <sstream>

#include "encoder/support/errors.hpp"

namespace pairproof::positional {
namespace {

constexpr char estimate_mark = '=';

CostEstimate read_estimate(const std::string& line) {
  std::istringstream in(line.substr(1));
  CostEstimate estimate;
  ensure(in >> estimate.key >> estimate.cost && estimate.cost > 0, "a saved estimate has a key and a cost");
  return estimate;
}

Derivation read_derivation(const std::string& line) {
  std::istringstream in(line);
  std::size_t cell = region_cells;
  in >> cell;
  Derivation derivation{RegionCell(cell)};
  for (PlacedCard placed; in >> placed.card >> placed.isometry >> cell;)
    derivation.threats.push_back({placed.card, placed.isometry, RegionCell(cell)});
  return derivation;
}

}  // namespace

SavedCards::SavedCards(CardLibrary& library, JournalShelf& shelf, const std::string& game,
                       const Deadline& deadline)
    : journal_(shelf, "cards of " + game, fmt::format("derivations 1 {} {}", region_side, region_radius)) {
  journal_.replay([&](std::string_view record) {
    std::istringstream lines{std::string(record)};
    for (std::string line; std::getline(lines, line);) {
      deadline.check();
      if (line.starts_with(estimate_mark)) {
        estimates_.push_back(read_estimate(line));
        continue;
      }
      Derivation derivation = read_derivation(line);
      ensure(library.is_sound(derivation), "a saved card follows from those before it");
      library.add(std::move(derivation));
    }
  });
  autosave_.emplace(journal_, [this] { save(); });
}

void SavedCards::add(const Derivation& derivation) {
  std::string line = std::to_string(derivation.move);
  for (const PlacedCard& placed : derivation.threats)
    line += fmt::format(" {} {} {}", placed.card, placed.isometry, std::size_t{placed.shift});
  add_line(line);
}

void SavedCards::add(const CostEstimate& estimate) {
  add_line(fmt::format("{}{} {}", estimate_mark, estimate.key, estimate.cost));
}

void SavedCards::add_line(const std::string& line) {
  const std::lock_guard lock(mutex_);
  unsaved_ += line + '\n';
}

void SavedCards::save() {
  std::unique_lock lock(mutex_);
  const std::string record = std::exchange(unsaved_, {});
  lock.unlock();
  if (!record.empty()) journal_.append(record);
}

}  // namespace pairproof::positional
