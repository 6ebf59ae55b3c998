// Sets as a certificate has them: a Sum of pairs, and of copies of the blocks that it has proved before.
#pragma once

#include <map>
#include <set>

#include "encoder/positional/rules/sets.hpp"

namespace pairproof::positional {

// The `block` lines of one strategy.
class BlockList {
 public:
  void add(const Game& block);

  // The lines `pairs` and `part` by which O gets a stone in each of the sets. Throws ToolError if some block of
  // their free cells is not listed.
  [[nodiscard]] std::string sum_lines(const Game& game, const Position& position, const Sets& sets) const;
  // Those of `part NUMBER CELL...`.
  [[nodiscard]] Sets sets_of_part(std::size_t number, const Cells& cells) const;

 private:
  std::vector<Sets> blocks_;  // with their cells numbered as they first appear
  std::map<std::set<Cells>, std::size_t> numbers_;
};

// The game of a `block` line, with the names that it gives to the cells.
Game game_of_block(std::string_view sets);

}  // namespace pairproof::positional
