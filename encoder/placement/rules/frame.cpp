#include "encoder/placement/rules/frame.hpp"

#include <algorithm>
#include <set>

#include "encoder/core/input/cell_notation.hpp"

namespace pairproof::placement {
namespace {

constexpr std::size_t max_places = 1024;

// Empty unless each name has a place of its own.
Shape points_by_name(const Board& board, std::optional<GridPlace> (*place_of)(const std::string&)) {
  Shape points;
  for (const std::string& name : board.names) {
    const std::optional<GridPlace> place = place_of(name);
    if (!place) return {};
    const Point point{static_cast<long>(place->row), static_cast<long>(place->column)};
    if (std::ranges::count(points, point) > 0) return {};
    points.push_back(point);
  }
  return points;
}

Box box_of(Shape points) {
  std::ranges::sort(points);
  return box_around(points);
}

Shape points_of(const Board& board) {
  Shape points = points_by_name(board, place_of_r1c1);
  if (points.empty()) {
    points = points_by_name(board, place_of_a1);
    if (points.empty() || box_of(points).columns == 1) return {};  // v1 v2 v3 only count the cells
  }
  return box_of(points).size() <= max_places ? points : Shape();
}

struct Axis {
  std::size_t side;
  std::size_t stride;

  [[nodiscard]] std::optional<std::size_t> moved(std::size_t place, long steps, bool wrap) const {
    const std::size_t from = place / stride % side;
    const std::size_t to = from + static_cast<std::size_t>(steps);
    if (to >= side && !wrap) return std::nullopt;
    return place - from * stride + to % side * stride;
  }
};

// No cells unless each point falls on a cell of its own.
Cells copy_at(const Frame& frame, const Shape& shape, std::size_t corner, Axis down, Axis across, bool wrap) {
  std::set<Cell> covered;
  for (const Point point : shape) {
    std::optional<std::size_t> place = down.moved(corner, point.row, wrap);
    if (place) place = across.moved(*place, point.column, wrap);
    const std::optional<Cell> cell = place ? frame.cells[*place] : std::nullopt;
    if (cell) covered.insert(*cell);
  }
  return covered.size() == shape.size() ? Cells(covered.begin(), covered.end()) : Cells();
}

}  // namespace

Frame::Frame(const Board& board) : grid{Layout(board), {}} {
  const Shape points = board.is_grid() ? Shape() : points_of(board);
  for (const Cell cell : board.cells()) places.push_back(cell);
  if (!points.empty()) {
    const Box box = box_of(points);
    grid.sides = {static_cast<std::size_t>(box.rows), static_cast<std::size_t>(box.columns)};
    corner = box.corner;
    grid.names.assign(box.size(), "a hole");
    for (const Cell cell : board.cells()) places[cell] = Cell(box.index(points[cell]));
  }
  cells.resize(grid.size());
  for (const Cell cell : board.cells()) {
    cells[places[cell]] = cell;
    grid.names[places[cell]] = board.names[cell];
  }
}

std::vector<Cells> Frame::copies_of(const Shape& shape, bool turning, bool wrap) const {
  std::vector<Axis> axes;
  std::size_t stride = grid.size();
  for (const std::size_t side : grid.sides) {
    stride /= side;
    axes.push_back({side, stride});
  }
  std::vector<Cells> copies;
  for (const Shape& turned : turning ? orientations(shape) : std::vector<Shape>{in_corner(shape)}) {
    for (std::size_t down = 0; down < axes.size(); ++down) {
      for (std::size_t across = down + 1; across < axes.size(); ++across) {
        for (const Cell start : grid.cells())
          copies.push_back(copy_at(*this, turned, start, axes[down], axes[across], wrap));
      }
    }
  }
  std::erase(copies, Cells());
  return copies;
}

}  // namespace pairproof::placement
