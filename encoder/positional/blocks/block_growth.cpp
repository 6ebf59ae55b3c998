#include "encoder/positional/blocks/block_growth.hpp"

#include <deque>
#include <map>
#include <unordered_set>

#include "encoder/board/symmetry.hpp"
#include "encoder/positional/blocks/small_game.hpp"
#include "encoder/support/hashing.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t min_block_set = 3;
constexpr std::size_t max_played_blocks = 50'000;

// No set is a mere pair, and each cell is a crossing. O wins many other blocks too, but they are mostly smaller
// ones with a loose end, and a cover takes several times as long with them.
bool is_close_knit(const std::vector<Mask>& sets, std::size_t cells) {
  Mask met = 0;
  Mask crossings = 0;
  for (const Mask set : sets) {
    if (count(set) < min_block_set) return false;
    crossings |= met & set;
    met |= set;
  }
  return count(crossings) == cells;
}

class BlockGrowth {
 public:
  BlockGrowth(const Board& board, const Group& group)
      : board_(board), group_(group), through_(lines_by_cell(board)) {
    for (std::uint32_t line = 0; line < board.lines.size(); ++line)
      numbers_.emplace(board.lines[line].cells, line);
  }

  std::vector<PlacedBlock> run(const std::vector<PlacedBlock>& seeds, std::size_t limit,
                               const Deadline& deadline) && {
    for (const PlacedBlock& seed : seeds) {
      if (won_.size() < limit && !met_.contains(key_of(seed))) keep(seed);
    }
    for (; !waiting_.empty() && won_.size() < limit && played_ < max_played_blocks; waiting_.pop_front()) {
      deadline.check();
      try_larger(waiting_.front());
      try_smaller(waiting_.front());
    }
    return std::move(won_);
  }

 private:
  // A clash can only lose a block.
  static std::uint64_t key_of(const PlacedBlock& block) {
    std::uint64_t key = 0;
    for (const Cell cell : block.cells) key += scrambled(cell);
    for (const std::size_t line : block.lines) key += scrambled(max_cells + line);
    return key;
  }

  // The line's image under each symmetry.
  const std::vector<std::uint32_t>& images_of(std::uint32_t line) {
    std::vector<std::uint32_t>& images = line_images_[line];
    while (images.size() < group_.size())
      images.push_back(numbers_.at(image_of_line(group_[images.size()], board_.lines[line].cells)));
    return images;
  }

  // Its images keep the order of its lines, so that many of them share one proof in a certificate.
  void keep(const PlacedBlock& block) {
    waiting_.push_back(block);
    PlacedBlock image;
    for (std::size_t symmetry = 0; symmetry < group_.size(); ++symmetry) {
      image = block;
      for (Cell& cell : image.cells) cell = Cell(group_[symmetry][cell]);
      for (std::uint32_t& line : image.lines) line = images_of(line)[symmetry];
      if (met_.insert(key_of(image)).second) won_.push_back(image);
    }
  }

  void try_block(const PlacedBlock& block) {
    const bool is_dense = 3 * block.lines.size() > 2 * block.cells.size();
    if (!is_dense || block.cells.size() > max_block_cells || block.lines.size() > max_small_game) return;
    if (met_.contains(key_of(block))) return;
    std::vector<Mask> sets(block.lines.size());
    for (std::size_t set = 0; set < sets.size(); ++set) {
      const Cells& line = board_.lines[block.lines[set]].cells;
      for (std::size_t i = 0; i < block.cells.size(); ++i)
        sets[set] |= std::binary_search(line.begin(), line.end(), block.cells[i]) ? bit(i) : 0;
    }
    if (!is_close_knit(sets, block.cells.size())) return;
    ++played_;
    if (o_wins_small_game(sets)) return keep(block);
    met_.insert(key_of(block));
  }

  void try_larger(const PlacedBlock& block) {
    std::map<std::uint32_t, std::size_t> shared;  // with the block's cells, by line
    for (const Cell cell : block.cells) {
      for (const std::uint32_t line : through_[cell]) ++shared[line];
    }
    for (const std::uint32_t line : block.lines) shared.erase(line);
    for (const auto& [line, cells] : shared) {
      if (cells + 1 < min_block_set) continue;
      PlacedBlock larger = block;
      larger.lines.push_back(line);
      try_block(larger);
      larger.cells.emplace_back();
      for (const Cell cell : board_.lines[line].cells) {
        larger.cells.back() = cell;
        if (std::ranges::count(block.cells, cell) == 0) try_block(larger);
      }
    }
  }

  void try_smaller(const PlacedBlock& block) {
    for (const Cell cell : block.cells) {
      PlacedBlock smaller = block;
      std::erase(smaller.cells, cell);
      try_block(smaller);
      for (const std::uint32_t line : through_[cell]) {
        smaller.lines = block.lines;
        if (std::erase(smaller.lines, line) > 0) try_block(smaller);
      }
    }
  }

  const Board& board_;
  const Group& group_;
  Incidence through_;                       // by cell: its lines
  std::map<Cells, std::uint32_t> numbers_;  // of the lines
  std::map<std::uint32_t, std::vector<std::uint32_t>> line_images_;
  std::unordered_set<std::uint64_t> met_;  // the keys of all blocks that have a verdict
  std::vector<PlacedBlock> won_;
  std::deque<PlacedBlock> waiting_;  // one of each class, until its neighbours are tried
  std::size_t played_ = 0;
};

}  // namespace

std::vector<PlacedBlock> grow_blocks(const Board& board, const Group& group,
                                     const std::vector<PlacedBlock>& seeds, std::size_t limit,
                                     const Deadline& deadline) {
  return BlockGrowth(board, group).run(seeds, limit, deadline);
}

}  // namespace pairproof::positional
