// A tile: a rectangle that repeats, in which each cell points at its partner.
#pragma once

#include "encoder/positional/rules/plane.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {

struct Tile {
  Box box;                   // from r1c1
  std::vector<Point> steps;  // for each of its cells, to the partner; {0, 0} if it has none

  [[nodiscard]] Point step_at(Point point) const;  // of any cell of the plane
  [[nodiscard]] Tiling tiling() const;
  [[nodiscard]] std::vector<std::string> rows() const;  // as text
};

// If the sets are disjoint pairs of neighbours, and the rectangle that repeats is not too large to read.
std::optional<Tile> tile_of(const Tiling& tiling);
Tile read_tile(const Source& source);

struct Arrow {
  Point step;
  const char* plain;  // in a terminal
  const char* drawn;
};
const Arrow& arrow_of(Point step);

}  // namespace pairproof::positional
