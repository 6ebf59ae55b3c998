// The body of a tree's certificate: its symmetries, and then its positions.
#pragma once

#include "encoder/game_graph/mirror_search.hpp"
#include "encoder/quarto/rules/analysis.hpp"

namespace pairproof::quarto {

std::string tree_text(const Arena& arena, const MirrorTree<Move>& tree, const Deadline& deadline);

}  // namespace pairproof::quarto
