// Pairing diagrams: grids of stones, unpaired cells and labels, or lists that name their cells.
//
// A game from a file has no grid. One is laid over it by the names of its cells, if those are coordinates, and
// otherwise in the file's order of cells, as a single row always is.
#pragma once

#include "encoder/positional/rules/game.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {

inline constexpr std::size_t max_diagrams = 10'000;

struct DiagramReading {
  std::vector<Diagram> diagrams;
  std::vector<std::string> notes;  // on the order in which grids were laid over a game from a file
};

// Each source holds one or more diagrams.
DiagramReading read_diagrams(const Game& game, const std::vector<Source>& sources);

// A text that reads back as the diagram, whether or not it blocks every line.
std::string diagram_text(const Game& game, const Diagram& diagram);

}  // namespace pairproof::positional
