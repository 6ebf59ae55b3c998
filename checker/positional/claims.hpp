// Statements about games of lines, played as Maker-Breaker games or as ordinary ones, and which evidence
// decides each claim.
#pragma once

#include "checker/positional/strategy.hpp"
#include "checker/statement.hpp"

namespace checker::positional {

// For finite boards and the plane: the rules in words, and a claim with its words but without its check.
std::string describe_turns(bool breaker_first, Bias bias = {});
Claim read_claim_in_words(const Line& line, const std::vector<std::string>& preamble, bool has_sets);

// Each checks the body of a certificate, and says what it was.
std::string check_pairing(const Game& game, Reader& in);
std::string check_counting(const Game& game, Reader& in);

// Every pairing satisfies it.
Formula formula_of_pairings(const Game& game, const Place& where, std::uint64_t cnf_bytes);

Claim read_criterion(const Line& line, const std::vector<std::string>& preamble, const Game& game);

}  // namespace checker::positional
