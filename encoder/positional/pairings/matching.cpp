#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>
#include <numeric>

#include "encoder/positional/pairings/counting.hpp"

namespace pairproof::positional {
namespace {

// Lines of which no two share two cells, so that no pair serves two of them. Short ones are taken first.
std::vector<std::size_t> lines_apart(const std::vector<Cells>& lines, std::size_t cells) {
  std::vector<std::size_t> order(lines.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t line) { return lines[line].size(); });
  std::vector<bool> together(cells * cells);
  std::vector<std::size_t> apart;
  for (const std::size_t line : order) {
    const auto meets_another = [&](Cell a) {
      return std::ranges::any_of(lines[line], [&](Cell b) { return a != b && together[a * cells + b]; });
    };
    if (std::ranges::any_of(lines[line], meets_another)) continue;
    apart.push_back(line);
    for (const Cell a : lines[line]) {
      for (const Cell b : lines[line]) together[a * cells + b] = true;
    }
  }
  return apart;
}

// Each chosen line demands two cells, and each of their cells supplies one.
Count plain_count(const std::vector<Cells>& lines, std::size_t cells, const std::vector<std::size_t>& chosen) {
  Count result{std::vector<std::uint64_t>(cells), std::vector<std::uint64_t>(lines.size())};
  for (const std::size_t line : chosen) {
    result.demand[line] = 2;
    for (const Cell cell : lines[line]) result.supply[cell] = 1;
  }
  return result;
}

}  // namespace

PairingAnswer match_lines(const std::vector<Cells>& lines, std::size_t cells, const Deadline& deadline) {
  const std::vector<std::size_t> apart = lines_apart(lines, cells);
  if (2 * apart.size() > cells) return plain_count(lines, cells, apart);
  deadline.check();

  // The vertices are the cells, and then two for each line.
  using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
  Graph graph(cells + 2 * apart.size());
  for (std::size_t seat = 0; seat < 2 * apart.size(); ++seat) {
    for (const Cell cell : lines[apart[seat / 2]]) boost::add_edge(cells + seat, cell, graph);
  }
  std::vector<std::size_t> mate(boost::num_vertices(graph));
  boost::edmonds_maximum_cardinality_matching(graph, mate.data());

  const auto unmatched =
      std::find(mate.begin() + static_cast<std::ptrdiff_t>(cells), mate.end(), Graph::null_vertex());
  if (unmatched == mate.end()) {
    Pairs pairs;
    for (std::size_t seat = cells; seat < mate.size(); seat += 2)
      pairs.emplace_back(Cell(mate[seat]), Cell(mate[seat + 1]));
    std::vector<std::size_t> partner(cells, cells);
    for (const auto& [a, b] : pairs) partner[a] = b;
    const auto is_served = [&](const Cells& line) {
      return std::ranges::any_of(
          line, [&](Cell cell) { return std::binary_search(line.begin(), line.end(), Cell(partner[cell])); });
    };
    if (std::ranges::all_of(lines, is_served)) return pairs;
    return {};
  }
  // Hall's theorem: the lines that compete with the one left short have too few cells between them.
  std::vector<std::size_t> rivals{apart[(static_cast<std::size_t>(unmatched - mate.begin()) - cells) / 2]};
  std::vector<bool> is_rival(lines.size());
  is_rival[rivals[0]] = true;
  for (std::size_t i = 0; i < rivals.size(); ++i) {
    for (const Cell cell : lines[rivals[i]]) {
      const std::size_t owner = apart[(mate[cell] - cells) / 2];
      if (!is_rival[owner]) rivals.push_back(owner);
      is_rival[owner] = true;
    }
  }
  return plain_count(lines, cells, rivals);
}

}  // namespace pairproof::positional
