#include "checker/shape.hpp"

#include <algorithm>

namespace checker {

Shape in_corner(Shape shape) {
  std::ranges::sort(shape);
  const Point corner{shape.front().row, std::ranges::min(shape, {}, &Point::column).column};
  for (Point& point : shape) point = point - corner;
  return shape;
}

Shape read_shape(const Line& line, const std::string& word) {
  Shape shape;
  Point at;
  std::size_t extent = 0;
  for (const char sign : word) {
    if (sign == 'X') shape.push_back(at);
    at = sign == '/' ? Point{at.row + 1, 0} : at + Point{0, 1};
    extent = std::max({extent, shape.size(), static_cast<std::size_t>(std::max(at.row + 1, at.column))});
  }
  require(!shape.empty() && word.find_first_not_of("X./") == std::string::npos, line,
          "expected a shape such as XXX/.X.");
  require<Exit::limit>(extent <= max_shape, line, "the shape exceeds the limit of ", max_shape,
                       " cells, rows or columns");
  return in_corner(shape);
}

std::set<Shape> read_orientations(const Line& line, const std::string& word) {
  Shape shape = read_shape(line, word);
  std::set<Shape> orientations;
  for (int step = 0; step < 8; ++step) {  // two reflections in turn give all eight symmetries of the square
    for (Point& point : shape)
      point = step % 2 == 0 ? Point{point.column, point.row} : Point{-point.row, point.column};
    orientations.insert(in_corner(shape));
  }
  return orientations;
}

}  // namespace checker
