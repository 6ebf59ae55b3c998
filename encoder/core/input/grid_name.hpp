// The names of tic-tac-toe boards, such as "tictactoe 4x4", "6,6,5", "8^3" and "tictactoe 6x6 shape=XXX/.X.".
#pragma once

#include "encoder/board/board.hpp"
#include "encoder/core/input/game_name.hpp"

namespace pairproof {

struct NamedBoard {
  std::string name;  // as the checker reads it: "tictactoe 4x4 k=4"
  Board board;
  std::vector<std::string> notes;  // for the user, on how it was read
};

// `words` are those of `name`, or some of them.
bool names_tictactoe(const std::vector<std::string>& words);
NamedBoard read_tictactoe(const std::vector<std::string>& words, const GameName& name);
NamedBoard make_named_board(const GridShape& grid);

// Rows of X and ".", with "/" or a line break between them. A short row is filled up on the right.
Shape read_shape(const Source& source);

}  // namespace pairproof
