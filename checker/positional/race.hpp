// A race: X wins by completing one of X's lines, with the stones that X has left, before O completes one of
// O's. O wins if X does not. The ordinary game is a race, and so is a Maker-Breaker game, in which O has no
// lines and X has stones without end.
//
// An extra stone never hurts its owner, so the arguments may let a player pass. That costs X a stone.
#pragma once

#include <limits>
#include <span>

#include "checker/positional/game.hpp"

namespace checker::positional {

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

struct Race {
  const Board& x_board;  // the cells, and X's lines
  const Board& o_board;  // O's lines
  Position start;
  bool o_first = false;
  std::uint64_t stones = unlimited;  // the most that X may place
  Cells openings;                    // if there are any, the first move of the game must be one of them
};

Race maker_breaker_race(const Game& game);

// One player's lines, and for each cell the numbers of those that it lies on.
struct Lines {
  Lines(char owner, const Sets& lines, std::size_t cells);

  // The number of free cells of a line, if it is live: the other player has no stone on it, and it lacks no
  // more cells than its owner has stones left. Any other line is `dead`, and stays so.
  [[nodiscard]] std::size_t lack(std::size_t line, const Position& position, std::uint64_t stones) const;
  static constexpr std::size_t dead = max_cells + 1;

  char stone;
  const Sets& all;
  std::vector<std::vector<std::size_t>> through;
};

// All that is left of a race for one player: the live lines, what each lacks, and the stones.
class Side {
 public:
  Side(const Lines& lines, const Position& position, std::uint64_t stones);

  [[nodiscard]] const Lines& lines() const { return *lines_; }
  [[nodiscard]] std::uint64_t stones() const { return stones_; }
  [[nodiscard]] bool is_live(std::size_t line) const { return lacks_[line] != Lines::dead; }
  [[nodiscard]] std::size_t lack(std::size_t line) const { return lacks_[line]; }
  [[nodiscard]] Sets live_lines() const;
  [[nodiscard]] bool has_live_line_through(Cell cell) const;
  [[nodiscard]] bool owns_line() const;
  [[nodiscard]] bool can_complete() const;  // a line, with one move
  [[nodiscard]] bool can_complete_at(Cell free) const;

  void see(Cell free, char stone);  // either player's stone is put there
  void spend_stone();
  // If all these cells are free, each line that contains them all is dead from now on.
  void lose_lines_with(std::span<const Cell> set, const Position& position);

 private:
  const Lines* lines_;
  std::uint64_t stones_;
  std::vector<std::uint16_t> lacks_;
};

// What is left of a race, as the strategy's winner and loser see it.
struct State {
  Position position;
  Side winner, loser;

  [[nodiscard]] bool is_for_o() const { return winner.lines().stone == 'O'; }
  void give(Cell free, char stone);  // it costs no stone
  void play(const Place& where, const Board& board, Cell cell, char stone);
};

// The lines that have no O, and contain no set of free cells.
Sets lines_without_set(const Board& board, const Position& position, const Sets& sets);
// `noun` is what the sets are called.
void require_none_left(const Place& where, const Board& board, const Sets& lines, const char* noun);

}  // namespace checker::positional
