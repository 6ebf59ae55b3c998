// What a match of a placement game tells the person who plays, and how it reads their moves.
#pragma once

#include "encoder/placement/input/notation.hpp"

namespace pairproof::placement {

std::string rules_text(const Game& game, std::size_t person);
std::string pieces_left(const Game& game, const Moves& play,
                        std::size_t person);  // empty if they are unlimited
// The next move of a play. Throws InputError if it is illegal.
Move read_legal_move(const Game& game, const Moves& play, const Source& input);

}  // namespace pairproof::placement
