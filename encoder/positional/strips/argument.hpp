// A lemma about endlessly many boards, read back from the evidence that the checker has accepted.
#pragma once

#include "encoder/every_n/ledger.hpp"
#include "encoder/positional/strips/caps.hpp"

namespace pairproof::positional {

struct Argument {
  enum class Kind { caps, window, induction };

  Kind kind = Kind::caps;
  // One; or on a ring, one for each of X's first moves. Of an induction, only the lengths and the moves.
  std::vector<Caps> caps;
};

// `own` are the statement's caps, which a lemma about blocks-every-line does not repeat.
Argument argument_of(const Lemma& lemma, const std::optional<Caps>& own);

}  // namespace pairproof::positional
