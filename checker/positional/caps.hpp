// Sets that fit a whole progression of boards. They are named on its first board, in three parts. On the board
// that is j steps longer, the *left* cap stays where it is, the *middle* block has j + 1 copies that are a step
// apart, and the *right* cap is j steps further on.
#pragma once

#include "checker/every_n.hpp"
#include "checker/positional/game.hpp"

namespace checker::positional {

class Caps {
 public:
  // Takes the lines `left`, `middle` and `right`, each of which is a set.
  Caps(const Strip& strip, Progression all, Reader& in);

  Progression lengths;
  Game sets;                      // on a board of just their cells, with one copy of the middle
  std::uint64_t last_column = 0;  // that they name
  std::vector<std::string> text;

  [[nodiscard]] bool has_middle() const { return !parts_[middle].empty(); }

  // Their copies on the board n. These must be of free cells, and no two copies may share one.
  [[nodiscard]] Sets placed(const Game& game, std::uint64_t n) const;
  // The same as the `set` lines of a statement. Here n may be a step before the first, and has no copy then.
  [[nodiscard]] std::string set_lines(const Place& where, std::uint64_t n) const;

 private:
  enum Part : std::size_t { left, middle, right };

  // Visits each part with each number of columns by which it is shifted.
  void for_each_copy(std::uint64_t n,
                     const std::function<void(const std::vector<Line>&, std::int64_t)>& visit) const;

  const Strip& strip_;
  std::array<std::vector<Line>, 3> parts_;
};

}  // namespace checker::positional
