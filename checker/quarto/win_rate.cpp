// win-rate-at-least: the tree gives the exact chance, whichever way the claim goes.
#include "checker/quarto/win_rate.hpp"

#include <iomanip>
#include <numeric>

#include "checker/quarto/claims.hpp"

namespace checker::quarto {
namespace {

// In how many ways the first player could choose moves if `empty` cells were left and no line won. For 16
// cells it is (16 * 14 * ... * 2)^2 < 2^47, and no count of wins exceeds it, so nothing overflows.
std::uint64_t sequences(std::uint64_t empty) { return empty == 0 ? 1 : empty * empty * sequences(empty - 2); }

// The second player's chances in one position, summed over the moves in it.
struct Chances {
  std::uint64_t wins = 0;  // among its `sequences`
  double careful_wins = 0;
  std::size_t careful_moves = 0;  // those that offer no winning move

  [[nodiscard]] double careful() const {
    return careful_moves == 0 ? 1 : careful_wins / static_cast<double>(careful_moves);
  }
};

// Whether a/b >= c/d, by Euclid's algorithm: multiplying out could overflow.
bool at_least(std::uint64_t a, std::uint64_t b, std::uint64_t c, std::uint64_t d) {
  if (a / b != c / d) return a / b > c / d;
  if (a % b == 0 || c % d == 0) return c % d == 0;
  return at_least(d, c % d, b, a % b);
}

}  // namespace

WinRate::WinRate(const Game& game, const Strategy& strategy, Reader& in,
                 const std::function<void(const Ending&)>& also) {
  std::vector<Chances> chances;  // by position
  std::size_t latest = 0;        // in the end the empty board, where the walk finishes
  const auto move_in = [&](std::size_t position) -> Chances& {
    latest = position;
    if (position >= chances.size()) chances.resize(position + 1);
    return chances[position];
  };
  const auto on_ending = [&](const Ending& ending) {
    also(ending);
    Chances& sum = move_in(ending.from);
    if (ending.fate == Fate::wins) {
      sum.wins += sequences(game.size() - ending.moves);
    } else {
      ++sum.careful_moves;
    }
  };
  const auto on_link = [&](std::size_t from, std::size_t to) {
    Chances& sum = move_in(from);
    const Chances& after = chances.at(to);
    sum.wins += after.wins;
    sum.careful_wins += after.careful();
    ++sum.careful_moves;
  };
  positions = check_tree(game, strategy, in, {on_ending, on_link});
  wins = chances.at(latest).wins;
  all = sequences(game.size());
  careful = chances.at(latest).careful();
}

std::string WinRate::exact() const {
  const std::uint64_t common = std::gcd(wins, all);
  return join(wins / common, '/', all / common);
}

Claim read_win_rate(const Line& line, const SharedSubject& subject) {
  Claim claim = read_claim(line, subject->text, false);
  const std::string& rate = line.word(1);
  const std::size_t slash = rate.find('/');
  const std::uint64_t numerator = line.to_natural(rate.substr(0, slash));
  const std::uint64_t denominator = slash == std::string::npos ? 0 : line.to_natural(rate.substr(slash + 1));
  require(denominator > 0, line, "expected a fraction such as 9999/10000");
  const std::string chance =
      "against an opponent who moves uniformly at random, the second player wins with probability ";
  claim.if_holds = chance + "at least " + rate;
  claim.if_fails = chance + "below " + rate;
  claim.check = [=](bool holds, Reader& in) {
    const WinRate found(subject->game, subject->strategy, in, [](const Ending& /*ending*/) {});
    require(at_least(found.wins, found.all, numerator, denominator) == holds, in.next().file,
            "the exact rate is ", found.exact());
    return join(describe_tree(found.positions), ", in which the rate is exactly ", found.exact(),
                "; against a careful opponent, who offers a winning move only when forced to, it is about ",
                std::setprecision(9), 100 * found.careful, '%');
  };
  return claim;
}

}  // namespace checker::quarto
