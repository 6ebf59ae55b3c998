// Where the vertices and the edges of a graph lie, so that none hides another.
#pragma once

#include "app/report/geometry.hpp"
#include "encoder/board/graph.hpp"

namespace pairproof {

struct GraphPlan {
  std::vector<Vec> vertices;
  std::vector<Route> edges;
};

// In pixels.
struct Spacing {
  double radius = 0;   // of a vertex
  double between = 0;  // the centres of two vertices, at the least
};

// A product stands on its grid. An edge that skips a vertex of its row or column has a lane beside them.
GraphPlan grid_plan(const Graph& graph, Spacing spacing);
// The clearest of Graphviz's layouts, which is the same for every spacing. An edge bends if it would otherwise
// touch a vertex that is not its own.
GraphPlan free_plan(const Graph& graph, Spacing spacing);

// How far an edge keeps from the rim of a vertex that it passes.
inline constexpr double edge_clearance = 7;

}  // namespace pairproof
