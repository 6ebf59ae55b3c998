#include "encoder/positional/cards/field.hpp"

#include <algorithm>

namespace pairproof::positional {

Spot spot_at(Point point) {
  return Spot(static_cast<std::size_t>(point.row * field_side + point.column) % field_spots);
}

Point point_at(Spot spot) {
  constexpr Point middle{field_side / 2, field_side / 2};
  const auto number = static_cast<long>(plus(spot, spot_at(middle)));
  return Point{number / field_side, number % field_side} - middle;
}

long radius_of(Spot spot) {
  const Point point = point_at(spot);
  return std::max(std::abs(point.row), std::abs(point.column));
}

std::vector<Twist> Twist::all_keeping(const std::vector<Shape>& shapes) {
  std::vector<Twist> all;
  for (const Point down : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
    for (const long sign : {1, -1}) {
      const Twist twist(down, Point{down.column, down.row} * sign);
      const auto has_image = [&](Shape shape) {
        for (Point& point : shape) point = twist.of(point);
        return std::ranges::count(shapes, in_corner(shape)) > 0;
      };
      if (std::ranges::all_of(shapes, has_image)) all.push_back(twist);
    }
  }
  return all;
}

Spots Twist::of(const Spots& spots) const {
  Spots image;
  for (const Spot spot : spots) image |= Spots(of(spot));
  return image;
}

}  // namespace pairproof::positional
