#include "encoder/board/symmetry.hpp"

#include <algorithm>
#include <bliss/graph.hh>
#include <memory>

namespace pairproof {
namespace {

// Cells are the first vertices, and have the lower colours.
std::unique_ptr<bliss::Graph> incidence_graph(const Board& board, const std::string& marks) {
  constexpr unsigned line_colour = 256;
  auto graph = std::make_unique<bliss::Graph>();
  graph->set_component_recursion(false);  // bliss 0.73 leaks memory with it
  for (const char mark : marks) graph->add_vertex(static_cast<unsigned char>(mark));
  for (const Line& line : board.lines) {
    const unsigned vertex = graph->add_vertex(line_colour);
    for (const Cell cell : line.cells) graph->add_edge(vertex, static_cast<unsigned>(cell));
  }
  return graph;
}

// bliss 0.77 takes the hook as a std::function, and 0.73 as a pointer to a function and one to its data.
template <class Graph, class Hook>
void for_each_generator(Graph& graph, Hook hook) {
  bliss::Stats stats;
  if constexpr (requires { graph.find_automorphisms(stats, hook); }) {
    graph.find_automorphisms(stats, hook);
  } else {
    const auto call = [](void* data, unsigned vertices, const unsigned* map) {
      (*static_cast<Hook*>(data))(vertices, map);
    };
    graph.find_automorphisms(stats, call, &hook);
  }
}

}  // namespace

Cells image_of_line(const Permutation& map, Cells line) {
  for (Cell& cell : line) cell = Cell(map[cell]);
  std::sort(line.begin(), line.end());
  return line;
}

bool keeps_lines(const Permutation& map, const std::set<Cells>& lines) {
  return std::ranges::all_of(lines,
                             [&](const Cells& line) { return lines.contains(image_of_line(map, line)); });
}

std::vector<Permutation> symmetry_generators(const Board& board, const std::string& marks) {
  std::vector<Permutation> generators;
  for_each_generator(*incidence_graph(board, marks), [&](unsigned /*vertices*/, const unsigned* map) {
    generators.emplace_back(map, map + board.size());
  });
  return generators;
}

std::optional<Group> symmetries(const Board& board, std::size_t limit) {
  return generate(symmetry_generators(board, std::string(board.size(), '.')), board.size(), limit);
}

CanonicalForm canonical_form(const Board& board, const std::string& marks) {
  bliss::Stats stats;
  const auto graph = incidence_graph(board, marks);
  const unsigned* labels = graph->canonical_form(stats, nullptr, nullptr);
  Permutation order = identity(board.size());
  std::ranges::sort(order, {}, [&](std::size_t cell) { return labels[cell]; });

  CanonicalForm form{{}, inverse(order)};
  for (const std::size_t cell : order) form.key.push_back(static_cast<unsigned char>(marks[cell]));
  std::vector<std::vector<std::size_t>> lines;
  for (const Line& line : board.lines) {
    std::vector<std::size_t>& relabelled = lines.emplace_back();
    for (const Cell cell : line.cells) relabelled.push_back(form.labels[cell]);
    std::ranges::sort(relabelled);
  }
  std::ranges::sort(lines);
  for (const auto& line : lines) {
    form.key.push_back(line.size());
    form.key.insert(form.key.end(), line.begin(), line.end());
  }
  return form;
}

}  // namespace pairproof
