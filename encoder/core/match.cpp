#include "encoder/core/match.hpp"

namespace pairproof {

void refuse_match(const Origin& file) {
  throw InputError(file, "this game has no strategy to play against; if prove -o DIR finds one, play DIR");
}

std::unique_ptr<Match> match_of(const Subject& subject, const Origin& file) {
  const auto* playable = dynamic_cast<const Playable*>(&subject);
  if (playable == nullptr) refuse_match(file);
  return playable->match(file);
}

std::vector<Opponent> opponents_of(const Subject& subject, const Results& results) {
  const auto* playable = dynamic_cast<const Playable*>(&subject);
  return playable != nullptr ? playable->opponents(results) : std::vector<Opponent>();
}

}  // namespace pairproof
