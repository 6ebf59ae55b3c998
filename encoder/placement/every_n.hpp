// Placement games for every n. The one argument is the test of a mirror strategy: the statement's own, or for a
// claim about the winner any that fits boards of all sizes.
#pragma once

#include "encoder/every_n/subject.hpp"
#include "encoder/placement/input/rules_file.hpp"

namespace pairproof::placement {

inline constexpr const char* endless_keyword = "placement-strips";

// `read_rules` gives those of one board.
Statement read_endless_statement(const EndlessGame& game, const TomlValue& file,
                                 const std::vector<TomlValue>& claims,
                                 const std::function<RulesFile(const GameName&)>& read_rules);
Statement take_endless(PlainReader& in);

}  // namespace pairproof::placement
