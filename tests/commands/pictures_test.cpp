// Graphs, Hex and cells with places, as reports and terminals show them.
#include <regex>

#include "app/report/graph_labels.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/reports.hpp"

using namespace testing;

namespace {

constexpr const char* ring_of_cells = "r2c3 r1c3 r3c3\nr1c1 r1c2 r1c3\nr3c1 r3c2 r3c3\nr1c1 r2c1 r3c1\n";

// The drawings of the page for `command`, in turn.
std::vector<std::string> drawings_after(const Sandbox& box, const std::string& command) {
  box.ok("rm -rf e; pairproof " + command + " -o e && pairproof report e -o r.html");
  return stretches(box.read("r.html"), "<svg ", "</svg>");
}

std::size_t figures_of(const std::string& drawing, const std::string& style) {
  return occurrences(drawing, "class=\"" + style + "\"");
}

Graph seeded_graph(Random& random, std::size_t size, std::size_t edges) {
  Graph graph = complete_graph(size);
  graph.name.clear();
  std::ranges::shuffle(graph.edges, random);
  graph.edges.resize(edges);
  std::ranges::sort(graph.edges);
  return graph;
}

void expect_nothing_hidden(const Graph& graph, const GraphPlan& plan, Spacing spacing) {
  double between_vertices = spacing.between;
  double from_an_edge = spacing.between;
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    for (std::size_t other = 0; other < vertex; ++other)
      between_vertices =
          std::min(between_vertices, distance_between(plan.vertices[vertex], plan.vertices[other]));
    for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
      if (graph.edges[edge].first == vertex || graph.edges[edge].second == vertex) continue;
      from_an_edge = std::min(from_an_edge, plan.edges[edge].distance_to(plan.vertices[vertex]));
    }
  }
  INFO(graph.name << " " << graph.size());
  CHECK(between_vertices > spacing.between - 1);
  CHECK(from_an_edge > spacing.radius + 1);
}

}  // namespace

TEST_CASE("No edge runs through a vertex that is not its own") {
  const Spacing spacing{14, 54};
  for (const Graph& graph : {cartesian_product(cycle_graph(4), path_graph(5)),
                             cartesian_product(complete_graph(3), complete_graph(3)),
                             cartesian_product(complete_graph(6), cycle_graph(9))})
    expect_nothing_hidden(graph, grid_plan(graph, spacing), spacing);
  Random random(1);
  for (const Graph& graph :
       {path_graph(1), petersen_graph(), cube_graph(3), complete_graph(8), complete_bipartite_graph(3, 4),
        seeded_graph(random, 9, 0), seeded_graph(random, 9, 5), seeded_graph(random, 12, 24)})
    expect_nothing_hidden(graph, free_plan(graph, spacing), spacing);
}

TEST_CASE("Each stone on K6 lies on one edge only") {
  constexpr double radius = 14;
  const GraphPlan plan = free_plan(complete_graph(6), {4, 130});
  const EdgeStones stones = stones_on_edges(plan, 4, radius);
  CHECK_FALSE(stones.overlap);
  for (std::size_t edge = 0; edge < plan.edges.size(); ++edge) {
    const Vec centre = stones.centres[edge];
    CHECK(plan.edges[edge].distance_to(centre) < 1);
    CHECK(std::ranges::count_if(plan.edges,
                                [&](const Route& one) { return one.distance_to(centre) < radius; }) == 1);
  }
}

TEST_CASE("A report draws a graph with its vertices, names and edges, the same each time") {
  const Sandbox box;
  const std::string drawing = drawings_after(box, "find --game 'domination on petersen'").at(0);
  CHECK(figures_of(drawing, "edge") == 15);
  CHECK(figures_of(drawing, "ring") == 10);
  CHECK(figures_of(drawing, "note") == 10);
  box.ok("pairproof report e -o again.html && cmp r.html again.html");

  const std::string play = drawings_after(box, "find --game 'build K3 on K5'").back();
  CHECK(figures_of(play, "cell-edge") == 10);
  CHECK(figures_of(play, "dark-edge") == 4);
  CHECK(figures_of(play, "light-edge") == 3);
  CHECK(figures_of(play, "band") == 3);
}

TEST_CASE("The vertices of a graph keep their edges, whatever they are called") {
  const Sandbox box;
  box.write("g.edges", "r2c2 r1c1\nr1c1 r3c1\n");
  const std::string drawing = drawings_after(box, "audit --game 'col on g.edges' --cells '(r2c2 r3c1)'").at(0);
  CHECK(figures_of(drawing, "ring") == 3);
  CHECK(figures_of(drawing, "edge") == 2);
  box.write("g.edges", "<u> b\n");
  CHECK_THAT(drawings_after(box, "find --game 'domination on g.edges'").at(0), has("&lt;u&gt;") && !has("<u>"));
}

TEST_CASE("A piece, and a block, are shown on the whole graph") {
  const Sandbox box;
  const std::string play = drawings_after(box, "audit --game 'arc-kayles on P4' --cells '(1 4)(2 3)'").at(0);
  CHECK(figures_of(play, "dark") == 2);
  CHECK(figures_of(play, "dark-edge") == 1);
  box.write("sets.txt", "1 2 3\n2 3 4\n");
  for (const std::string& drawing : drawings_after(box, "audit --game 'domination on C6' --sets sets.txt"))
    CHECK(figures_of(drawing, "edge") == 6);
}

TEST_CASE("Only a report of a graph without a grid needs Graphviz, and says so") {
  const Sandbox box;
  box.ok(R"(export PATH=$BIN
    pairproof find --game 'domination on petersen' -o free
    pairproof find --game 'domination on C4xP2' -o grid && pairproof report grid -o grid.html)");
  expect_refusal(box.run("PATH=$BIN pairproof report free -o r.html"), 4, "install the package graphviz");
  box.write("dot", "#!/bin/sh\necho 'no plugins' >&2; exit 1\n");
  expect_refusal(box.run("chmod +x dot; PATH=$BIN:$PWD pairproof report free -o r.html"), 4, "no plugins");
  CHECK_FALSE(fs::exists(box.path("r.html")));
}

TEST_CASE("A graph past the limit is a list, and the page says why") {
  const Sandbox box;
  CHECK(figures_of(drawings_after(box, "find --game 'domination on C64'").at(0), "edge") == 64);
  CHECK(figures_of(drawings_after(box, "find --game 'domination on C66'").at(0), "edge") == 0);
  CHECK_THAT(box.read("r.html"), has("too large to draw with edges"));
}

TEST_CASE("Hex has hexagons and sides, and slanted rows that can be pasted back") {
  const Sandbox box;
  box.write("d.txt", "a b\nb a\n");
  const std::string audit = "audit --game 'hex 2x2' --diagrams ";
  const std::string drawing = drawings_after(box, audit + "d.txt").at(0);
  CHECK(occurrences(drawing, "Z\"/>") - figures_of(drawing, "marked") == 4);
  CHECK(figures_of(drawing, "dark-side") == 2);
  CHECK(figures_of(drawing, "light-side") == 2);
  CHECK_THAT(box.ok("pairproof " + audit + "d.txt | tee out.txt"), has("\n    r1 ") && has("\n      r2 "));
  box.ok("pairproof " + audit + "out.txt -o again && cmp e/audit/statement.txt again/audit/statement.txt");
}

TEST_CASE("Cells named like r1c1 stand in their places, around their holes") {
  const Sandbox box;
  box.write("ring.txt", ring_of_cells);
  const std::string printed = box.ok("pairproof find --game ring.txt | tee out.txt");
  CHECK(std::regex_search(printed, std::regex(R"(c1  c2  c3\n +r1( +\w){3}\n +r2 +\w +\* +\w\n)")));
  box.ok("pairproof audit --game ring.txt --diagrams out.txt --expect blocks-every-line");
  const std::string explorer = drawings_after(box, "find --game ring.txt").back();
  CHECK(figures_of(explorer, "gap") == 1);
  CHECK_THAT(box.read("r.html"), has(R"(data-cell="3" aria-label="r1c1")"));
  CHECK(stretches(stretches(box.read("r.html"), "<svg role=\"group\"", "</svg>").at(0), "aria-label=\"r",
                  "\"") == std::vector<std::string>{"1c1", "1c2", "1c3", "2c1", "2c3", "3c1", "3c2", "3c3"});
}

TEST_CASE("A player sees the neighbours of each vertex, and each edge by its name") {
  const Sandbox box;
  box.ok(
      "pairproof find --game 'domination on C4' -o vertices; pairproof find --game 'build K3 on K4' -o edges");
  CHECK_THAT(one_line(box.ok("echo 1 | pairproof play vertices")), has("vertex mark neighbours 1 X 2 4 2 "));
  CHECK_THAT(one_line(box.ok("echo 3-4 | pairproof play edges")),
             has("1-2=. 1-3=. 1-4=. 2-3=.") && has("3-4=X"));
}

TEST_CASE("Cells that count from 0 have their places in play, and their diagrams can still be pasted back") {
  const Sandbox box;
  box.write("g.txt", "r1c0 r1c1\nr0c0 r0c1\n");
  box.ok("pairproof find --game g.txt -o e > out.txt");
  box.ok("pairproof audit --game g.txt --diagrams out.txt --expect blocks-every-line");
  CHECK_THAT(one_line(box.ok("echo r0c1 | pairproof play e")), has("c0 c1 r0 O X r1 . ."));
}
