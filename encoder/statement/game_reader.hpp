// Games, by name or from a file.
#pragma once

#include "encoder/statement/statement.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

// A statement with a game and nothing else. A path is relative to `folder`.
Statement read_game(const Source& source, const fs::path& folder);

positional::Game read_sets_file(const Source& source);  // one winning set a line
positional::Game read_pg_file(const Source& source);    // the format of Mayer-Eichberger and Saffidine

std::string pg_text(const positional::Game& game);

}  // namespace pairproof
