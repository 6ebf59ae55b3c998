// Games on graphs by brute force, from an adjacency matrix and the definitions. It uses nothing of the product.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace testing::naive {

using Matrix = std::vector<std::vector<bool>>;
using Owned = unsigned;                   // a bit for each cell
using Goal = std::function<bool(Owned)>;  // whether these cells include a line

Goal has_neighbourhood(const Matrix& graph, bool is_open);
// The cells are the edges a < b of the host, by a and then by b.
Goal has_copy(const Matrix& pattern, const Matrix& host);
Goal has_progression(std::size_t terms, std::size_t numbers);
Goal has_crossing(std::size_t rows, std::size_t columns);

struct Contest {
  std::size_t cells = 0;
  Goal goal;
  Owned x = 0, o = 0;
  bool o_first = false;
  std::size_t x_turn = 1, o_turn = 1;
};

struct Count {
  char winner = 'X';
  std::size_t stones = 0;
};

Count fewest_stones(const Contest& game);
std::optional<std::size_t> fewest_ordinary_stones(const Contest& game);  // nothing if X cannot win

// `rule` is node-kayles, arc-kayles, col or snort.
bool first_player_wins(const std::string& rule, const Matrix& graph);

}  // namespace testing::naive
