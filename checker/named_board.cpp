#include "checker/named_board.hpp"

#include <span>

#include "checker/graph.hpp"

namespace checker {
namespace {

constexpr std::size_t max_steps = 20'000'000;  // of a search for copies or paths

void take_step(const Place& where, std::size_t& steps) {
  ++steps;
  require<Exit::limit>(steps <= max_steps, where, "the search for the lines passes its limit of ", max_steps,
                       " steps");
}

NamedBoard domination(const Place& where, const Graph& graph, bool is_total) {
  Board board = graph.vertices();
  for (const Cell vertex : board.cells()) {
    Cells line(graph.neighbours[vertex].begin(), graph.neighbours[vertex].end());
    if (!is_total) line.push_back(vertex);
    require(!line.empty(), where, "nothing can dominate the isolated vertex ", board.name(vertex));
    board.add_line(where, line, "neighbourhood");
  }
  return {board, join(is_total ? "total domination on " : "domination on ", graph.name),
          join(graph.list, "  The cells are the vertices, and a line is ",
               is_total ? "all the neighbours of a vertex" : "a vertex with all its neighbours", ".\n")};
}

// Goes through the one-to-one maps from the vertices of `pattern` to those of `host` that keep each edge.
class Copies {
 public:
  Copies(const Place& where, const Graph& pattern, const Graph& host)
      : where_(where),
        pattern_(pattern),
        host_(host),
        all_(host.board.cells().begin(), host.board.cells().end()) {
    require(!pattern.board.lines().empty(), where, "the graph to build has no edge");
    for (const Cells& edge : host.board.lines()) {
      cell_of_[{edge[0], edge[1]}] = Cell{board.size()};
      board.add_cell(where, host.board.name(edge[0]) + "-" + host.board.name(edge[1]));
    }
    extend();
  }

  Board board;

 private:
  void extend() {
    if (image_.size() == pattern_.board.size()) return add_copy();
    Cells joined_to;  // the images of the next vertex's earlier neighbours
    for (const Cell earlier : pattern_.neighbours[image_.size()]) {
      if (earlier < image_.size()) joined_to.push_back(image_[earlier]);
    }
    for (const Cell next : joined_to.empty() ? all_ : host_.neighbours[joined_to[0]]) {
      take_step(where_, steps_);
      const auto is_adjacent = [&](Cell other) { return host_.neighbours[other].contains(next); };
      if (std::ranges::count(image_, next) > 0 || !std::ranges::all_of(joined_to, is_adjacent)) continue;
      image_.push_back(next);
      extend();
      image_.pop_back();
    }
  }

  void add_copy() {
    Cells copy;
    for (const Cells& edge : pattern_.board.lines())
      copy.push_back(cell_of_.at(std::minmax(image_[edge[0]], image_[edge[1]])));
    board.add_line(where_, copy, "subgraph");
  }

  const Place& where_;
  const Graph& pattern_;
  const Graph& host_;
  std::set<Cell> all_;
  std::map<std::pair<Cell, Cell>, Cell> cell_of_;  // each edge
  Cells image_;                                    // of the first vertices
  std::size_t steps_ = 0;
};

NamedBoard progressions(const Line& line, std::uint64_t terms, std::uint64_t numbers) {
  require(terms >= 2, line, "a progression has at least 2 terms");
  Board board;
  for (std::uint64_t number = 1; number <= numbers; ++number) board.add_cell(line, std::to_string(number));
  for (const Cell start : board.cells()) {
    for (std::size_t step = 1; step <= (board.size() - 1 - start) / (terms - 1); ++step) {
      Cells cells;
      while (cells.size() < terms) cells.push_back(Cell{start + step * cells.size()});
      board.add_line(line, cells, "progression");
    }
  }
  return {
      board, join("progressions among the numbers from 1 to ", numbers),
      join("  The cells are those numbers, and a line is an arithmetic progression of ", terms, " terms.\n")};
}

// Adds each way to go on to the bottom row without touching the top row, or the path so far, again. The cells
// of any path from top to bottom include one of these: the shortest.
void add_paths(const Place& where, const Graph& hex, Cells& path, Board& board, std::size_t& steps) {
  if (path.back() / board.columns + 1 == board.rows) return board.add_line(where, path, "path");
  for (const Cell next : hex.neighbours[path.back()]) {
    take_step(where, steps);
    const auto touches = [&](Cell cell) { return cell == next || hex.neighbours[next].contains(cell); };
    if (next < board.columns || std::any_of(path.begin(), path.end() - 1, touches)) continue;
    path.push_back(next);
    add_paths(where, hex, path, board, steps);
    path.pop_back();
  }
}

NamedBoard paths(const Place& where, const Graph& hex) {
  Board board = hex.vertices();
  std::size_t steps = 0;
  for (std::size_t column = 0; column < board.columns; ++column) {
    Cells path{Cell{column}};
    add_paths(where, hex, path, board, steps);
  }
  return {
      board, hex.name,
      hex.list + "  A line is a path from the top row to the bottom row that can spare none of its cells.\n"};
}

}  // namespace

NamedBoard read_named_board(const Line& line, std::size_t first, Reader& in, std::vector<std::string>& text) {
  const std::string& rule = line.word(first);
  // A dash stands for any word.
  const auto is = [&](const std::vector<std::string>& form) {
    return std::ranges::equal(
        form, std::span(line.words).subspan(first),
        [](const auto& wanted, const auto& word) { return wanted == "-" || wanted == word; });
  };
  const auto graph_at = [&](std::size_t word) { return read_graph(line, line.word(first + word), in, text); };
  if (is({"domination", "on", "-"}) || is({"total-domination", "on", "-"}))
    return domination(line, graph_at(2), rule != "domination");
  if (is({"edges", "of", "-"})) {
    const Graph graph = graph_at(2);
    return {graph.board, graph.name, graph.list + "  The cells are its vertices, and the lines its edges.\n"};
  }
  if (is({"build", "-", "on", "-"})) {
    const Graph pattern = graph_at(1);
    const Graph host = graph_at(3);
    return {
        Copies(line, pattern, host).board, join("building ", pattern.name, " on ", host.name),
        join(pattern.list.empty() ? "" : "  The first graph:\n", pattern.list,
             host.list.empty() ? "" : "  The second graph:\n", host.list,
             "  The cells are the edges of the second graph, and a line is a copy of the first in it, induced "
             "or not.\n")};
  }
  if (is({"progression", "-", "in", "-"}))
    return progressions(line, line.natural(first + 1), line.natural(first + 3));
  if (is({"hex", "-"})) return paths(line, hex_graph(line, line.word(first + 1)));
  return {read_tictactoe(line, first), line.rest(first)};
}

}  // namespace checker
