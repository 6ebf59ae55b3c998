#include "encoder/positional/rules/game.hpp"

#include <algorithm>
#include <functional>

#include "encoder/support/errors.hpp"

namespace pairproof::positional {

std::string Game::called(char player) const {
  if (is_domination()) return player == 'X' ? "Staller" : "Dominator";
  return {player};
}

Cells Game::stones(char stone) const {
  Cells cells;
  for (const Cell cell : board.cells()) {
    if (start[cell] == stone) cells.push_back(cell);
  }
  return cells;
}

std::vector<Cells> Game::open_lines(const Position& position) const {
  std::vector<Cells> open;
  for (const std::size_t line : unblocked_lines(position, {})) {
    std::erase_if(open.emplace_back(board.lines[line].cells), [&](Cell cell) { return position[cell] != '.'; });
  }
  return open;
}

std::vector<std::size_t> Game::unblocked_lines(const Position& position, const Pairs& pairs) const {
  std::vector<std::optional<Cell>> partner(board.size());
  for (const auto& [a, b] : pairs) partner[a] = b;
  std::vector<std::size_t> unblocked;
  for (std::size_t line = 0; line < board.lines.size(); ++line) {
    const Cells& cells = board.lines[line].cells;
    const auto blocks = [&](Cell cell) {
      return position[cell] == 'O' ||
             (partner[cell] && std::binary_search(cells.begin(), cells.end(), *partner[cell]));
    };
    if (std::ranges::none_of(cells, blocks)) unblocked.push_back(line);
  }
  return unblocked;
}

std::optional<std::size_t> Game::completed_line(const Position& position) const {
  for (std::size_t line = 0; line < board.lines.size(); ++line) {
    if (std::ranges::all_of(board.lines[line].cells, [&](Cell cell) { return position[cell] == 'X'; }))
      return line;
  }
  return std::nullopt;
}

Position Game::after(const Cells& stones) const {
  Position position = start;
  for (std::size_t move = 0; move < stones.size(); ++move) {
    ensure(position[stones[move]] == '.', "a stone goes on a free cell");
    position[stones[move]] = move % 2 == 0 ? 'X' : 'O';
  }
  return position;
}

std::string Game::pairs_line(const Pairs& pairs) const {
  std::vector<Cells> sorted;
  for (const auto& [a, b] : pairs) sorted.push_back({std::min(a, b), std::max(a, b)});
  std::ranges::sort(sorted);
  std::string text = "pairs";
  for (std::size_t i = 0; i < sorted.size(); ++i) text += (i == 0 ? " " : " / ") + board.list(sorted[i]);
  return text + "\n";
}

std::string Game::symmetry_line(const Permutation& map) const {
  return "symmetry " + board.list(Cells(map.begin(), map.end())) + "\n";
}

Game empty_game(std::string name, Board board) {
  Position start(board.size(), '.');
  return {std::move(name), std::move(board), std::move(start)};
}

std::string maker_breaker_aim(const Game& game) {
  if (game.board.form == Layout::Form::hexagons)
    return "X wins by a path from the top row to the bottom, and O only blocks.";
  if (!game.is_domination()) return "X wins by completing a line, and O only blocks.";
  return game.name.starts_with("total")
             ? "Dominator (O) wins by a neighbour of every vertex, and Staller (X) by all the neighbours of "
               "one."
             : "Dominator (O) wins by a dominating set, and Staller (X) by a vertex with all its neighbours.";
}

Cells extended(Cells play, Cell move) {
  play.push_back(move);
  return play;
}

namespace {

template <class Lines, class CellsOf>
Incidence incidence_of(const Lines& lines, std::size_t cells, CellsOf cells_of) {
  Incidence through(cells);
  for (std::uint32_t line = 0; line < lines.size(); ++line) {
    for (const Cell cell : std::invoke(cells_of, lines[line])) through[cell].push_back(line);
  }
  return through;
}

}  // namespace

Incidence lines_by_cell(const std::vector<Cells>& lines, std::size_t cells) {
  return incidence_of(lines, cells, std::identity());
}

Incidence lines_by_cell(const Board& board) { return incidence_of(board.lines, board.size(), &Line::cells); }

std::vector<std::string> diagram_words(const Game& game, const Diagram& diagram) {
  std::vector<std::string> words;
  for (const char mark : game.after(diagram.stones)) words.emplace_back(1, mark);
  for (std::size_t move = 0; diagram.stones.size() > 2 && move < diagram.stones.size(); ++move) {
    words[diagram.stones[move]] += std::to_string(move + 1);
  }
  Pairs pairs = diagram.pairs;
  std::ranges::sort(pairs, {}, [](const auto& pair) { return std::min<std::size_t>(pair.first, pair.second); });
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    words[pairs[i].first] = words[pairs[i].second] =
        pairs.size() <= label_letters.size() ? std::string(1, label_letters[i]) : std::to_string(i + 1);
  }
  return words;
}

}  // namespace pairproof::positional
