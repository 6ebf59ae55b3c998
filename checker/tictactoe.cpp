// Reads the name of a tic-tac-toe board.
#include <algorithm>

#include "checker/board.hpp"

namespace checker {
namespace {

constexpr std::size_t max_dimensions = 6;

std::vector<std::size_t> read_sides(const Line& line, const std::string& word) {
  std::vector<std::size_t> sides;
  for (const std::string& part : parts_of(word, 'x')) sides.push_back(as_size(line.to_natural(part)));
  require(sides.size() >= 2 && std::ranges::min(sides) > 0, line, "expected a size such as 4x4");
  require<Exit::limit>(sides.size() <= max_dimensions, line, "more than the limit of ", max_dimensions,
                       " dimensions");
  return sides;
}

}  // namespace

Board read_tictactoe(const Line& line, std::size_t first) {
  Grid grid;
  grid.torus = line.words.size() == first + 4 && line.word(first + 3) == "torus";
  const std::string lines = line.words.size() == first + (grid.torus ? 4 : 3) ? line.word(first + 2) : "";
  require(
      line.word(first) == "tictactoe" && (lines.starts_with("k=") || lines.starts_with("shape=")), line,
      "expected a game such as 'tictactoe 4x4 k=4', 'tictactoe 4x4 k=4 torus' or 'tictactoe 6x6 shape=XX/X.'");
  grid.sides = read_sides(line, line.word(first + 1));
  const std::string value = lines.substr(lines.find('=') + 1);
  if (lines.starts_with("k=")) {
    grid.length = as_size(line.to_natural(value));
    require(grid.length > 0, line, "a line needs a cell");
  } else {
    require(grid.sides.size() == 2, line, "a shape needs a flat board");
    grid.shapes = read_orientations(line, value);
  }
  return make_board(line, grid);
}

}  // namespace checker
