// Plays, strategies and censuses as words and pictures.
#pragma once

#include "encoder/core/exhibit.hpp"
#include "encoder/placement/search/census.hpp"

namespace pairproof::placement {

// Why the player to move cannot make this move: a cell is taken, for example.
std::string why_illegal(const Game& game, const Moves& play, Move move);
// Of a play that is over: why the mirror move is illegal, if the strategy has broken down.
std::optional<std::string> breakdown_text(const Game& game, const Strategy& strategy, const Moves& play);
// How it ends, in a sentence.
std::string ending_text(const Game& game, const Moves& play, const std::array<const char*, 2>& players);
std::string ending_text(const Game& game, const Strategy& strategy, const Moves& play);

Picture position_picture(const Game& game, const Moves& play);
Exhibit play_exhibit(const Game& game, const Strategy& strategy, const Moves& play);
Section strategy_section(const Game& game, const Strategy& strategy);
Section totals_section(const Tally& pairs);
// `total` counts those that are not shown too.
Section census_section(const Game& game, const std::vector<SafeClass>& shown, std::size_t total);

}  // namespace pairproof::placement
