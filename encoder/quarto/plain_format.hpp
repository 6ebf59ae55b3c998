// Strategies, plays and steps in the checker's format, written and read back. See docs/formats.md.
#pragma once

#include "encoder/core/plain_text.hpp"
#include "encoder/quarto/rules/analysis.hpp"

namespace pairproof::quarto {

std::string strategy_lines(const Game& game, const Strategy& strategy);
Strategy take_strategy(const Game& game, PlainReader& in);

std::string moves_line(const char* keyword, const Game& game, const Play& moves);
Play read_moves(const Game& game, const PlainLine& line);

std::string analysis_head(const Game& game, const Analysis& analysis);
std::string step_lines(const Game& game, const Analysis& analysis, std::size_t index);
Analysis take_analysis(const Game& game, PlainReader& in);

}  // namespace pairproof::quarto
