// What the claims never-loses, never-draws and wins-by-move ask, and what their checked results come to.
#pragma once

#include "encoder/core/input/toml_table.hpp"
#include "encoder/core/presentation.hpp"
#include "encoder/core/survey.hpp"
#include "encoder/game_graph/mirror_search.hpp"

namespace pairproof {

std::size_t read_move_number(const TomlValue& value);  // of wins-by-move
Breaks is_no_win_by(std::size_t move);
// Adds the caveat to a finding whose play may not be a shortest one.
Finding with_caveat(Finding finding, const std::string& remark);

// The words of a family.
struct MirrorSides {
  std::string player;    // "the second player"
  std::string opponent;  // "the first player"
};

Headline mirror_headline(std::string game, const Results& results, const MirrorSides& sides);
Summary mirror_verdict(const Results& results, const MirrorSides& sides);  // of an audit
std::vector<std::string> mirror_verdicts();                                // that --expect takes

}  // namespace pairproof
