// Who wins a Maker-Breaker game with any bias, and with how few stones.
#pragma once

#include "encoder/positional/claims/subject.hpp"

namespace pairproof::positional {

// The finding of breaker-wins. `sets` may be a strategy for O, which saves the search.
Finding find_maker_or_breaker(const Game& game, const Sets& sets, const Context& context);

// Both bounds. Its details are the `stones` and their `winner`, who must be that of the game. Its verdict is
// that of a claim of this number.
Finding count_stones(const Game& game, char winner, const Context& context);
// The same for X, who must win the ordinary game.
Finding count_ordinary_stones(const Subject& subject, const Context& context);

inline constexpr const char* fewest_name = "fewest-stones";
inline constexpr const char* fewest_ordinary_name = "fewest-stones-ordinary";

// `name` is one of those two.
SharedClaim fewest_stones(const SharedSubject& subject, const std::string& name, std::size_t stones);

// From the first line of such a certificate's body: nothing if X cannot win the ordinary game.
Json stones_details(PlainReader& body);
// The race in which X has so many stones.
Game with_stones_left(Game race, std::size_t stones);

}  // namespace pairproof::positional
