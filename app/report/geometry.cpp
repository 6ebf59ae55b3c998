#include "app/report/geometry.hpp"

#include <algorithm>

namespace pairproof {

Vec Route::at(double part) const {
  if (is_straight()) return points[0] + (points[1] - points[0]) * part;
  const std::size_t arcs = points.size() / 3;
  const double along = part * static_cast<double>(arcs);
  const std::size_t arc = std::min(static_cast<std::size_t>(along), arcs - 1);
  const double t = along - static_cast<double>(arc);
  const double s = 1 - t;
  const Vec* p = &points[3 * arc];
  return s * s * s * p[0] + 3 * s * s * t * p[1] + 3 * s * t * t * p[2] + t * t * t * p[3];
}

double Route::distance_to(Vec point) const {
  const int chords = is_straight() ? 1 : 12;
  double least = distance_between(point, points[0]);
  Vec from = points[0];
  for (int chord = 1; chord <= chords; ++chord) {
    const Vec to = at(static_cast<double>(chord) / chords);
    least = std::min(least, distance_to_segment(point, from, to));
    from = to;
  }
  return least;
}

double distance_to_segment(Vec point, Vec a, Vec b) {
  if (a == b) return distance_between(point, a);
  const double part = ((point - a) * std::conj(b - a)).real() / std::norm(b - a);
  return distance_between(point, a + (b - a) * std::clamp(part, 0.0, 1.0));
}

bool segments_cross(Vec a, Vec b, Vec c, Vec d) {
  const auto side = [](Vec from, Vec to, Vec point) { return ((point - from) * std::conj(to - from)).imag(); };
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

Vec extent_of(const std::vector<Vec>& points) {
  const auto [left, right] = std::ranges::minmax(points, {}, [](Vec point) { return point.real(); });
  const auto [top, bottom] = std::ranges::minmax(points, {}, [](Vec point) { return point.imag(); });
  return {right.real() - left.real(), bottom.imag() - top.imag()};
}

Route detour(Vec from, Vec to, double offset, double ramp) {
  const double length = distance_between(from, to);
  const auto point = [&](double along, double aside) {
    return from + (to - from) / length * Vec(along, aside);
  };
  const double back = length - ramp;
  Route route{{from, point(0.2 * ramp, 0.7 * offset), point(0.5 * ramp, offset), point(ramp, offset)}};
  if (back - ramp >= 1) {
    for (const double part : {1.0 / 3, 2.0 / 3, 1.0})
      route.points.push_back(point(std::lerp(ramp, back, part), offset));
  }
  route.points.insert(route.points.end(),
                      {point(length - 0.5 * ramp, offset), point(length - 0.2 * ramp, 0.7 * offset), to});
  return route;
}

}  // namespace pairproof
