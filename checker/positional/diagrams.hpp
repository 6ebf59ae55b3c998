// Pairing diagrams. The checker decides whether they answer the start straight from the definition, and
// finds the symmetries that this needs itself.
#pragma once

#include "checker/positional/game.hpp"

namespace checker::positional {

struct Diagram {
  std::vector<Position> positions;  // after 0, 1, 2, ... of its stones
  Pairs pairs;
};

Diagram read_diagram(const Game& game, const Line& stones, const Line& pairs);
std::string draw(const Game& game, const Diagram& diagram);
std::string check_diagrams(const Game& game, const std::vector<Diagram>& diagrams, bool holds, Reader& in);

}  // namespace checker::positional
