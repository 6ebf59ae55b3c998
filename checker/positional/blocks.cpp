#include "checker/positional/blocks.hpp"

#include <algorithm>

#include "checker/positional/claims.hpp"

namespace checker::positional {
namespace {

// block 1 2 3 / 3 4 5 / ...
Game read_block(const Line& line) {
  Game block;
  std::vector<Cells> sets(1);
  for (const std::string& word : line.words) {
    if (word == "/") {
      sets.emplace_back();
      continue;
    }
    if (!block.board.has_cell(word)) block.board.add_cell(line, word);
    sets.back().push_back(block.board.cell(line, word));
  }
  for (const Cells& set : sets) block.board.add_line(line, set, "set");
  block.start.assign(block.board.size(), '.');
  return block;
}

// Those of the `open` lines that contain no set.
std::vector<Cells> lines_without_set(const Board& board, const std::vector<Cells>& open,
                                     const std::vector<Cells>& sets) {
  std::vector<std::vector<const Cells*>> starting_at(board.size());
  for (const Cells& set : sets) starting_at[set.front()].push_back(&set);
  std::vector<Cells> without;
  for (const Cells& free : open) {
    const auto is_inside = [&](const Cells* set) { return std::ranges::includes(free, *set); };
    const auto starts_one = [&](Cell cell) { return std::ranges::any_of(starting_at[cell], is_inside); };
    if (std::ranges::none_of(free, starts_one)) without.push_back(free);
  }
  return without;
}

}  // namespace

Blocks::Blocks(Reader& in) {
  while (in.at("block")) {
    const Game block = read_block(in.take("block"));
    check_nodes(block, true, *this, in);
    won_.emplace(block.board.lines().begin(), block.board.lines().end());
  }
}

std::string Blocks::require_won(const Place& where, const Board& board, const std::vector<Cells>& open) const {
  Cells leaders = board.cells();  // union-find: the cells of a block lead to one of them
  const auto leader = [&](Cell cell) {
    while (leaders[cell] != cell) {
      leaders[cell] = leaders[leaders[cell]];  // which halves the path for next time
      cell = leaders[cell];
    }
    return cell;
  };
  for (const Cells& set : open) {
    require(set.size() >= 2, where, "a set has fewer than two free cells, so X takes it");
    for (const Cell cell : set) leaders[leader(cell)] = leader(set.front());
  }
  struct Block {
    std::map<Cell, Cell> numbers;
    std::set<Cells> sets;
  };
  std::map<Cell, Block> blocks;
  for (Cells set : open) {
    Block& block = blocks[leader(set.front())];
    for (Cell& cell : set) cell = block.numbers.emplace(cell, Cell{block.numbers.size()}).first->second;
    std::ranges::sort(set);
    block.sets.insert(set);
  }
  // A set alone needs no strategy: when X takes one of its cells, O takes another.
  for (const auto& [cell, block] : blocks) {
    require(block.sets.size() == 1 || won_.contains(block.sets), where,
            "nothing shows that O wins the block of ", board.name(cell));
  }
  return join(counted(open.size(), "set"), " in ", counted(blocks.size(), "block"));
}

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

void require_set_in_every_line(const Place& where, const Board& board, const std::vector<Cells>& open,
                               const std::vector<Cells>& sets) {
  const std::vector<Cells> without = lines_without_set(board, open, sets);
  require(without.empty(), where, "no set of free cells is inside the line that lacks ",
          without.empty() ? "" : board.names(without.front()));
}

std::string check_lost_block(const Game& sets, Reader& in) {
  return check_strategy(sets, false, in) + " by which X takes a whole set, so O does not win its block";
}

std::string check_sets(const Game& game, const Game& sets, bool holds, Reader& in) {
  const std::vector<Cells> open = game.open_at_start();
  if (holds) {
    require_set_in_every_line(in.next(), game.board, open, sets.board.lines());
    const Blocks blocks(in);
    return blocks.require_won(in.next(), game.board, sets.open_at_start());
  }
  if (!in.at("line")) return check_lost_block(sets, in);
  const Line line = in.take("line");
  const std::vector<Cells> without = lines_without_set(game.board, open, sets.board.lines());
  require(std::ranges::count(without, game.board.read_cells(line)) > 0, line,
          "these are not the free cells of a line that has neither an O nor a set");
  return "a line that contains no set, and whose free cells are " + (line.words.empty() ? "none" : line.rest());
}

}  // namespace checker::positional
