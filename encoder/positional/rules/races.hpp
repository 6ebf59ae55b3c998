// The ordinary game, in which the first player to complete a line wins. Whether one player can win it is a
// race, which the solver decides.
#pragma once

#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

// The limit of first-player-wins, in moves of both players. That of drawn is `rules.times`.
std::optional<std::size_t> move_limit(const OrdinaryRules& rules);

// Can X win within `limit` moves of both players?
Game race_of(Game game, const OrdinaryRules& rules, std::optional<std::size_t> limit);
// Can O? The players are exchanged, so the O of `game` is the X of this race.
Game swapped_race_of(const Game& game, const OrdinaryRules& rules, std::optional<std::size_t> limit);

// Whether X could take over any strategy of O's, so that O cannot win unless X can.
bool allows_stealing(const Game& game, const OrdinaryRules& rules);

// The free cells of each line that a player can still complete: for X, with at most `stones` more.
std::vector<Cells> live_lines_of_x(const Game& race, const Position& position,
                                   std::optional<std::size_t> stones);
std::vector<Cells> live_lines_of_o(const Game& race, const Position& position);

std::vector<Cells> lines_of_x(const Game& game);
std::optional<Cells> owned_line(const Game& race, const Position& position, char player);
bool has_owned_line(const Game& race, const Position& position);  // of either player
Position with_players_exchanged(Position position);

inline char mover_of(const Game& race) { return race.breaker_first ? 'O' : 'X'; }
// None if the race is over.
Cells legal_moves(const Game& race);
// The race that is left after these legal moves.
Game rest_after(Game race, const Cells& play);
Position position_after(const Game& race, const Cells& play);

}  // namespace pairproof::positional
