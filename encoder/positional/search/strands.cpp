#include "encoder/positional/search/strands.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "encoder/board/permutation.hpp"

namespace pairproof::positional {

Strands strands_of(const Board& board) {
  constexpr std::size_t max_pairs = 4'000'000;  // the lines beyond these are strands of their own
  const std::size_t lines = board.lines.size();
  Strands strands{identity(lines), std::vector<std::uint32_t>(lines), true};
  std::vector<std::uint32_t>& leaders = strands.of_line;  // union-find
  std::iota(leaders.begin(), leaders.end(), 0U);
  const auto leader = [&](std::size_t line) {
    while (leaders[line] != line) {
      leaders[line] = leaders[leaders[line]];
      line = leaders[line];
    }
    return static_cast<std::uint32_t>(line);
  };

  std::vector<std::pair<std::size_t, std::size_t>> pairs;  // each with a line that it lies in
  for (std::size_t line = 0; line < lines && pairs.size() < max_pairs; ++line) {
    for (const Cell b : board.lines[line].cells) {
      for (const Cell a : board.lines[line].cells) {
        if (a >= b || pairs.size() == max_pairs) break;
        pairs.emplace_back(a * board.size() + b, line);
      }
    }
  }
  std::sort(pairs.begin(), pairs.end());
  for (std::size_t i = 1; i < pairs.size(); ++i) {
    if (pairs[i].first != pairs[i - 1].first) continue;
    leaders[leader(pairs[i].second)] = leader(pairs[i - 1].second);
    strands.lines_only_cross = false;
  }
  for (std::size_t line = 0; line < lines; ++line) leaders[line] = leader(line);
  std::sort(strands.order.begin(), strands.order.end(), [&](std::size_t a, std::size_t b) {
    return std::tie(leaders[a], board.lines[a].cells, a) < std::tie(leaders[b], board.lines[b].cells, b);
  });
  return strands;
}

}  // namespace pairproof::positional
