#include "checker/mirror.hpp"

#include <numeric>

namespace checker {

Permutation identity(std::size_t size) {
  Permutation map(size);
  std::iota(map.begin(), map.end(), 0);
  return map;
}

Permutation compose(const Permutation& outer, Permutation inner) {
  for (std::size_t& element : inner) element = outer[element];
  return inner;
}

Permutation read_swaps(const Line& line, std::size_t size,
                       const std::function<std::size_t(const std::string&)>& index_of) {
  Permutation map = identity(size);
  for (const auto& [first, second] : line.pairs()) {
    const std::size_t a = index_of(first);
    const std::size_t b = index_of(second);
    require(a != b && map[a] == a && map[b] == b, line, "the pair ", first, ' ', second, " repeats a name");
    std::swap(map[a], map[b]);
  }
  return map;
}

Cells first_cells(const Permutation& f) {
  Cells cells;
  for (std::size_t cell = 0; cell < f.size(); ++cell) {
    if (cell < f[cell]) cells.push_back(Cell{cell});
  }
  return cells;
}

std::string draw_pairs(const Board& board, const Permutation& f) {
  std::vector<std::string> labels(board.size(), ".");
  std::size_t pairs = 0;
  for (const Cell cell : first_cells(f)) labels[cell] = labels[f[cell]] = std::to_string(++pairs);
  return board.draw(labels);
}

void require_allowed(bool is_allowed, const Ending& ending) {
  const char* outcome = ending.fate == Fate::draws ? "a draw" : "a loss for the strategy";
  if (ending.fate == Fate::wins) outcome = "a win only";
  require(is_allowed, ending.place, "a move in this position leads to ", outcome, " on move ", ending.moves);
}

// Each claim says which endings it allows. A tree shows that there is no other, or a play shows that there is.
Claim read_claim_on_plays(const Line& line, const std::vector<std::string>& preamble, const Plays& plays) {
  Claim claim = read_claim(line, preamble, line.word(0) != "wins-by-move");
  std::function<bool(const Ending&)> allows;
  if (claim.name == "never-loses") {
    claim.if_holds = plays.if_never_loses;
    claim.if_fails = plays.if_loses;
    allows = [](const Ending& ending) { return ending.fate != Fate::loses; };
  } else if (claim.name == "never-draws") {
    claim.if_holds = "no play against the strategy ends in a draw";
    claim.if_fails = "some play against the strategy ends in a draw";
    allows = [](const Ending& ending) { return ending.fate != Fate::draws; };
  } else {
    require(claim.name == "wins-by-move", line, "this game has no claim ", claim.name);
    const std::uint64_t limit = line.natural(1);
    const std::string in_time = join(" on or before move ", limit, ", counting the moves of both players");
    claim.if_holds = plays.player + " wins every play" + in_time;
    claim.if_fails = "some play is not won by " + plays.player + in_time;
    allows = [limit](const Ending& ending) { return ending.fate == Fate::wins && ending.moves <= limit; };
  }
  claim.check = [=](bool holds, Reader& in) {
    const Observer test{[&](const Ending& ending) { require_allowed(allows(ending), ending); }};
    if (holds) return plays.check_all(in, test);
    const Ending ending = plays.check_play(in.take("play"));
    require(!allows(ending), ending.place, "this play does not break the claim");
    return "a play of " + counted(ending.moves, "move");
  };
  return claim;
}

}  // namespace checker
