// A Maker-Breaker game in the form that a book takes, for the questions that a race cannot ask: turns of
// several stones, and a limit on O's stones. A position is only what is left: the free cells of the lines
// without an O.
//
// It rests on one fact. If a one-to-one map of the cells puts the image of a line of one position inside each
// line of another, and the turn and the limit are alike, then the first is no worse for X.
#pragma once

#include <array>
#include <optional>

#include "checker/positional/game.hpp"
#include "checker/small_set.hpp"
#include "checker/walker.hpp"

namespace checker::positional {

// X must own a line, or O have a stone on every line, with so many stones. Otherwise the other player wins.
struct Limit {
  char player = 'X';
  std::size_t stones = 0;
};

class LiveLines {
 public:
  static constexpr std::size_t max_board = 64;  // cells

  using Move = Cell;
  struct Position {
    std::vector<Set> lines;  // none is inside another, so there is just an empty one if X has won
    std::size_t turn = 0;    // the stones that have been placed in this round of two turns
    std::size_t left = 0;    // of the limit
  };
  using Key = std::string;

  LiveLines(const Place& where, const Game& game, Bias bias, std::optional<Limit> limit);

  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] std::size_t player_of(char stone) const {
    return (stone == 'O') == game_.breaker_first ? 0 : 1;
  }
  [[nodiscard]] std::size_t mover(const Position& position) const { return position.turn < turns_[0] ? 0 : 1; }
  [[nodiscard]] Fate fate(const Position& position, std::size_t player) const {
    return player == player_of(position.lines.empty() ? 'O' : 'X') ? Fate::wins : Fate::loses;
  }
  template <class Visit>
  bool any_move(const Position& position, Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    for (const Cell cell : Members<Cell>{moves_in(position)}) {
      if (visit(cell, after(position, cell))) return true;
    }
    return false;
  }
  static Key key(const Position& position);

  static std::size_t count_moves(const Position& position) { return size_of(moves_in(position)); }
  static bool is_worth_ordering(const Position& /*position*/) { return true; }
  static std::size_t search_limit() { return 100'000; }

  static constexpr const char* is_no_move = " is taken, or is left out as no better than another cell";
  [[nodiscard]] Cell read_move(const Place& where, const std::string& word) const {
    return game_.board.cell(where, word);
  }
  [[nodiscard]] const std::string& name(Cell cell) const { return game_.board.name(cell); }

 private:
  static Set moves_in(const Position& position);
  [[nodiscard]] Position after(Position position, Cell cell) const;
  void tidy(Position& position, const std::vector<Set>& shortened) const;

  const Game& game_;
  std::array<std::size_t, 2> turns_{};
  std::optional<Limit> limit_;
  Position start_;
};

}  // namespace checker::positional
