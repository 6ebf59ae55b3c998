#include "tests/support/naive_graphs.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <utility>

namespace testing::naive {
namespace {

constexpr std::size_t never = 1000;  // stones

bool owns(Owned cells, std::size_t cell) { return (cells >> cell & 1U) != 0; }

// The stones that `counted` still needs, with best play by both.
struct Counter {
  const Contest& game;
  char counted;
  bool is_ordinary;
  std::map<std::pair<Owned, Owned>, std::size_t> known;

  [[nodiscard]] char mover(Owned x, Owned o) const {
    const auto made = static_cast<std::size_t>(std::popcount((x | o) & ~(game.x | game.o)));
    const std::size_t turn = made % (game.x_turn + game.o_turn);
    return (game.o_first ? turn >= game.o_turn : turn < game.x_turn) ? 'X' : 'O';
  }

  std::size_t needs(Owned x, Owned o) {
    if (game.goal(x)) return counted == 'X' ? 0 : never;
    if (is_ordinary && game.goal(o)) return never;
    if (!game.goal(~o & ((1U << game.cells) - 1))) return counted == 'O' ? 0 : never;
    if (const auto found = known.find({x, o}); found != known.end()) return found->second;
    const char player = mover(x, o);
    std::size_t best = player == counted ? never : 0;
    for (std::size_t cell = 0; cell < game.cells; ++cell) {
      if (owns(x | o, cell)) continue;
      const std::size_t then = player == 'X' ? needs(x | 1U << cell, o) : needs(x, o | 1U << cell);
      best = player == counted ? std::min(best, then + 1) : std::max(best, then);
    }
    return known[{x, o}] = best;
  }
};

bool mover_wins(const std::string& rule, const Matrix& graph, Owned own, Owned other) {
  Owned forbidding = own | other;
  if (rule != "node-kayles") forbidding = rule == "col" ? own : other;
  for (std::size_t a = 0; a < graph.size(); ++a) {
    if (owns(own | other, a)) continue;
    bool is_allowed = rule != "arc-kayles";
    for (std::size_t b = 0; b < graph.size(); ++b) {
      if (!graph[a][b]) continue;
      is_allowed = is_allowed && !owns(forbidding, b);
      const bool is_arc = rule == "arc-kayles" && b > a && !owns(own | other, b);
      if (is_arc && !mover_wins(rule, graph, other, own | 1U << a | 1U << b)) return true;
    }
    if (is_allowed && !mover_wins(rule, graph, other, own | 1U << a)) return true;
  }
  return false;
}

}  // namespace

Goal has_neighbourhood(const Matrix& graph, bool is_open) {
  return [=](Owned cells) {
    for (std::size_t a = 0; a < graph.size(); ++a) {
      bool has_all = is_open || owns(cells, a);
      for (std::size_t b = 0; b < graph.size(); ++b) has_all = has_all && (!graph[a][b] || owns(cells, b));
      if (has_all) return true;
    }
    return false;
  };
}

Goal has_copy(const Matrix& pattern, const Matrix& host) {
  constexpr Owned no_edge = 1U << 31;
  std::vector<std::vector<Owned>> cell_of(host.size(), std::vector<Owned>(host.size(), no_edge));
  Owned next = 1;
  for (std::size_t a = 0; a < host.size(); ++a) {
    for (std::size_t b = a + 1; b < host.size(); ++b) {
      if (host[a][b]) cell_of[a][b] = cell_of[b][a] = std::exchange(next, 2 * next);
    }
  }
  std::vector<Owned> copies;
  std::vector<std::size_t> order(host.size());
  std::iota(order.begin(), order.end(), 0);
  for (bool goes_on = pattern.size() <= host.size(); goes_on;
       goes_on = std::ranges::next_permutation(order).found) {
    Owned& copy = copies.emplace_back();
    for (std::size_t a = 0; a < pattern.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) copy |= pattern[a][b] ? cell_of[order[a]][order[b]] : 0;
    }
  }
  return [=](Owned cells) {
    return std::ranges::any_of(copies, [&](Owned copy) { return (copy & ~cells) == 0; });
  };
}

Goal has_progression(std::size_t terms, std::size_t numbers) {
  return [=](Owned cells) {
    for (std::size_t step = 1; step < numbers; ++step) {
      Owned starts = cells;
      for (std::size_t term = 1; term < terms; ++term) starts &= starts >> step;
      if (starts != 0) return true;
    }
    return false;
  };
}

Goal has_crossing(std::size_t rows, std::size_t columns) {
  return [=](Owned cells) {
    Owned left = 0;
    for (std::size_t row = 0; row < rows; ++row) left |= 1U << row * columns;
    const Owned right = left << (columns - 1);
    Owned reached = cells & ((1U << columns) - 1);
    for (std::size_t step = 0; step < rows * columns; ++step) {
      const Owned leftwards = (reached & ~left) >> 1;
      const Owned rightwards = (reached & ~right) << 1;
      reached |= cells & (leftwards | rightwards | (reached | leftwards) << columns |
                          (reached | rightwards) >> columns);
    }
    return reached >> (rows - 1) * columns != 0;
  };
}

Count fewest_stones(const Contest& game) {
  const std::size_t of_x = Counter{game, 'X', false}.needs(game.x, game.o);
  return of_x < never ? Count{'X', of_x} : Count{'O', Counter{game, 'O', false}.needs(game.x, game.o)};
}

std::optional<std::size_t> fewest_ordinary_stones(const Contest& game) {
  const std::size_t stones = Counter{game, 'X', true}.needs(game.x, game.o);
  return stones < never ? std::optional(stones) : std::nullopt;
}

bool first_player_wins(const std::string& rule, const Matrix& graph) { return mover_wins(rule, graph, 0, 0); }

}  // namespace testing::naive
