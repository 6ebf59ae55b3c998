// Finds room in a drawing of a graph: for a stone on each edge, and for a name beside each vertex.
#pragma once

#include "app/report/graph_plan.hpp"

namespace pairproof {

struct Disc {
  Vec centre;
  double radius = 0;
};

struct EdgeStones {
  std::vector<Vec> centres;  // by edge
  bool touch_other_edges = false;
  bool overlap = false;  // one another, or a vertex
};

// Each is as near the middle of its edge as the crossings allow.
EdgeStones stones_on_edges(const GraphPlan& plan, double vertex_radius, double stone_radius);

// The centres of boxes of these `sizes`, one beside each vertex, as far as can be from the edges, the `discs`
// and each other.
std::vector<Vec> names_beside_vertices(const GraphPlan& plan, double vertex_radius,
                                       const std::vector<Vec>& sizes, std::vector<Disc> discs);

}  // namespace pairproof
