// The plane's games, cells, periods and sets, as people and the checker's format write them.
#pragma once

#include "encoder/core/input/game_name.hpp"
#include "encoder/core/plain_text.hpp"
#include "encoder/positional/input/set_reader.hpp"
#include "encoder/positional/rules/plane.hpp"

namespace pairproof::positional {

bool names_plane(const std::vector<std::string>& words);
Plane read_plane(const GameName& name);

Lattice read_periods(const Source& source);  // four whole numbers, with any brackets and commas
Lattice read_periods(const TomlValue& value);

// Shifts sets by periods, with a note, where that is needed to bring each block together. Throws InputError if
// a block has no end.
Tiling read_tiling(const Lattice& periods, NamedSets& named);
Tiling take_tiling(PlainReader& in);
Game take_window(const Plane& plane, PlainReader& in);

}  // namespace pairproof::positional
