// Covers lines with pairs and grids. A pair serves a line with two cells. Where three lines cross three others,
// the nine crossings form a block that O wins, and it serves those six lines with three cells fewer.
#pragma once

#include <array>
#include <random>

#include "encoder/positional/rules/sets.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

class GridCover {
 public:
  struct Grid {
    using Lines = std::array<std::uint32_t, 6>;  // three, and the three that cross them
    using Nine = std::array<Cell, 9>;            // along the first three
    Lines lines;
    Nine cells;
  };

  GridCover(const Board& board, const Deadline& deadline) : board_(board), deadline_(deadline) {}

  // Whether so many free cells could be enough, even with nothing but grids.
  static bool has_room(std::size_t lines, std::size_t cells) { return 3 * lines <= 2 * cells; }

  // Sets, one in each line without an O, that form grids and pairs. Each try takes the grids in a new order.
  std::optional<Sets> find(const Position& position, std::size_t tries);

 private:
  void list_grids();

  const Board& board_;
  const Deadline& deadline_;
  std::optional<std::vector<Grid>> grids_;  // listed when they are first needed
  std::mt19937 random_{1};                  // NOLINT(cert-msc32-c,cert-msc51-cpp): a search must repeat
};

}  // namespace pairproof::positional
