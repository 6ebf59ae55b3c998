// A person plays against a strategy, in a terminal.
#pragma once

#include "encoder/core/match.hpp"
#include "encoder/positional/play/follower.hpp"

namespace pairproof::positional {

std::unique_ptr<Match> match_against(PlaySetting setting);

}  // namespace pairproof::positional
