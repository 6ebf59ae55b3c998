#include "checker/graph.hpp"

#include <bit>
#include <functional>

namespace checker {
namespace {

using Rule = std::function<bool(std::size_t, std::size_t)>;  // whether vertices a < b, from 0, are adjacent

void join_by(const Place& where, Graph& graph, const Rule& are_adjacent) {
  for (const Cell a : graph.board.cells()) {
    for (std::size_t b = a + 1; b < graph.board.size(); ++b) {
      if (are_adjacent(a, b)) graph.add_edge(where, a, b);
    }
  }
}

Graph numbered(const Place& where, std::size_t size, const std::string& name, const Rule& are_adjacent) {
  Graph graph{.name = name};
  for (std::size_t vertex = 1; vertex <= size; ++vertex) graph.add_vertex(where, std::to_string(vertex));
  join_by(where, graph, are_adjacent);
  return graph;
}

Graph in_rows(const Place& where, std::size_t rows, std::size_t columns) {
  Graph graph;
  graph.board.rows = rows;
  graph.board.columns = columns;
  for (std::size_t vertex = 0; vertex < rows * columns; ++vertex)
    graph.add_vertex(where, join('r', vertex / columns + 1, 'c', vertex % columns + 1));
  return graph;
}

// A number that is too large for any board stays so, and small enough to compute with.
std::size_t read_size(const Line& line, const std::string& digits) {
  require(line.to_natural(digits) > 0, line, "a size must be at least 1");
  return std::min(as_size(line.to_natural(digits)), max_cells + 1);
}

Graph read_factor(const Line& line, const std::string& name) {
  if (name == "petersen") {  // a cycle, five spokes, and a star with five points
    return numbered(line, 10, "Petersen's graph", [](std::size_t a, std::size_t b) {
      if (b < 5) return b - a == 1 || b - a == 4;
      return a < 5 ? b - a == 5 : b - a == 2 || b - a == 3;
    });
  }
  require(name.find_first_of("PCKQ") == 0, line, "expected a graph such as P5, C6, K4, K3,3, Q3 or petersen");
  if (const std::size_t comma = name.find(','); name[0] == 'K' && comma != std::string::npos) {
    const std::size_t left = read_size(line, name.substr(1, comma - 1));
    return numbered(line, left + read_size(line, name.substr(comma + 1)),
                    "the complete bipartite graph " + name,
                    [=](std::size_t a, std::size_t b) { return a < left && b >= left; });
  }
  const std::size_t n = read_size(line, name.substr(1));
  if (name[0] == 'P')
    return numbered(line, n, "the path " + name, [](std::size_t a, std::size_t b) { return b - a == 1; });
  if (name[0] == 'K')
    return numbered(line, n, "the complete graph " + name, [](std::size_t, std::size_t) { return true; });
  if (name[0] == 'Q') {
    return numbered(line, std::size_t{1} << std::min<std::size_t>(n, std::bit_width(max_cells)),
                    "the cube " + name,
                    [](std::size_t a, std::size_t b) { return std::has_single_bit(a ^ b); });
  }
  require(n >= 3, line, "a cycle has at least 3 vertices");
  return numbered(line, n, "the cycle " + name,
                  [=](std::size_t a, std::size_t b) { return b - a == 1 || b - a == n - 1; });
}

Graph product(const Place& where, const Graph& down, const Graph& across) {
  const std::size_t columns = across.board.size();
  Graph graph = in_rows(where, down.board.size(), columns);
  graph.name = join("the Cartesian product of ", down.name, " and ", across.name);
  join_by(where, graph, [&](std::size_t a, std::size_t b) {
    if (a / columns == b / columns) return across.neighbours[a % columns].contains(Cell{b % columns});
    return a % columns == b % columns && down.neighbours[a / columns].contains(Cell{b / columns});
  });
  return graph;
}

Graph read_listed(Reader& in, std::vector<std::string>& text) {
  Graph graph{.name = "a listed graph"};
  const Line vertices = in.take("vertices");
  text.push_back(vertices.text);
  for (const std::string& name : vertices.words) graph.add_vertex(vertices, name);
  std::vector<std::string> edges;
  while (in.at("edge")) {
    const Line line = in.take("edge", 2);
    text.push_back(line.text);
    graph.add_edge(line, graph.board.cell(line, line.word(0)), graph.board.cell(line, line.word(1)));
    edges.push_back(line.rest());
  }
  graph.list =
      join("  vertices: ", vertices.rest(), "\n  edges: ", edges.empty() ? "none" : joined(edges, " / "), '\n');
  return graph;
}

}  // namespace

Board Graph::vertices() const {
  Board bare = board.without_lines();
  bare.rows = board.rows;
  bare.columns = board.columns;
  return bare;
}

void Graph::add_vertex(const Place& where, const std::string& vertex) {
  board.add_cell(where, vertex);
  neighbours.emplace_back();
}

void Graph::add_edge(const Place& where, std::size_t one, std::size_t other) {
  require(one != other && !neighbours[one].contains(Cell{other}), where, "this edge is a loop, or is repeated");
  board.add_line(where, {Cell{one}, Cell{other}}, "edge");
  neighbours[one].insert(Cell{other});
  neighbours[other].insert(Cell{one});
}

Graph read_graph(const Line& line, const std::string& name, Reader& in, std::vector<std::string>& text) {
  if (name == "listed") return read_listed(in, text);
  const std::size_t times = name.find('x');
  if (times == std::string::npos) return read_factor(line, name);
  return product(line, read_factor(line, name.substr(0, times)), read_factor(line, name.substr(times + 1)));
}

Graph hex_graph(const Line& line, const std::string& size) {
  const std::size_t times = size.find('x');
  require(times != std::string::npos, line, "expected a size such as 4x4");
  const std::size_t columns = read_size(line, size.substr(times + 1));
  Graph graph = in_rows(line, read_size(line, size.substr(0, times)), columns);
  graph.name = join("Hex on ", counted(graph.board.rows, "row"), " and ", counted(columns, "column"));
  graph.list =
      "  A cell touches its neighbours in its row and in its column, and the cells diagonally up to the right "
      "and down to the left.\n";
  join_by(line, graph, [=](std::size_t a, std::size_t b) {
    if (a / columns == b / columns) return b - a == 1;
    return b / columns - a / columns == 1 && (b % columns == a % columns || b % columns + 1 == a % columns);
  });
  return graph;
}

}  // namespace checker
