#include "encoder/core/picture.hpp"

#include "encoder/support/errors.hpp"

namespace pairproof {

Mark label_mark(const std::string& word) { return {word, word == "." ? "" : word}; }

Picture::Picture(const Board& board, std::vector<Mark> by_cell) : layout(board), marks(std::move(by_cell)) {
  ensure(marks.size() == layout.size(), "a picture has a mark for each cell");
}

Picture::Picture(const Board& board, const std::vector<std::string>& labels)
    : Picture(board, std::vector<Mark>(labels.size())) {
  for (const Cell cell : board.cells()) marks[cell] = label_mark(labels[cell]);
}

long Picture::number(Axis axis, std::size_t index) const {
  if (numbers.empty()) return static_cast<long>(index) + 1;
  if (axis == Axis::layer) return numbers.front().at(index);
  return numbers.at(numbers.size() - (axis == Axis::row ? 2 : 1)).at(index);
}

std::string Picture::heading(Axis axis, std::size_t index) const {
  const long called = number(axis, index);
  return called == left_out ? "..." : (axis == Axis::row ? "r" : "c") + std::to_string(called);
}

}  // namespace pairproof
