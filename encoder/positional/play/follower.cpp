#include "encoder/positional/play/follower.hpp"

#include <algorithm>

namespace pairproof::positional {

bool Follower::is_over(const Progression& play) const {
  const Position position = game_.after(play.stones);
  return game_.completed_line(position) || position.find('.') == Position::npos;
}

Progression Follower::after(Progression before, Cell move) {
  Progression play = std::move(before);
  play.stones.push_back(move);
  if (is_over(play)) return play;
  const Position position = game_.after(play.stones);
  const Cell any(position.find('.'));
  Cell reply = any;
  if (play.pairs) {
    for (const auto& [a, b] : *play.pairs) {
      if (a == move || b == move) reply = a == move ? b : a;
    }
  } else if (const std::optional<Cell> shown = book_.reply(play.stones)) {
    reply = *shown;
  } else {
    play.pairs = Pairs();  // the diagrams have nothing more to say
  }
  play.stones.push_back(position[reply] == '.' ? reply : any);
  if (!play.pairs) play.pairs = book_.pairs(play.stones);
  return play;
}

bool Follower::is_safe(const Progression& play) {
  return play.pairs ? game_.unblocked_lines(game_.after(play.stones), *play.pairs).empty()
                    : !book_.fault(play.stones);
}

std::optional<Cell> Follower::win_within(const Progression& play, std::size_t moves, const Deadline& deadline) {
  deadline.check();
  const Position position = game_.after(play.stones);
  const auto is_in_reach = [&](std::size_t line) {
    const Cells& cells = game_.board.lines[line].cells;
    return static_cast<std::size_t>(
               std::ranges::count(cells, '.', [&](Cell cell) { return position[cell]; })) <= moves;
  };
  if (is_over(play) ||
      std::ranges::none_of(game_.unblocked_lines(position, play.pairs.value_or(Pairs())), is_in_reach))
    return std::nullopt;
  for (const Cell cell : game_.board.cells()) {
    if (position[cell] != '.') continue;
    const Progression next = after(play, cell);
    if (game_.completed_line(game_.after(next.stones)) || win_within(next, moves - 1, deadline)) return cell;
  }
  return std::nullopt;
}

std::optional<Cell> Follower::winning_move(const Progression& play, const Deadline& deadline) {
  if (is_safe(play)) return std::nullopt;
  for (std::size_t moves = 1; 2 * moves <= game_.board.size() + 1; ++moves) {
    if (const std::optional<Cell> move = win_within(play, moves, deadline)) return move;
  }
  return std::nullopt;
}

}  // namespace pairproof::positional
