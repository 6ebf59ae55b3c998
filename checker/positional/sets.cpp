#include "checker/positional/sets.hpp"

#include <algorithm>

#include "checker/positional/strategy.hpp"

namespace checker::positional {

std::vector<Line> take_sets(Reader& in) {
  std::vector<Line> sets;
  while (in.at("set")) {
    require<Exit::limit>(sets.size() < max_lines, in.next(), "more than the limit of ", max_lines, " sets");
    sets.push_back(in.take("set"));
    require(!sets.back().words.empty(), sets.back(), "a set needs a cell");
  }
  return sets;
}

void add_sets(Board& board, const std::vector<Line>& sets, std::vector<std::string>& text) {
  for (const Line& line : sets) {
    board.add_line(line, board.read_cells(line), "set");
    text.push_back(line.text);
  }
}

std::string describe_sets(const std::vector<std::string>& text) {
  std::vector<std::string> sets;
  for (const std::string& line : text) {
    if (line.starts_with("set ")) sets.push_back(line.substr(line.find(' ') + 1));
  }
  return join(
      "  The sets: ", joined(sets, " / "),
      "\n  Sets that share cells, directly or through others, form a block, and O answers each move of X "
      "inside its block.\n");
}

std::string check_lost_block(const Game& sets, Reader& in) {
  return check_strategy(sets, false, in) + " by which X takes a whole set, so O does not win its block";
}

std::string check_sets(const Game& game, const Game& sets, bool holds, Reader& in) {
  const Sets without = lines_without_set(game.board, game.start, sets.board.lines());
  if (holds) {
    require_none_left(in.next(), game.board, without, "set");
    return check_promises(sets, in);
  }
  if (!in.at("line")) return check_lost_block(sets, in);
  const Line line = in.take("line");
  require(std::ranges::count(open_lines(without, game.start), game.board.read_cells(line)) > 0, line,
          "these are not the free cells of a line that has neither an O nor a set");
  return "a line that contains no set, and whose free cells are " + (line.words.empty() ? "none" : line.rest());
}

}  // namespace checker::positional
