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

std::string PlaySetting::aim() const {
  return is_ordinary() ? "The first player to complete a line wins." : maker_breaker_aim(race);
}

Play Follower::start() const {
  Play play{setting_.race.start, {}, StrategyCursor(setting_.race, *strategy_, setting_.winner)};
  if (is_over(play) || mover(play) != setting_.winner) return play;
  const std::optional<Cell> win = completing_move(play);
  put_or_spare(play, win ? win : play.cursor.opening());
  return play;
}

Play Follower::after(Play play, Cell move) const {
  put(play, move);
  if (is_over(play)) return play;
  const std::optional<Cell> win = completing_move(play);
  put_or_spare(play, win ? win : play.cursor.reply_to(move));
  return play;
}

bool Follower::is_over(const Play& play) const {
  return play.moves.size() == setting_.limit || play.position.find('.') >= setting_.shown().size() ||
         has_owned_line(setting_.race, play.position);
}

bool Follower::is_legal(const Play& play, Cell move) const {
  const Cells& openings = setting_.race.race.openings;
  return play.position[move] == '.' &&
         (!play.moves.empty() || openings.empty() || std::ranges::count(openings, move) > 0);
}

Cell Follower::stubborn_move(const Play& play, const Deadline& deadline) const {
  constexpr std::size_t moves_tried = 16;
  constexpr std::size_t horizon = 60;  // in moves of both players
  const auto is_open = [&](const Play& later) {
    return !is_over(later) && !live_lines_of_x(setting_.race, later.position, stones_left(later)).empty();
  };
  Cells candidates = by_urgency(play);
  candidates.resize(std::min(candidates.size(), moves_tried));
  Cell best = candidates.at(0);
  std::size_t longest = 0;
  for (const Cell move : candidates) {
    Play later = after(play, move);
    while (is_open(later) && later.moves.size() < play.moves.size() + horizon) {
      deadline.check();
      later = after(later, by_urgency(later).at(0));
    }
    if (later.moves.size() <= longest) continue;
    longest = later.moves.size();
    best = move;
  }
  return best;
}

char Follower::mover(const Play& play) const {
  return (play.moves.size() % 2 == 0) == setting_.race.breaker_first ? 'O' : 'X';
}

std::optional<std::size_t> Follower::stones_left(const Play& play) const {
  if (!setting_.limit) return std::nullopt;
  return (*setting_.limit - play.moves.size() + (mover(play) == 'X' ? 1 : 0)) / 2;
}

Cells Follower::by_urgency(const Play& play) const {
  constexpr double worth_of_a_stone = 3;
  constexpr double weight_of_a_threat = max_lines;  // more than all other lines together
  std::vector<double> weights(play.position.size());
  for (const Sets& lines : {live_lines_of_x(setting_.race, play.position, stones_left(play)),
                            live_lines_of_o(setting_.race, play.position)}) {
    for (const Cells& free : lines) {
      const double weight =
          free.size() == 1 ? weight_of_a_threat : std::pow(worth_of_a_stone, -static_cast<double>(free.size()));
      for (const Cell cell : free) weights[cell] += weight;
    }
  }
  Cells moves;
  for (const Cell cell : setting_.race.board.cells()) {
    if (is_legal(play, cell)) moves.push_back(cell);
  }
  std::stable_sort(moves.begin(), moves.end(), [&](Cell a, Cell b) { return weights[a] > weights[b]; });
  return moves;
}

std::optional<Cell> Follower::completing_move(const Play& play) const {
  for (const Cells& free : mover(play) == 'X' ? setting_.race.open_lines(play.position)
                                              : live_lines_of_o(setting_.race, play.position)) {
    if (free.size() == 1 && is_legal(play, free[0])) return free[0];
  }
  return std::nullopt;
}

void Follower::put(Play& play, Cell cell) const {
  ensure(is_legal(play, cell), "a move is legal");
  play.position[cell] = mover(play);
  play.moves.push_back(cell);
}

void Follower::put_or_spare(Play& play, std::optional<Cell> wanted) const {
  if (wanted) play.cursor.note_own_stone(*wanted);
  if (wanted && is_legal(play, *wanted)) return put(play, *wanted);
  // A good spare move could hide a fault of a stated strategy.
  const Cell spare = setting_.is_stated() ? Cell(play.position.find('.')) : by_urgency(play).at(0);
  play.cursor.note_own_stone(spare);
  put(play, spare);
}

}  // namespace pairproof::positional
