// find, where the game is a table of games.
#pragma once

#include "app/cli/command.hpp"

namespace pairproof::cli {

// Throws InputError if it is not, and an option is only for tables.
bool asks_for_table(const Arguments& arguments);
Exit find_table(const Arguments& arguments, const Families& families);

}  // namespace pairproof::cli
