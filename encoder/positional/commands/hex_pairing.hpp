// Hex with one pairing as the strategy. Its paths are never listed, so the board may have any size, and the
// only claim is blocks-every-line. Any other question about Hex is one about a game of lines.
#pragma once

#include "encoder/core/input/game_name.hpp"
#include "encoder/core/input/toml_table.hpp"
#include "encoder/core/subject.hpp"

namespace pairproof::positional {

// The game of --game, whose survey decides which of the two it is.
std::shared_ptr<const pairproof::Subject> hex_game(const GameName& name);

// Nothing unless the statement is of this kind.
std::optional<Statement> read_hex_pairing(const GameName& name, const TomlValue& file);
std::optional<Statement> take_hex_pairing(PlainReader& in);

}  // namespace pairproof::positional
