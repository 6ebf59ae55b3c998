#include "encoder/positional/rules/sets.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace pairproof::positional {
namespace {

void add_sets(Board& board, const Sets& sets) {
  std::set<Cells> known;
  for (const Cells& set : sets) {
    if (known.insert(set).second) board.lines.push_back({set, "set", known.size()});
  }
}

}  // namespace

Sets Block::numbered_sets() const {
  std::map<Cell, Cell> numbers;
  for (const Cell cell : cells) numbers.emplace(cell, Cell(numbers.size()));
  Sets numbered = sets;
  for (Cells& set : numbered) {
    for (Cell& cell : set) cell = numbers.at(cell);
    std::sort(set.begin(), set.end());
  }
  return numbered;
}

std::set<Cells> Block::form() const {
  const Sets numbered = numbered_sets();
  return {numbered.begin(), numbered.end()};
}

std::set<Cells> form_of(const Game& block) {
  const Sets sets = block.open_lines(block.start);
  return {sets.begin(), sets.end()};
}

Game Block::game() const {
  Board board;
  while (board.size() < cells.size()) board.names.push_back(std::to_string(board.size() + 1));
  add_sets(board, numbered_sets());
  return empty_game("sets", std::move(board));
}

std::vector<Block> blocks_of(const Sets& sets) {
  std::map<Cell, std::vector<std::size_t>> unvisited;  // the sets through each cell
  for (std::size_t set = 0; set < sets.size(); ++set) {
    for (const Cell cell : sets[set]) unvisited[cell].push_back(set);
  }
  std::vector<Block> blocks;
  for (const Cells& seed : sets) {
    std::set<std::size_t> members;
    for (Cells waiting{seed.front()}; !waiting.empty();) {
      const auto through = unvisited.extract(waiting.back());
      waiting.pop_back();
      if (through.empty()) continue;
      for (const std::size_t set : through.mapped()) {
        if (members.insert(set).second) waiting.insert(waiting.end(), sets[set].begin(), sets[set].end());
      }
    }
    if (members.empty()) continue;
    Block& block = blocks.emplace_back();
    std::set<Cell> seen;
    for (const std::size_t set : members) {
      block.sets.push_back(sets[set]);
      for (const Cell cell : sets[set]) {
        if (seen.insert(cell).second) block.cells.push_back(cell);
      }
    }
  }
  return blocks;
}

Game game_of_sets(const Game& game, const Sets& sets) {
  Game promises{"sets", {game.board, {}}, game.start};
  add_sets(promises.board, sets);
  return promises;
}

std::vector<std::size_t> lines_without_set(const Game& game, const Position& position, const Sets& sets) {
  std::vector<std::vector<const Cells*>> starting_at(game.board.size());
  for (const Cells& set : sets) {
    if (std::ranges::all_of(set, [&](Cell cell) { return position[cell] == '.'; }))
      starting_at[set.front()].push_back(&set);
  }
  std::vector<std::size_t> without = game.unblocked_lines(position, {});
  std::erase_if(without, [&](std::size_t line) {
    const Cells& cells = game.board.lines[line].cells;
    const auto is_inside = [&](const Cells* set) {
      return std::includes(cells.begin(), cells.end(), set->begin(), set->end());
    };
    return std::ranges::any_of(cells,
                               [&](Cell cell) { return std::ranges::any_of(starting_at[cell], is_inside); });
  });
  return without;
}

std::string set_lines(const Layout& board, const Sets& sets) {
  std::string text;
  for (const Cells& set : sets) text += "set " + board.list(set) + "\n";
  return text;
}

}  // namespace pairproof::positional
