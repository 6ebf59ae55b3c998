// The boards of a strip, each made when it is first needed. An argument for every n names its cells, since
// their numbers differ from board to board.
#pragma once

#include <map>
#include <unordered_map>

#include "encoder/every_n/strip.hpp"
#include "encoder/positional/rules/sets.hpp"

namespace pairproof::positional {

using Names = std::vector<std::string>;
using NameSets = std::vector<Names>;

struct StripBoard {
  std::size_t length = 0;
  Game game;
  std::vector<std::size_t> column, row;  // of each cell. Columns count from 1, and rows from 0
  std::size_t rows = 0;
  std::unordered_map<std::string, Cell> cells;

  [[nodiscard]] std::optional<Cells> find(const Names& names) const;  // if it has them all
  [[nodiscard]] Names names(const Cells& some) const;
  [[nodiscard]] NameSets names(const Sets& sets) const;
  [[nodiscard]] std::size_t first_column(const Cells& some) const;
  [[nodiscard]] std::size_t last_column(const Cells& some) const;  // 0 if there are none
};

class StripBoards {
 public:
  // `start` has the statement's lines about stones and the first player.
  StripBoards(const Strip& boards, std::string start);

  const Strip& strip;
  std::size_t last_stone = 0;  // its column, or 0

  const StripBoard& at(std::size_t n);  // throws InputError if there is no such game
  // The cells that are so many columns further on, and on a ring of that length.
  [[nodiscard]] Names shifted(Names names, long columns, std::size_t length = max_endless_start) const;
  [[nodiscard]] NameSets shifted(NameSets sets, long columns, std::size_t length = max_endless_start) const;
  [[nodiscard]] std::size_t last_column(const NameSets& sets) const;

  // Whether the boards that stand for all of these are there, and pass the test. It must be one that
  // checker/positional/strips.cpp knows, about cells that are named up to that column.
  bool all_pass(Progression lengths, std::size_t named, const std::function<bool(const StripBoard&)>& test);

 private:
  std::string start_;
  std::map<std::size_t, StripBoard> made_;
};

// Whether X completes a line by taking the free cells of each set. They must be ascending.
bool each_completes_line(const Game& game, const Position& position, const Sets& sets);
// Each once, and none that contains another.
Sets least_sets(Sets sets);

}  // namespace pairproof::positional
