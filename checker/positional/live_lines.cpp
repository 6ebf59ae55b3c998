#include "checker/positional/live_lines.hpp"

#include <algorithm>
#include <climits>

namespace checker::positional {
namespace {

// The number of some lines that share no cell. O needs a stone for each.
std::size_t disjoint_lines(const std::vector<Set>& lines) {
  std::size_t count = 0;
  Set used = 0;
  for (const Set line : lines) {
    if ((line & used) != 0) continue;
    used |= line;
    ++count;
  }
  return count;
}

// The cells of the lines, in an order that is mostly the same for positions that look alike. Any order would be
// sound.
Cells by_weight(const std::vector<Set>& lines) {
  constexpr int rounds = 3;
  std::array<std::uint64_t, LiveLines::max_board> weights{};
  Set live = 0;
  for (int round = 0; round < rounds; ++round) {
    std::array<std::uint64_t, LiveLines::max_board> next{};
    for (const Set line : lines) {
      std::uint64_t sum = 0;
      for (const std::size_t cell : Members<>{line}) sum += weights[cell] + 1;
      for (const std::size_t cell : Members<>{line}) next[cell] += sum * sum;
      live |= line;
    }
    weights = next;
  }
  Cells cells;
  for (const Cell cell : Members<Cell>{live}) cells.push_back(cell);
  std::ranges::sort(cells, {}, [&](Cell cell) { return std::pair(weights[cell], cell); });
  return cells;
}

}  // namespace

LiveLines::LiveLines(const Place& where, const Game& game, Bias bias, std::optional<Limit> limit)
    : game_(game), limit_(limit), start_{.left = limit ? limit->stones : 0} {
  require<Exit::limit>(game.board.size() <= max_board, where, "a book has a limit of ", max_board, " cells");
  turns_[player_of('X')] = bias.maker;
  turns_[player_of('O')] = bias.breaker;
  std::set<Set> lines;
  for (const Cells& line : game.open_at_start()) lines.insert(set_of(line));
  start_.lines.assign(lines.begin(), lines.end());
  tidy(start_, {lines.begin(), lines.end()});
}

// The lines, with their cells numbered anew. Each move takes one of those cells, so no key can come again.
LiveLines::Key LiveLines::key(const Position& position) {
  const Cells cells = by_weight(position.lines);
  std::array<std::size_t, max_board> numbers{};
  for (std::size_t i = 0; i < cells.size(); ++i) numbers[cells[i]] = i;
  std::vector<Set> lines = position.lines;
  for (Set& line : lines) line = image_of(numbers, line);
  std::ranges::sort(lines);
  Key key{static_cast<char>(position.turn), static_cast<char>(position.left), static_cast<char>(cells.size())};
  for (const Set line : lines) {
    for (std::size_t bit = 0; bit == 0 || bit < cells.size(); bit += CHAR_BIT)
      key += static_cast<char>(line >> bit);
  }
  return key;
}

// A cell is no better for either player than one that lies on all its lines: exchange the two. Of cells that
// lie on the same lines, the first stands for all.
Set LiveLines::moves_in(const Position& position) {
  std::array<Set, max_board> on_its_lines{};
  on_its_lines.fill(~Set{0});
  Set live = 0;
  for (const Set line : position.lines) {
    live |= line;
    for (const std::size_t cell : Members<>{line}) on_its_lines[cell] &= line;
  }
  Set moves = live;
  for (const std::size_t cell : Members<>{live}) {
    for (const std::size_t other : Members<>{on_its_lines[cell]}) {
      if (other < cell || !has(on_its_lines[other], cell)) moves &= ~only(cell);
    }
  }
  return moves;
}

LiveLines::Position LiveLines::after(Position position, Cell cell) const {
  const char stone = mover(position) == player_of('X') ? 'X' : 'O';
  std::vector<Set> shortened;
  if (stone == 'O') std::erase_if(position.lines, [&](Set line) { return has(line, cell); });
  for (Set& line : position.lines) {
    if (!has(line, cell)) continue;
    line &= ~only(cell);
    shortened.push_back(line);
  }
  position.turn = (position.turn + 1) % (turns_[0] + turns_[1]);
  if (limit_ && limit_->player == stone) --position.left;
  tidy(position, shortened);
  return position;
}

// A line that contains another matters to neither player. The game is over, at the latest, when the stones of a
// limit are used up.
void LiveLines::tidy(Position& position, const std::vector<Set>& shortened) const {
  const std::size_t longest = limit_ && limit_->player == 'X' ? position.left : max_board;
  std::erase_if(position.lines, [&](Set line) {
    const auto is_inside = [&](Set other) { return other != line && (other & ~line) == 0; };
    return size_of(line) > longest || std::ranges::any_of(shortened, is_inside);
  });
  std::ranges::sort(position.lines, {}, [](Set line) { return std::pair(size_of(line), line); });
  if (limit_ && limit_->player == 'O' && disjoint_lines(position.lines) > position.left) position.lines = {0};
}

}  // namespace checker::positional
