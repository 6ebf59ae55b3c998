// find --ordinary.
#pragma once

#include "encoder/core/survey.hpp"
#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

// Throws InputError for --moves without --ordinary.
bool asks_ordinary(const Options& options);
std::unique_ptr<Survey> ordinary_survey(const Game& game, const Options& options);

}  // namespace pairproof::positional
