#include "encoder/positional/play/follower.hpp"

#include <algorithm>
#include <cmath>

#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {

Picture PlaySetting::picture(const Position& position) const {
  Picture picture = position_picture(race, kind == Kind::swapped ? with_players_exchanged(position) : position);
  picture.layout = shown();
  picture.marks.resize(shown().size());
  return picture;
}

const char* PlaySetting::aim() const {
  return is_ordinary() ? "The first player to complete a line wins."
                       : "X wins by completing a line, and O only blocks.";
}

Bout Follower::start() const {
  Bout bout{setting_.race.start, {}, Walk(setting_.race, *strategy_, setting_.winner)};
  if (is_over(bout) || mover(bout) != setting_.winner) return bout;
  const std::optional<Cell> win = completing_move(bout);
  put_or_spare(bout, win ? win : bout.walk.opening());
  return bout;
}

Bout Follower::after(Bout bout, Cell move) const {
  put(bout, move);
  if (is_over(bout)) return bout;
  const std::optional<Cell> win = completing_move(bout);
  put_or_spare(bout, win ? win : bout.walk.reply_to(move));
  return bout;
}

bool Follower::is_over(const Bout& bout) const {
  const Game& race = setting_.race;
  return bout.moves.size() == setting_.limit || bout.position.find('.') >= setting_.shown().size() ||
         race.completed_line(bout.position) || owns_one_of(race.race.o_lines, bout.position, 'O');
}

bool Follower::is_legal(const Bout& bout, Cell move) const {
  const Cells& openings = setting_.race.race.openings;
  return bout.position[move] == '.' &&
         (!bout.moves.empty() || openings.empty() || std::ranges::count(openings, move) > 0);
}

Cell Follower::stubborn_move(const Bout& bout, const Deadline& deadline) const {
  constexpr std::size_t moves_tried = 16;
  constexpr std::size_t horizon = 60;  // in moves of both players
  const auto is_open = [&](const Bout& later) {
    return !is_over(later) && !live_lines_of_x(setting_.race, later.position, stones_left(later)).empty();
  };
  Cells candidates = by_urgency(bout);
  candidates.resize(std::min(candidates.size(), moves_tried));
  Cell best = candidates.at(0);
  std::size_t longest = 0;
  for (const Cell move : candidates) {
    Bout later = after(bout, move);
    while (is_open(later) && later.moves.size() < bout.moves.size() + horizon) {
      deadline.check();
      later = after(later, by_urgency(later).at(0));
    }
    if (later.moves.size() <= longest) continue;
    longest = later.moves.size();
    best = move;
  }
  return best;
}

char Follower::mover(const Bout& bout) const {
  return (bout.moves.size() % 2 == 0) == setting_.race.breaker_first ? 'O' : 'X';
}

std::optional<std::size_t> Follower::stones_left(const Bout& bout) const {
  if (!setting_.limit) return std::nullopt;
  return (*setting_.limit - bout.moves.size() + (mover(bout) == 'X' ? 1 : 0)) / 2;
}

Cells Follower::by_urgency(const Bout& bout) const {
  constexpr double worth_of_a_stone = 3;
  constexpr double weight_of_a_threat = max_lines;  // more than all other lines together
  std::vector<double> weights(bout.position.size());
  for (const Sets& lines : {live_lines_of_x(setting_.race, bout.position, stones_left(bout)),
                            live_lines_of_o(setting_.race, bout.position)}) {
    for (const Cells& free : lines) {
      const double weight =
          free.size() == 1 ? weight_of_a_threat : std::pow(worth_of_a_stone, -static_cast<double>(free.size()));
      for (const Cell cell : free) weights[cell] += weight;
    }
  }
  Cells moves;
  for (const Cell cell : setting_.race.board.cells()) {
    if (is_legal(bout, cell)) moves.push_back(cell);
  }
  std::stable_sort(moves.begin(), moves.end(), [&](Cell a, Cell b) { return weights[a] > weights[b]; });
  return moves;
}

std::optional<Cell> Follower::completing_move(const Bout& bout) const {
  for (const Cells& free : mover(bout) == 'X' ? setting_.race.open_lines(bout.position)
                                              : live_lines_of_o(setting_.race, bout.position)) {
    if (free.size() == 1 && is_legal(bout, free[0])) return free[0];
  }
  return std::nullopt;
}

void Follower::put(Bout& bout, Cell cell) const {
  ensure(is_legal(bout, cell), "a move is legal");
  bout.position[cell] = mover(bout);
  bout.moves.push_back(cell);
}

void Follower::put_or_spare(Bout& bout, std::optional<Cell> wanted) const {
  if (wanted) bout.walk.note_own_stone(*wanted);
  if (wanted && is_legal(bout, *wanted)) return put(bout, *wanted);
  // A good spare move could hide a fault of a stated strategy.
  const Cell spare = setting_.is_stated() ? Cell(bout.position.find('.')) : by_urgency(bout).at(0);
  bout.walk.note_own_stone(spare);
  put(bout, spare);
}

}  // namespace pairproof::positional
