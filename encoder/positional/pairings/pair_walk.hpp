// Mends a pairing that nearly works, by local search. Each step takes a line that is not blocked and puts a
// pair in it, or O's next stone, where that blocks the most and spoils the least. Lines that stay unblocked
// gain weight, which fades. It finds pairs that serve many lines at once, as polyominoes need, and that no
// matching would try.
#pragma once

#include <array>
#include <span>

#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

class PairWalk {
 public:
  // With more, a step is too slow for the leaves of a search.
  static constexpr std::size_t max_leaf_lines = 512;

  struct Attempt {
    Pairs pairs;
    bool has_stone = false;     // O is to move
    std::optional<Cell> stone;  // where it goes; none if the pairs do without it
    std::size_t steps = 0;      // that are left
    Cells barred;               // for the pairs and the stone, which must not start there
  };

  explicit PairWalk(std::size_t cells) : board_size_(cells) {}

  void clear_lines();  // the lines serve any number of walks, and may change only after this
  template <class Free>
  void add_line(const Free& free) {
    for (const Cell cell : free) cells_.push_back(cell);
    ends_.push_back(cells_.size());
  }

  // Walks on from the attempt's pairs and stone. If it returns true they block every line, and none is
  // needless.
  bool walk(Attempt& attempt);
  // At most, in operations on words.
  [[nodiscard]] std::size_t work_of_a_step() const;

 private:
  template <std::size_t Words>
  class Walker;

  [[nodiscard]] std::span<const Cell> cells_of(std::size_t line) const {
    const std::size_t begin = line == 0 ? 0 : ends_[line - 1];
    return {cells_.data() + begin, ends_[line] - begin};
  }

  void index_lines(std::size_t words);

  std::size_t board_size_;
  Cells cells_;                    // of all the lines, end to end
  std::vector<std::size_t> ends_;  // of each line in cells_
  // So many words of lines for each cell, and then a row with none. The first walk fills it.
  std::vector<Mask> through_;
  std::uint64_t random_ = 0;
};

// How often a walk succeeds depends on the game and on the position. So positions that are alike share an
// account of steps, which grows with each success.
class WalkBudget {
 public:
  explicit WalkBudget(std::size_t steps_for_a_leaf = 1000);  // what one is worth

  std::size_t grant(std::size_t account);  // the steps for one walk; 0 if it is not worth any
  // Returns the work that those steps were.
  std::size_t settle(std::size_t account, std::size_t steps, bool has_succeeded);

 private:
  std::size_t& credit_of(std::size_t account) { return credits_[std::min(account, credits_.size() - 1)]; }

  std::size_t steps_for_a_leaf_;
  std::array<std::size_t, 64> credits_{};
};

}  // namespace pairproof::positional
