// Statements about Maker-Breaker games, and which evidence decides each claim.
#pragma once

#include "checker/positional/game.hpp"
#include "checker/statement.hpp"

namespace checker::positional {

// Each checks the body of a certificate, and says what it was.
std::string check_pairing(const Game& game, Reader& in);
std::string check_counting(const Game& game, Reader& in);
std::string check_strategy(const Game& game, bool for_breaker, Reader& in);

// Every pairing satisfies it.
Formula formula_of_pairings(const Game& game, const Place& where, std::uint64_t cnf_bytes);

}  // namespace checker::positional
