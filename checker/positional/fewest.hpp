// Who wins with a bias or a limit of stones, and the claims about the fewest stones.
#pragma once

#include <memory>

#include "checker/positional/live_lines.hpp"
#include "checker/positional/ordinary.hpp"
#include "checker/statement.hpp"

namespace checker::positional {

// Checks a strategy by which `winner`, X or O, wins the Maker-Breaker game, and says what it was.
std::string check_winner(const Game& game, Bias bias, std::optional<Limit> limit, char winner, Evidence& in);

Claim read_fewest(const Line& line, const std::vector<std::string>& preamble,
                  const std::shared_ptr<const Game>& game, Bias bias);
Claim read_fewest_ordinary(const Line& line, const std::vector<std::string>& preamble,
                           const std::shared_ptr<const Game>& game, const Ordinary& rules);

}  // namespace checker::positional
