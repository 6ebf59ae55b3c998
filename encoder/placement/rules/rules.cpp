#include "encoder/placement/rules/rules.hpp"

namespace pairproof::placement {

Fate fate_of(Outcome outcome, std::size_t concerned) {
  if (outcome == Outcome::draws) return Fate::draws;
  return outcome == Outcome::wins || outcome == (concerned == 0 ? Outcome::first : Outcome::second)
             ? Fate::wins
             : Fate::loses;
}

}  // namespace pairproof::placement
