// How a game of lines begins, as options or the keys of a statement file say it: first, maker, breaker and
// bias.
#pragma once

#include "encoder/core/input/options.hpp"
#include "encoder/core/input/toml_table.hpp"
#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

// Those of the four that are given, by their names.
using StartOptions = std::map<std::string, Source>;

StartOptions start_options(const Options& options);
StartOptions start_options(const TomlValue& file);

Game with_start(Game game, const StartOptions& given);
void refuse_start_on_plane(const StartOptions& given);
// The same as the keys of a statement file. A listed game has a file of its own, which says all but the bias.
std::string start_keys(const Game& game);

}  // namespace pairproof::positional
