#include "encoder/board/board.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "encoder/support/format.hpp"

namespace pairproof {
namespace {

using Offset = std::vector<std::ptrdiff_t>;

class GridBuilder {
 public:
  explicit GridBuilder(const GridShape& shape) : shape_(shape), axes_(shape.sides.size()) {
    board_.sides = shape.sides;
    board_.names.resize(
        std::accumulate(shape.sides.begin(), shape.sides.end(), std::size_t{1}, std::multiplies()));
    for (const Cell cell : board_.cells()) {
      const std::size_t row = cell / board_.columns();
      if (axes_ > 2) board_.names[cell] = fmt::format("l{}", row / board_.rows() + 1);
      board_.names[cell] += fmt::format("r{}c{}", row % board_.rows() + 1, cell % board_.columns() + 1);
    }
  }

  // Lines are numbered as they are added, so those that wrap around come after the others of their kind.
  Board build() {
    add_all(false);
    if (shape_.torus) add_all(true);
    return std::move(board_);
  }

 private:
  void add_all(bool wrap) {
    for (const Shape& shape : shape_.shapes) {
      std::vector<Offset> offsets;
      for (const Point point : shape) offsets.push_back({point.row, point.column});
      add_everywhere(offsets, "shape", wrap);
    }
    if (!shape_.shapes.empty()) return;
    // Counting in base 3, with the digits 0, 1 and -1, gives each direction and its opposite.
    std::size_t codes = 1;
    for (std::size_t axis = 0; axis < axes_; ++axis) codes *= 3;
    steps_taken_.clear();
    for (std::size_t code = 1; code < codes; ++code) {
      Offset step(axes_);
      for (std::size_t axis = axes_, rest = code; axis-- > 0; rest /= 3) {
        step[axis] = rest % 3 == 2 ? -1 : static_cast<std::ptrdiff_t>(rest % 3);
      }
      if (*std::ranges::find_if(step, [](std::ptrdiff_t part) { return part != 0; }) == 1)
        add_straight(step, wrap);
    }
    if (!shape_.squares) return;
    for (std::size_t one = 0; one < axes_; ++one) {
      for (std::size_t other = one + 1; other < axes_; ++other) {
        std::vector<Offset> block(4, Offset(axes_));
        for (std::size_t corner = 0; corner < 4; ++corner) {
          block[corner][one] = corner % 2 == 0 ? 0 : 1;
          block[corner][other] = corner < 2 ? 0 : 1;
        }
        add_everywhere(block, "square", wrap);
      }
    }
  }

  void add_straight(const Offset& step, bool wrap) {
    const bool diagonal = static_cast<std::size_t>(std::ranges::count(step, 0)) + 1 < axes_;
    if (diagonal && !shape_.diagonals) return;
    const bool is_new = steps_taken_.insert(*moved(Cell(0), step, true)).second;
    if (wrap && !is_new) return;
    std::string kind = "pillar";
    if (step[axes_ - 1] != 0) kind = "row";
    if (step[axes_ - 2] != 0) kind = "column";
    walk_everywhere(step, diagonal ? "diagonal" : kind, wrap);
  }

  // A walk that comes back to its start is a ring. From its other cells it gives the same line, or again none.
  void walk_everywhere(const Offset& step, const std::string& kind, bool wrap) {
    Offset span = step;
    for (std::ptrdiff_t& part : span) part *= static_cast<std::ptrdiff_t>(shape_.length) - 1;
    Cells next;
    for (const Cell cell : board_.cells()) next.push_back(*moved(cell, step, true));
    std::vector<bool> on_ring(board_.size());
    for (const Cell start : board_.cells()) {
      if (board_.lines.size() > max_lines) return;  // the caller refuses such a board
      if (on_ring[start] || !moved(start, span, wrap)) continue;
      Cells cells{start};
      while (cells.size() < shape_.length && next[cells.back()] != start) cells.push_back(next[cells.back()]);
      if (next[cells.back()] == start) {
        for (const Cell cell : cells) on_ring[cell] = true;
      }
      if (cells.size() == shape_.length) add_line(std::move(cells), kind);
    }
  }

  void add_line(Cells cells, const std::string& kind) {
    std::stable_sort(cells.begin(), cells.end());  // unlike sort, it is quick on a line that wraps
    const bool is_new = known_.insert(cells).second;
    if (is_new) board_.lines.push_back({std::move(cells), kind, ++numbers_[kind]});
  }

  [[nodiscard]] std::optional<Cell> moved(Cell start, const Offset& by, bool wrap) const {
    std::size_t cell = 0;
    std::size_t stride = board_.size();
    for (std::size_t axis = 0; axis < axes_; ++axis) {
      const auto side = static_cast<std::ptrdiff_t>(shape_.sides[axis]);
      stride /= shape_.sides[axis];
      const std::ptrdiff_t place = static_cast<std::ptrdiff_t>(start / stride) % side + by[axis];
      if (!wrap && (place < 0 || place >= side)) return std::nullopt;
      cell += stride * static_cast<std::size_t>((place % side + side) % side);
    }
    return Cell(cell);
  }

  void add_everywhere(const std::vector<Offset>& points, const std::string& kind, bool wrap) {
    for (const Cell start : board_.cells()) {
      if (board_.lines.size() > max_lines) return;  // the caller refuses such a board
      std::set<Cell> distinct;
      for (const Offset& point : points) {
        if (const std::optional<Cell> cell = moved(start, point, wrap)) distinct.insert(*cell);
      }
      if (distinct.size() == points.size()) add_line(Cells(distinct.begin(), distinct.end()), kind);
    }
  }

  const GridShape& shape_;
  std::size_t axes_;
  Board board_;
  std::set<Cells> known_;
  std::set<Cell> steps_taken_;  // where each leads from the first cell: on a thin torus, many steps are one
  std::map<std::string, std::size_t> numbers_;
};

}  // namespace

std::optional<Cell> Layout::find(const std::string& name) const {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return Cell(static_cast<std::size_t>(found - names.begin()));
}

std::string Layout::list(const Cells& cells) const {
  std::string text;
  for (const Cell cell : cells) text += (text.empty() ? "" : " ") + names[cell];
  return text;
}

Board make_grid(const GridShape& shape) { return GridBuilder(shape).build(); }

}  // namespace pairproof
