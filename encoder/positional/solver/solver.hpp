// Solves a Maker-Breaker game or a race, and returns the winner's strategy. docs/tictactoe.md has the method.
#pragma once

#include "encoder/positional/solver/proof.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof {
class JournalShelf;
}

namespace pairproof::positional {

class Forecast;

inline constexpr std::size_t default_memory = std::size_t{2} << 30;

struct SearchPlan {
  bool blocks = true;                      // may be leaves
  bool is_brief = false;                   // the game is so small that it is not worth finding its symmetries
  std::size_t max_work = ~std::size_t{0};  // in lines that are looked at, which is roughly time
  std::size_t threads = 1;
  std::size_t work_alone = 500'000;     // before the other threads start, which a small game is not worth
  std::size_t memory = default_memory;  // in bytes
  const Forecast* forecast =
      nullptr;  // to follow; without one, a long search of a game that suits it learns one
  std::function<void(const std::string&)> report;  // is told what has been settled so far
  JournalShelf* journals = nullptr;  // if the search is to be saved, and to go on from what earlier ones saved
};

// Why the answer is unknown when the plan's memory is used up.
std::string out_of_memory(const SearchPlan& plan);

// `pairing` is one from the start, which the caller has looked for.
Solution find_solution(const Game& game, const std::optional<Pairs>& pairing, const Deadline& deadline,
                       const SearchPlan& plan = {});

// The search alone. It gives nothing only if it runs out of work, and that of a saved search counts.
std::optional<Proof> solve(const Game& game, const Deadline& deadline, const SearchPlan& plan = {});

}  // namespace pairproof::positional
