// Statements about every n, and what brute force says of their small boards.
#pragma once

#include "encoder/every_n/subject.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/placement.hpp"

namespace testing {

inline const EndlessSubject& endless_of(const Statement& statement) {
  return dynamic_cast<const EndlessSubject&>(*statement.subject);
}

// Of the statement's first claim on one board. Nothing if that has no game, or too many cells for brute force.
inline std::optional<bool> naive_value(const Statement& family, Size size) {
  constexpr std::size_t most_cells = 12;
  if (size.n * size.m > most_cells) return std::nullopt;
  const std::string& name = family.claims.at(0)->name();
  Statement one;
  try {
    one = endless_of(family).statement_on(size, name);
  } catch (const InputError&) {
    return std::nullopt;
  }
  if (const auto* placed = dynamic_cast<const placement::Subject*>(one.subject.get())) {
    if (placed->game.board.size() > most_cells) return std::nullopt;
    if (name.starts_with("never-")) return breaking(naive_lengths(*placed), *one.claims.at(0)).empty();
    const int value = naive::placement_value(placed->game);
    return name == (value == 0 ? "drawn" : value == 1 ? "first-player-wins" : "second-player-wins");
  }
  const positional::Subject subject = positional_of(one);
  if (subject.game.board.size() > most_cells) return std::nullopt;
  if (name == "has-pairing") return naive::has_pairing(subject.game);
  if (name == "blocks-every-line") return naive::judge_sets(subject.game, subject.sets) == "holds";
  if (name == "breaker-wins") return naive::breaker_wins(subject.game);
  const char winner = naive::ordinary_winner(subject.game, {}, std::nullopt);
  return name == "drawn" ? winner != 'X' && winner != 'O' : winner == 'X';
}

// The least small board on which the statement's first claim is false.
inline std::optional<Size> naive_counterexample(const Statement& family) {
  constexpr std::size_t longest = 12;
  const Scope& scope = endless_of(family).scope;
  for (Size size; size.n <= longest; ++size.n) {
    for (size.m = 1; size.m <= (scope.has_m ? longest : 1); ++size.m) {
      const std::optional<bool> claimed = scope.claimed(size, family.claims.at(0)->expected());
      if (claimed && naive_value(family, size) == !*claimed) return size;
    }
  }
  return std::nullopt;
}

}  // namespace testing
