// Strategies by sets. O promises a stone in each of some sets of cells, and so blocks each line that contains
// one. The sets are the lines of a Maker-Breaker game of their own, which O must win moving second.
#pragma once

#include "checker/positional/game.hpp"

namespace checker::positional {

std::vector<Line> take_sets(Reader& in);  // the `set` lines that follow
// Makes those the lines of `board`, which has their cells. They join `text`.
void add_sets(Board& board, const std::vector<Line>& sets, std::vector<std::string>& text);
std::string describe_sets(const std::vector<std::string>& text);

// Each checks the body of a certificate of blocks-every-line: the first on a finite board, and the second
// where a block is to blame.
std::string check_sets(const Game& game, const Game& sets, bool holds, Reader& in);
std::string check_lost_block(const Game& sets, Reader& in);

}  // namespace checker::positional
