// Caps and a block as a paper gives them: each by itself, with its columns numbered from 1.
#pragma once

#include "encoder/core/input/toml_table.hpp"
#include "encoder/positional/strips/caps.hpp"

namespace pairproof::positional {

struct CapsReading {
  Caps caps;
  std::string written;  // the lines under [strategy] that read back as these
};

// Throws InputError if some board of the scope is not the caps and some copies of the block.
CapsReading read_caps(const TomlValue& strategy, StripBoards& boards, const Scope& scope);

}  // namespace pairproof::positional
