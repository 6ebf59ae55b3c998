// Mends a pairing that nearly works, by local search. Each step takes a line that is not blocked and puts a
// pair in it, or O's next stone, where that blocks the most and spoils the least. Lines that stay unblocked
// gain weight, which fades. It finds pairs that serve many lines at once, as polyominoes need, and that no
// matching would try.
#pragma once

#include <array>

#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

class PairWalk {
 public:
  static constexpr std::size_t max_lines = 512;

  struct Attempt {
    Pairs pairs;
    bool has_stone = false;     // O is to move
    std::optional<Cell> stone;  // where it goes; none if the pairs do without it
    std::size_t steps = 0;      // that are left
  };

  explicit PairWalk(std::size_t cells) : spots_(cells), scores_(cells), through_(cells), blocked_by_(cells) {}

  void clear_lines();
  template <class Free>
  void add_line(const Free& free) {
    for (const Cell cell : free) cells_.push_back(cell);
    ends_.push_back(cells_.size());
  }

  // Walks on from the attempt's pairs and stone. If it returns true they block every line, and none is
  // needless.
  bool walk(Attempt& attempt);

 private:
  template <std::size_t Words>
  class Walker;
  using LineMask = std::array<Mask, max_lines / 64>;
  struct Spot {
    std::optional<Cell> partner;  // itself for the stone
    std::size_t kept_until = 0;   // the step until which it should stay as it is
  };

  Cells cells_;                    // of all the lines, end to end
  std::vector<std::size_t> ends_;  // of each line in cells_
  std::vector<Spot> spots_;
  std::vector<std::int64_t> scores_;            // by cell, within one step
  std::vector<LineMask> through_, blocked_by_;  // by cell: its lines, and those that its pair blocks
  std::uint64_t random_ = 0;
};

// How often a walk succeeds depends on the game and on the position. So positions that are alike share an
// account of steps, which grows with each success.
class WalkBudget {
 public:
  WalkBudget();

  std::size_t grant(std::size_t account);  // the steps for one walk; 0 if it is not worth any
  // Returns the work that those steps were.
  std::size_t settle(std::size_t account, std::size_t steps, bool has_succeeded);

 private:
  std::size_t& credit_of(std::size_t account) { return credits_[std::min(account, credits_.size() - 1)]; }

  std::array<std::size_t, 64> credits_{};
};

}  // namespace pairproof::positional
