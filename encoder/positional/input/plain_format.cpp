#include "encoder/positional/input/plain_format.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/input/graph_game.hpp"
#include "encoder/positional/input/game_reader.hpp"

namespace pairproof::positional {
namespace {

constexpr std::array<std::pair<const char*, char>, 2> stone_keywords{{{"maker", 'X'}, {"breaker", 'O'}}};

Cells take_ascending(const Board& board, PlainReader& in, const char* keyword) {
  Cells cells = read_cells(board, in.take(keyword).words);
  std::sort(cells.begin(), cells.end());
  return cells;
}

Board take_listed_board(PlainReader& in) {
  Board board;
  for (const Word& cell : in.take("cells").words) board.names.push_back(cell.text);
  while (in.at("line"))
    board.lines.push_back({take_ascending(board, in, "line"), "set", board.lines.size() + 1});
  return board;
}

std::string labelled_pair(const Game& game, std::size_t diagram, const std::pair<Cell, Cell>& pair) {
  return fmt::format("{} {}", diagram,
                     game.board.list({std::min(pair.first, pair.second), std::max(pair.first, pair.second)}));
}

}  // namespace

std::string game_lines(const Game& game) {
  std::string text = plain_line("game", game.name) + graph_lines(game.board);
  if (game.is_listed()) {
    text += fmt::format("cells {}\n", fmt::join(game.board.names, " "));
    for (const Line& set : game.board.lines) text += plain_line("line", game.board.list(set.cells));
  }
  return text + start_lines(game);
}

std::string start_lines(const Game& game) {
  std::string text;
  for (const auto& [keyword, stone] : stone_keywords) {
    if (!game.stones(stone).empty()) text += plain_line(keyword, game.board.list(game.stones(stone)));
  }
  if (game.breaker_first) text += plain_line("first", "breaker");
  if (!game.bias.is_even()) text += fmt::format("bias {} {}\n", game.bias.maker, game.bias.breaker);
  return text;
}

Game take_game(PlainReader& in) {
  const Source name = in.take("game").rest;
  Game game =
      game_on(name.text == "sets" ? NamedBoard{name.text, take_listed_board(in)} : take_named_board(name, in));
  take_start(game, in);
  return game;
}

void take_start(Game& game, PlainReader& in) {
  for (const auto& [keyword, stone] : stone_keywords) {
    if (!in.at(keyword)) continue;
    for (const Cell cell : read_cells(game.board, in.take(keyword).words)) game.start[cell] = stone;
  }
  if (in.at("first")) game.breaker_first = in.take("first").rest.text == "breaker";
  if (!in.at("bias")) return;
  const Words turns = in.take("bias").words;
  game.bias = {to_number(turns.at(0).text).value_or(1), to_number(turns.at(1).text).value_or(1)};
}

std::string ordinary_lines(const Board& board, const OrdinaryRules& rules) {
  std::string text;
  if (rules.o_lines) {
    if (rules.o_lines->empty()) text += plain_line("o-lines", "none");
    for (const Cells& line : *rules.o_lines) text += plain_line("o-line", board.list(line));
  }
  if (!rules.openings.empty()) text += plain_line("openings", board.list(rules.openings));
  if (rules.times) text += plain_line("times", std::to_string(*rules.times));
  if (rules.moves) text += plain_line("moves", std::to_string(*rules.moves));
  return text;
}

OrdinaryRules take_ordinary_rules(const Board& board, PlainReader& in) {
  OrdinaryRules rules;
  if (in.at("o-lines") || in.at("o-line")) {
    if (in.at("o-lines")) in.skip();
    rules.o_lines.emplace();
    while (in.at("o-line")) rules.o_lines->push_back(take_ascending(board, in, "o-line"));
  }
  if (in.at("openings")) rules.openings = read_cells(board, in.take("openings").words);
  if (in.at("times")) rules.times = to_number(in.take("times").rest.text);
  if (in.at("moves")) rules.moves = to_number(in.take("moves").rest.text);
  return rules;
}

std::string diagram_lines(const Game& game, const std::vector<Diagram>& diagrams) {
  std::string text;
  for (const Diagram& diagram : diagrams)
    text += plain_line("diagram", game.board.list(diagram.stones)) + game.pairs_line(diagram.pairs);
  return text;
}

std::vector<Diagram> take_diagrams(const Game& game, PlainReader& in) {
  std::vector<Diagram> diagrams;
  while (in.at("diagram"))
    diagrams.push_back({read_cells(game.board, in.take("diagram").words), take_pairs(game.board, in)});
  return diagrams;
}

std::string label_lines(const Game& game, const std::vector<Diagram>& diagrams) {
  std::string text;
  for (std::size_t number = 1; number <= diagrams.size(); ++number) {
    const Diagram& diagram = diagrams[number - 1];
    for (std::size_t i = 0; i < diagram.labels.size(); ++i)
      text += plain_line("label", labelled_pair(game, number, diagram.pairs[i]) + " " + diagram.labels[i]);
  }
  return text.empty() ? "" : plain_line("pairproof", "labels 1") + text;
}

void take_labels(const Game& game, std::vector<Diagram>& diagrams, PlainReader& in) {
  std::map<std::string, std::string> labels;
  for (; !in.at_end(); in.skip()) {
    const Words& words = in.next().words;
    if (!in.at("label") || words.size() < 4) continue;
    const std::string pair = fmt::format("{} {} {}", words[0].text, words[1].text, words[2].text);
    labels[pair] = one_line(in.next().rest.text.substr(pair.size()));
  }
  for (std::size_t number = 1; number <= diagrams.size(); ++number) {
    Diagram& diagram = diagrams[number - 1];
    std::set<std::string> distinct{""};
    for (const auto& pair : diagram.pairs)
      distinct.insert(diagram.labels.emplace_back(labels[labelled_pair(game, number, pair)]));
    if (distinct.size() <= diagram.pairs.size()) diagram.labels.clear();
  }
}

Sets take_sets(const Board& board, PlainReader& in) {
  Sets sets;
  while (in.at("set")) sets.push_back(take_ascending(board, in, "set"));
  return sets;
}

Pairs take_pairs(const Board& board, PlainReader& in) {
  Pairs pairs;
  for (const Words& pair : in.take("pairs").pairs())
    pairs.emplace_back(read_cell(board, pair[0]), read_cell(board, pair[1]));
  return pairs;
}

}  // namespace pairproof::positional
