#pragma once

#include "encoder/core/survey.hpp"
#include "encoder/quarto/rules/game.hpp"

namespace pairproof::quarto {

// Judges the strategy of --cells and --pieces.
std::unique_ptr<Survey> audit_survey(const Game& game, const SurveyRequest& request);
// Judges every mirror strategy.
std::unique_ptr<Survey> census_survey(const Game& game);

}  // namespace pairproof::quarto
