#include "encoder/board/graph_boards.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace pairproof {
namespace {

constexpr std::size_t max_steps = 20'000'000;  // of a search for lines, counted as the checker counts them

using Adjacency = std::vector<std::vector<std::size_t>>;

// Gives a board each line once.
class LineList {
 public:
  LineList(Board& board, const char* kind) : board_(board), kind_(kind) {}

  void add(Cells cells) {
    std::sort(cells.begin(), cells.end());
    if (known_.insert(cells).second) board_.lines.push_back({std::move(cells), kind_, known_.size()});
  }
  [[nodiscard]] bool is_past_limit() const { return known_.size() > max_lines; }
  void require_within_limit(const Origin& origin) const {
    if (is_past_limit()) throw InputError(origin, "the game exceeds the limit of {} lines", max_lines);
  }

 private:
  Board& board_;
  const char* kind_;
  std::set<Cells> known_;
};

Board vertex_board(const Graph& graph) {
  return {{graph.vertices, graph.sides, std::make_shared<const Graph>(graph)}};
}

// Maps the vertices of the pattern one by one, each next to the images of its earlier neighbours.
struct CopySearch {
  const Graph& pattern;
  const Graph& host;
  LineList lines;
  const Origin& origin;
  Adjacency in_pattern = pattern.neighbours(), in_host = host.neighbours();
  std::vector<std::size_t> images;
  std::size_t steps = 0;

  void extend() {
    if (images.size() == pattern.size()) return add_copy();
    const std::vector<std::size_t>& neighbours = in_pattern[images.size()];
    if (neighbours.empty() || neighbours[0] > images.size()) {
      for (std::size_t vertex = 0; vertex < host.size(); ++vertex) try_image(vertex);
    } else {
      for (const std::size_t vertex : in_host[images[neighbours[0]]]) try_image(vertex);
    }
  }

  void try_image(std::size_t vertex) {
    if (++steps > max_steps)
      throw InputError(origin, "listing the copies exceeds the limit of {} steps", max_steps);
    const auto fits = [&](std::size_t neighbour) {
      return neighbour > images.size() || std::ranges::binary_search(in_host[vertex], images[neighbour]);
    };
    if (std::ranges::count(images, vertex) > 0 || !std::ranges::all_of(in_pattern[images.size()], fits)) return;
    images.push_back(vertex);
    extend();
    images.pop_back();
  }

  void add_copy() {
    Cells copy;
    for (const auto& [a, b] : pattern.edges) {
      const auto edge = std::ranges::lower_bound(host.edges, Edge(std::minmax(images[a], images[b])));
      copy.emplace_back(static_cast<std::size_t>(edge - host.edges.begin()));
    }
    lines.add(std::move(copy));
    lines.require_within_limit(origin);
  }
};

// The paths from the top row to the bottom row that can spare no cell.
struct PathSearch {
  const Layout& board;
  LineList lines;
  Adjacency neighbours = board.graph->neighbours();
  std::vector<std::size_t> touches = std::vector<std::size_t>(board.size());  // how many cells of the path
  Cells path;
  std::size_t steps = 0;

  [[nodiscard]] bool is_past_limit() const { return steps > max_steps || lines.is_past_limit(); }

  void go_to(std::size_t cell) {
    path.emplace_back(cell);
    if (cell + board.columns() >= board.size()) {
      lines.add(path);
    } else {
      go_on_from(cell);
    }
    path.pop_back();
  }

  void go_on_from(std::size_t cell) {
    ++touches[cell];
    for (const std::size_t next : neighbours[cell]) ++touches[next];
    for (const std::size_t next : neighbours[cell]) {
      ++steps;
      if (next >= board.columns() && touches[next] == 1 && !is_past_limit()) go_to(next);
    }
    for (const std::size_t next : neighbours[cell]) --touches[next];
    --touches[cell];
  }
};

}  // namespace

Board neighbourhood_board(const Graph& graph, bool is_open, const Origin& origin) {
  Board board = vertex_board(graph);
  LineList lines(board, "neighbourhood");
  const Adjacency neighbours = graph.neighbours();
  for (const Cell vertex : board.cells()) {
    Cells line(neighbours[vertex].begin(), neighbours[vertex].end());
    if (!is_open) line.push_back(vertex);
    if (line.empty()) {
      throw InputError(origin, "the vertex {} is isolated, so the graph has no total dominating set",
                       board.names[vertex]);
    }
    lines.add(std::move(line));
  }
  return board;
}

Board edge_board(const Graph& graph) {
  Board board = vertex_board(graph);
  LineList lines(board, "edge");
  for (const auto& [a, b] : graph.edges) lines.add({Cell(a), Cell(b)});
  return board;
}

Board subgraph_board(const Graph& pattern, const Graph& host, const Origin& origin) {
  if (pattern.edges.empty()) throw InputError(origin, "the graph to build has no edge");
  if (host.edges.size() > max_cells) {
    throw InputError(origin, "the graph has {} edges, and a game has a limit of {} cells", host.edges.size(),
                     max_cells);
  }
  Board board{{{}, {}, std::make_shared<const Graph>(host), Layout::Form::edges}};
  board.pattern = std::make_shared<const Graph>(pattern);
  std::set<std::string> names;
  for (const auto& [a, b] : host.edges) {
    const std::string& name = board.names.emplace_back(host.vertices[a] + "-" + host.vertices[b]);
    if (!names.insert(name).second)
      throw InputError(origin, "two edges would be called {}; rename the vertices that have a dash", name);
  }
  CopySearch{pattern, host, {board, "subgraph"}, origin}.extend();
  return board;
}

Board progression_board(std::size_t terms, std::size_t numbers, const Origin& origin) {
  Board board;
  LineList lines(board, "progression");
  for (std::size_t number = 1; number <= numbers; ++number) board.names.push_back(std::to_string(number));
  for (std::size_t start = 0; start < numbers; ++start) {
    for (std::size_t step = 1; start + step * (terms - 1) < numbers; ++step) {
      Cells line;
      for (std::size_t term = 0; term < terms; ++term) line.emplace_back(start + step * term);
      lines.add(std::move(line));
    }
    lines.require_within_limit(origin);
  }
  return board;
}

Board hex_cells(std::size_t rows, std::size_t columns) {
  Board board = vertex_board(hex_graph(rows, columns));
  board.form = Layout::Form::hexagons;
  return board;
}

std::optional<Board> hex_board(std::size_t rows, std::size_t columns) {
  // Half the board has no more paths, and shorter ones, so it passes the limit far sooner.
  constexpr std::size_t short_side = 8;
  if (rows > short_side ? !hex_board(rows / 2, columns) : columns > short_side && !hex_board(rows, columns / 2))
    return std::nullopt;
  Board board = hex_cells(rows, columns);
  PathSearch search{board, {board, "path"}};
  for (std::size_t column = 0; column < columns; ++column) search.go_to(column);
  if (search.is_past_limit()) return std::nullopt;
  return board;
}

}  // namespace pairproof
