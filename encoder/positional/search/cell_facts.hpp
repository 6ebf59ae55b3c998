// What one pass over the live lines tells of every move. A cell dominates another if it lies on every live line
// that the other does, and is then at least as good a move for either player.
#pragma once

#include "encoder/positional/search/search_context.hpp"

namespace pairproof::positional {

template <class Set>
class CellFacts {
 public:
  void survey(const State<Set>& state, const SearchContext& shared) {
    facts_.resize(shared.cells);
    live_ = state.live_cells();
    for (const Cell cell : live_) facts_[cell] = {live_};
    kept_hashes_ = 0;
    advantage_ = 0;
    for (const Player player : {Player::x, Player::o}) {
      const double share = player == Player::x ? 1 : shared.tuning.o_line_share;
      const std::size_t most = player == Player::x ? state.stones_left_after_move() : unlimited_stones;
      for (const LiveLine<Set>& line : state.lines[player]) {
        const double weight = share * shared.line_weights[line.lacks];
        const std::uint64_t kept = line.lacks <= most ? line.hash : 0;
        const std::uint64_t advanced = player == state.mover ? line.hash : 0;
        advantage_ += player == Player::x ? weight : -weight;
        kept_hashes_ += kept;
        for (const Cell cell : line.free) {
          Facts& facts = facts_[cell];
          facts.dominators &= line.free;
          facts.weight += weight;
          facts.kept_hashes += kept;
          facts.advanced_hashes += advanced;
        }
      }
    }
  }

  [[nodiscard]] const Set& live() const { return live_; }
  [[nodiscard]] double advantage() const { return advantage_; }  // X's, in potential
  [[nodiscard]] double weight(Cell cell) const { return live_.has(cell) ? facts_[cell].weight : 0; }
  [[nodiscard]] const Set& dominators(Cell cell) const { return facts_[cell].dominators; }  // itself included

  [[nodiscard]] std::uint64_t key_after(const State<Set>& state, Cell move) const {
    std::uint64_t hashes = kept_hashes_;
    if (live_.has(move)) hashes += facts_[move].advanced_hashes * factor_of(move) - facts_[move].kept_hashes;
    return key_of(hashes, other(state.mover), state.stones_left_after_move());
  }

  // The moves that need trying: of cells on the same lines, only the first.
  [[nodiscard]] Set undominated() const {
    Set moves;
    for (const Cell cell : live_) {
      bool is_needed = true;
      for (const Cell rival : dominators(cell))
        is_needed = is_needed && rival >= cell && dominators(rival).has(cell);
      if (is_needed) moves |= Set(cell);
    }
    return moves;
  }

  // Pairs of cells that lie on exactly the same lines. Pairing them costs Breaker nothing.
  [[nodiscard]] Pairs twins() const {
    Pairs pairs;
    Set taken;
    for (const Cell cell : live_) {
      if (!(dominators(cell) & taken).empty()) continue;
      for (const Cell rival : dominators(cell)) {
        if (rival <= cell || !dominators(rival).has(cell)) continue;
        pairs.emplace_back(cell, rival);
        taken |= Set(cell) | Set(rival);
        break;
      }
    }
    return pairs;
  }

 private:
  struct Facts {
    Set dominators;
    double weight = 0;
    // Of the lines through the cell: those that would outlive a move elsewhere, and those of the mover.
    std::uint64_t kept_hashes = 0, advanced_hashes = 0;
  };

  Set live_;
  std::vector<Facts> facts_;
  std::uint64_t kept_hashes_ = 0;
  double advantage_ = 0;
};

template <class Set>
Set cells_of(const Pairs& pairs) {
  Set cells;
  for (const auto& [a, b] : pairs) cells |= Set(a) | Set(b);
  return cells;
}

}  // namespace pairproof::positional
