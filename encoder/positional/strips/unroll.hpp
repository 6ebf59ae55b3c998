// What an argument for every n says of one board, as an ordinary strategy.
#pragma once

#include "encoder/positional/proof/proof.hpp"
#include "encoder/positional/strips/argument.hpp"

namespace pairproof::positional {

// O's sets on the board n. Those that lie partly on a longer board are left out.
Sets unrolled_sets(StripBoards& boards, const Caps& caps, std::size_t n, long rotation = 0);
Proof unrolled_proof(StripBoards& boards, const Argument& argument, std::size_t n, const Deadline& deadline);

}  // namespace pairproof::positional
