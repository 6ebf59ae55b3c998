// The room that is left for pieces, on bit masks. It decides which moves are legal unless the rules have
// `forbid`, `copies` or `gravity`; and if no line ends the game either, it decides who wins.
#pragma once

#include <atomic>

#include "encoder/placement/rules/game.hpp"

namespace pairproof::placement {

class Room {
 public:
  Room(const SmallGame& game, const Group& symmetries);

  static bool decides_moves(const Rules& rules) {
    return rules.forbid == Forbid::nothing && !rules.copies && rules.below.empty();
  }
  static bool decides_winner(const Rules& rules) { return decides_moves(rules) && rules.ends == Ends::never; }

  [[nodiscard]] std::size_t free_spots(Mask empty, std::size_t player) const {
    std::size_t spots = 0;
    for (const Shifts& shifts : shifts_[player]) spots += count(shifts.starts_in(empty));
    return spots;
  }

  // The same for two sets of empty cells only if the game ends alike from both, at the same point of a turn.
  [[nodiscard]] std::uint64_t hash(Mask empty) const;

 private:
  // The spots that are shifts of one another, so that all of them can be tried at once.
  struct Shifts {
    Mask pattern;  // with its first cell at 0
    Mask starts;   // their first cells

    [[nodiscard]] Mask starts_in(Mask empty) const;
    [[nodiscard]] Mask starts_touching(Mask cells) const;
    [[nodiscard]] Mask cells_of(Mask some_starts) const;
  };
  using ByteImages = std::vector<std::array<Mask, 256>>;  // of a set of cells, a byte at a time

  [[nodiscard]] Mask coverable(Mask empty) const;
  [[nodiscard]] Mask first_component(Mask room) const;
  [[nodiscard]] std::uint64_t grundy_value(Mask component) const;

  std::array<std::vector<Shifts>, 2> shifts_;  // of each player
  std::vector<ByteImages> images_;             // under each symmetry
  bool is_impartial_;  // both have the same moves, one in a turn, and the last to move wins
  mutable std::vector<std::atomic<std::uint64_t>>
      values_;  // a cache: the hash of a component, with its value in the lowest byte
};

inline Mask Room::Shifts::starts_in(Mask empty) const {
  Mask free = starts;
  for (const std::size_t offset : Members<>{pattern}) free &= empty >> offset;
  return free;
}

}  // namespace pairproof::placement
