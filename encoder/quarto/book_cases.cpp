// A solved strategy for Quarto, with the twist or without, as cases.
#include "encoder/game_graph/book_cases.hpp"

#include "encoder/quarto/exhibits.hpp"
#include "encoder/quarto/search/careful_game.hpp"

namespace pairproof::quarto {
namespace {

// With the twist, a move places the piece that the move before it has handed over.
Play pieces_placed(const Game& game, Play moves) {
  Piece hand(0);
  for (Move& move : moves) {
    if (game.has_twist()) std::swap(move.piece, hand);
  }
  return moves;
}

}  // namespace

Section Subject::cases_of_book(std::size_t player, PlainReader& in) const {
  const CarefulGame careful(game);
  const auto move = [&](const Play& moves) {
    const std::string placed = move_text(game, pieces_placed(game, moves).back());
    return game.has_twist() ? fmt::format("{} (handing over {})", placed, game.piece_name(moves.back().piece))
                            : placed;
  };
  const auto ending = [&](const Play& moves) -> std::string {
    if (moves.size() + (game.has_twist() ? 1 : 0) == game.size())
      return "No line is completed, and the game is drawn.";
    return fmt::format("Whatever the {} player does now, the {} completes a line.", ordinal_of(1 - player),
                       ordinal_of(player));
  };
  const std::string start =
      game.has_twist() ? fmt::format(" All pieces are alike at the start, so the first player hands over {}.",
                                     game.piece_name(Piece(0)))
                       : "";
  return {
      .text = "A move after which the other player can complete a line loses at once, and is left out." + start,
      .proof = book_cases(careful, BookPlayer(careful, player, in),
                          {.players = {"The first player", "The second player"},
                           .picture =
                               [&](const Play& moves) {
                                 return position_picture(game, position_after(pieces_placed(game, moves)));
                               },
                           .move = move,
                           .ending = ending,
                           .likeness = "symmetry and the names of traits"})};
}

}  // namespace pairproof::quarto
