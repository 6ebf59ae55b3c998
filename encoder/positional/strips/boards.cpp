#include "encoder/positional/strips/boards.hpp"

#include <sstream>

#include "encoder/positional/input/plain_format.hpp"

namespace pairproof::positional {

std::optional<Cells> StripBoard::find(const Names& names) const {
  Cells found;
  for (const std::string& name : names) {
    if (!cells.contains(name)) return std::nullopt;
    found.push_back(cells.at(name));
  }
  return found;
}

Names StripBoard::names(const Cells& some) const { return split(game.board.list(some), " "); }

NameSets StripBoard::names(const Sets& sets) const {
  NameSets all;
  for (const Cells& set : sets) all.push_back(names(set));
  return all;
}

std::size_t StripBoard::first_column(const Cells& some) const {
  std::size_t first = length;
  for (const Cell cell : some) first = std::min(first, column[cell]);
  return first;
}

std::size_t StripBoard::last_column(const Cells& some) const {
  std::size_t last = 0;
  for (const Cell cell : some) last = std::max(last, column[cell]);
  return last;
}

StripBoards::StripBoards(const Strip& boards, std::string start) : strip(boards), start_(std::move(start)) {
  std::istringstream text(start_);
  for (PlainReader in(text, ""); in.at("maker") || in.at("breaker"); in.skip()) {
    for (const Word& cell : in.next().words) last_stone = std::max(last_stone, strip.column(cell.text));
  }
}

const StripBoard& StripBoards::at(std::size_t n) {
  if (const auto known = made_.find(n); known != made_.end()) return known->second;
  std::istringstream text(plain_line("game", strip.name({n})) + start_);
  PlainReader in(text, "n");
  StripBoard board{n, take_game(in)};
  std::map<std::size_t, std::size_t> heights;
  for (const Cell cell : board.game.board.cells()) {
    const std::string& name = board.game.board.names[cell];
    board.cells.emplace(name, cell);
    board.row.push_back(heights[board.column.emplace_back(strip.column(name))]++);
    board.rows = std::max(board.rows, board.row.back() + 1);
  }
  return made_.emplace(n, std::move(board)).first->second;
}

Names StripBoards::shifted(Names names, long columns, std::size_t length) const {
  for (std::string& name : names) name = strip.wrapped(strip.shifted(name, columns), length);
  return names;
}

NameSets StripBoards::shifted(NameSets sets, long columns, std::size_t length) const {
  for (Names& set : sets) set = shifted(set, columns, length);
  return sets;
}

std::size_t StripBoards::last_column(const NameSets& sets) const {
  std::size_t last = 0;
  for (const Names& set : sets) {
    for (const std::string& name : set) last = std::max(last, strip.column(name));
  }
  return last;
}

bool StripBoards::all_pass(Progression lengths, std::size_t named,
                           const std::function<bool(const StripBoard&)>& test) {
  const auto [first, step] = lengths;
  try {
    for (std::size_t n = first; n - first < std::max({named, first, step}) + 6 * strip.reach + 2 * step;
         n += step) {
      if (!test(at(n))) return false;
    }
  } catch (const InputError&) {
    return false;
  }
  return true;
}

bool each_completes_line(const Game& game, const Position& position, const Sets& sets) {
  const Sets open = game.open_lines(position);
  return std::ranges::all_of(sets, [&](const Cells& set) {
    return std::ranges::any_of(open, [&](const Cells& line) {
      return std::includes(set.begin(), set.end(), line.begin(), line.end());
    });
  });
}

Sets least_sets(Sets sets) {
  std::ranges::stable_sort(sets, {}, &Cells::size);
  Sets least;
  for (const Cells& set : sets) {
    const auto is_inside = [&](const Cells& small) {
      return std::includes(set.begin(), set.end(), small.begin(), small.end());
    };
    if (std::ranges::none_of(least, is_inside)) least.push_back(set);
  }
  std::sort(least.begin(), least.end());
  return least;
}

}  // namespace pairproof::positional
