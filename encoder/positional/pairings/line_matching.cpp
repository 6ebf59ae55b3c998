#include "encoder/positional/pairings/line_matching.hpp"

namespace pairproof::positional {

LineMatching::LineMatching(const Board& board, const Position& position) : board_(&board) {
  for (const char mark : position) owners_.push_back(mark == '.' ? unmatched : gone);
  for (const Line& line : board.lines) {
    const bool is_open = std::ranges::none_of(line.cells, [&](Cell cell) { return position[cell] == 'O'; });
    lines_.push_back(is_open ? Need{.lacks = 2, .needs_pair = true} : Need());
  }
  mend();
}

void LineMatching::add(const PlacedBlock& block) {
  for (const Cell cell : block.cells) {
    if (owners_[cell] < unmatched) ++lines_[owners_[cell]].lacks;
    owners_[cell] = gone;
  }
  for (const std::uint32_t line : block.lines) {
    for (const Cell cell : board_->lines[line].cells) {
      if (owners_[cell] == line) owners_[cell] = unmatched;
    }
    lines_[line] = {};
  }
}

void LineMatching::remove(const PlacedBlock& block) {
  for (const Cell cell : block.cells) owners_[cell] = unmatched;
  for (const std::uint32_t line : block.lines) lines_[line] = {.lacks = 2, .needs_pair = true};
}

void LineMatching::mend() {
  shortage_ = 0;
  for (Need& need : lines_) need.is_crowded = false;
  for (std::uint32_t line = 0; line < lines_.size(); ++line) {
    while (lines_[line].lacks > 0 && augment(line)) {
      --lines_[line].lacks;
      for (const std::uint32_t asked : asked_) lines_[asked].is_crowded = false;
      asked_.clear();
    }
    asked_.clear();  // where a search has failed, all later ones will
    shortage_ += lines_[line].lacks;
  }
}

bool LineMatching::fits(const PlacedBlock& block) const {
  return std::ranges::all_of(block.cells, [&](Cell cell) { return is_free(cell); }) &&
         std::ranges::all_of(block.lines, [&](std::size_t line) { return needs_pair(line); });
}

int LineMatching::max_gain(const PlacedBlock& block) const {
  int relief = 0;
  for (const std::size_t line : block.lines) relief += lines_[line].is_crowded ? 2 : 0;
  for (const Cell cell : block.cells)
    relief -= owners_[cell] < unmatched && lines_[owners_[cell]].is_crowded ? 1 : 0;
  return relief;
}

Sets LineMatching::pairs() const {
  Sets all;
  for (std::size_t line = 0; line < lines_.size(); ++line) {
    if (!needs_pair(line)) continue;
    all.push_back(board_->lines[line].cells);
    std::erase_if(all.back(), [&](Cell cell) { return owners_[cell] != line; });
  }
  return all;
}

// One more cell for the line: an unmatched one, or one whose owner finds another.
bool LineMatching::augment(std::uint32_t line) {
  if (lines_[line].is_crowded) return false;
  lines_[line].is_crowded = true;
  asked_.push_back(line);
  const Cells& cells = board_->lines[line].cells;
  auto found = std::ranges::find_if(cells, [&](Cell cell) { return owners_[cell] == unmatched; });
  if (found == cells.end())
    found = std::ranges::find_if(cells, [&](Cell cell) { return is_free(cell) && augment(owners_[cell]); });
  if (found == cells.end()) return false;
  owners_[*found] = line;
  return true;
}

}  // namespace pairproof::positional
