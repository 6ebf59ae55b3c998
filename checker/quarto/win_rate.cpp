// win-rate-at-least: the tree gives the exact chance, whichever way the claim goes.
#include <iomanip>
#include <numeric>

#include "checker/quarto/claims.hpp"
#include "checker/quarto/tree.hpp"

namespace checker::quarto {
namespace {

// Whether a/b >= c/d, by Euclid's algorithm: multiplying out could overflow.
bool at_least(std::uint64_t a, std::uint64_t b, std::uint64_t c, std::uint64_t d) {
  if (a / b != c / d) return a / b > c / d;
  if (a % b == 0 || c % d == 0) return c % d == 0;
  return at_least(d, c % d, b, a % b);
}

}  // namespace

std::string lowest_terms(std::uint64_t numerator, std::uint64_t denominator) {
  const std::uint64_t common = std::gcd(numerator, denominator);
  return join(numerator / common, '/', denominator / common);
}

void define_win_rate(Claim& claim, const Line& line, const SharedSubject& subject) {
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
    const Tree tree = check_tree(subject->game, subject->strategy, Scope{}, in);
    const std::uint64_t all = sequences(subject->game.size());
    const std::string exact = lowest_terms(tree.wins, all);
    require(at_least(tree.wins, all, numerator, denominator) == holds, tree.file, "the exact rate is ", exact);
    return join(tree.describe(), ", in which the rate is exactly ", exact,
                "; against a careful opponent, who offers a winning move only when forced to, it is about ",
                std::setprecision(9), 100 * tree.careful_wins, '%');
  };
}

}  // namespace checker::quarto
