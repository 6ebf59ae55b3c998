// The sentences that go with the figure of a case.
#pragma once

#include "encoder/core/case_tree.hpp"
#include "encoder/positional/exhibits/sketch.hpp"

namespace pairproof::positional {

// "a, b or c", if the conjunction is "or".
std::string cell_listing(const Layout& board, const Cells& cells, std::string_view conjunction);

std::string legend_of(const Sides& sides, const CaseTree& tree);
// These are empty if there is nothing to say.
std::string differences_text(const Sketch& sketch);
std::string run_text(const Sketch& sketch);
// How the play ends, unless it goes on with cases. Without a figure, the pairs are listed.
std::string limit_text(const Sketch& sketch);
std::string leaf_text(const Sketch& sketch, bool has_figure);

}  // namespace pairproof::positional
