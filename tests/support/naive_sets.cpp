#include <algorithm>
#include <map>
#include <set>

#include "tests/support/naive.hpp"

namespace testing::naive {
namespace {

using pairproof::Cell;
using pairproof::Cells;
using pairproof::positional::Game;
using pairproof::positional::Sets;

// The sets that are linked to the first, which are taken out of `sets`.
Sets take_block(Sets& sets) {
  Sets block{sets.back()};
  sets.pop_back();
  for (std::size_t i = 0; i < block.size(); ++i) {
    const auto apart = std::partition(sets.begin(), sets.end(), [&](const Cells& set) {
      return std::find_first_of(set.begin(), set.end(), block[i].begin(), block[i].end()) == set.end();
    });
    block.insert(block.end(), apart, sets.end());
    sets.erase(apart, sets.end());
  }
  return block;
}

bool wins_block(const Sets& block, const std::string& start) {
  Game game;
  std::map<Cell, Cell> numbers;
  for (const Cells& set : block) {
    Cells& cells = game.board.lines.emplace_back().cells;
    for (const Cell cell : set) {
      if (numbers.emplace(cell, Cell(numbers.size())).second) game.start += start[cell];
      cells.push_back(numbers.at(cell));
    }
  }
  return breaker_wins(game);
}

bool contains_a_set(const Cells& line, const Sets& sets, const std::string& start) {
  return std::ranges::any_of(sets, [&](const Cells& set) {
    return std::ranges::all_of(
        set, [&](Cell cell) { return start[cell] == '.' && std::ranges::count(line, cell) > 0; });
  });
}

// Grows the block on the plane itself. A finite one has at most one cell of each class.
bool has_no_end(const Periodic& strategy, const Points& seed) {
  const auto [a, b] = strategy.periods[0];
  const auto [c, d] = strategy.periods[1];
  const long classes = std::abs(a * d - b * c);
  Points block = seed;
  for (std::size_t i = 0; i < block.size() && std::ssize(block) <= classes; ++i) {
    for (const Points& set : strategy.sets) {
      for (const auto& [row, column] : set) {
        const long down = block[i].first - row;
        const long right = block[i].second - column;
        if ((down * b - right * a) % classes != 0 || (down * d - right * c) % classes != 0) continue;
        for (const auto& point : set) {
          const std::pair moved{point.first + down, point.second + right};
          if (std::ranges::count(block, moved) == 0) block.push_back(moved);
        }
      }
    }
  }
  return std::ssize(block) > classes;
}

}  // namespace

std::string judge_sets(const Game& game, const Sets& sets) {
  for (const pairproof::Line& line : game.board.lines) {
    if (std::ranges::none_of(line.cells, [&](Cell cell) { return game.start[cell] == 'O'; }) &&
        !contains_a_set(line.cells, sets, game.start))
      return "open line";
  }
  for (Sets rest = sets; !rest.empty();) {
    if (!wins_block(take_block(rest), game.start)) return "lost block";
  }
  return "holds";
}

std::vector<Points> turned_and_flipped(const Points& shape) {
  std::vector<Points> all;
  for (int way = 0; way < 8; ++way) {
    for (auto& [row, column] : all.emplace_back(shape)) {
      if ((way & 1) != 0) row = -row;
      if ((way & 2) != 0) column = -column;
      if ((way & 4) != 0) std::swap(row, column);
    }
  }
  return all;
}

std::string judge_on_torus(const Periodic& strategy) {
  const auto [a, b] = strategy.periods[0];
  const auto [c, d] = strategy.periods[1];
  // The area, across or down, is a sum of periods. So is the side of the torus.
  const long area = std::abs(a * d - b * c);
  if (std::ranges::any_of(strategy.sets, [&](const Points& set) { return has_no_end(strategy, set); }))
    return "no end";
  long reach = 0;
  for (const std::vector<Points>* shapes : {&strategy.lines, &strategy.sets}) {
    for (const Points& shape : *shapes) {
      for (const auto& [row, column] : shape)
        reach = std::max({reach, std::abs(row - shape[0].first), std::abs(column - shape[0].second)});
    }
  }
  const long side = area * (3 * reach / area + 2);
  const auto place = [&](const Points& points, long down, long right) {
    Cells cells;
    for (const auto& [row, column] : points) {
      cells.emplace_back(static_cast<std::size_t>(((row + down) % side + side) % side * side +
                                                  ((column + right) % side + side) % side));
    }
    std::sort(cells.begin(), cells.end());
    return cells;
  };
  std::set<Cells> repeated;
  Game game;
  game.start.assign(static_cast<std::size_t>(side * side), '.');
  for (long i = 0; i < side; ++i) {
    for (long j = 0; j < side; ++j) {
      for (const Points& set : strategy.sets) repeated.insert(place(set, i * a + j * c, i * b + j * d));
      for (const Points& line : strategy.lines) game.board.lines.push_back({place(line, i, j)});
    }
  }
  return judge_sets(game, {repeated.begin(), repeated.end()});
}

}  // namespace testing::naive
