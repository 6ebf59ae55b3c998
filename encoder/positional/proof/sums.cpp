#include "encoder/positional/proof/sums.hpp"

#include <algorithm>

#include "encoder/support/text.hpp"

namespace pairproof::positional {

void BlockList::add(const Game& block) {
  blocks_.push_back(block.open_lines(block.start));
  numbers_.try_emplace(form_of(block), blocks_.size());
}

std::string BlockList::sum_lines(const Game& game, const Position& position, const Sets& sets) const {
  const Sets open = game_of_sets(game, sets).open_lines(position);
  if (std::ranges::any_of(open, [](const Cells& set) { return set.size() < 2; }))
    throw ToolError("a set has fewer than two free cells, so X takes it");
  Pairs pairs;
  std::string parts;
  for (const Block& block : blocks_of(open)) {
    const std::set<Cells> form = block.form();
    if (form.size() == 1) {
      pairs.emplace_back(block.cells[0], block.cells[1]);
    } else if (numbers_.contains(form)) {
      parts += fmt::format("part {} {}\n", numbers_.at(form), game.board.list(block.cells));
    } else {
      throw ToolError("nothing shows that O wins the block of " + visible(game.board.names[block.cells[0]]));
    }
  }
  return game.pairs_line(pairs) + parts;
}

Sets BlockList::sets_of_part(std::size_t number, const Cells& cells) const {
  Sets sets = blocks_.at(number - 1);
  for (Cells& set : sets) {
    for (Cell& cell : set) cell = cells.at(cell);
    std::sort(set.begin(), set.end());
  }
  return sets;
}

Game game_of_block(std::string_view sets) {
  Board board;
  std::map<std::string, Cell> cells;
  Sets lines(1);
  for (const std::string& word : split(sets, " ")) {
    if (word == "/") {
      lines.emplace_back();
      continue;
    }
    const auto [entry, is_new] = cells.try_emplace(word, Cell(board.size()));
    if (is_new) board.names.push_back(word);
    lines.back().push_back(entry->second);
  }
  for (Cells& line : lines) std::sort(line.begin(), line.end());
  return game_of_sets(empty_game("sets", std::move(board)), lines);
}

}  // namespace pairproof::positional
