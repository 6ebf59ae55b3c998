// Asks Graphviz where the vertices of a graph might lie. It is a process of its own, which is told only the
// numbers of the vertices, and it gives the same answer each time.
#pragma once

#include "app/report/geometry.hpp"
#include "encoder/board/graph.hpp"

namespace pairproof {

// One or more layouts to choose from, each with a point for each vertex, at any scale. Throws ToolError if
// Graphviz is missing, or fails.
std::vector<std::vector<Vec>> graphviz_layouts(const Graph& graph);

}  // namespace pairproof
