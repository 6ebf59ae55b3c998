// A set of cells in a fixed number of words. The searches are written once and built for a few widths,
// since on a board of at most 64 cells every operation is then one instruction.
#pragma once

#include <array>
#include <functional>
#include <type_traits>

#include "encoder/board/board.hpp"

namespace pairproof::positional {

inline constexpr std::size_t max_search_cells = 4096;  // docs/tictactoe.md states this too

template <std::size_t Words>
class CellSet {
 public:
  static constexpr std::size_t capacity = 64 * Words;

  CellSet() = default;
  explicit CellSet(Cell cell) { words_[cell / 64] = bit(cell % 64); }
  explicit CellSet(const Cells& cells) {
    for (const Cell cell : cells) words_[cell / 64] |= bit(cell % 64);
  }

  friend CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
  friend CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
  friend CellSet operator-(CellSet a, const CellSet& b) {
    return a.combine(b, [](Mask x, Mask y) { return x & ~y; });
  }
  CellSet& operator|=(const CellSet& other) { return combine(other, std::bit_or()); }
  CellSet& operator&=(const CellSet& other) { return combine(other, std::bit_and()); }
  friend bool operator==(const CellSet& a, const CellSet& b) { return (a - b).empty() && (b - a).empty(); }

  [[nodiscard]] bool has(Cell cell) const { return contains(words_[cell / 64], cell % 64); }
  [[nodiscard]] bool includes(const CellSet& other) const { return (other - *this).empty(); }
  [[nodiscard]] bool empty() const {
    Mask any = 0;
    for (const Mask word : words_) any |= word;
    return any == 0;
  }
  [[nodiscard]] std::size_t size() const {
    std::size_t sum = 0;
#pragma GCC unroll 8
    for (const Mask word : words_) sum += Words > 8 && word == 0 ? 0 : count(word);
    return sum;
  }

  // With each cell so many further on, and the last ones around at the start.
  [[nodiscard]] CellSet rotated(std::size_t cells) const {
    std::array<Mask, 2 * Words> twice;
    for (std::size_t word = 0; word < Words; ++word) twice[word] = twice[Words + word] = words_[word];
    const Mask* const from = &twice[Words - 1 - cells / 64];
    CellSet set;
    for (std::size_t word = 0; word < Words; ++word)
      set.words_[word] = from[word + 1] << cells % 64 | from[word] >> 1 >> (63 - cells % 64);
    return set;
  }

  class Iterator {
   public:
    explicit Iterator(const CellSet& set) : set_(set), rest_(set.words_[0]) { skip_empty_words(); }
    Cell operator*() const { return Cell(64 * word_ + first(rest_)); }
    void operator++() {
      rest_ &= rest_ - 1;
      skip_empty_words();
    }
    bool operator!=(std::nullptr_t /*end*/) const { return rest_ != 0; }

   private:
    void skip_empty_words() {
      while (rest_ == 0 && word_ + 1 < Words) rest_ = set_.words_[++word_];
    }
    const CellSet& set_;
    std::size_t word_ = 0;
    Mask rest_;
  };
  [[nodiscard]] Iterator begin() const { return Iterator(*this); }
  [[nodiscard]] std::nullptr_t end() const { return nullptr; }
  [[nodiscard]] Cell front() const { return *begin(); }

 private:
  template <class Operation>
  CellSet& combine(const CellSet& other, Operation operation) {
#pragma GCC unroll 8
    for (std::size_t word = 0; word < Words; ++word) words_[word] = operation(words_[word], other.words_[word]);
    return *this;
  }

  std::array<Mask, Words> words_{};
};

// Calls `use` with an empty set of the narrowest width that holds `cells` cells.
template <class Use>
auto with_cell_set(std::size_t cells, Use use) {
  if (cells <= 64) return use(CellSet<1>());
  if (cells <= 128) return use(CellSet<2>());
  if (cells <= 512) return use(CellSet<8>());
  return use(CellSet<max_search_cells / 64>());
}

}  // namespace pairproof::positional
