// A tree of cases in a page. A small one stands open. A large one opens case by case, and the page's script
// then puts each figure together from pieces that they all share.
#pragma once

#include "encoder/core/case_tree.hpp"

namespace pairproof {

std::string proof_html(const CaseTree& tree, const std::string& anchor_of_part);

}  // namespace pairproof
