// A bipartite matching that gives two free cells of its own to each line that has neither an O nor a block, as
// far as that can be done. Unlike a library's, it is mended and not made anew when blocks come and go.
#pragma once

#include "encoder/positional/rules/placed_block.hpp"

namespace pairproof::positional {

class LineMatching {
 public:
  LineMatching(const Board& board, const Position& position);

  // After either of these two, `mend` is due.
  void add(const PlacedBlock& block);  // which must fit
  void remove(const PlacedBlock& block);
  void mend();

  [[nodiscard]] std::size_t shortage() const { return shortage_; }  // in cells
  [[nodiscard]] bool needs_pair(std::size_t line) const { return lines_[line].needs_pair; }
  // The crowded lines break Hall's condition: they need `shortage` more cells than they have between them.
  [[nodiscard]] bool is_crowded(std::size_t line) const { return lines_[line].is_crowded; }
  [[nodiscard]] bool is_free(Cell cell) const { return owners_[cell] != gone; }
  [[nodiscard]] bool fits(const PlacedBlock& block) const;
  // The most by which the block could lower the shortage; it may be below 0.
  [[nodiscard]] int max_gain(const PlacedBlock& block) const;
  [[nodiscard]] Sets pairs() const;  // if there is no shortage

 private:
  static constexpr std::uint32_t unmatched = max_lines, gone = max_lines + 1;

  struct Need {
    std::uint8_t lacks = 0;
    bool needs_pair = false;  // it has neither an O nor a block
    bool is_crowded = false;  // it was asked in vain to find another cell
  };

  bool augment(std::uint32_t line);

  const Board* board_;
  std::vector<std::uint32_t> owners_;  // by cell: a line, `unmatched` or `gone`
  std::vector<Need> lines_;
  std::vector<std::uint32_t> asked_;  // in the search for one cell
  std::size_t shortage_ = 0;
};

}  // namespace pairproof::positional
