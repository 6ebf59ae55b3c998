#include "encoder/positional/plane/periodic_pairing.hpp"

#include <algorithm>
#include <set>

#include "encoder/positional/input/tile.hpp"
#include "encoder/positional/plane/covering.hpp"

namespace pairproof::positional {
namespace {

// A line of many cells has many kinds of pair, and the short ones lie in the most lines.
constexpr std::size_t max_kinds_of_pair = 40;
// Pairs that lie apart make much harder formulas, so they are tried on lattices that are this much smaller.
constexpr long handicap_of_far_pairs = 4;

// The steps between two cells of a line, in lists that each add longer ones to the last.
std::vector<std::vector<CandidateSet>> kinds_of_pair(const Plane& plane) {
  std::set<std::pair<long, Point>> steps;  // by the square of their length
  for (const Shape& line : plane.shapes) {
    for (const Point a : line) {
      for (const Point b : line) {
        const Point step = b - a;
        if (a < b) steps.emplace(step.row * step.row + step.column * step.column, step);
      }
    }
  }
  std::vector<std::vector<CandidateSet>> lists;
  for (const long longest : {1L, 2L, max_coordinate}) {
    std::vector<CandidateSet> kinds;
    for (const auto& [length, step] : steps) {
      if (length <= longest && kinds.size() < max_kinds_of_pair) kinds.emplace_back(plane, Shape{{}, step});
    }
    if (kinds.size() > (lists.empty() ? 0 : lists.back().size())) lists.push_back(std::move(kinds));
  }
  return lists;
}

// One of each that are alike under the isometries, and those that make a rectangle first.
std::vector<Lattice> lattices_of_area(long area, const std::vector<Isometry>& isometries) {
  std::vector<Lattice> lattices;
  for (long shift = 0; shift < area; ++shift) {
    for (long width = shift + 1; width <= area; ++width) {
      if (area % width != 0) continue;
      const Lattice next({area / width, shift}, {0, width});
      const auto is_like_next = [&](const Lattice& earlier) {
        return std::ranges::any_of(isometries, [&](Isometry isometry) {
          return next.has(isometry(earlier.first())) && next.has(isometry(earlier.second()));
        });
      };
      if (std::ranges::none_of(lattices, is_like_next)) lattices.push_back(next);
    }
  }
  return lattices;
}

std::optional<Tiling> pair_up(const Plane& plane, const Lattice& periods,
                              const std::vector<CandidateSet>& kinds, int conflicts, const Deadline& deadline) {
  Covering covering(plane, periods);
  std::vector<std::pair<Point, Point>> pairs;
  for (const Point point : periods.domain().points()) {
    for (const CandidateSet& kind : kinds) {
      if (periods.has(kind.set[1])) continue;
      covering.add(kind, point);
      pairs.emplace_back(point, point + kind.set[1]);
    }
  }
  const std::optional<std::size_t> least = covering.least_sets();
  if (!least || 2 * *least > periods.domain().size()) return std::nullopt;

  sat::Formula formula = covering.formula();
  std::vector<sat::Literals> on_class(periods.domain().size());
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    for (const Point point : {pairs[pair].first, pairs[pair].second})
      on_class[periods.class_of(point)].push_back(Covering::chosen(pair));
  }
  for (const sat::Literals& rivals : on_class) formula.at_most_one(rivals);
  const std::optional<sat::Model> model = try_to_satisfy(formula, conflicts, deadline);
  if (!model) return std::nullopt;
  Tiling tiling{periods, {}};
  for (const std::size_t pair : covering.needed(*model))
    tiling.sets.push_back({pairs[pair].first, pairs[pair].second});
  const std::optional<Tile> tile = tile_of(tiling);
  return tile ? tile->tiling() : tiling;
}

}  // namespace

std::optional<Tiling> find_periodic_pairing(const Plane& plane, long from_area, long to_area, int conflicts,
                                            const Deadline& deadline) {
  const std::vector<Isometry> isometries = isometries_keeping(plane.shapes);
  for (const std::vector<CandidateSet>& kinds : kinds_of_pair(plane)) {
    const Box longest = box_around(kinds.back().set);
    const long handicap = std::max(longest.rows, longest.columns) > 2 ? handicap_of_far_pairs : 1;
    for (long area = from_area / handicap + 1; area <= to_area / handicap; ++area) {
      for (const Lattice& periods : lattices_of_area(area, isometries)) {
        deadline.check();
        if (std::optional<Tiling> found = pair_up(plane, periods, kinds, conflicts, deadline)) return found;
      }
    }
  }
  return std::nullopt;
}

}  // namespace pairproof::positional
