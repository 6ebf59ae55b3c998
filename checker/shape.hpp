// Points of a flat grid, and shapes made of them.
#pragma once

#include <set>

#include "checker/text.hpp"

namespace checker {

struct Point {
  long row = 0, column = 0;

  Point operator+(Point other) const { return {row + other.row, column + other.column}; }
  Point operator-(Point other) const { return {row - other.row, column - other.column}; }
  auto operator<=>(const Point&) const = default;
};

using Shape = std::vector<Point>;  // in ascending order

inline constexpr std::size_t max_shape = 128;  // cells, rows and columns

// The same shape, sorted, with its top row and its left column at 0.
Shape in_corner(Shape shape);
Shape read_shape(const Line& line, const std::string& word);  // such as XXX/.X.
// The same in each of the ways in which it can be rotated and reflected.
std::set<Shape> read_orientations(const Line& line, const std::string& word);

}  // namespace checker
