// Exhibits and paragraphs for a terminal.
#pragma once

#include "encoder/core/exhibit.hpp"

namespace pairproof {

// The board, with its marked cells in brackets, in a form that can be pasted back as a diagram. A cube is shown
// layer by layer, and Hex in slanted rows.
std::string figure_text(const Picture& picture);
// The same for a player, who must also see which vertices of a graph are neighbours.
std::string draw(const Picture& picture);
std::string exhibit_text(const Exhibit& exhibit);
std::string wrap(const std::string& text, const std::string& indent);

}  // namespace pairproof
