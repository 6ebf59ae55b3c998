// A person plays the loser against the strategy of a certificate.
#pragma once

#include "encoder/core/match.hpp"
#include "encoder/positional/play/contest.hpp"

namespace pairproof::positional {

struct MatchSetting {
  enum class Kind { maker_breaker, window, ordinary, swapped };

  ContestRules rules;
  Kind kind = Kind::maker_breaker;

  // What the person calls a player of the race. A swapped race is shown with the players as they were.
  [[nodiscard]] char shown(char player) const { return (player == 'X') == (kind != Kind::swapped) ? 'X' : 'O'; }
  [[nodiscard]] char person() const { return shown(rules.winner == 'X' ? 'O' : 'X'); }
  [[nodiscard]] Picture picture(const Position& position) const;
  [[nodiscard]] bool is_ordinary() const { return kind == Kind::ordinary || kind == Kind::swapped; }
};

std::unique_ptr<Match> match_against_strategy(const MatchSetting& setting, StrategyText text);

}  // namespace pairproof::positional
