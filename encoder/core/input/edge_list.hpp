// A graph as a list of edges, one a row, as NetworkX writes it and as people type it.
#pragma once

#include <map>
#include <set>

#include "encoder/core/input/graph_file.hpp"
#include "encoder/core/input/listed_board.hpp"

namespace pairproof {

// The rows of a text that are not blank, each with single spaces.
std::vector<Source> text_rows(const Source& source);

// Builds a simple graph. It refuses a loop, and counts a repeated edge once.
class EdgeCollector {
 public:
  [[nodiscard]] bool has_vertex(const std::string& name) const { return names_.has(name); }
  [[nodiscard]] std::size_t rows() const { return rows_; }  // the edges, with the repeated ones

  void add_vertex(const std::string& name, const Origin& origin);
  void add_edge(const std::string& one, const std::string& other, const Origin& origin);
  GraphReading finish(const Origin& origin);

 private:
  ListedBoard names_;
  GraphReading reading_;
  std::set<Edge> edges_;
  std::size_t rows_ = 0;
};

// The vertices are in the order of their numbers if all are numbers, and otherwise as they first appear.
GraphReading read_edge_list(const Source& source);
// It reads back as this graph.
std::string edge_list_text(const Graph& graph);

}  // namespace pairproof
