// Simple graphs, by their names or as lists. A game on a graph makes its lines from one of these.
#pragma once

#include "checker/board.hpp"

namespace checker {

struct Graph {
  Board board;                             // its cells are the vertices, and its lines the edges
  std::vector<std::set<Cell>> neighbours;  // of each vertex
  std::string name, list;                  // for a referee: what it is called, and any whole lines that list it

  [[nodiscard]] Board vertices() const;  // without lines
  void add_vertex(const Place& where, const std::string& vertex);
  void add_edge(const Place& where, std::size_t one, std::size_t other);
};

// From a name such as P5 or C4xP2. If the name is `listed`, then from the next lines, which join `text`.
Graph read_graph(const Line& line, const std::string& name, Reader& in, std::vector<std::string>& text);

// The cells of a Hex board, and which of them touch.
Graph hex_graph(const Line& line, const std::string& size);

}  // namespace checker
