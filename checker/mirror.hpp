// The mirror strategy, in any game that has a `winning_move` and the `image` of a move, and the claims about
// it.
#pragma once

#include "checker/board.hpp"
#include "checker/statement.hpp"
#include "checker/walker.hpp"

namespace checker {

Permutation identity(std::size_t size);
Permutation compose(const Permutation& outer, Permutation inner);
inline bool commute(const Permutation& a, const Permutation& b) { return compose(a, b) == compose(b, a); }

struct Symmetry {
  Permutation cells, pieces;
};

template <class Move>
struct Mirror {
  Permutation f, theta;         // involutions, of the cells and of the pieces
  std::optional<Move> opening;  // if the mirror player moves first

  template <class Game, class Position>
  [[nodiscard]] std::optional<Move> answer(const Game& game, const Position& position, Move move) const {
    if (const std::optional<Move> win = game.winning_move(position)) return win;
    const std::optional<Move> reply = game.image(move, f, theta);
    return reply && game.allows(position, *reply) ? reply : std::nullopt;
  }

  // A symmetry of the rules that passes this test maps plays to plays with the same ending.
  void test(const Symmetry& symmetry, const Place& where) const {
    require(commute(symmetry.cells, f), where, "false symmetry: it does not commute with f");
    require(commute(symmetry.pieces, theta), where, "false symmetry: it does not commute with theta");
  }
};

// The map that swaps each pair of the line, and moves nothing else.
Permutation read_swaps(const Line& line, std::size_t size,
                       const std::function<std::size_t(const std::string&)>& index_of);
Cells first_cells(const Permutation& f);  // the earlier cell of each pair of f, in order
std::string draw_pairs(const Board& board, const Permutation& f);

// A family's words for the plays against a strategy, and its evidence about them.
struct Plays {
  std::string player, if_never_loses, if_loses;
  std::function<std::string(Reader&, const Observer&)> check_all;  // says what the evidence was
  std::function<Ending(const Line&)> check_play;
};

Claim read_claim_on_plays(const Line& line, const std::vector<std::string>& preamble, const Plays& plays);
// Refuses a tree in which a play ends as it must not.
void require_allowed(bool is_allowed, const Ending& ending);
inline std::string describe_tree(std::size_t positions) {
  return "a tree of " + counted(positions, "position");
}

}  // namespace checker
