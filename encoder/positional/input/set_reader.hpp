// The sets of a strategy as people write them. The names of their cells are left to the game.
#pragma once

#include <array>

#include "encoder/core/input/options.hpp"
#include "encoder/core/input/rows.hpp"
#include "encoder/core/input/toml_table.hpp"
#include "encoder/positional/rules/sets.hpp"

namespace pairproof::positional {

// Where a part of a strategy, such as "sets", is given, if it is. The table or the options must outlive it.
using GivenParts = std::function<std::optional<Origin>(const char*)>;
GivenParts parts_of(const TomlValue& table);
GivenParts parts_of(const Options& options);

inline constexpr std::array caps_keys{"left", "block", "right", "widths"};
// Throws InputError if one of those is given. `dashes` stands before the names in a message.
void refuse_caps(const GivenParts& given, const char* dashes);

struct NamedSets {
  std::vector<Words> sets;         // at least one, and none is empty
  std::vector<std::string> notes;  // for the user, on how they were read
};

NamedSets read_named_sets(const Source& file);      // in any form that a game's winning sets may have
NamedSets read_named_sets(const TomlValue& value);  // a list with a string or a list for each set, or one text

// A set that stands twice counts once. A set that has a stone gets a note.
Sets read_sets(const Game& game, NamedSets& named);

std::string sets_toml(const std::vector<std::string>& sets);  // the key and its value

}  // namespace pairproof::positional
