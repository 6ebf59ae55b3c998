// A Maker-Breaker game. X, the Maker, wins by owning a whole line; O, the Breaker, by preventing that.
#pragma once

#include "checker/board.hpp"

namespace checker::positional {

using Position = std::string;  // a character a cell: 'X', 'O', or '.' if it is free
using Sets = std::vector<Cells>;

// The free cells of each line that has no O. An empty one is a line that X owns.
Sets open_lines(const Sets& lines, const Position& position);
bool owns_line(char stone, const Board& board, const Position& position);
// Puts a stone on a cell, which must be free.
void put_stone(const Place& where, const Board& board, Position& position, Cell cell, char stone);
// Each pair takes two free cells, and gets an X on both.
Sets take_pairs(const Board& board, const Line& line, Position& position);

struct Game {
  Board board;
  Position start;
  bool breaker_first = false;

  [[nodiscard]] Sets open_at_start() const { return open_lines(board.lines(), start); }
};

struct Bias {
  std::size_t maker = 1, breaker = 1;  // the stones of a turn

  [[nodiscard]] bool is_even() const { return maker == 1 && breaker == 1; }
};

Game empty_game(const Board& board);
// Reads the stones at the start, and who is first. The lines join `text`. Returns the stones in words.
std::string read_start(Game& game, Reader& in, std::vector<std::string>& text);

}  // namespace checker::positional
