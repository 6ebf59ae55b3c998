#include "encoder/positional/strips/caps.hpp"

#include <boost/algorithm/string/join.hpp>

#include "encoder/positional/proof/sums.hpp"
#include "encoder/positional/solver/block_games.hpp"

namespace pairproof::positional {
namespace {

constexpr std::array<std::pair<const char*, NameSets Caps::*>, 3> parts_of_caps{
    {{"left", &Caps::left}, {"middle", &Caps::middle}, {"right", &Caps::right}}};

}  // namespace

NameSets Caps::sets() const {
  NameSets all;
  for (const auto& [keyword, part] : parts_of_caps) std::ranges::copy(this->*part, std::back_inserter(all));
  return all;
}

Game Caps::game() const {
  Names lists;
  for (const Names& set : sets()) lists.push_back(boost::join(set, " "));
  return lists.empty() ? empty_game("sets", {}) : game_of_block(boost::join(lists, " / "));
}

std::string Caps::set_lines() const {
  std::string text;
  for (const auto& [keyword, part] : parts_of_caps) {
    for (const Names& set : this->*part) text += plain_line(keyword, boost::join(set, " "));
  }
  return text;
}

bool Caps::is_pairing() const {
  const NameSets all = sets();
  return game().board.size() == 2 * all.size() &&
         std::ranges::all_of(all, [](const Names& set) { return set.size() == 2; });
}

std::vector<NameSets> Caps::parts_on(const StripBoards& boards, std::size_t n) const {
  const long growth = static_cast<long>(n) - static_cast<long>(lengths.first);
  std::vector<NameSets> parts{boards.shifted(left, 0, n)};
  for (long shift = 0; shift <= growth; shift += static_cast<long>(lengths.step))
    parts.push_back(boards.shifted(middle, shift, n));
  parts.push_back(boards.shifted(right, growth, n));
  return parts;
}

Caps Caps::without_first_board(const StripBoards& boards) const {
  const auto step = static_cast<long>(lengths.step);
  Caps later{
      {lengths.term(1), lengths.step}, left, boards.shifted(middle, step), boards.shifted(right, step), moves};
  std::ranges::copy(middle, std::back_inserter(later.left));
  return later;
}

std::optional<Sets> Caps::placed_on(const StripBoards& boards, const StripBoard& board,
                                    const Position& position) const {
  // On a short ring two names of one part can come to mean the same cell.
  const auto cells_in = [](const NameSets& part) {
    std::set<std::string> cells;
    for (const Names& set : part) cells.insert(set.begin(), set.end());
    return cells.size();
  };
  for (const auto& [keyword, part] : parts_of_caps) {
    if (cells_in(boards.shifted(this->*part, 0, board.length)) != cells_in(this->*part)) return std::nullopt;
  }
  return placed(board, position, parts_on(boards, board.length));
}

bool Caps::serve_all(StripBoards& boards) const {
  const std::size_t named = std::max(boards.last_column(sets()), boards.last_column({moves}));
  return boards.all_pass(lengths, named, [&](const StripBoard& board) {
    const std::optional<Position> position = after_first_moves(board, moves);
    const std::optional<Sets> all = position ? placed_on(boards, board, *position) : std::nullopt;
    return position && all && lines_without_set(board.game, *position, *all).empty();
  });
}

Caps take_caps(Progression lengths, PlainReader& in) {
  Caps caps{lengths};
  for (const auto& [keyword, part] : parts_of_caps) {
    while (in.at(keyword)) (caps.*part).push_back(split(in.take(keyword).rest.text, " "));
  }
  return caps;
}

std::optional<Sets> placed(const StripBoard& board, Position position, const std::vector<NameSets>& parts) {
  Sets all;
  for (const NameSets& part : parts) {
    const Position before = position;
    for (const Names& names : part) {
      Cells set = board.find(names).value_or(Cells());
      std::sort(set.begin(), set.end());
      if (set.empty() || std::adjacent_find(set.begin(), set.end()) != set.end()) return std::nullopt;
      for (const Cell cell : set) {
        if (before[cell] != '.') return std::nullopt;
        position[cell] = 'X';
      }
      all.push_back(std::move(set));
    }
  }
  return all;
}

std::optional<Position> after_first_moves(const StripBoard& board, const Names& moves) {
  const std::optional<Cells> cells = board.find(moves);
  if (!cells) return std::nullopt;
  Position position = board.game.start;
  for (const Cell cell : *cells) {
    if (position[cell] != '.') return std::nullopt;
    position[cell] = cell == cells->back() ? 'O' : 'X';
  }
  return position;
}

std::optional<std::string> promises_kept(const Caps& caps, const Deadline& deadline) {
  const Game game = caps.game();
  const BlockVerdict verdict = judge_blocks(game, deadline);
  if (verdict.lost) return std::nullopt;
  return verdict.proof.text(game);
}

std::optional<std::string> caps_evidence(const Caps& caps, const Deadline& deadline) {
  const std::optional<std::string> strategy = promises_kept(caps, deadline);
  if (!strategy) return std::nullopt;
  return plain_line("caps", boost::join(caps.moves, " ")) + caps.set_lines() + *strategy;
}

}  // namespace pairproof::positional
