// Positional games, by name or from a file.
#pragma once

#include "encoder/core/input/grid_name.hpp"
#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

// Whether it is the name of a game on a graph or numbers, and not that of a file.
bool is_graph_game(const GameName& name);
Game game_on(NamedBoard named);
Game read_game(const GameName& name);

Game read_sets_file(const Source& source);  // a list of winning sets, in any form of docs/input.md
Game read_hgr_file(const Source& source);   // hMETIS, or PACE if it has that header
Game read_pg_file(const Source& source);    // the format of Mayer-Eichberger and Saffidine

// Without `ordinary` it is the Maker-Breaker game: White has no sets.
std::string pg_text(const Game& game, const std::optional<OrdinaryRules>& ordinary = {});

}  // namespace pairproof::positional
