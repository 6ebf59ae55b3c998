#pragma once

#include "encoder/core/survey.hpp"
#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

// Judges the diagrams of --diagrams.
std::unique_ptr<Survey> audit_survey(const Game& game, const Options& options);
// Decides who wins, and whether there is a pairing.
std::unique_ptr<Survey> find_survey(const Game& game);

}  // namespace pairproof::positional
