// A position as the Maker-Breaker search sees it: only the lines that have no O, and X's stones on them.
#pragma once

#include <algorithm>
#include <cmath>

#include "encoder/positional/rules/cell_set.hpp"
#include "encoder/positional/solver/proof.hpp"

namespace pairproof::positional {

template <class Set>
struct State {
  std::vector<Set> lines;  // whole, with X's stones
  Set stones;              // X's

  [[nodiscard]] State after_maker(Cell cell) const { return {lines, stones | Set(cell)}; }

  [[nodiscard]] State after_breaker(const Set& cells) const {
    State next{{}, stones};
    next.lines.reserve(lines.size());
    std::ranges::copy_if(lines, std::back_inserter(next.lines),
                         [&](const Set& line) { return (line & cells).empty(); });
    return next;
  }

  // The cells of the lines. They determine the lines, since a line inside them has no O.
  [[nodiscard]] Set live() const {
    Set cells;
    for (const Set& line : lines) cells |= line;
    return cells;
  }

  [[nodiscard]] std::vector<Set> free_lines() const {
    std::vector<Set> free = lines;
    for (Set& line : free) line = line - stones;
    return free;
  }

  static std::uint64_t weight(std::size_t free) {
    return std::uint64_t{1} << (potential_bits - std::min(free, potential_bits));
  }

  // Erdős and Selfridge's: with X to move, O wins if it is below weight(1).
  [[nodiscard]] std::uint64_t potential() const {
    std::uint64_t sum = 0;
    for (const Set& line : lines) sum += weight((line - stones).size());
    return sum;
  }
};

// The moves of a state. A cell dominates another if it lies on every line that the other does, and is
// then at least as good a move for either player.
template <class Set>
class MoveOrder {
 public:
  MoveOrder(const State<Set>& state, std::size_t cells) : free_(state.live() - state.stones), facts_(cells) {
    for (const Cell cell : free_) facts_[cell].dominators = free_;
    for (const Set& line : state.lines) {
      const Set free = line - state.stones;
      const std::uint64_t weight = State<Set>::weight(free.size());
      for (const Cell cell : free) {
        facts_[cell].dominators &= free;
        facts_[cell].weight += weight;
      }
    }
  }

  [[nodiscard]] const Set& dominators(Cell cell) const { return facts_[cell].dominators; }  // itself included

  // The moves that need trying, heaviest first: of cells on the same lines, only the first.
  [[nodiscard]] Cells best_first() const {
    Cells moves;
    for (const Cell cell : free_) {
      bool needed = true;
      for (const Cell other : dominators(cell)) needed = needed && other >= cell && dominators(other).has(cell);
      if (needed) moves.push_back(cell);
    }
    std::ranges::stable_sort(moves, std::greater(), [&](Cell cell) { return facts_[cell].weight; });
    return moves;
  }

  // Pairs of cells that lie on exactly the same lines. Pairing them costs Breaker nothing.
  [[nodiscard]] Pairs twins() const {
    Pairs pairs;
    Set taken;
    for (const Cell cell : free_) {
      if (!(dominators(cell) & taken).empty()) continue;
      for (const Cell other : dominators(cell)) {
        if (other <= cell || !dominators(other).has(cell)) continue;
        pairs.emplace_back(cell, other);
        taken |= Set(cell) | Set(other);
        break;
      }
    }
    return pairs;
  }

 private:
  struct Facts {
    Set dominators;
    std::uint64_t weight = 0;
  };

  Set free_;
  std::vector<Facts> facts_;
};

}  // namespace pairproof::positional
