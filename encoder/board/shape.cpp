#include "encoder/board/shape.hpp"

#include <algorithm>
#include <set>

#include "encoder/support/format.hpp"

namespace pairproof {

std::string Point::name() const { return fmt::format("r{}c{}", row, column); }

bool Box::has(Point point) const {
  const Point inside = point - corner;
  return inside.row >= 0 && inside.row < rows && inside.column >= 0 && inside.column < columns;
}

std::size_t Box::index(Point point) const {
  return static_cast<std::size_t>((point.row - corner.row) * columns + point.column - corner.column);
}

Shape Box::points() const {
  Shape all;
  for (long row = 0; row < rows; ++row) {
    for (long column = 0; column < columns; ++column) all.push_back(corner + Point{row, column});
  }
  return all;
}

Box box_around(const Shape& shape) {
  Point low = shape.front();
  Point high = low;
  for (const Point point : shape) {
    low = {std::min(low.row, point.row), std::min(low.column, point.column)};
    high = {std::max(high.row, point.row), std::max(high.column, point.column)};
  }
  return {low, high.row - low.row + 1, high.column - low.column + 1};
}

Shape shifted(Shape shape, Point by) {
  for (Point& point : shape) point = point + by;
  return shape;
}

Shape in_corner(Shape shape) {
  std::sort(shape.begin(), shape.end());
  return shifted(shape, Point{} - box_around(shape).corner);
}

std::vector<Shape> orientations(Shape shape) {
  std::set<Shape> different;
  for (int side = 0; side < 2; ++side) {
    for (int turn = 0; turn < 4; ++turn) {
      for (Point& point : shape) point = {point.column, -point.row};
      different.insert(in_corner(shape));
    }
    for (Point& point : shape) point.column = -point.column;
  }
  return {different.begin(), different.end()};
}

std::string shape_text(const Shape& shape) {
  const Box box = box_around(shape);
  std::string text;
  for (const Point point : box.points()) {
    if (point.column == box.corner.column && !text.empty()) text += '/';
    text += std::binary_search(shape.begin(), shape.end(), point) ? 'X' : '.';
  }
  return text;
}

}  // namespace pairproof
