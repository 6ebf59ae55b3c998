#include "checker/positional/fewest.hpp"

#include "checker/book.hpp"
#include "checker/positional/strategy.hpp"

namespace checker::positional {
namespace {

// Checks a strategy for the winner of the game with that limit.
using CheckWithin = std::function<std::string(Limit limit, char winner)>;

// stones X|O N, a strategy that needs no more, and unless N is 0, `fewer` and one against N - 1.
std::string check_both_bounds(const Game& game, std::uint64_t claimed, bool holds, Reader& in,
                              const CheckWithin& check) {
  const Line line = in.take("stones", 2);
  const bool is_x = line.choice(0, "X", "O");
  const char player = is_x ? 'X' : 'O';
  const char other = is_x ? 'O' : 'X';
  const std::size_t stones = as_size(line.natural(1));
  require(stones <= game.board.size(), line, "the board has fewer cells");
  require(holds == (stones == claimed), line, "this number does not show the verdict");
  std::string enough =
      join(check({player, stones}, player), " by which ", player, " wins with ", counted(stones, "stone"));
  if (stones == 0) return enough;
  in.take("fewer", 0);
  return join(enough, ", and ", check({player, stones - 1}, other), " by which ", other, " shows that ",
              stones - 1, stones == 2 ? " is" : " are", " too few");
}

}  // namespace

std::string check_winner(const Game& game, Bias bias, std::optional<Limit> limit, char winner, Evidence& in) {
  if (bias.is_even() && (!limit || limit->player == 'X')) {
    Race race = maker_breaker_race(game);
    if (limit) race.stones = limit->stones;
    return check_race(race, winner == 'O', in);
  }
  const Line head = in.take("book", 2);
  const LiveLines rest(head, game, bias, limit);
  const Aim aim{rest.player_of(winner), Fate::wins};
  require(head.rest() == (aim.player == 0 ? "first wins" : "second wins"), head,
          "this book does not show the verdict");
  return "a book of " + Book(rest, rest, aim, in.workers).check(in, head);
}

Claim read_fewest(const Line& line, const std::vector<std::string>& preamble,
                  const std::shared_ptr<const Game>& game, Bias bias) {
  Claim claim = read_claim(line, preamble, false);
  const std::uint64_t stones = line.natural(1);
  const std::string least =
      "the fewest stones, beside any at the start, with which the winner of the Maker-Breaker game can force "
      "its "
      "end (a whole line for X, or a stone on every line for O) are ";
  claim.if_holds = join(least, stones);
  claim.if_fails = join(least, "not ", stones);
  claim.check = [=](bool holds, Evidence& in) {
    return check_both_bounds(*game, stones, holds, in, [&](Limit limit, char winner) {
      return check_winner(*game, bias, limit, winner, in);
    });
  };
  return claim;
}

Claim read_fewest_ordinary(const Line& line, const std::vector<std::string>& preamble,
                           const std::shared_ptr<const Game>& game, const Ordinary& rules) {
  require_at_most_one_winner(line, *game, rules);
  Claim claim = read_claim(line, preamble, false);
  const std::uint64_t stones = line.natural(1);
  const std::string with = join("with ", counted(stones, "stone"), ", beside any at the start");
  claim.if_holds = "X can force a win in the ordinary game " + with + ", and not with fewer";
  claim.if_fails = "X cannot force a win in the ordinary game " + with + ", or can with fewer";
  claim.check = [=](bool holds, Evidence& in) {
    const Race whole = race_of_x(*game, rules, rules.times);
    if (!holds && !in.at("stones"))
      return check_race(whole, true, in) + " by which O stops X from winning at all";
    return check_both_bounds(*game, stones, holds, in, [&](Limit limit, char winner) {
      require(limit.player == 'X', in.next(), "only the stones of X count in the ordinary game");
      Race race = whole;
      race.stones = std::min<std::uint64_t>(race.stones, limit.stones);
      return check_race(race, winner == 'O', in);
    });
  };
  return claim;
}

}  // namespace checker::positional
