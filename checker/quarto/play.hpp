// The moves of a play, or the pieces of a position.
#pragma once

#include "checker/quarto/rules.hpp"
#include "checker/replay.hpp"

namespace checker::quarto {

inline std::vector<Move> read_moves(const Game& game, const Line& line) {
  std::vector<Move> moves;
  Position position;
  for (const auto& [cell, piece] : line.pairs()) {
    moves.push_back({game.board.cell(line, cell), game.piece(line, piece)});
    require(Game::allows(position, moves.back()), line, "move ", moves.size(),
            " takes a filled cell or a used piece");
    position.put(moves.back());
  }
  return moves;
}

}  // namespace checker::quarto
