// Exhibits and paragraphs for a terminal.
#pragma once

#include "encoder/core/exhibit.hpp"

namespace pairproof {

// The board, with its marked cells in brackets. A cube is shown layer by layer.
std::string draw(const Picture& picture);
std::string exhibit_text(const Exhibit& exhibit);
std::string wrap(const std::string& text, const std::string& indent);

}  // namespace pairproof
