// The dialogue of pairproof play.
#pragma once

#include <iosfwd>

#include "encoder/core/match.hpp"

namespace pairproof::cli {

// Reads commands until the input ends. `echo` repeats each, for input that no terminal has shown.
void converse(Match& match, std::istream& in, std::ostream& out, bool echo);

}  // namespace pairproof::cli
