// The checker's side of a toy family: can dominoes cover a strip of cells?
#include "checker/statement.hpp"

namespace checker::toy {
namespace {

// Each domino is given by its left cell, and must start where the one before it ends.
std::string check_dominoes(std::uint64_t cells, Reader& in) {
  std::uint64_t covered = 0;
  for (; in.at("domino"); covered += 2) {
    const Line line = in.take("domino", 1);
    require(line.natural(0) == covered + 1, line, "this domino leaves a gap, or lies on another");
  }
  require(covered == cells, in.next(), "the dominoes cover ", covered, " cells");
  return join(covered / 2, " dominoes");
}

Statement read_strip(const Line& game, Reader& in) {
  const std::uint64_t cells = game.natural(1);
  Claim claim = read_claim(in.take("claim"), {game.text}, true);
  require(claim.name == "tiles", game, "a strip has no claim ", claim.name);
  claim.if_holds = "dominoes can cover the strip";
  claim.if_fails = "dominoes cannot cover the strip";
  claim.check = [cells](bool holds, Reader& body) {
    if (holds) return check_dominoes(cells, body);
    require(cells % 2 == 1, body.next(), "the number of cells is even");
    return std::string("an odd number of cells");
  };
  return {join("Game: a strip of ", cells, " cells.\n"), {claim}};
}

const Family family({"strip"}, read_strip);

}  // namespace
}  // namespace checker::toy
