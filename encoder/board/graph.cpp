#include "encoder/board/graph.hpp"

#include <algorithm>

#include "encoder/support/format.hpp"

namespace pairproof {
namespace {

Graph numbered_graph(std::string name, std::size_t size, std::vector<Edge> edges) {
  Graph graph{std::move(name), {}, std::move(edges)};
  for (std::size_t number = 1; number <= size; ++number) graph.vertices.push_back(std::to_string(number));
  std::ranges::sort(graph.edges);
  return graph;
}

Graph grid_graph(std::string name, std::size_t rows, std::size_t columns, std::vector<Edge> edges) {
  Graph graph = numbered_graph(std::move(name), rows * columns, std::move(edges));
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex)
    graph.vertices[vertex] = fmt::format("r{}c{}", vertex / columns + 1, vertex % columns + 1);
  graph.sides = {rows, columns};
  return graph;
}

}  // namespace

std::vector<std::vector<std::size_t>> Graph::neighbours() const {
  std::vector<std::vector<std::size_t>> all(size());
  for (const auto& [a, b] : edges) {
    all[a].push_back(b);
    all[b].push_back(a);
  }
  return all;
}

Graph path_graph(std::size_t size) {
  std::vector<Edge> edges;
  for (std::size_t vertex = 1; vertex < size; ++vertex) edges.emplace_back(vertex - 1, vertex);
  return numbered_graph(fmt::format("P{}", size), size, edges);
}

Graph cycle_graph(std::size_t size) {
  std::vector<Edge> edges = path_graph(size).edges;
  edges.emplace_back(0, size - 1);
  return numbered_graph(fmt::format("C{}", size), size, edges);
}

Graph complete_graph(std::size_t size) {
  std::vector<Edge> edges;
  for (std::size_t b = 0; b < size; ++b) {
    for (std::size_t a = 0; a < b; ++a) edges.emplace_back(a, b);
  }
  return numbered_graph(fmt::format("K{}", size), size, edges);
}

Graph complete_bipartite_graph(std::size_t left, std::size_t right) {
  std::vector<Edge> edges;
  for (std::size_t a = 0; a < left; ++a) {
    for (std::size_t b = left; b < left + right; ++b) edges.emplace_back(a, b);
  }
  return numbered_graph(fmt::format("K{},{}", left, right), left + right, edges);
}

Graph cube_graph(std::size_t dimensions) {
  const std::size_t size = std::size_t{1} << dimensions;
  std::vector<Edge> edges;
  for (std::size_t vertex = 0; vertex < size; ++vertex) {
    for (std::size_t digit = 1; digit < size; digit *= 2) {
      if ((vertex & digit) == 0) edges.emplace_back(vertex, vertex + digit);
    }
  }
  return numbered_graph(fmt::format("Q{}", dimensions), size, edges);
}

Graph petersen_graph() {
  constexpr std::size_t ring = 5;
  std::vector<Edge> edges;
  for (std::size_t i = 0; i < ring; ++i) {
    edges.emplace_back(std::minmax({i, (i + 1) % ring}));
    edges.emplace_back(i, ring + i);
    edges.emplace_back(std::minmax({ring + i, ring + (i + 2) % ring}));
  }
  return numbered_graph("petersen", 2 * ring, edges);
}

Graph cartesian_product(const Graph& down, const Graph& across) {
  const std::size_t columns = across.size();
  std::vector<Edge> edges;
  for (std::size_t row = 0; row < down.size(); ++row) {
    for (const auto& [a, b] : across.edges) edges.emplace_back(row * columns + a, row * columns + b);
  }
  for (std::size_t column = 0; column < columns; ++column) {
    for (const auto& [a, b] : down.edges) edges.emplace_back(a * columns + column, b * columns + column);
  }
  return grid_graph(down.name + "x" + across.name, down.size(), columns, edges);
}

Graph hex_graph(std::size_t rows, std::size_t columns) {
  std::vector<Edge> edges = cartesian_product(path_graph(rows), path_graph(columns)).edges;
  for (std::size_t cell = 0; cell + columns < rows * columns; ++cell) {
    if (cell % columns > 0) edges.emplace_back(cell, cell + columns - 1);
  }
  return grid_graph(fmt::format("{}x{}", rows, columns), rows, columns, edges);
}

}  // namespace pairproof
