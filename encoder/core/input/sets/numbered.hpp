// The formats whose header counts the sets and the cells, which are 1 to n: hMETIS and PACE.
#pragma once

#include "encoder/core/input/sets_file.hpp"

namespace pairproof::sets {

// Whether the first line after any comments is like "p hs 7 7".
bool has_problem_line(const Source& source);

SetList read_pace(const Source& source);
SetList read_hmetis(const Source& source);

}  // namespace pairproof::sets
