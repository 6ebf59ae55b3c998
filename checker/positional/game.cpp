#include "checker/positional/game.hpp"

#include <algorithm>

namespace checker::positional {

Sets open_lines(const Sets& lines, const Position& position) {
  Sets open;
  for (const Cells& line : lines) {
    if (std::ranges::any_of(line, [&](Cell cell) { return position[cell] == 'O'; })) continue;
    std::ranges::copy_if(line, std::back_inserter(open.emplace_back()),
                         [&](Cell cell) { return position[cell] == '.'; });
  }
  return open;
}

bool owns_line(char stone, const Board& board, const Position& position) {
  return std::ranges::any_of(board.lines(), [&](const Cells& line) {
    return std::ranges::all_of(line, [&](Cell cell) { return position[cell] == stone; });
  });
}

void put_stone(const Place& where, const Board& board, Position& position, Cell cell, char stone) {
  require(position[cell] == '.', where, board.name(cell), " is not free");
  position[cell] = stone;
}

Sets take_pairs(const Board& board, const Line& line, Position& position) {
  Sets pairs;
  for (const auto& [first, second] : line.pairs()) {
    for (const Cell cell : pairs.emplace_back(Cells{board.cell(line, first), board.cell(line, second)})) {
      require(position[cell] == '.', line, board.name(cell), " has a stone, or is in two pairs");
      position[cell] = 'X';
    }
  }
  return pairs;
}

Game empty_game(const Board& board) { return {board, Position(board.size(), '.')}; }

std::string read_start(Game& game, Reader& in, std::vector<std::string>& text) {
  std::string words;
  for (const auto& [keyword, stone] : {std::pair{"maker", 'X'}, {"breaker", 'O'}}) {
    if (!in.at(keyword)) continue;
    const Line line = in.take(keyword);
    text.push_back(line.text);
    words += join("  ", stone, " starts with a stone on: ", line.rest(), '\n');
    for (const Cell cell : game.board.read_cells(line)) put_stone(line, game.board, game.start, cell, stone);
  }
  if (in.at("first")) {
    const Line first = in.take("first", 1);
    text.push_back(first.text);
    game.breaker_first = first.choice(0, "breaker", "maker");
  }
  return words;
}

}  // namespace checker::positional
