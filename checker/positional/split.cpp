// Every position here is reached by legal moves from the start. So its stones tell who is to move and how many
// X has left, and a symmetry of both players' lines maps it to a position with the same winner.
#include "checker/positional/split.hpp"

#include <algorithm>
#include <memory>

#include "checker/positional/claims.hpp"

namespace checker::positional {
namespace {

constexpr std::size_t max_split_bytes = std::size_t{256} << 20;  // each subgame has a copy of the game's text

// None if the race is over.
Cells legal_moves(const Race& race) {
  const auto owns_line = [&](char stone, const Board& board) {
    return std::ranges::any_of(board.lines(), [&](const Cells& line) {
      return std::ranges::all_of(line, [&](Cell cell) { return race.start[cell] == stone; });
    });
  };
  if (race.stones == 0 || owns_line('X', race.x_board) || owns_line('O', race.o_board)) return {};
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

// `won` starts as the positions of the subgames. If each move of the loser after some play leads to a won
// position, then the one before the play's last move, which is the winner's, is won too.
std::string check_cover(const Split& split, std::set<Position> won, Reader& in) {
  const Board& board = split.race.x_board;
  std::vector<Permutation> symmetries{{board.cells().begin(), board.cells().end()}};
  while (in.at("symmetry")) {
    const Line line = in.take("symmetry");
    const Permutation& map = symmetries.emplace_back(board.read_symmetry(line, 0));
    for (const Cells& cells : split.race.o_board.lines())
      require(split.race.o_board.maps_to_line(map, cells), line,
              "false symmetry: it maps a line of O's to none");
  }
  const auto is_won = [&](const Position& position) {
    return std::ranges::any_of(symmetries, [&, image = position](const Permutation& map) mutable {
      for (const Cell cell : board.cells()) image[map[cell]] = position[cell];
      return won.contains(image);
    });
  };
  std::size_t forks = 0;
  for (; in.at("fork"); ++forks) {
    const Line line = in.take("fork");
    Cells play = board.read_cells(line);
    const Race fork = rest_after(line, split.race, play);
    require(fork.o_first != split.for_o && !legal_moves(fork).empty(), line, "the loser has no move here");
    for (const Cell cell : legal_moves(fork))
      require(is_won(rest_after(line, fork, {cell}).start), line, "nothing covers the move ", board.name(cell));
    if (!play.empty()) play.pop_back();
    won.insert(rest_after(line, split.race, play).start);
  }
  require(won.contains(split.race.start), in.next(), "no fork covers the start of the game");
  return join("every move of ", split.for_o ? 'X' : 'O', " in ", counted(forks, "position"));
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
  std::set<Position> positions;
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
    positions.insert(rest.start);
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
