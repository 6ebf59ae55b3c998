// Pairing diagrams. The checker decides whether they answer the start straight from the definition.
#pragma once

#include "checker/positional/game.hpp"

namespace checker::positional {

struct Diagram {
  std::vector<Position> positions;  // after 0, 1, 2, ... of its stones
  Sets pairs;
};

// The lines that state them join `text`, and their pictures `words`.
std::vector<Diagram> read_diagrams(const Game& game, Reader& in, std::vector<std::string>& text,
                                   std::string& words);
std::string check_diagrams(const Game& game, const std::vector<Diagram>& diagrams, bool holds, Reader& in);

}  // namespace checker::positional
