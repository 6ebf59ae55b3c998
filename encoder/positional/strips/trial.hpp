// One round of the search for an argument about every n: what it may spend, and the small games that it plays.
#pragma once

#include "encoder/every_n/ledger.hpp"
#include "encoder/positional/proof/proof.hpp"
#include "encoder/positional/strips/boards.hpp"

namespace pairproof::positional {

class Trial {
 public:
  Trial(StripBoards& all, Ledger& known, const std::string& claim, std::size_t number, const Deadline& limit);

  StripBoards& boards;
  Ledger& ledger;
  std::size_t round;
  Deadline deadline;
  bool needs_pairs;        // the claim is has-pairing
  bool holds_for_breaker;  // the value of the claim's property where O can block every line

  [[nodiscard]] std::size_t effort() const { return std::size_t{1} << (2 * round); }
  // The winner's strategy, if the round's work finds it.
  [[nodiscard]] std::optional<Proof> solve_briefly(const Game& game, bool may_have_blocks = true) const;
  // Sets in each of which O can get a stone, moving second, such that each of these contains one. They are
  // pairs where that is possible.
  std::optional<Sets> promise(const Sets& lines);

 private:
  [[nodiscard]] std::optional<Sets> promise_in(const Block& block) const;  // in the numbers of its own cells

  std::map<std::set<Cells>, std::optional<Sets>> known_;
};

}  // namespace pairproof::positional
