#include <numeric>

#include "encoder/positional/pairings/counting.hpp"
#include "encoder/positional/pairings/line_matching.hpp"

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

  Board board;
  for (const std::size_t line : apart) board.lines.push_back({lines[line]});
  const LineMatching matching(board, Position(cells, '.'));
  if (matching.shortage() > 0) {
    std::vector<std::size_t> crowded;
    for (std::size_t i = 0; i < apart.size(); ++i) {
      if (matching.is_crowded(i)) crowded.push_back(apart[i]);
    }
    return plain_count(lines, cells, crowded);
  }
  Pairs pairs;
  std::vector<std::size_t> partner(cells, cells);
  for (const Cells& pair : matching.pairs()) {
    pairs.emplace_back(pair[0], pair[1]);
    partner[pair[0]] = pair[1];
  }
  const auto is_served = [&](const Cells& line) {
    return std::ranges::any_of(
        line, [&](Cell cell) { return std::binary_search(line.begin(), line.end(), Cell(partner[cell])); });
  };
  if (std::ranges::all_of(lines, is_served)) return pairs;
  return {};
}

}  // namespace pairproof::positional
