// Builds a game from the names of its cells and the sets of them that win, within the limits on both.
#pragma once

#include <map>
#include <set>

#include "encoder/positional/rules/game.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {

inline constexpr std::size_t max_name_bytes = 48;
inline constexpr const char* name_separators = " ,;|&{}\"";  // in a .pg file

struct Row {
  std::vector<std::string> words;
  Origin origin;
};

class ListedGame {
 public:
  ListedGame() { game_.name = "sets"; }

  [[nodiscard]] bool has(const std::string& name) const { return cells_.contains(name); }

  void add_cell(const std::string& name, const Origin& origin);
  void add_line(const Row& row);  // a set that is there already is not added again
  void add_stones(const Row& row, char stone);
  Game finish(const Origin& origin);

 private:
  [[nodiscard]] Cell cell(const std::string& name, const Origin& origin) const;

  Game game_;
  std::map<std::string, Cell> cells_;
  std::set<Cells> lines_;
};

}  // namespace pairproof::positional
