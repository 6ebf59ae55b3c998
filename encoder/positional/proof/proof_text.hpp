// The nodes and the start of a strategy as lines of a certificate. strategy_text.hpp reads them back.
#pragma once

#include "encoder/positional/proof/node.hpp"
#include "encoder/positional/proof/sums.hpp"

namespace pairproof::positional {

// Nodes are numbered from 0 here, and from 1 in the text. `blocks` are those that are listed before the node.
std::string node_lines(const Game& game, std::uint32_t number, const Node& node, const BlockList& blocks = {});
std::string start_lines(const Game& game, const Reason& start);

}  // namespace pairproof::positional
