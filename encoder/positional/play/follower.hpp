// Plays of a race, or of a Maker-Breaker game, in which the winner follows a strategy to the very end.
#pragma once

#include <functional>

#include "encoder/core/exhibit.hpp"
#include "encoder/positional/play/cursor.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

class Follower;

// A play so far. Unless it is over, the loser is to move.
struct Play {
  Position position;
  Cells moves;  // of both players
  StrategyCursor cursor;
};

// A game, and a strategy in it that a person can play against.
struct PlaySetting {
  enum class Kind { maker_breaker, window, ordinary, swapped };

  Game race;
  char winner = 'O';                 // who follows the strategy
  std::optional<std::size_t> limit;  // in moves of both players
  Kind kind = Kind::maker_breaker;
  std::function<SharedStrategy()> read_strategy;
  // The grid of the first cells, if the person sees and may take only those: on the plane, the blocks that
  // reach into a window have more.
  std::optional<Board> window;
  std::vector<Mark> marks;  // of the window's cells, as the figure of its tiling has them
  std::string remarks;      // whole lines, to follow the rules
  // Only for a strategy in the form of a statement's, which may be faulty. Its hints look for a way past it.
  std::function<std::string(const Follower&, const Play&, const Deadline&)> hint;

  [[nodiscard]] bool is_stated() const { return hint != nullptr; }
  [[nodiscard]] bool is_ordinary() const { return kind == Kind::ordinary || kind == Kind::swapped; }
  // What the person calls a player of the race. A swapped race is shown with the players as they were.
  [[nodiscard]] char letter(char player) const {
    return (player == 'X') == (kind != Kind::swapped) ? 'X' : 'O';
  }
  [[nodiscard]] std::string called(char player) const { return race.called(letter(player)); }
  [[nodiscard]] char loser() const { return winner == 'X' ? 'O' : 'X'; }
  [[nodiscard]] std::string person() const { return called(loser()); }
  [[nodiscard]] const Board& shown() const { return window ? *window : race.board; }
  [[nodiscard]] Picture picture(const Position& position) const;
  [[nodiscard]] std::string aim() const;  // a sentence on how the game is won
};

// It must outlive its plays.
class Follower {
 public:
  explicit Follower(PlaySetting setting) : setting_(std::move(setting)), strategy_(setting_.read_strategy()) {}
  Follower(const Follower&) = delete;
  Follower& operator=(const Follower&) = delete;

  [[nodiscard]] const PlaySetting& setting() const { return setting_; }
  [[nodiscard]] const Strategy& strategy() const { return *strategy_; }

  [[nodiscard]] Play start() const;
  // The loser makes a legal move, and the winner replies unless the game is over.
  [[nodiscard]] Play after(Play play, Cell move) const;
  [[nodiscard]] bool is_over(const Play& play) const;
  [[nodiscard]] bool is_legal(const Play& play, Cell move) const;

  // Of the loser's most pressing moves, the one after which pressing on keeps the game open for longest.
  [[nodiscard]] Cell stubborn_move(const Play& play, const Deadline& deadline) const;

 private:
  [[nodiscard]] char mover(const Play& play) const;
  [[nodiscard]] std::optional<std::size_t> stones_left(const Play& play) const;
  // The legal moves, first those that lie on lines that are nearly complete.
  [[nodiscard]] Cells by_urgency(const Play& play) const;
  [[nodiscard]] std::optional<Cell> completing_move(const Play& play) const;
  void put(Play& play, Cell cell) const;
  // The winner's move: the cell that is wanted if it can be had, or else any.
  void put_or_spare(Play& play, std::optional<Cell> wanted) const;

  PlaySetting setting_;
  SharedStrategy strategy_;
};

}  // namespace pairproof::positional
