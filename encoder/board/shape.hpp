// Points of a flat grid without edges, and shapes made of them.
#pragma once

#include <string>
#include <vector>

namespace pairproof {

struct Point {
  long row = 0;
  long column = 0;

  Point operator+(Point other) const { return {row + other.row, column + other.column}; }
  Point operator-(Point other) const { return {row - other.row, column - other.column}; }
  Point operator*(long times) const { return {row * times, column * times}; }
  auto operator<=>(const Point&) const = default;

  [[nodiscard]] std::string name() const;  // "r0c-3"
};

using Shape = std::vector<Point>;  // ascending, and not empty

inline constexpr std::size_t max_shape = 128;  // the cells, rows and columns of a winning shape

// A rectangle of points.
struct Box {
  Point corner;  // top left
  long rows = 0;
  long columns = 0;

  [[nodiscard]] bool has(Point point) const;
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(rows * columns); }
  [[nodiscard]] std::size_t index(Point point) const;  // row by row
  [[nodiscard]] Shape points() const;
};

Box box_around(const Shape& shape);
Shape shifted(Shape shape, Point by);
Shape in_corner(Shape shape);  // sorted, with its top row and its left column at 0

// The different ways in which it can be rotated and reflected, each in the corner, in ascending order.
std::vector<Shape> orientations(Shape shape);

std::string shape_text(const Shape& shape);  // "XXX/.X."

}  // namespace pairproof
