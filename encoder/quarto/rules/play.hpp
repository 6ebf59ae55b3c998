// What a move does, and how a play against the strategy ends.
#pragma once

#include <optional>

#include "encoder/game_graph/fate.hpp"
#include "encoder/quarto/rules/game.hpp"

namespace pairproof::quarto {

struct Win {
  std::size_t line;
  Value value;
};

std::optional<Win> find_win(const Game& game, const Position& position);
std::optional<Move> find_winning_move(const Game& game, const Position& position);
// What the second player does after `opening` has led to `position`.
Move answer(const Game& game, const Strategy& strategy, const Position& position, Move opening);
// The play in which the first player makes these moves for as long as the game lasts.
Play play_out(const Game& game, const Strategy& strategy, const Play& openings);
// For the second player. Nothing if the game is not over.
std::optional<Fate> ending_of(const Game& game, const Play& play);

// All moves of a position at once, as sets of pieces for each empty cell. Working on whole sets is what
// makes the search fast.
struct Moves {
  Moves(const Game& game, const Position& position);

  std::array<Mask, 64> winning;  // the mover wins
  std::array<Mask, 64> quiet;    // nobody wins, and the opponent is left without a winning move
};

}  // namespace pairproof::quarto
