#include "encoder/positional/cards/region.hpp"

#include <algorithm>

namespace pairproof::positional {

RegionCell cell_at(Point point) {
  return RegionCell(static_cast<std::size_t>(point.row * region_side + point.column) % region_cells);
}

Point point_at(RegionCell cell) {
  constexpr Point middle{region_side / 2, region_side / 2};
  const auto number = static_cast<long>(plus(cell, cell_at(middle)));
  return Point{number / region_side, number % region_side} - middle;
}

long radius_of(RegionCell cell) {
  const Point point = point_at(cell);
  return std::max(std::abs(point.row), std::abs(point.column));
}

RegionCell image_of(const Isometry& isometry, RegionCell cell) { return cell_at(isometry(point_at(cell))); }

RegionSet image_of(const Isometry& isometry, const RegionSet& cells) {
  RegionSet image;
  for (const RegionCell cell : cells) image |= RegionSet(image_of(isometry, cell));
  return image;
}

}  // namespace pairproof::positional
