// The part of the plane on which cards are played: a square around the origin, inside a border. Its spots are
// numbered row by row and around a ring, so to shift a set is to rotate its bits.
#pragma once

#include <array>

#include "encoder/board/shape.hpp"
#include "encoder/positional/rules/cell_set.hpp"

namespace pairproof::positional {

using Spot = Cell;  // also a shift, by the step from the origin to it

inline constexpr long field_side = 32;
inline constexpr std::size_t field_spots = field_side * field_side;
inline constexpr long field_radius = 10;  // of the square
// No line of so many rows and columns can reach across the border.
inline constexpr long border_width = field_side - (2 * field_radius + 1);

using Spots = CellSet<field_spots / 64>;

inline Spot plus(Spot a, Spot b) { return Spot((a + b) % field_spots); }
inline Spot minus(Spot a, Spot b) { return Spot((a + field_spots - b) % field_spots); }

Spot spot_at(Point point);
Point point_at(Spot spot);
long radius_of(Spot spot);  // of the least square around the origin that has it

// A rotation or reflection about the origin.
class Twist {
 public:
  // Those that take every one of these shapes to another. The identity is first.
  static std::vector<Twist> all_keeping(const std::vector<Shape>& shapes);

  [[nodiscard]] Point of(Point point) const { return down_ * point.row + right_ * point.column; }
  [[nodiscard]] Spot of(Spot spot) const { return spot_at(of(point_at(spot))); }
  [[nodiscard]] Spots of(const Spots& spots) const;
  [[nodiscard]] Twist undone() const { return {{down_.row, right_.row}, {down_.column, right_.column}}; }

 private:
  Twist(Point down, Point right) : down_(down), right_(right) {}

  Point down_, right_;  // the images of these two steps
};

}  // namespace pairproof::positional
