// The claim erdos-selfridge. Each line that has no O weighs 2^-(its free cells). O can block every line if,
// with O to move, they weigh less than 1. A first move of X doubles the weight of the lines through its cell.
#include "checker/positional/claims.hpp"

namespace checker::positional {
namespace {

// `lines[k]` is the number of those with k free cells. Two of them weigh as much as one that is shorter by a
// cell.
bool weigh_less_than_one(const std::vector<std::size_t>& lines) {
  std::size_t carried = 0;
  for (std::size_t length = lines.size(); length-- > 0;) carried = carried / 2 + lines[length];
  return carried == 0;
}

std::string check_criterion(const Game& game, bool holds, const Place& where) {
  const Sets open = game.open_at_start();
  std::vector<std::size_t> lines(game.board.size() + 1);
  std::vector<std::vector<std::size_t>> lengths_through(game.board.size());
  for (const Cells& line : open) {
    ++lines[line.size()];
    for (const Cell cell : line) lengths_through[cell].push_back(line.size());
  }
  bool is_met = weigh_less_than_one(lines);
  std::size_t degree = 0;
  for (const std::vector<std::size_t>& lengths : lengths_through) {
    std::vector<std::size_t> after_move = lines;
    for (const std::size_t length : lengths) after_move[length] += game.breaker_first ? 0 : 1;
    is_met = is_met && weigh_less_than_one(after_move);
    degree = std::max(degree, lengths.size());
  }
  require(is_met == holds, where, "the weights give the other verdict");
  return join("the weights of ", counted(open.size(), "line"), ", of which at most ", degree,
              " meet in a cell");
}

}  // namespace

Claim read_criterion(const Line& line, const std::vector<std::string>& preamble, const Game& game) {
  Claim claim = read_claim(line, preamble, true);
  const std::string weights =
      join("the lines that have no O, each weighing 2^-(its free cells)",
           game.breaker_first ? "," : ", and those through any one cell counted twice,");
  claim.if_holds = weights + " weigh less than 1, so by Erdős and Selfridge O can block every line";
  claim.if_fails = weights + " can weigh 1 or more, which says nothing about who wins";
  claim.check = [game](bool holds, Reader& in) { return check_criterion(game, holds, in.next()); };
  return claim;
}

}  // namespace checker::positional
