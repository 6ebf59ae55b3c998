// What can be claimed of a mirror strategy. docs/quarto.md defines each claim.
#pragma once

#include "encoder/game_graph/mirror_claims.hpp"
#include "encoder/quarto/search/census.hpp"
#include "encoder/quarto/subject.hpp"

namespace pairproof::quarto {

inline const MirrorSides mirror_sides{"the second player", "the first player"};

SharedClaim never_loses(const SharedSubject& subject, bool expected = true);
SharedClaim never_draws(const SharedSubject& subject, bool expected = true);
SharedClaim wins_by_move(const SharedSubject& subject, std::size_t move);
SharedClaim win_rate_at_least(const SharedSubject& subject, Fraction rate);
SharedClaim safe_by_induction(const SharedSubject& subject, bool expected = true);
SharedClaim step_claim(const SharedSubject& subject, std::size_t index);
SharedClaim census_claim(const SharedSubject& subject, const CensusCounts& counts);

// What each kind of evidence gives to write and to show.
Finding tree_finding(Verdict verdict, Tree tree);
Finding rate_finding(Verdict verdict, Tree tree, const Rates& rates);
Finding census_finding(const Game& game, const std::shared_ptr<const Census>& census);

}  // namespace pairproof::quarto
