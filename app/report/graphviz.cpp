#include "app/report/graphviz.hpp"

#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "app/pipeline/process.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {
namespace {

fs::path dot_program() {
  for (const std::string& folder : split(environment("PATH"), ":")) {
    fs::path program = fs::path(folder) / "dot";
    if (access(program.c_str(), X_OK) == 0 && fs::is_regular_file(program)) return program;
  }
  throw ToolError(
      "to draw this graph, Graphviz's program dot must be on the PATH; install the package graphviz");
}

// What to tell Graphviz, for each layout that is worth a try. A graph with a name gets the one that books have.
// For the others there are several, since no one engine keeps every graph's vertices off its edges.
std::vector<std::string> attempts_for(const Graph& graph) {
  constexpr int seeds = 6;
  constexpr std::size_t most_in_a_row = 12;  // vertices; a longer path is better off on a circle
  // With so wide a tolerance, neato stops where it starts: on a circle, in the order of the vertices.
  const std::string circle = "layout=neato;mode=KK;start=regular;epsilon=1000000";
  const std::size_t pairs = graph.size() * (graph.size() - 1) / 2;
  if (graph.name.starts_with('C') || graph.edges.size() == pairs) return {circle};
  if (graph.name.starts_with('P')) return {graph.size() <= most_in_a_row ? "layout=dot" : circle};
  if (graph.name == "petersen") return {"layout=twopi;root=hub;hub--{5 6 7 8 9}"};
  const bool has_two_sides = graph.name.find(',') != std::string::npos;
  if (has_two_sides)
    return {fmt::format("layout=dot;nodesep=1;ranksep={}", 0.4 + 0.22 * static_cast<double>(graph.size()))};

  const std::string apart = "overlap=true;pack=20;packmode=\"graph\"";  // for the components
  std::vector<std::string> attempts;
  for (int seed = 1; seed <= seeds; ++seed) {
    for (const char* engine : {"sfdp", "neato"})
      attempts.push_back(fmt::format("layout={};start={};epsilon=0.000001;{}", engine, seed, apart));
  }
  if (2 * graph.edges.size() > pairs || graph.size() > most_in_a_row) attempts.push_back(circle);
  return attempts;
}

std::string dot_text(const Graph& graph) {
  std::string body = "splines=line;node[label=\"\",shape=point,width=0.2];";
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) body += fmt::format("{};", vertex);
  for (const auto& [a, b] : graph.edges) body += fmt::format("{}--{};", a, b);
  std::string text;
  for (const std::string& attempt : attempts_for(graph)) text += fmt::format("graph{{{}{}}}\n", body, attempt);
  return text;
}

// Of each graph there is a row "node NAME X Y ..." for each vertex in turn, and at last "stop".
std::vector<std::vector<Vec>> read_layouts(const std::string& output, std::size_t vertices) {
  std::vector<std::vector<Vec>> layouts;
  std::vector<Vec> points;
  for (const std::string& line : lines_of(output)) {
    std::istringstream row(line);
    std::string keyword;
    std::size_t vertex = 0;
    double x = 0;
    double y = 0;
    row >> keyword >> vertex >> x >> y;
    if (keyword == "node" && row && vertex == points.size()) points.emplace_back(x, -y);
    if (keyword != "stop") continue;
    if (points.size() == vertices) layouts.push_back(points);
    points.clear();
  }
  return layouts;
}

}  // namespace

std::vector<std::vector<Vec>> graphviz_layouts(const Graph& graph) {
  const fs::path program = dot_program();
  const ScratchFolder scratch;
  const fs::path file = scratch.path() / "graph.gv";
  write_file(file, dot_text(graph));
  const Finished finished = run_process({program, "-Tplain", file}, {});
  std::vector<std::vector<Vec>> layouts = read_layouts(finished.output, graph.size());
  // A build of Graphviz that lacks one of the engines complains, and the others still serve.
  if (layouts.empty())
    throw ToolError(fmt::format("Graphviz's {} gave no layout of the graph: {}", visible(program.string()),
                                cite(finished.errors)));
  return layouts;
}

}  // namespace pairproof
