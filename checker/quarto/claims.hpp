// Statements about Quarto, and which evidence decides each claim.
#pragma once

#include <memory>

#include "checker/quarto/rules.hpp"

namespace checker::quarto {

struct Subject {
  Game game;
  Strategy strategy;
  std::vector<std::string> text;  // the lines that state them
};
using SharedSubject = std::shared_ptr<const Subject>;

// One function for each kind of claim that has a file of its own.
Claim read_win_rate(const Line& line, const SharedSubject& subject);
Claim read_induction(const Line& line, const SharedSubject& subject);
void read_analysis(Statement& statement, Reader& in, const SharedSubject& subject);
Claim read_census(const Game& game, const Line& game_line, const Line& line);

}  // namespace checker::quarto
