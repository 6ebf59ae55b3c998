// Statements about Maker-Breaker games, and which evidence decides each claim.
#pragma once

#include "checker/positional/blocks.hpp"
#include "checker/statement.hpp"

namespace checker::positional {

// For finite boards and the plane: the rules in words, and a claim with its words but without its check.
std::string describe_turns(bool breaker_first);
Claim read_maker_breaker_claim(const Line& line, const std::vector<std::string>& preamble, bool has_sets);

// A strategy that blocks every line for the second player does so for the first: take any cell, and then follow
// it, taking any other cell whenever it asks for one that is already yours.
inline constexpr const char* extra_stone =
    " for the second player; the first player does the same with an extra stone, which never hurts";

// Each checks the body of a certificate, and says what it was.
std::string check_pairing(const Game& game, Reader& in);
std::string check_counting(const Game& game, Reader& in);
std::string check_strategy(const Game& game, bool for_breaker, Reader& in);
// The same without the blocks that come first in it.
std::string check_nodes(const Game& game, bool for_breaker, const Blocks& blocks, Reader& in);

// Every pairing satisfies it.
Formula formula_of_pairings(const Game& game, const Place& where, std::uint64_t cnf_bytes);

}  // namespace checker::positional
