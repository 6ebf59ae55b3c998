// Pairing diagrams: grids of stones, unpaired cells and labels, or lists that name their cells.
//
// A game from a file has no grid, so a grid can be laid over it in the file's order of cells, or by their
// names. Where the two give different diagrams, reading has to judge them, which costs what blocks-every-line
// does.
#pragma once

#include "encoder/positional/rules/game.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {

inline constexpr std::size_t max_diagrams = 10'000;

struct DiagramReading {
  std::vector<Diagram> diagrams;
  std::vector<std::string> notes;  // on the order in which grids were laid over a game from a file
};

// Each source holds one or more diagrams. All their grids are laid in the same order.
DiagramReading read_diagrams(const Game& game, const std::vector<Source>& sources);

// A text that reads back as the diagram, whether or not it blocks every line.
std::string diagram_text(const Game& game, const Diagram& diagram);

}  // namespace pairproof::positional
