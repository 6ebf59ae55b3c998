#include "encoder/core/exhibit.hpp"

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

}  // namespace pairproof
