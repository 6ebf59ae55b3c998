// Positional games, by name or from a file.
#pragma once

#include "encoder/core/input/game_name.hpp"
#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

bool names_tictactoe(const std::vector<std::string>& words);
Game read_game(const GameName& name);

Game read_sets_file(const Source& source);  // one winning set a line
Game read_pg_file(const Source& source);    // the format of Mayer-Eichberger and Saffidine

std::string pg_text(const Game& game);

}  // namespace pairproof::positional
