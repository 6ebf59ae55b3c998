#include "encoder/positional/shortcuts/greedy_plays.hpp"

#include <cmath>
#include <random>

namespace pairproof::positional {
namespace {

constexpr std::size_t greedy_plays = 32, sure_wins = 31, likely_wins = 16;
constexpr double greedy_base = 3.5;  // a line weighs this much less for each cell that it lacks
constexpr double weight_of_a_gap = 40;
constexpr std::size_t steps_of_luck = 64, least_luck = 256;

bool x_wins_a_play(const Board& board, const Incidence& through, std::mt19937& random) {
  std::vector<std::size_t> lacks;  // 0 once a line is blocked
  std::vector<double> weights(board.size());
  const auto weigh = [&](std::size_t line, double sign) {
    const double weight =
        lacks[line] == 1 ? weight_of_a_gap : std::pow(greedy_base, -static_cast<double>(lacks[line]));
    for (const Cell cell : board.lines[line].cells) weights[cell] += sign * weight;
  };
  for (const Line& line : board.lines) {
    lacks.push_back(line.cells.size());
    weigh(lacks.size() - 1, 1);
  }
  std::vector<double> luck(board.size());  // 0 once a cell is taken
  for (double& own : luck) own = static_cast<double>(least_luck + random() % steps_of_luck);
  for (std::size_t move = 0; move < board.size(); ++move) {
    Cell best;
    for (const Cell cell : board.cells()) {
      if (luck[best] == 0 || weights[cell] * luck[cell] > weights[best] * luck[best]) best = cell;
    }
    luck[best] = 0;
    for (const std::size_t line : through[best]) {
      if (lacks[line] == 0) continue;
      if (move % 2 == 0 && lacks[line] == 1) return true;
      weigh(line, -1);
      lacks[line] = move % 2 == 0 ? lacks[line] - 1 : 0;
      if (lacks[line] > 0) weigh(line, 1);
    }
  }
  return false;
}

}  // namespace

Outlook outlook_of(const Board& board) {
  const Incidence through = lines_by_cell(board);
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): a search must repeat
  std::size_t wins = 0;
  for (std::size_t play = 0; play < greedy_plays; ++play)
    wins += x_wins_a_play(board, through, random) ? 1U : 0U;
  if (wins >= sure_wins) return Outlook::sure;
  return wins >= likely_wins ? Outlook::likely : Outlook::unlikely;
}

}  // namespace pairproof::positional
