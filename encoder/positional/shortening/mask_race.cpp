#include "encoder/positional/shortening/mask_race.hpp"

#include <array>
#include <cmath>

#include "encoder/board/motions.hpp"
#include "encoder/positional/rules/races.hpp"
#include "encoder/positional/search/symmetries.hpp"

namespace pairproof::positional {
namespace {

std::vector<Mask> masks_of_lines(const std::vector<Cells>& lines) {
  std::vector<Mask> masks;
  for (const Cells& line : lines) {
    Mask& mask = masks.emplace_back();
    for (const Cell cell : line) mask |= bit(cell);
  }
  return masks;
}

// The free cells of those lines that lack so many.
Mask cells_of_lines_lacking(std::size_t lack, const std::vector<Mask>& lines, Mask own, Mask other) {
  Mask cells = 0;
  for (const Mask line : lines) cells |= (line & other) == 0 && count(line & ~own) == lack ? line & ~own : 0;
  return cells;
}

bool has_whole_line(const std::vector<Mask>& lines, Mask own) {
  return std::ranges::any_of(lines, [&](Mask line) { return (line & ~own) == 0; });
}

}  // namespace

bool MaskRace::suits(const Game& race) {
  return race.board.size() > 0 && race.board.size() <= max_board && !race.race.stones &&
         race.race.openings.empty();
}

MaskRace::MaskRace(const Game& whole, char who_wins)
    : race(whole),
      winner(who_wins),
      symmetries(SearchSymmetries(race, true).group()),
      all_(~Mask{0} >> (max_board - race.board.size())),
      winner_lines_(masks_of_lines(lines_of_x(race))),
      loser_lines_(masks_of_lines(race.race.o_lines)) {
  if (winner == 'O') std::swap(winner_lines_, loser_lines_);
  const std::vector<Permutation> motions = rigid_motions(race.board);
  std::stable_partition(symmetries.begin(), symmetries.end(),
                        [&](const Permutation& map) { return std::ranges::count(motions, map) > 0; });
  std::ranges::transform(symmetries, std::back_inserter(inverses), inverse);
}

MaskPosition MaskRace::start() const {
  MaskPosition stones;
  for (const Cell cell : race.board.cells()) {
    if (race.start[cell] != '.') (race.start[cell] == winner ? stones.own : stones.given) |= bit(cell);
  }
  return stones;
}

Position MaskRace::position(MaskPosition stones) const {
  Position position(race.board.size(), '.');
  for (const std::size_t cell : Members<>{stones.own}) position[cell] = winner;
  for (const std::size_t cell : Members<>{stones.given}) position[cell] = winner == 'X' ? 'O' : 'X';
  return position;
}

MaskPosition MaskRace::image_of(MaskPosition stones, std::size_t symmetry) const {
  return {image(symmetries[symmetry], stones.own), image(symmetries[symmetry], stones.given)};
}

bool MaskRace::winner_owns_line(MaskPosition stones) const { return has_whole_line(winner_lines_, stones.own); }

bool MaskRace::loser_owns_line(MaskPosition stones) const { return has_whole_line(loser_lines_, stones.given); }

Mask MaskRace::threats_of_winner(MaskPosition stones) const {
  return cells_of_lines_lacking(1, winner_lines_, stones.own, stones.given);
}

Mask MaskRace::threats_of_loser(MaskPosition stones) const {
  return cells_of_lines_lacking(1, loser_lines_, stones.given, stones.own);
}

Mask MaskRace::threatening_moves(MaskPosition stones) const {
  return cells_of_lines_lacking(2, winner_lines_, stones.own, stones.given);
}

std::vector<Mask> MaskRace::lines_left(MaskPosition stones) const {
  std::vector<Mask> left;
  left.reserve(loser_lines_.size());
  for (const Mask line : loser_lines_) {
    if ((line & stones.own) == 0) left.push_back(line & ~stones.given);
  }
  return left;
}

std::optional<Mask> MaskRace::moves_to_answer(MaskPosition stones) const {
  if (loser_owns_line(stones) || threats_of_loser(stones) != 0) return std::nullopt;
  if (const Mask threats = threats_of_winner(stones); threats != 0) return bit(first(threats));
  std::array<Mask, max_board> on_its_lines{};
  on_its_lines.fill(free(stones));
  Mask live = 0;
  for (const auto& [lines, other] : {std::pair(&winner_lines_, stones.given), {&loser_lines_, stones.own}}) {
    for (const Mask line : *lines) {
      if ((line & other) != 0) continue;
      live |= line & free(stones);
      for (const std::size_t cell : Members<>{line & free(stones)}) on_its_lines[cell] &= line;
    }
  }
  if (live == 0) return std::nullopt;
  Mask moves = live;
  for (const std::size_t cell : Members<>{live}) {
    for (const std::size_t other : Members<>{on_its_lines[cell]}) {
      if (other < cell || !contains(on_its_lines[other], cell)) moves &= ~bit(cell);
    }
  }
  return moves;
}

Cells MaskRace::likely_replies(MaskPosition stones, std::size_t most) const {
  if (const Mask wins = threats_of_winner(stones); wins != 0) return {Cell(first(wins))};
  if (const Mask threats = threats_of_loser(stones); threats != 0) return {Cell(first(threats))};
  std::array<double, max_board> weights{};
  const auto weigh = [&](const std::vector<Mask>& lines, Mask other) {
    for (const Mask line : lines) {
      const Mask lacking = (line & other) == 0 ? line & free(stones) : 0;
      for (const std::size_t cell : Members<>{lacking}) weights[cell] += std::ldexp(1, -std::popcount(lacking));
    }
  };
  weigh(winner_lines_, stones.given);
  weigh(loser_lines_, stones.own);
  Cells replies;
  for (const Cell cell : Members<Cell>{free(stones)}) {
    if (weights[cell] > 0) replies.push_back(cell);
  }
  std::ranges::stable_sort(replies, std::greater(), [&](Cell cell) { return weights[cell]; });
  replies.resize(std::min(replies.size(), most));
  return replies;
}

}  // namespace pairproof::positional
