// Points and edges in the plane of a scene.
#pragma once

#include <complex>
#include <vector>

namespace pairproof {

using Vec = std::complex<double>;  // x + iy, so that a product turns a point

// The course of an edge: its two ends if it is straight, and otherwise the points of a curve, as in a Figure.
struct Route {
  std::vector<Vec> points;

  [[nodiscard]] bool is_straight() const { return points.size() == 2; }
  [[nodiscard]] Vec at(double part) const;  // from 0 to 1
  [[nodiscard]] double distance_to(Vec point) const;
};

inline double distance_between(Vec a, Vec b) { return std::sqrt(std::norm(a - b)); }
double distance_to_segment(Vec point, Vec a, Vec b);
bool segments_cross(Vec a, Vec b, Vec c, Vec d);
// The width and the height of the smallest upright box around the points.
Vec extent_of(const std::vector<Vec>& points);

// It leaves each end for a course that is `offset` to the side of the straight one, and is there after `ramp`.
Route detour(Vec from, Vec to, double offset, double ramp);

}  // namespace pairproof
