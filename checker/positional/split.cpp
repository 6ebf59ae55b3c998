#include "checker/positional/split.hpp"

#include <algorithm>
#include <memory>

#include "checker/positional/strategy.hpp"

namespace checker::positional {
namespace {

constexpr std::size_t max_split_bytes = std::size_t{256} << 20;  // each subgame has a copy of the game's text

// None if the race is over.
Cells legal_moves(const Race& race) {
  if (race.stones == 0 || owns_line('X', race.x_board, race.start) || owns_line('O', race.o_board, race.start))
    return {};
  Cells moves = race.openings.empty() ? race.x_board.cells() : race.openings;
  std::erase_if(moves, [&](Cell cell) { return race.start[cell] != '.'; });
  return moves;
}

// The race that is left after these moves.
Race rest_after(const Place& where, Race race, const Cells& moves) {
  for (const Cell cell : moves) {
    require(std::ranges::count(legal_moves(race), cell) > 0, where, race.x_board.name(cell),
            " is no legal move");
    race.start[cell] = race.o_first ? 'O' : 'X';
    if (!race.o_first && race.stones != unlimited) --race.stones;
    race.o_first = !race.o_first;
    race.openings.clear();
  }
  return race;
}

// The winner's strategy in the whole race, whose first nodes are the subgames.
std::string check_cover(const Split& split, const std::deque<Node>& subgames, Reader& in) {
  check_race(split.race, split.for_o, in, subgames);
  return join("every move of ", split.for_o ? 'X' : 'O', ", as far as the subgames");
}

// Such as "after X on a1, O on b2 and X on c3, with O to move".
std::string describe_play(const Race& rest, const Cells& play) {
  std::vector<std::string> moves;
  for (const Cell cell : play) moves.push_back(join(rest.start[cell], " on ", rest.x_board.name(cell)));
  return join("after ", listed(moves), ", with ", rest.o_first ? 'O' : 'X', " to move");
}

}  // namespace

void read_subgames(const Split& split, Reader& in, Statement& statement) {
  const Claim& whole = split.whole;
  const auto shared = std::make_shared<const Split>(split);
  const std::string wins = (split.for_o ? ", X cannot " : ", X can ") + split.aim;
  const std::string loses = (split.for_o ? ", X can " : ", X cannot ") + split.aim;
  const std::size_t most = std::min(max_claims, max_split_bytes / joined(whole.text, " ").size());
  std::vector<Claim> subgames;
  std::vector<std::string> text = whole.text;
  std::deque<Node> positions;
  std::set<std::string> forced;  // the subgames that the loser can reach, whatever the winner does
  std::string listing;
  do {
    const Line line = in.take("subgame");
    require<Exit::limit>(subgames.size() < most, line, "more than the limit of ", most, " subgames");
    const std::string& name = line.word(0);
    require(name.starts_with("after-") && name.find('/') == std::string::npos, line,
            "a subgame must be called after-NAME, without a slash");
    const Cells play = split.race.x_board.read_cells(line, 1);
    const Race rest = rest_after(line, split.race, play);
    require(!play.empty() && rest.o_first == split.for_o, line, "a subgame must follow a move of the loser");
    const std::string after = describe_play(rest, play);
    subgames.push_back({name, "", true, after + wins, after + loses, false, whole.text});
    subgames.back().text.push_back(line.text);
    subgames.back().check = [shared, rest](bool holds, Reader& body) {
      return check_race(rest, holds == shared->for_o, body);
    };
    text.push_back(line.text);
    positions.push_back({.o_to_move = rest.o_first, .picture = rest.start, .stones = rest.stones});
    if (play.size() == 1) forced.insert(name);
    listing += join("Subgame ", name, ": the rest of the game ", after, ".\n");
  } while (in.at("subgame"));

  const std::string all = counted(subgames.size(), "subgame");
  if (in.at("cover") || in.kind() == "statement") {
    text.push_back(in.take("cover", 0).text);
    Claim& cover = statement.claims.emplace_back(Claim{.name = "cover", .text = text});
    cover.if_holds = join("if, in each of the ", all, wins, ", then the same holds from the start, which by ",
                          "itself does not say who wins");
    cover.check = [shared, positions](bool holds, Reader& body) {
      require(holds, body.next(), "no evidence shows that a cover fails");
      return check_cover(*shared, positions, body);
    };
    if (in.kind() == "certificate") {
      statement.words += listing;
      return;
    }
    statement.words += "Claim " + whole.label() + ", split into the subgames below: " +
                       (whole.expected ? whole.if_holds : whole.if_fails) + ".\n";
    std::vector<std::string> premises{"cover"};
    for (const Claim& subgame : subgames) premises.push_back(subgame.name);
    statement.conclusions.push_back({whole.name, premises, whole.if_holds, whole.if_fails,
                                     "the cover and " + all + split.step, whole.value, whole.expected, forced});
  }
  statement.claims.insert(statement.claims.end(), subgames.begin(), subgames.end());
}

}  // namespace checker::positional
