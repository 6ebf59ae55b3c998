// What can be claimed of the ordinary game. docs/tictactoe.md defines each claim.
#pragma once

#include "encoder/positional/claims/subject.hpp"
#include "encoder/positional/proof/proof.hpp"

namespace pairproof::positional {

SharedClaim first_player_wins(const SharedSubject& subject, bool expected = true);
SharedClaim drawn(const SharedSubject& subject, bool expected = true);

// The finding for first-player-wins, from the winner's strategy in its race.
Finding race_finding(const Game& race, Proof proof);

// `what` is the claim or the option that asks for it.
[[noreturn]] void refuse_ordinary_plane(const Origin& origin, const std::string& what);

}  // namespace pairproof::positional
