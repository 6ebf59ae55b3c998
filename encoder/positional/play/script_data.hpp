// A game and a strategy as the JSON that follower.js reads.
#pragma once

#include "encoder/positional/play/follower.hpp"

namespace pairproof::positional {

// What a browser follows without a pause.
struct ScriptLimits {
  std::size_t nodes = 0;
  std::size_t block_cells = 0;  // of a block with more than one set
};

// Nothing if the strategy exceeds a limit.
std::optional<std::string> script_data(const PlaySetting& setting, const Strategy& strategy,
                                       ScriptLimits limits);

}  // namespace pairproof::positional
