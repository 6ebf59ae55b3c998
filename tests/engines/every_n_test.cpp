// A theorem for every n is true of each board: by brute force on the small ones, and by the finite checker far
// past the boards that stand for all.
#include "tests/support/every_n.hpp"

#include <regex>

#include "encoder/placement/search/without_tree.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/random_rules.hpp"

using namespace testing;

namespace {

// The longest board that the checker has tested for a lemma.
std::size_t bound_in(const std::string& words) {
  static const std::regex tested(R"(up to (?:n = |\w*[xPC])?(\d+), which stand)");
  std::size_t bound = 0;
  const std::string text = one_line(words);
  for (std::sregex_iterator match(text.begin(), text.end(), tested), end; match != end; ++match)
    bound = std::max<std::size_t>(bound, std::stoul(match->str(1)));
  return bound;
}

// The finding must prove the claim. Returns the number of boards.
std::size_t unroll_past_the_bound(const Statement& family, const SharedClaim& claim, const Finding& finding) {
  const EndlessSubject& subject = endless_of(family);
  const ScratchFolder folder;
  const std::string text = certificate(subject, claim, finding);
  INFO(text.substr(0, 2000));
  const Outcome outcome = check_text(text);
  REQUIRE(outcome.err.empty());
  write_file(folder.path() / "theorem.cert", text);
  const std::size_t last = bound_in(outcome.out) * 3 / 2 + 10;
  std::size_t boards = 0;
  for (Size size; size.n <= last; ++size.n) {
    for (size.m = 1; size.m <= (subject.has_m() ? last : 1); size.m += size.m < 4 ? 1 : 13) {
      const std::optional<bool> claimed = subject.scope.claimed(size, claim->expected());
      if (!claimed) continue;
      INFO("n = " << size.n << ", m = " << size.m);
      const Statement one = subject.statement_on(size, claim->name());
      const Finding unrolled =
          subject.unrolled(folder.path() / "theorem.cert", claim->name(), size, {folder.path()}).value();
      REQUIRE(unrolled.verdict == verdict_of(*claimed));
      REQUIRE(check_text(certificate(*one.subject, one.claims.at(0), unrolled)).err == "");
      ++boards;
    }
  }
  return boards;
}

void require_theorem(const Statement& family) {
  const SharedClaim& claim = family.claims.at(0);
  const Finding finding = finding_of(claim);
  INFO(family.subject->statement_lines() << finding.remark);
  REQUIRE(finding.verdict == verdict_of(claim->expected()));
  CHECK_FALSE(naive_counterexample(family));
  CHECK(unroll_past_the_bound(family, claim, finding) >= 8);
  const std::string text = statement_text(family);
  CHECK(statement_text(read_back(text)).ends_with(text.substr(text.find("\ngame "))));
}

Statement family_of(const std::string& game, const std::string& values, const std::string& rest) {
  return parse(fmt::format("game = '{}'\nn = '{}'\n{}\n", game, values, rest));
}

std::string one_of(Random& random, const std::vector<std::string>& choices) {
  return choices[below(random, choices.size())];
}

std::string random_game_of_lines(Random& random) {
  const std::string rows = one_of(random, {"1", "1", "2", "2", "3"});
  if (below(random, 2) == 0) {
    return fmt::format("{} on {}{}", one_of(random, {"domination", "domination", "total-domination"}),
                       rows == "1" ? "" : one_of(random, {"P", "K"}) + rows + "x",
                       one_of(random, {"Pn", "Pn", "Cn"}));
  }
  return fmt::format("tictactoe {} {}", below(random, 4) == 0 ? "nx" + rows : rows + "xn",
                     one_of(random, {"k=2", "k=3", "k=3", "k=4", "shape=X.X", "shape=XX.X", "shape=XX/X.",
                                     "shape=XX/XX", "shape=X../.XX", "shape=X...X"}));
}

}  // namespace

TEST_CASE("Each bundled theorem holds on every board, far past those that the checker tests") {
  std::size_t theorems = 0;
  for (const fs::directory_entry& file : fs::directory_iterator(source_path("proofs/families"))) {
    require_theorem(load("proofs/families/" + file.path().filename().string()));
    ++theorems;
  }
  CHECK(theorems >= 10);
}

TEST_CASE("So does a theorem by each kind of argument") {
  const std::string breaker = "claims.breaker-wins = true";
  const std::string maker = "claims.breaker-wins = false";
  for (const Statement& family : {
           family_of("tictactoe nx3 k=4", "1, 2, ...", "claims.has-pairing = true"),
           family_of("tictactoe 3xn k=4", "4, 5, ...", "claims.first-player-wins = false"),
           family_of("tictactoe 4xn k=5", "1, 2, ...", "claims.drawn = true"),
           family_of("tictactoe 3xn k=3", "3, 4, ...", "claims.has-pairing = false"),
           family_of("tictactoe 3xn k=4 torus", "7, 8, ...", maker),
           family_of("tictactoe 1xn k=2", "6, 7, ...", "first = 'breaker'\n" + maker),
           family_of("tictactoe 1xn k=3", "3, 4, ...", "maker = 'r1c2'\nfirst = 'breaker'\n" + breaker),
           family_of("total-domination on Pn", "7, 8, ...", "first = 'breaker'\n" + maker),
           family_of("total-domination on P2xPn", "1, 3, ...", maker),
           family_of("domination on Pn", "3, 4, ...", "maker = '2'\n" + maker),
           family_of("domination on Cn", "3, 4, ...", "breaker = '2'\n" + breaker),
           family_of("domination on P3xCn", "3, 4, ...", breaker),
           family_of("domination on PnxK1,3", "4, 5, ...", breaker),
           family_of("build C4 on P3xPn", "1, 2, ...", breaker),
           family_of("build P4 on P2xPn", "3, 4, ...", maker),
           family_of("build K3 on Pn", "1, 2, ...", breaker),
           family_of("domination on P2xPn", "1, 2, ...",
                     "strategy.block = 'a / a'\nclaims.blocks-every-line = true"),
           family_of("tictactoe 1xn k=3", "3, 5, ...",
                     "strategy = { left = '.', block = 'a a' }\nclaims.blocks-every-line = true"),
           family_of("cram nxn", "2, 4, ...", "claims.second-player-wins = true"),
           family_of("cram 2xn", "1, 3, ...", "claims.first-player-wins = true"),
           family_of("node-kayles on Pn", "1, 3, ...", "claims.first-player-wins = true"),
           family_of("node-kayles on Cn", "4, 6, ...",
                     "strategy.cells = 'half-turn'\nclaims.never-loses = true"),
           family_of("col on P2xPn", "1, 2, ...", "strategy.cells = 'flip'\nclaims.never-loses = true"),
       }) {
    require_theorem(family);
  }
}

TEST_CASE("A random claim about a strip is proved only if it is true, and refuted at its least board",
          "[property]") {
  Random random(30);
  std::map<Verdict, std::size_t> seen;
  for (std::size_t round = 0; round < 90; ++round) {
    const std::string game = random_game_of_lines(random);
    const std::size_t first = 3 + below(random, 3);
    const std::string start = one_of(random, {"", "", "first = 'breaker'\n", "maker = ", "breaker = "});
    const std::string stone = game.find('x', game.find(' ')) == std::string::npos ? "'2'\n" : "'r1c1'\n";
    const Statement family = family_of(game, fmt::format("{}, {}, ...", first, first + 1 + below(random, 3)),
                                       start + (start.ends_with(' ') ? stone : "") +
                                           "claims.breaker-wins = " + one_of(random, {"true", "false"}));
    INFO(statement_text(family));
    const SharedClaim& claim = family.claims.at(0);
    const Finding finding = decide(*claim, {.deadline = Deadline::after(2)});
    const bool is_proved = finding.verdict == verdict_of(claim->expected());
    ++seen[finding.verdict == Verdict::unknown ? Verdict::unknown : verdict_of(is_proved)];
    const std::optional<Size> least = naive_counterexample(family);
    if (is_proved) {
      CHECK_FALSE(least);
      unroll_past_the_bound(family, claim, finding);
    } else if (finding.verdict != Verdict::unknown) {
      const std::string text = certificate(*family.subject, claim, finding);
      CHECK(check_text(text).err == "");
      const std::size_t n = finding.shown.details.at("n");
      CHECK((least ? least->n == n : !naive_value(family, {n})));
      // The same lemmas, offered as a proof.
      CHECK(check_text(with_body(text, claim->expected() ? "holds" : "fails", body_of(text))).exit == 1);
    }
  }
  CHECK(std::min(seen[Verdict::holds], seen[Verdict::fails]) >= 20);
}

TEST_CASE("On random rules, the test of a mirror passes only where a naive player never breaks it",
          "[property]") {
  RandomRules maker(31);
  maker.may_end_by_a_line = false;
  std::map<bool, std::size_t> seen;
  for (std::size_t round = 0; round < 700; ++round) {
    placement::Subject subject =
        maker.game({"'2,4,2'", "'2,3,2'", "'3,3,3'", "'tictactoe 2x4 k=3 torus'", "'tictactoe 2x3 k=1'",
                    "'tictactoe 1x7 k=2'", "'tictactoe 2x4 shape=XX'", "'board.txt'"});
    maker.choose_strategy(subject);
    INFO(subject.statement_lines());
    const naive::Lengths lengths = naive_lengths(subject);
    const std::optional<placement::EveryPlay> every = placement::test_mirror(subject.game, subject.strategy);
    const placement::SharedSubject about = shared(subject);
    for (const SharedClaim& claim :
         {placement::never_loses(about), placement::never_draws(about), placement::wins_by_move(about, 5)}) {
      const auto is_accepted = [&](const char* body) {
        return check_text(certificate(subject, claim, {Verdict::holds, short_body(body)})).exit == 0;
      };
      const bool passes = is_accepted("mirror\n");
      if (passes || is_accepted("no-draws\n")) REQUIRE(breaking(lengths, *claim).empty());
      if (claim->name() != "never-loses") continue;
      CHECK(passes == (every && every->fate != Fate::loses));
      ++seen[passes];
    }
  }
  CHECK(std::min(seen[false], seen[true]) >= 25);
}
