// The blocks that a cover may choose from, with an index that tells at once which of them are ruled out.
#pragma once

#include <unordered_map>

#include "encoder/positional/rules/placed_block.hpp"

namespace pairproof::positional {

class BlockCatalogue {
 public:
  using Subset = std::vector<Mask>;  // a bit for each block

  // The most blocks that are worth their memory on this board.
  static std::size_t capacity(const Board& board);

  BlockCatalogue(const Board& board, std::vector<PlacedBlock> blocks);

  [[nodiscard]] const std::vector<PlacedBlock>& blocks() const { return blocks_; }
  [[nodiscard]] Subset none() const { return Subset(words_); }
  // Each adds blocks to `subset`: those with a cell, with a line, or with any cell or line of one block.
  void add_with_cell(Subset& subset, Cell cell) const { unite(subset, with_cell_[cell]); }
  void add_with_line(Subset& subset, std::size_t line) const { unite(subset, with_line_[line]); }
  void add_rivals(Subset& subset, std::uint32_t block);
  void list_others(const Subset& subset, std::vector<std::uint32_t>& others) const;

 private:
  static void unite(Subset& subset, const Subset& more);

  std::vector<PlacedBlock> blocks_;
  std::size_t words_;
  std::vector<Subset> with_cell_, with_line_;
  std::unordered_map<std::uint32_t, Subset> rivals_;  // of the blocks that were asked about of late
};

}  // namespace pairproof::positional
