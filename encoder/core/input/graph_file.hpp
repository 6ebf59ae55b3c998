// Graphs in files: graph6, lists of edges, DIMACS and PACE.
#pragma once

#include "encoder/board/graph.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

struct GraphReading {
  Graph graph;
  std::vector<std::string> notes;  // for the user, on how it was read
};

const std::vector<std::string>& graph_extensions();

// `extension` is one of those. A .g6 file must have one graph.
GraphReading read_graph_file(const Source& source, const std::string& extension);
// One row of graph6, perhaps with its header.
Graph read_graph6(const Source& row);

// Throws InputError if a graph is too large for any game.
void check_graph_size(std::uint64_t vertices, std::uint64_t edges, const Origin& origin);

}  // namespace pairproof
