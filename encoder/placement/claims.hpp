// The claims about a mirror strategy in a placement game, and that of a census.
#pragma once

#include "encoder/game_graph/mirror_claims.hpp"
#include "encoder/placement/search/census.hpp"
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
// Of a search for a play that breaks a claim.
Finding search_finding(const SharedSubject& subject, SearchResult result);

}  // namespace pairproof::placement
