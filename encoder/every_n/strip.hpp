// A board whose name has n in place of a length, as the checker's statement has it. Here *columns* are what n
// counts, even if they are the rows of the board. checker/strip.hpp says what the reach is.
#pragma once

#include <functional>

#include "encoder/core/endless.hpp"

namespace pairproof {

class Strip {
 public:
  // From such a name as "domination on P3xPn". Throws InputError about `game` unless the checker knows it.
  Strip(std::string name, const Source& game);
  // `board_name` gives the checker's name for the board of one game.
  static Strip of(const EndlessGame& game, const std::function<std::string(const GameName&)>& board_name);

  std::string text;
  std::size_t reach = 1;
  bool is_ring = false;
  bool is_nested = false;  // each line of a board is a line of every longer one
  bool counts_rows = false;
  bool grows_both_ways = false;

  [[nodiscard]] bool has_m() const { return std::ranges::count(variables_, 'm') > 0; }
  [[nodiscard]] const std::string& sides() const { return words_[word_of_size_]; }  // such as P3xPn
  [[nodiscard]] std::string sides_of(Size size) const;
  [[nodiscard]] std::string name(Size size) const;

  // These need the name of a cell, on a board that grows one way. An edge is in the later column of its ends.
  [[nodiscard]] std::size_t column(const std::string& cell) const;
  [[nodiscard]] std::string shifted(const std::string& cell, long columns) const;
  [[nodiscard]] std::string wrapped(const std::string& cell, std::size_t n) const;  // if it is a ring

 private:
  std::vector<std::string> words_, sides_;
  std::size_t word_of_size_ = 0;
  std::string variables_;  // of each side: n, m or a space
};

// How far its cells lie apart, in rows or in columns.
std::size_t reach_of_shape(const Source& shape);

}  // namespace pairproof
