// Statements about Quarto, and which evidence decides each claim.
#pragma once

#include <memory>

#include "checker/quarto/rules.hpp"
#include "checker/statement.hpp"

namespace checker::quarto {

struct Subject {
  Game game;
  Strategy strategy;
  std::vector<std::string> text;  // the lines that state them
};
using SharedSubject = std::shared_ptr<const Subject>;

// One function for each kind of claim that has a file of its own.
void define_win_rate(Claim& claim, const Line& line, const SharedSubject& subject);
void define_induction(Claim& claim, const SharedSubject& subject);
void read_analysis(Statement& statement, Reader& in, const SharedSubject& subject);
Claim read_census(const Game& game, const Line& game_line, const Line& line);

std::string lowest_terms(std::uint64_t numerator, std::uint64_t denominator);

}  // namespace checker::quarto
