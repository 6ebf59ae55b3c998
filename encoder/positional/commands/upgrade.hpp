// The rules that formats 1 and 2 had and the checker has no more, each with what takes its place:
//
//   `potential P` under a position     the leaf `potential`, which serves wherever that position did
//   `set` lines under a position       a Sum, whose parts say where each block lies
//   blocks alone, for stated sets      those blocks, and a strategy that is one Sum
//   `diagrams`                         `answered`, and the symmetries that the checker used to search for
//   the `fork` lines of a cover        a strategy whose first nodes are the subgames
#pragma once

#include "encoder/core/family.hpp"

namespace pairproof::positional {

// As Family::upgraded.
std::optional<std::string> upgraded(const Family& family, const fs::path& certificate);

}  // namespace pairproof::positional
