#include "encoder/positional/blocks/block_catalogue.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t max_catalogue_blocks = 200'000;
constexpr std::size_t max_index_bits = std::size_t{1} << 28;
constexpr std::size_t max_remembered_rivals = 512;  // more than any cover has blocks
constexpr std::size_t blocks_in_a_word = 64;

}  // namespace

std::size_t BlockCatalogue::capacity(const Board& board) {
  return std::min(max_catalogue_blocks, max_index_bits / (board.size() + board.lines.size()));
}

BlockCatalogue::BlockCatalogue(const Board& board, std::vector<PlacedBlock> blocks)
    : blocks_(std::move(blocks)),
      words_((blocks_.size() + blocks_in_a_word - 1) / blocks_in_a_word),
      with_cell_(board.size(), none()),
      with_line_(board.lines.size(), none()) {
  for (std::size_t block = 0; block < blocks_.size(); ++block) {
    const auto enter = [&](Subset& subset) {
      subset[block / blocks_in_a_word] |= bit(block % blocks_in_a_word);
    };
    for (const Cell cell : blocks_[block].cells) enter(with_cell_[cell]);
    for (const std::size_t line : blocks_[block].lines) enter(with_line_[line]);
  }
}

void BlockCatalogue::add_rivals(Subset& subset, std::uint32_t block) {
  if (rivals_.size() > max_remembered_rivals) rivals_.clear();
  const auto [entry, is_new] = rivals_.try_emplace(block, words_);
  if (is_new) {
    for (const Cell cell : blocks_[block].cells) add_with_cell(entry->second, cell);
    for (const std::size_t line : blocks_[block].lines) add_with_line(entry->second, line);
  }
  unite(subset, entry->second);
}

void BlockCatalogue::list_others(const Subset& subset, std::vector<std::uint32_t>& others) const {
  others.clear();
  for (std::size_t word = 0; word < words_; ++word) {
    for (const std::size_t place : Members<>{~subset[word]}) {
      const std::size_t block = word * blocks_in_a_word + place;
      if (block < blocks_.size()) others.push_back(static_cast<std::uint32_t>(block));
    }
  }
}

void BlockCatalogue::unite(Subset& subset, const Subset& more) {
  std::ranges::transform(subset, more, subset.begin(), std::bit_or());
}

}  // namespace pairproof::positional
