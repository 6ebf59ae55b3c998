// A Maker-Breaker game with a bias or a limit of stones, for the solver of encoder/game_graph/. A position is
// only the free cells of the lines that still matter. docs/formats.md defines its moves and keys, which must be
// the checker's.
#pragma once

#include <array>

#include "encoder/core/input/rows.hpp"
#include "encoder/game_graph/fate.hpp"
#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

// X must own a line, or O have a stone on every line, with so many stones. Otherwise the other player wins.
struct StoneLimit {
  char player = 'X';
  std::size_t stones = 0;
};

class LiveLines {
 public:
  static constexpr std::size_t max_board = 64;  // cells

  using Move = Cell;
  using Masks = std::vector<Mask>;
  struct Position {
    Masks lines;           // the shortest first. None if O has won, and an empty one if X has
    std::size_t turn = 0;  // the stones that have been placed in this round of two turns
    std::size_t left = 0;  // of the limit
  };

  // Throws OutOfBudget if the board is too large.
  LiveLines(const Game& game, std::optional<StoneLimit> limit);

  [[nodiscard]] std::size_t player_of(char stone) const { return stone == first_ ? 0 : 1; }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] std::size_t mover(const Position& position) const { return position.turn < turns_[0] ? 0 : 1; }
  [[nodiscard]] Position after(const Position& position, Cell cell) const;  // any free cell
  [[nodiscard]] Fate fate(const Position& position, std::size_t player) const {
    return player == player_of(position.lines.empty() ? 'O' : 'X') ? Fate::wins : Fate::loses;
  }
  static bool can_draw() { return false; }

  template <class Visit>
  bool any_move(const Position& position, Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    for (const Cell cell : Members<Cell>{best_cells(position)}) {
      if (visit(cell, after(position, cell))) return true;
    }
    return false;
  }
  static std::size_t count_moves(const Position& position) { return count(best_cells(position)); }
  static bool is_worth_ordering(const Position& /*position*/) { return true; }
  static std::size_t search_limit() { return 100'000; }

  static std::uint64_t key(const Position& position);
  static std::uint64_t hash(const Position& position) { return key(position); }
  static auto hashes_after(const Position& /*position*/) {
    return [](Cell /*move*/, const Position& next) { return key(next); };
  }
  [[nodiscard]] std::size_t rank(const Position& position, Cell cell, const Position& next) const;
  static bool is_opening(const Position& /*position*/) { return false; }
  static bool is_endgame(const Position& /*position*/) { return false; }
  static std::size_t easy_positions() { return 50; }

  [[nodiscard]] std::string word(Cell cell) const { return cells_.names[cell]; }
  [[nodiscard]] Cell move_of(const Word& word) const { return cells_.find(word.text).value(); }
  static std::string symmetry_lines() { return ""; }

 private:
  // Without those that another cell is as good as.
  static Mask best_cells(const Position& position);
  void apply_limit(Position& position) const;

  Layout cells_;
  char first_;
  std::array<std::size_t, 2> turns_{};
  std::optional<StoneLimit> limit_;
  Position start_;
};

}  // namespace pairproof::positional
