#include "app/report/graph_labels.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

namespace pairproof {
namespace {

// Around a stone, in pixels, and negative if there is too little. More than enough counts as enough.
struct StoneRoom {
  static constexpr double enough = 5;

  double from_edges = enough;
  double from_discs = enough;

  // To hide a stone is worse than to touch an edge.
  [[nodiscard]] double worth() const { return from_edges + 10 * std::min(from_discs, 0.0) + from_discs; }
};

StoneRoom room_around(Disc stone, const Route& own, const GraphPlan& plan, const std::vector<Disc>& discs) {
  StoneRoom room;
  for (const Route& other : plan.edges) {
    if (&other != &own)
      room.from_edges = std::min(room.from_edges, other.distance_to(stone.centre) - stone.radius);
  }
  for (const Disc& disc : discs)
    room.from_discs =
        std::min(room.from_discs, distance_between(stone.centre, disc.centre) - stone.radius - disc.radius);
  return room;
}

double distance_to_box(Vec point, Vec centre, Vec size) {
  const Vec offset = point - centre;
  return distance_between({std::max(std::abs(offset.real()) - size.real() / 2, 0.0),
                           std::max(std::abs(offset.imag()) - size.imag() / 2, 0.0)},
                          {});
}

// Discs that stand for a line, for the purpose of keeping away from it.
void add_chain(std::vector<Disc>& discs, const Route& route, double radius) {
  constexpr double step = 4;
  const int steps = 1 + static_cast<int>(distance_between(route.points.front(), route.points.back()) / step);
  for (int i = 0; i <= steps; ++i) discs.push_back({route.at(static_cast<double>(i) / steps), radius});
}

// It leans upwards, so that the names along a level path are all on one side of it.
Vec away_from_edges(const GraphPlan& plan, Vec vertex) {
  Vec away(0, -0.3);
  for (const Route& route : plan.edges) {
    if (route.points.front() == vertex) away += std::polar(1.0, std::arg(vertex - route.points.back()));
    if (route.points.back() == vertex) away += std::polar(1.0, std::arg(vertex - route.points.front()));
  }
  return std::polar(1.0, std::arg(away));
}

// Of directions that are equally free, the one nearest to `outwards` is taken.
Vec name_beside(Disc vertex, Vec size, Vec outwards, const std::vector<Disc>& discs) {
  constexpr int directions = 24;
  constexpr double gap = 3;
  constexpr double enough = 8;
  constexpr double weight_of_outwards = 0.5;
  const double reach = vertex.radius + gap + std::abs(size) + enough;
  std::vector<Disc> near;
  std::ranges::copy_if(discs, std::back_inserter(near), [&](const Disc& disc) {
    const double distance = distance_between(disc.centre, vertex.centre);
    return distance > vertex.radius && distance < reach + disc.radius;
  });
  Vec best;
  double most = -std::numeric_limits<double>::infinity();
  for (int turn = 0; turn < directions; ++turn) {
    const Vec direction =
        std::polar(1.0, 2 * std::numbers::pi * (static_cast<double>(turn) / directions - 0.25));
    Vec centre = vertex.centre;
    while (distance_to_box(vertex.centre, centre, size) < vertex.radius + gap) centre += direction;
    double worth = enough;
    for (const Disc& disc : near)
      worth = std::min(worth, distance_to_box(disc.centre, centre, size) - disc.radius);
    worth += weight_of_outwards * (direction * std::conj(outwards)).real();
    if (worth <= most) continue;
    most = worth;
    best = centre;
  }
  return best;
}

}  // namespace

EdgeStones stones_on_edges(const GraphPlan& plan, double vertex_radius, double stone_radius) {
  constexpr int steps = 28;  // from the middle towards each end
  constexpr double step = 0.0125;
  constexpr double cost_of_a_step = 0.01;
  std::vector<Disc> discs;
  discs.reserve(plan.vertices.size() + plan.edges.size());
  for (const Vec vertex : plan.vertices) discs.push_back({vertex, vertex_radius + edge_clearance});
  EdgeStones stones;
  for (const Route& route : plan.edges) {
    Disc best;
    StoneRoom best_room;
    double most = -std::numeric_limits<double>::infinity();
    for (int i = -steps; i <= steps; ++i) {
      const Disc stone{route.at(0.5 + step * i), stone_radius};
      const StoneRoom room = room_around(stone, route, plan, discs);
      const double worth = room.worth() - cost_of_a_step * std::abs(i);
      if (worth <= most) continue;
      most = worth;
      best = stone;
      best_room = room;
    }
    discs.push_back(best);
    stones.centres.push_back(best.centre);
    if (best_room.from_edges < StoneRoom::enough - 1) stones.touch_other_edges = true;
    if (best_room.from_discs < 0) stones.overlap = true;
  }
  return stones;
}

std::vector<Vec> names_beside_vertices(const GraphPlan& plan, double vertex_radius,
                                       const std::vector<Vec>& sizes, std::vector<Disc> discs) {
  for (const Route& route : plan.edges) add_chain(discs, route, 1);
  std::vector<Vec> centres;
  for (std::size_t vertex = 0; vertex < plan.vertices.size(); ++vertex) {
    const Vec at = plan.vertices[vertex];
    const Vec centre = name_beside({at, vertex_radius}, sizes[vertex], away_from_edges(plan, at), discs);
    const double half = sizes[vertex].real() / 2;
    add_chain(discs, {{centre - half, centre + half}}, sizes[vertex].imag() / 2);
    centres.push_back(centre);
  }
  return centres;
}

}  // namespace pairproof
