// Positions and diagrams as exhibits.
#pragma once

#include "encoder/core/exhibit.hpp"
#include "encoder/positional/rules/diagrams.hpp"

namespace pairproof::positional {

Picture position_picture(const Game& game, const Position& position);
Picture diagram_picture(const Game& game, const Diagram& diagram);

Exhibit fault_exhibit(const Game& game, const std::vector<Diagram>& diagrams, const DiagramFault& fault);
Section diagrams_section(const Game& game, const std::vector<Diagram>& diagrams);

}  // namespace pairproof::positional
