// Games of lines for every n. docs/every-n.md has the arguments.
#pragma once

#include "encoder/core/endless.hpp"
#include "encoder/positional/claims/subject.hpp"

namespace pairproof::positional {

inline constexpr const char* strips_keyword = "strips";

// Gives a claim about one board.
using ReadClaim = SharedClaim (*)(const SharedSubject&, const TomlValue&);

Statement read_strips(const EndlessGame& game, const TomlValue& file, const std::vector<TomlValue>& claims,
                      ReadClaim read_claim);
Statement take_strips(PlainReader& in, ReadClaim read_claim);

}  // namespace pairproof::positional
