#include "encoder/positional/rules/races.hpp"

#include <algorithm>

namespace pairproof::positional {

std::optional<std::size_t> move_limit(const OrdinaryRules& rules) {
  if (rules.times && rules.moves) return std::min(*rules.times, *rules.moves);
  return rules.times ? rules.times : rules.moves;
}

Game race_of(Game game, const OrdinaryRules& rules, std::optional<std::size_t> limit) {
  game.race = {rules.o_lines ? *rules.o_lines : lines_of_x(game), std::nullopt, rules.openings};
  if (limit) game.race.stones = (game.breaker_first ? *limit : *limit + 1) / 2;
  return game;
}

Game swapped_race_of(const Game& game, const OrdinaryRules& rules, std::optional<std::size_t> limit) {
  Game swapped = game;
  if (rules.o_lines) {
    std::vector<Line>& lines = swapped.board.lines;
    lines.clear();
    for (const Cells& cells : *rules.o_lines) lines.push_back({cells, "set", lines.size() + 1});
  }
  swapped.start = with_players_exchanged(game.start);
  swapped.breaker_first = !game.breaker_first;
  return race_of(std::move(swapped), {lines_of_x(game), rules.openings}, limit);
}

bool allows_stealing(const Game& game, const OrdinaryRules& rules) {
  return game.start.find_first_not_of('.') == Position::npos && !game.breaker_first && !rules.o_lines &&
         rules.openings.empty();
}

std::vector<Cells> live_lines_of_x(const Game& race, const Position& position,
                                   std::optional<std::size_t> stones) {
  std::vector<Cells> live = race.open_lines(position);
  std::erase_if(live, [&](const Cells& free) { return stones && free.size() > *stones; });
  return live;
}

std::vector<Cells> live_lines_of_o(const Game& race, const Position& position) {
  std::vector<Cells> live;
  for (const Cells& line : race.race.o_lines) {
    if (std::ranges::any_of(line, [&](Cell cell) { return position[cell] == 'X'; })) continue;
    std::erase_if(live.emplace_back(line), [&](Cell cell) { return position[cell] != '.'; });
  }
  return live;
}

std::vector<Cells> lines_of_x(const Game& game) {
  std::vector<Cells> lines;
  lines.reserve(game.board.lines.size());
  for (const Line& line : game.board.lines) lines.push_back(line.cells);
  return lines;
}

std::optional<Cells> owned_line(const Game& race, const Position& position, char player) {
  if (player == 'X') {
    const std::optional<std::size_t> line = race.completed_line(position);
    return line ? std::optional(race.board.lines[*line].cells) : std::nullopt;
  }
  for (const Cells& line : race.race.o_lines) {
    if (std::ranges::all_of(line, [&](Cell cell) { return position[cell] == 'O'; })) return line;
  }
  return std::nullopt;
}

bool has_owned_line(const Game& race, const Position& position) {
  return owned_line(race, position, 'X') || owned_line(race, position, 'O');
}

Position with_players_exchanged(Position position) {
  for (char& stone : position) {
    if (stone != '.') stone = stone == 'X' ? 'O' : 'X';
  }
  return position;
}

Cells legal_moves(const Game& race) {
  if (race.race.stones == 0U || has_owned_line(race, race.start)) return {};
  return race.race.openings.empty() ? race.stones('.') : race.race.openings;
}

Game rest_after(Game race, const Cells& play) {
  for (const Cell cell : play) {
    race.start[cell] = mover_of(race);
    if (race.race.stones && !race.breaker_first) --*race.race.stones;
    race.breaker_first = !race.breaker_first;
    race.race.openings.clear();
  }
  return race;
}

Position position_after(const Game& race, const Cells& play) {
  Position position = race.start;
  for (std::size_t move = 0; move < play.size(); ++move)
    position[play[move]] = (move % 2 == 0) == race.breaker_first ? 'O' : 'X';
  return position;
}

}  // namespace pairproof::positional
