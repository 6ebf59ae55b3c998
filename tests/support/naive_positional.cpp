#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "tests/support/naive.hpp"

namespace testing::naive {
namespace {

using pairproof::Cell;
using pairproof::Line;
using pairproof::Permutation;
using pairproof::positional::Game;
using Position = std::string;

bool has_stone(const Position& position, const Line& line, char stone) {
  return std::ranges::any_of(line.cells, [&](Cell cell) { return position[cell] == stone; });
}

bool owns_line(const Game& game, const Position& position) {
  return std::ranges::any_of(game.board.lines, [&](const Line& line) {
    return !has_stone(position, line, '.') && !has_stone(position, line, 'O');
  });
}

bool minimax(const Game& game, Position& position, bool makers_turn,
             std::unordered_map<Position, bool>& known) {
  if (owns_line(game, position)) return false;
  if (std::ranges::all_of(game.board.lines, [&](const Line& line) { return has_stone(position, line, 'O'); }))
    return true;
  if (const auto found = known.find(position); found != known.end()) return found->second;
  bool result = makers_turn;
  for (std::size_t cell = 0; cell < position.size() && result == makers_turn; ++cell) {
    if (position[cell] != '.') continue;
    position[cell] = makers_turn ? 'X' : 'O';
    result = minimax(game, position, !makers_turn, known);
    position[cell] = '.';
  }
  return known[position] = result;
}

bool is_blocked(const Position& position, const Line& line, const pairproof::positional::Pairs& pairs) {
  return has_stone(position, line, 'O') || std::ranges::any_of(pairs, [&](const auto& pair) {
           return std::ranges::count(line.cells, pair.first) + std::ranges::count(line.cells, pair.second) == 2;
         });
}

bool can_pair(const Game& game, Position& position, pairproof::positional::Pairs& pairs) {
  const auto open = std::ranges::find_if(game.board.lines,
                                         [&](const Line& line) { return !is_blocked(position, line, pairs); });
  if (open == game.board.lines.end()) return true;
  for (const Cell a : open->cells) {
    for (const Cell b : open->cells) {
      if (a >= b || position[a] != '.' || position[b] != '.') continue;
      position[a] = position[b] = 'X';
      pairs.emplace_back(a, b);
      if (can_pair(game, position, pairs)) return true;
      pairs.pop_back();
      position[a] = position[b] = '.';
    }
  }
  return false;
}

void all_symmetries(const Game& game, const std::set<std::set<std::size_t>>& lines, Permutation& map,
                    std::vector<Permutation>& found) {
  for (const Line& line : game.board.lines) {
    if (line.cells.back() >= map.size()) continue;
    std::set<std::size_t> image;
    for (const Cell cell : line.cells) image.insert(map[cell]);
    if (!lines.contains(image)) return;
  }
  if (map.size() == game.board.size()) found.push_back(map);
  for (std::size_t image = 0; image < game.board.size(); ++image) {
    if (std::ranges::count(map, image) > 0) continue;
    map.push_back(image);
    all_symmetries(game, lines, map, found);
    map.pop_back();
  }
}

struct Book {
  std::set<Position> paired;
  std::multimap<Position, Position> replies;

  [[nodiscard]] bool answers(const Game& game, const Position& position) const {
    if (paired.contains(position)) return true;
    for (std::size_t cell = 0; cell < position.size(); ++cell) {
      if (position[cell] != '.') continue;
      Position after = position;
      after[cell] = 'X';
      const auto [first, last] = replies.equal_range(after);
      if (owns_line(game, after)) return false;
      if (after.find('.') != Position::npos &&
          std::none_of(first, last, [&](const auto& reply) { return answers(game, reply.second); }))
        return false;
    }
    return position.find('.') != Position::npos;
  }
};

}  // namespace

bool breaker_wins(const Game& game) {
  Position position = game.start;
  std::unordered_map<Position, bool> known;
  return minimax(game, position, !game.breaker_first, known);
}

bool has_pairing(const Game& game) {
  Position position = game.start;
  pairproof::positional::Pairs pairs;
  return can_pair(game, position, pairs);
}

bool diagrams_answer(const pairproof::positional::Subject& subject) {
  const Game& game = subject.game;
  std::set<std::set<std::size_t>> lines;
  for (const Line& line : game.board.lines) lines.emplace(line.cells.begin(), line.cells.end());
  static std::map<std::pair<std::size_t, decltype(lines)>, std::vector<Permutation>> groups;  // slow to find
  std::vector<Permutation>& symmetries = groups[{game.board.size(), lines}];
  if (Permutation map; symmetries.empty()) all_symmetries(game, lines, map, symmetries);

  Book book;
  for (const Permutation& map : symmetries) {
    for (const auto& diagram : subject.diagrams) {
      Position position(map.size(), '.');
      for (std::size_t cell = 0; cell < map.size(); ++cell) position[map[cell]] = game.start[cell];
      for (std::size_t move = 0; move < diagram.stones.size(); ++move) {
        const Position before = position;
        position[map[diagram.stones[move]]] = move % 2 == 0 ? 'X' : 'O';
        if (move % 2 == 1) book.replies.emplace(before, position);
      }
      const Position shown = game.after(diagram.stones);
      if (std::ranges::all_of(game.board.lines,
                              [&](const Line& line) { return is_blocked(shown, line, diagram.pairs); }))
        book.paired.insert(position);
    }
  }
  return book.answers(game, game.start);
}

}  // namespace testing::naive
