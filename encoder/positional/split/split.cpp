#include "encoder/positional/split/split.hpp"

#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {

Cells legal_moves(const Game& race) {
  if (race.race.stones == 0U || race.completed_line(race.start) ||
      owns_one_of(race.race.o_lines, race.start, 'O'))
    return {};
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
