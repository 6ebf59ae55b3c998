#include "encoder/positional/blocks/grids.hpp"

#include <array>
#include <map>

namespace pairproof::positional {
namespace {

constexpr std::size_t max_listing_steps = 50'000'000;

using GridLines = std::array<std::uint32_t, 6>;   // three, and the three that cross them
using GridCells = std::array<Cell, 9>;            // along the first three
using Crossings = std::map<std::uint32_t, Cell>;  // of one line, with those that share exactly one cell with it

std::vector<Crossings> crossings_of(const Board& board, std::size_t& steps) {
  const Incidence through = lines_by_cell(board);
  std::vector<Crossings> all(board.lines.size());
  for (std::size_t line = 0; line < all.size() && steps < max_listing_steps; ++line) {
    std::map<std::uint32_t, Cells> shared;
    for (const Cell cell : board.lines[line].cells) {
      for (const std::uint32_t other : through[cell]) shared[other].push_back(cell);
      constexpr std::size_t steps_for_a_map = 20;
      steps += steps_for_a_map * through[cell].size();
    }
    for (const auto& [other, cells] : shared) {
      if (other != line && cells.size() == 1) all[line].emplace(other, cells[0]);
    }
  }
  return all;
}

// Nothing if two of the nine are one cell.
std::optional<GridCells> cells_of_grid(const std::vector<Crossings>& crossings, const GridLines& lines) {
  GridCells cells{};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cells.at(i) = crossings[lines.at(3 + i % 3)].at(lines.at(i / 3));
    if (std::count(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(i), cells.at(i)) > 0)
      return std::nullopt;
  }
  return cells;
}

template <class Item, class Use>
void for_each_three(const std::vector<Item>& items, Use use) {
  for (std::size_t a = 0; a < items.size(); ++a) {
    for (std::size_t b = a + 1; b < items.size(); ++b) {
      for (std::size_t c = b + 1; c < items.size(); ++c) {
        if (!use(items[a], items[b], items[c])) return;
      }
    }
  }
}

}  // namespace

// Each grid is listed once, from its first line.
std::vector<PlacedBlock> list_grids(const Board& board, std::size_t limit, const Deadline& deadline) {
  std::vector<PlacedBlock> grids;
  std::size_t steps = 0;
  const std::vector<Crossings> crossings = crossings_of(board, steps);
  const auto goes_on = [&] { return ++steps < max_listing_steps && grids.size() < limit; };
  for (std::uint32_t first = 0; first < crossings.size(); ++first) {
    deadline.check();
    std::vector<std::uint32_t> later;
    for (const auto& [line, cell] : crossings[first]) {
      if (line > first) later.push_back(line);
    }
    for_each_three(later, [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
      const Crossings& own = crossings[first];
      if (own.at(a) == own.at(b) || own.at(a) == own.at(c) || own.at(b) == own.at(c)) return goes_on();
      std::vector<std::uint32_t> across;
      for (const auto& [line, cell] : crossings[a]) {
        ++steps;
        if (line > first && crossings[b].contains(line) && crossings[c].contains(line)) across.push_back(line);
      }
      for (std::size_t second = 0; second < across.size(); ++second) {
        for (std::size_t third = second + 1; third < across.size() && goes_on(); ++third) {
          const GridLines lines{first, across[second], across[third], a, b, c};
          if (const std::optional<GridCells> cells = cells_of_grid(crossings, lines))
            grids.push_back({{lines.begin(), lines.end()}, {cells->begin(), cells->end()}});
        }
      }
      return goes_on();
    });
  }
  return grids;
}

}  // namespace pairproof::positional
