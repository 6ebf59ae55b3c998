// The census: every mirror strategy of a game, judged. One play beats all strategies that give its replies,
// so some thousands of plays dispose of all the classes that lose. docs/results.md has the method.
#pragma once

#include "encoder/quarto/search/search.hpp"

namespace pairproof::quarto {

struct SafeClass {
  Strategy strategy;  // its first member
  std::uint64_t pairs = 0;
  bool always_wins = false;
  Fraction win_rate;

  [[nodiscard]] const char* verdict() const { return always_wins ? "always-wins" : "can-be-drawn"; }
};

struct Tally {
  std::uint64_t always_wins = 0;
  std::uint64_t can_be_drawn = 0;
  std::uint64_t loses = 0;
};

struct CensusCounts {
  Tally pairs;
  Tally classes;
};

struct Census {
  CensusCounts counts;
  std::vector<SafeClass> safe;     // the best first
  std::vector<std::string> trees;  // one for each of them
  std::vector<Play> losses;        // each beats some class that no other does
};

using Report = std::function<void(const std::string& status)>;

Census take_census(const Game& game, std::size_t jobs, const Deadline& deadline, const Report& report);

}  // namespace pairproof::quarto
