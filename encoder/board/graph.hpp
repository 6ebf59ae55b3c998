// Simple graphs, and those that have names.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace pairproof {

using Edge = std::pair<std::size_t, std::size_t>;  // two vertices, the earlier one first

struct Graph {
  std::string name;  // as the checker reads it, such as "P3xP5"; empty if the graph is listed
  std::vector<std::string> vertices;
  std::vector<Edge> edges;         // ascending
  std::vector<std::size_t> sides;  // rows and columns, if the vertices lie in a grid

  [[nodiscard]] std::size_t size() const { return vertices.size(); }
  [[nodiscard]] std::vector<std::vector<std::size_t>> neighbours() const;  // of each vertex, ascending
};

// The caller keeps these within the limits of a board.
Graph path_graph(std::size_t size);
Graph cycle_graph(std::size_t size);
Graph complete_graph(std::size_t size);
Graph complete_bipartite_graph(std::size_t left, std::size_t right);
Graph cube_graph(std::size_t dimensions);
Graph petersen_graph();
Graph cartesian_product(const Graph& down, const Graph& across);
Graph hex_graph(std::size_t rows, std::size_t columns);

}  // namespace pairproof
