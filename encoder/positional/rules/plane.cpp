#include "encoder/positional/rules/plane.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "encoder/support/errors.hpp"

namespace pairproof::positional {
namespace {

long modulo(long value, long modulus) { return (value % modulus + modulus) % modulus; }

}  // namespace

Game Plane::window(long rows, long columns) const {
  const GridShape grid{.sides = {static_cast<std::size_t>(rows), static_cast<std::size_t>(columns)},
                       .shapes = shapes};
  return empty_game(name, make_grid(grid));
}

std::vector<Isometry> isometries_keeping(const std::vector<Shape>& shapes) {
  std::vector<Isometry> all;
  for (const Point down : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
    for (const long sign : {1, -1}) {
      const Isometry isometry{down, Point{down.column, down.row} * sign};
      const auto has_image = [&](Shape shape) {
        std::ranges::transform(shape, shape.begin(), isometry);
        return std::ranges::count(shapes, in_corner(shape)) > 0;
      };
      if (std::ranges::all_of(shapes, has_image)) all.push_back(isometry);
    }
  }
  return all;
}

// Euclid's algorithm on the rows leaves one period that goes straight across.
Lattice::Lattice(Point first, Point second) : first_(first), second_(second), down_(first) {
  ensure(are_independent(first, second), "periods are independent");
  Point across = second;
  while (across.row != 0) {
    down_ = down_ - across * (down_.row / across.row);
    std::swap(down_, across);
  }
  if (down_.row < 0) down_ = down_ * -1;
  width_ = std::abs(across.column);
  down_.column = modulo(down_.column, width_);
}

std::size_t Lattice::class_of(Point point) const {
  const long row = modulo(point.row - 1, down_.row);
  const long courses = (point.row - 1 - row) / down_.row;
  return static_cast<std::size_t>(row * width_ + modulo(point.column - 1 - courses * down_.column, width_));
}

Point Lattice::point_of(std::size_t number) const {
  return {static_cast<long>(number) / width_ + 1, static_cast<long>(number) % width_ + 1};
}

Box Lattice::rectangle() const {
  return {{1, 1}, down_.row * (width_ / std::gcd(width_, down_.column)), width_};
}

bool Tiling::is_pairing() const {
  return std::ranges::all_of(sets, [](const Shape& set) { return set.size() == 2; }) &&
         SetGame(*this).points.size() == 2 * sets.size();
}

std::string Tiling::statement_lines() const {
  std::string text = fmt::format("periods {} {} {} {}\n", periods.first().row, periods.first().column,
                                 periods.second().row, periods.second().column);
  for (const Shape& set : sets) text += "set " + point_list(set) + "\n";
  return text;
}

SetGame::SetGame(const Tiling& tiling) {
  Board board;
  for (const Shape& set : tiling.sets) {
    Cells& cells = sets.emplace_back();
    for (const Point point : set) {
      const auto [entry, is_new] = by_class.emplace(tiling.periods.class_of(point), Cell(points.size()));
      if (is_new) {
        points.push_back(point);
        board.names.push_back(point.name());
      }
      ensure(points[entry->second] == point, "a tiling has one cell of each class");
      cells.push_back(entry->second);
    }
    std::sort(cells.begin(), cells.end());
  }
  game = game_of_sets(empty_game("sets", std::move(board)), sets);
}

std::vector<Point> places_around(const Shape& set, const Shape& line) {
  std::vector<Point> places;
  for (const Point inside : line) {
    const Point place = set.front() - inside;
    const auto is_on_line = [&](Point point) {
      return std::binary_search(line.begin(), line.end(), point - place);
    };
    if (std::ranges::all_of(set, is_on_line)) places.push_back(place);
  }
  return places;
}

std::optional<Shape> line_without_set(const Plane& plane, const Tiling& tiling) {
  for (const Shape& line : plane.shapes) {
    std::set<std::size_t> served;
    for (const Shape& set : tiling.sets) {
      for (const Point place : places_around(set, line)) served.insert(tiling.periods.class_of(place));
    }
    std::size_t missing = 0;
    while (served.contains(missing)) ++missing;
    if (missing < tiling.periods.domain().size()) return shifted(line, tiling.periods.point_of(missing));
  }
  return std::nullopt;
}

bool is_too_dense_to_pair(const Plane& plane) {
  std::map<Point, std::size_t> lines_around;  // by the step between a pair's cells
  for (const Shape& line : plane.shapes) {
    for (std::size_t b = 0; b < line.size(); ++b) {
      for (std::size_t a = 0; a < b; ++a) ++lines_around[line[b] - line[a]];
    }
  }
  return std::ranges::all_of(lines_around,
                             [&](const auto& pair) { return pair.second < 2 * plane.shapes.size(); });
}

std::string point_list(const Shape& points) {
  std::string text;
  for (const Point point : points) text += (text.empty() ? "" : " ") + point.name();
  return text;
}

}  // namespace pairproof::positional
