// Arguments by counting, with their weights.
#pragma once

#include "encoder/core/exhibit.hpp"
#include "encoder/core/plain_text.hpp"
#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

// From the lines `supply` and `demand` of a certificate that the checker has accepted.
Section count_section(const Game& game, PlainReader& body);
// The criterion of Erdős and Selfridge at the start of the game, whether or not it is met.
Section criterion_section(const Game& game);

}  // namespace pairproof::positional
