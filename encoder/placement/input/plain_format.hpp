// Rules, strategies and evidence in the checker's format, written and read back. See docs/formats.md.
#pragma once

#include "encoder/core/plain_text.hpp"
#include "encoder/placement/rules/axes.hpp"
#include "encoder/placement/search/census.hpp"

namespace pairproof::placement {

std::string rules_lines(const Rules& rules);
Rules take_rules(PlainReader& in);
// Those after the game line, for rules without gravity and with turns of one move, whatever fits on this board.
std::string lines_for_any_size(const Rules& rules);

std::string strategy_lines(const Game& game, const Strategy& strategy);
std::string axes_lines(const Rules& rules, const AxesStrategy& mirror, const Permutation& theta);
Strategy take_strategy(const Game& game, PlainReader& in);

std::string move_word(const Rules& rules, std::size_t kind, const Cells& cells);
std::string moves_line(const std::string& start, const Game& game, const Moves& moves);
Moves moves_in(const Game& game, const PlainLine& line);

std::string symmetry_lines(const Rules& game, const Symmetries& symmetries);
void write_tree(const Sink& write, const Game& game, const Tree& tree);
void write_census(const Sink& write, const Game& game, const Census& census);
// The map of the cells in a line `board-symmetry ...`.
Permutation symmetry_in(const Game& game, const PlainLine& line);

}  // namespace pairproof::placement
