// The claims about a mirror strategy in a placement game, and that of a census.
#pragma once

#include "encoder/game_graph/mirror_claims.hpp"
#include "encoder/placement/search/census.hpp"
#include "encoder/placement/search/without_tree.hpp"
#include "encoder/placement/subject.hpp"

namespace pairproof::placement {

inline constexpr std::size_t max_shown_classes = 60;
inline const MirrorSides mirror_sides{"the mirror player", "the opponent"};

SharedClaim never_loses(const SharedSubject& subject, bool expected = true);
SharedClaim never_draws(const SharedSubject& subject, bool expected = true);
SharedClaim wins_by_move(const SharedSubject& subject, std::size_t move);
SharedClaim census_claim(const SharedSubject& subject, const Tally& pairs);

Finding tree_finding(const SharedSubject& subject, const std::shared_ptr<const Tree>& tree);
Finding play_finding(const Subject& subject, const Moves& play);

// If no play breaks the claim, it also has what shows that: a tree, or else perhaps the test of the mirror.
struct Judgement {
  Finding finding;
  std::shared_ptr<const Tree> tree;
  std::optional<EveryPlay> every;
};

Judgement judge_plays(const SharedSubject& subject, const std::string& claim, const Breaks& breaks,
                      const Deadline& deadline);

}  // namespace pairproof::placement
