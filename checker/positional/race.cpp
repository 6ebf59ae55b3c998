#include "checker/positional/race.hpp"

#include <algorithm>

namespace checker::positional {

Race maker_breaker_race(const Game& game) {
  static const Board no_lines;
  return {game.board, no_lines, game.start, game.breaker_first};
}

Lines::Lines(char owner, const Sets& lines, std::size_t cells) : stone(owner), all(lines), through(cells) {
  for (std::size_t line = 0; line < all.size(); ++line) {
    for (const Cell cell : all[line]) through[cell].push_back(line);
  }
}

std::size_t Lines::lack(std::size_t line, const Position& position, std::uint64_t stones) const {
  std::size_t free = 0;
  std::size_t own = 0;
  for (const Cell cell : all[line]) {
    free += position[cell] == '.' ? 1U : 0U;
    own += position[cell] == stone ? 1U : 0U;
  }
  return free + own == all[line].size() && free <= stones ? free : dead;
}

Side::Side(const Lines& lines, const Position& position, std::uint64_t stones)
    : lines_(&lines), stones_(stones), lacks_(lines.all.size()) {
  for (std::size_t line = 0; line < lacks_.size(); ++line)
    lacks_[line] = static_cast<std::uint16_t>(lines.lack(line, position, stones));
}

Sets Side::live_lines() const {
  Sets live;
  for (std::size_t line = 0; line < lacks_.size(); ++line) {
    if (is_live(line)) live.push_back(lines_->all[line]);
  }
  return live;
}

bool Side::has_live_line_through(Cell cell) const {
  return std::ranges::any_of(lines_->through[cell], [&](std::size_t line) { return is_live(line); });
}

bool Side::owns_line() const { return std::ranges::find(lacks_, 0) != lacks_.end(); }

bool Side::can_complete() const { return std::ranges::find(lacks_, 1) != lacks_.end(); }

bool Side::can_complete_at(Cell free) const {
  return std::ranges::any_of(lines_->through[free], [&](std::size_t line) { return lacks_[line] == 1; });
}

void Side::see(Cell free, char stone) {
  for (const std::size_t line : lines_->through[free]) {
    const bool advances = stone == lines_->stone && is_live(line);
    lacks_[line] = static_cast<std::uint16_t>(advances ? lack(line) - 1 : Lines::dead);
  }
}

// Without stones, only lines that are owned are live, so a further move changes nothing for its player.
void Side::spend_stone() {
  if (stones_ == unlimited || stones_ == 0) return;
  --stones_;
  std::ranges::replace_if(
      lacks_, [&](std::size_t lack) { return lack > stones_; }, std::uint16_t{Lines::dead});
}

void Side::lose_lines_with(std::span<const Cell> set, const Position& position) {
  if (std::ranges::any_of(set, [&](Cell cell) { return position[cell] != '.'; })) return;
  for (const std::size_t line : lines_->through[set.front()]) {
    const auto is_inside = [&](Cell cell) { return std::ranges::binary_search(lines_->all[line], cell); };
    if (is_live(line) && std::ranges::all_of(set.subspan(1), is_inside)) lacks_[line] = Lines::dead;
  }
}

void State::give(Cell free, char stone) {
  position[free] = stone;
  winner.see(free, stone);
  loser.see(free, stone);
}

void State::play(const Place& where, const Board& board, Cell cell, char stone) {
  put_stone(where, board, position, cell, stone);
  give(cell, stone);
  (stone == winner.lines().stone ? winner : loser).spend_stone();
}

Sets lines_without_set(const Board& board, const Position& position, const Sets& sets) {
  const Lines lines('X', board.lines(), board.size());
  Side x(lines, position, unlimited);
  for (const Cells& set : sets) x.lose_lines_with(set, position);
  return x.live_lines();
}

void require_none_left(const Place& where, const Board& board, const Sets& lines, const char* noun) {
  require(lines.empty(), where, "no ", noun, " of free cells is inside the line ",
          lines.empty() ? "" : board.names(lines.front()));
}

}  // namespace checker::positional
