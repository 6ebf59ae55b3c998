#include "encoder/positional/rules/live_lines.hpp"

#include "encoder/support/hashing.hpp"

namespace pairproof::positional {
namespace {

using Masks = LiveLines::Masks;

bool is_shorter(Mask one, Mask other) { return std::pair(count(one), one) < std::pair(count(other), other); }

bool contains_one_of(Mask line, const Masks& others) {
  return std::ranges::any_of(others, [&](Mask other) { return (other & ~line) == 0; });
}

std::size_t count_disjoint(const Masks& lines) {
  std::size_t disjoint = 0;
  Mask used = 0;
  for (const Mask line : lines) {
    if ((used & line) != 0) continue;
    used |= line;
    ++disjoint;
  }
  return disjoint;
}

// For each cell of the lines, its place when they are sorted by their weights.
std::array<std::uint8_t, LiveLines::max_board> places_by_weight(const Masks& lines) {
  constexpr std::size_t rounds = 3;
  Mask live = 0;
  for (const Mask line : lines) live |= line;
  std::array<std::array<std::uint64_t, LiveLines::max_board>, rounds + 1> weights{};
  for (std::size_t round = 0; round < rounds; ++round) {
    for (const Mask line : lines) {
      std::uint64_t sum = count(line);
      for (const std::size_t cell : Members<>{line}) sum += weights[round][cell];
      for (const std::size_t cell : Members<>{line}) weights[round + 1][cell] += sum * sum;
    }
  }
  const auto& last = weights.back();
  std::array<std::uint8_t, LiveLines::max_board> places{};
  for (const std::size_t cell : Members<>{live}) {
    for (const std::size_t earlier : Members<>{live & (bit(cell) - 1)})
      ++places[last[earlier] <= last[cell] ? cell : earlier];
  }
  return places;
}

}  // namespace

LiveLines::LiveLines(const Game& game, std::optional<StoneLimit> limit)
    : cells_(game.board), first_(game.breaker_first ? 'O' : 'X'), limit_(limit) {
  if (game.board.size() > max_board)
    throw OutOfBudget(fmt::format("counting Breaker's stones has a limit of {} cells", max_board));
  turns_[player_of('X')] = game.bias.maker;
  turns_[player_of('O')] = game.bias.breaker;
  Masks open;
  for (const Cells& line : game.open_lines(game.start)) {
    Mask& cells = open.emplace_back();
    for (const Cell cell : line) cells |= bit(cell);
  }
  std::ranges::sort(open, is_shorter);
  for (const Mask line : open) {
    if (!contains_one_of(line, start_.lines)) start_.lines.push_back(line);
  }
  start_.left = limit ? limit->stones : 0;
  apply_limit(start_);
}

void LiveLines::apply_limit(Position& position) const {
  Masks& lines = position.lines;
  if (!limit_) return;
  if (limit_->player == 'O') {
    if (count_disjoint(lines) > position.left) lines = {0};
    return;
  }
  while (!lines.empty() && count(lines.back()) > position.left) lines.pop_back();
}

LiveLines::Position LiveLines::after(const Position& position, Cell cell) const {
  const char stone = mover(position) == player_of('X') ? 'X' : 'O';
  Position next{{}, (position.turn + 1) % (turns_[0] + turns_[1]), position.left};
  if (limit_ && limit_->player == stone) --next.left;
  next.lines.reserve(position.lines.size());
  Masks shortened;
  for (const Mask line : position.lines) {
    if (stone == 'X' && contains(line, cell)) shortened.push_back(line & ~bit(cell));
  }
  auto due = shortened.begin();  // both lists are in order, so they are merged
  for (const Mask line : position.lines) {
    if (contains(line, cell) || contains_one_of(line, shortened)) continue;
    for (; due != shortened.end() && is_shorter(*due, line); ++due) next.lines.push_back(*due);
    next.lines.push_back(line);
  }
  next.lines.insert(next.lines.end(), due, shortened.end());
  apply_limit(next);
  return next;
}

Mask LiveLines::best_cells(const Position& position) {
  Mask live = 0;
  std::array<Mask, max_board> missed{};  // for each cell, those that one of its lines lacks
  for (const Mask line : position.lines) {
    live |= line;
    for (const std::size_t cell : Members<>{line}) missed[cell] |= ~line;
  }
  Mask best = 0;
  for (const std::size_t cell : Members<>{live}) {
    bool is_best = (~missed[cell] & (bit(cell) - 1)) == 0;
    for (const std::size_t other : Members<>{~missed[cell]})
      is_best = is_best && !contains(missed[other], cell);
    if (is_best) best |= bit(cell);
  }
  return best;
}

std::uint64_t LiveLines::key(const Position& position) {
  const auto places = places_by_weight(position.lines);
  std::uint64_t sum = 0;
  for (const Mask line : position.lines) {
    Mask renumbered = 0;
    for (const std::size_t cell : Members<>{line}) renumbered |= bit(places[cell]);
    sum += scrambled(renumbered);
  }
  return scrambled(scrambled(scrambled(sum) + position.turn) + position.left);
}

// A win comes first, and then the cells on many short lines.
std::size_t LiveLines::rank(const Position& position, Cell cell, const Position& next) const {
  constexpr std::size_t last = std::size_t{1} << 62;
  if (next.lines.empty() || next.lines[0] == 0) return fate(next, mover(position)) == Fate::wins ? 0 : last;
  std::size_t rank = last - 1;
  for (const Mask line : position.lines) rank -= contains(line, cell) ? potential_weight(count(line)) : 0;
  return rank;
}

}  // namespace pairproof::positional
