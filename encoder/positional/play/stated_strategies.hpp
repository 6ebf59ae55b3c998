// The strategies that a statement can have, as nodes, so that they are followed as a certificate's are. They
// need not be sound.
#pragma once

#include "encoder/positional/play/follower.hpp"
#include "encoder/positional/rules/plane.hpp"

namespace pairproof::positional {

PlaySetting against_diagrams(Game game, std::vector<Diagram> diagrams);
PlaySetting against_sets(Game game, const Sets& sets);
PlaySetting against_tiling(const Plane& plane, const Tiling& tiling);  // in a window

}  // namespace pairproof::positional
