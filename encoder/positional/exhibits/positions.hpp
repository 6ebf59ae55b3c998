// Positions and diagrams as exhibits.
#pragma once

#include "encoder/core/exhibit.hpp"
#include "encoder/core/json.hpp"
#include "encoder/core/presentation.hpp"
#include "encoder/positional/rules/diagrams.hpp"

namespace pairproof::positional {

Picture position_picture(const Game& game, const Position& position);
Picture diagram_picture(const Game& game, const Diagram& diagram);

Json play_json(const Layout& board, const Cells& moves);

Exhibit fault_exhibit(const Game& game, const std::vector<Diagram>& diagrams, const DiagramFault& fault);
Section diagrams_section(const Game& game, const std::vector<Diagram>& diagrams);
// The checker's words for the result that says most about the game, after any failure of the strategy.
Headline positional_headline(std::string game, const Results& results);

}  // namespace pairproof::positional
