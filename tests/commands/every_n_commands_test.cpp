// Theorems for every n, and mirror strategies on large boards, as a user meets them.
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

std::string find_for(const Sandbox& box, const std::string& game, const std::string& values,
                     const std::string& more = "") {
  return one_line(box.ok(fmt::format("pairproof find --game '{}' --n '{}' {}", game, values, more)));
}

Outcome audit_of(const Sandbox& box, const std::string& game, const std::string& values,
                 const std::string& strategy) {
  return box.run(fmt::format("pairproof audit --json -o e --game '{}' --n '{}' {}", game, values, strategy));
}

}  // namespace

TEST_CASE("find states a theorem with its exceptions, and its statement file proves it again") {
  const Sandbox box;
  CHECK_THAT(find_for(box, "domination on P3xPn", "1, 2, ...", "-o e"),
             has("depends-on-n: Dominator wins for every n ≥ 2, and Staller for n = 1.") &&
                 has("r1 1 1 1' 1' ... 1' 1'"));
  CHECK_THAT(box.read("e/find/find.toml"), has("except = \"1\""));
  CHECK(fs::file_size(box.path("e/find/breaker-wins.cert")) < 5000);
  box.ok(
      "pairproof-check e && pairproof prove e/find/find.toml -o again && cmp e/find/breaker-wins.cert "
      "again/find/breaker-wins.cert");
  const auto json = nlohmann::json::parse(find_for(box, "domination on Pn", "1,2,…", "--json"));
  CHECK(json.at("theorem") == "Dominator wins for every even n, and Staller for every odd n.");
  CHECK(json.at("cases").at(1) == nlohmann::json{{"n", "1, 3, ..."}, {"verdict", "maker-wins"}});
  CHECK_THAT(find_for(box, "cram 4xn", "1, 2, ..."),
             has("the first player wins for every odd n, and the second player for every even n."));
  CHECK_THAT(find_for(box, "tictactoe 1xn shape=X..........X", "1, 2, ..."),
             has("Maker wins for every n ≥ 23, and Breaker for n = 1 to 22."));
  CHECK_THAT(find_for(box, "tictactoe 3xn k=4", "1, 2, ...", "--ordinary"),
             has("first-cannot-win: O stops X in the ordinary game for every n."));
  CHECK(box.run("pairproof find --game 'domination on Pn' --n '2, 3, ...' --expect breaker-wins").exit == 1);
}

TEST_CASE("A false family is refuted at its least board, also when its evidence is used again") {
  const Sandbox box;
  box.write("late.toml",
            "game = 'tictactoe 1xn shape=X..........X'\nn = '2, 3, ...'\nclaims.breaker-wins = true\n");
  for (int run = 0; run < 2; ++run) {
    const Outcome outcome = box.run("pairproof prove late.toml -o e --json");
    CHECK(outcome.exit == 1);
    CHECK(nlohmann::json::parse(outcome.out).at("results").at(0).at("n") == 23);
  }
  CHECK_THAT(one_line(box.ok("pairproof-check --allow-refuted e")),
             has("it is false for n = 23, and for no smaller board"));
  box.ok(
      "sed -i 's/2, 3, /23, 24, /; s/true/false/' late.toml && pairproof prove late.toml -o e && "
      "pairproof-check e");
}

TEST_CASE("Without a proof the claim is unknown, and says how far it holds") {
  const Sandbox box;
  box.write("snort.toml", "game = 'snort on Cn'\nn = '3, 5, ...'\nclaims.first-player-wins = true\n");
  const Outcome outcome = box.run("pairproof prove snort.toml -o e --json --timeout 3");
  CHECK(outcome.exit == 3);
  const auto result = nlohmann::json::parse(outcome.out).at("results").at(0);
  CHECK(result.at("status") == "unknown");
  CHECK(result.at("holds-up-to") >= 7);
  CHECK_THAT(result.at("remark"), has("the claim holds up to n = " + result.at("holds-up-to").dump()));
  CHECK(box.run("pairproof-check e").exit == 1);
  const Outcome found = box.run("pairproof find --game 'node-kayles on Pn' --n '1, 2, ...' --timeout 3 -q");
  CHECK(found.exit == 3);
  CHECK_THAT(one_line(found.out), has("every odd n") && has("It is open for every even n ≥"));
}

TEST_CASE("A theorem is kept though the check of single boards outlasts the time") {
  const Sandbox box;
  // The checker of this copy never finishes a certificate that has the board of 21 cells.
  box.write("pairproof-check",
            "#!/bin/sh\ngrep -qs -- '-for 21$' \"$1\"/*.cert && exec sleep 100\nexec \"$BIN/pairproof-check\" "
            "\"$@\"\n");
  box.ok("cp \"$BIN/pairproof\" . && chmod +x pairproof-check");
  const Outcome outcome = box.run("./pairproof find --game 'cram 1xn' --n '1, 2, ...' --timeout 3 -o e -q");
  CHECK(outcome.exit == 3);
  CHECK_THAT(one_line(outcome.out), has("every even n") && has("It is open for every odd n ≥"));
  box.ok("pairproof-check e");
}

TEST_CASE("Long single boards, far stones and files of rules have theorems too") {
  const Sandbox box;
  box.write("far.toml",
            "game = 'domination on Pn'\nn = '2, 4, ...'\nexcept = 5001\nclaims.breaker-wins = true\n");
  box.ok("pairproof prove far.toml");
  CHECK_THAT(find_for(box, "domination on Pn", "100000, ..."), has("Staller for every odd n ≥ 100001"));
  CHECK_THAT(find_for(box, "domination on Pn", "100, ...", "--maker '79 80 81'"),
             has("Staller wins for every n ≥ 100"));
  box.write("rules.toml", "board = 'domination on Cn'\nforbid = 'opposing'\nstuck = 'loses'\n");
  CHECK(audit_of(box, "rules.toml", "6, 8, ...", "--cells half-turn").exit == 0);
  CHECK_THAT(box.read("e/audit/statement.txt"), has("axes keep shift"));
  CHECK_THAT(box.run("pairproof find --game rules.toml").err, has("rules.toml:1: this board has an n"));
  CHECK_THAT(box.run("pairproof find --game rules.toml --n 4..6").err, has("a file of rules makes no table"));
}

TEST_CASE("The statement file of an audit that fails at once proves the same") {
  const Sandbox box;
  CHECK(
      nlohmann::json::parse(audit_of(box, "domination on Pn", "4, 8, ...", "--block 'a b b a'").out).at("n") ==
      4);
  box.ok("pairproof prove e/audit/audit.toml -o again && cmp e/audit/statement.txt again/audit/statement.txt");
}

TEST_CASE("Caps and a block are audited, however they are typed") {
  const Sandbox box;
  const std::string statement = [&] {
    CHECK(audit_of(box, "domination on P2xPn", "1, 3, ...", "--left 'a / a' --block 'b b / c c'").exit == 0);
    return box.read("e/audit/statement.txt");
  }();
  box.ok("pairproof prove e/audit/audit.toml -o again && cmp e/audit/statement.txt again/audit/statement.txt");
  for (const char* strategy :
       {"--left 'r1c1 r2c1' --block 'r1c1 r1c2 / r2c1 r2c2'", "--left '{a1, a2}' --block '{a1, b1} / {a2, b2}'",
        R"(--left '1 \\ 1' --block '1 & 1 \\ 2 & 2' --right '' --widths 1,2,0)"}) {
    INFO(strategy);
    CHECK(audit_of(box, "domination on P2xPn", "1, 3, ...", strategy).exit == 0);
    CHECK(box.read("e/audit/statement.txt") == statement);
  }
  CHECK(audit_of(box, "domination on PnxP2", "1, 3, ...", "--left 'a a' --block 'b c / b c'").exit == 0);
  const auto failing = nlohmann::json::parse(
      audit_of(box, "tictactoe 1xn k=4", "6, 10, ...", "--left . --block '. a a .' --right .").out);
  CHECK(failing.at("verdict") == "fails");
  CHECK(failing.at("n") == 10);
  CHECK(nlohmann::json::parse(audit_of(box, "cram 4xn", "2, 3, ...", "--cells half-turn").out).at("n") == 3);
  CHECK(nlohmann::json::parse(audit_of(box, "cram 4xn", "3, 5, ...", "--cells half-turn --opening center").out)
            .at("verdict") == "never-loses");
}

TEST_CASE("What is no family, or does not fit one, is bad input that names the cause") {
  const Sandbox box;
  const std::string known = "These families work: k in a row or a shape";
  const std::string paths = "game = 'domination on Pn'\nn = '2, 4, ...'\n";
  const std::string wins = "claims.breaker-wins = true\n";
  const std::vector<std::pair<std::string, std::string>> files{
      {"game = 'hex nxn'\nn = '2, 3, ...'\n" + wins, known},
      {"game = 'build K3 on Kn'\nn = '5, 6, ...'\n" + wins, known},
      {"game = 'tictactoe nxn k=5'\nn = '5, 6, ...'\n" + wins, "may grow in only one direction"},
      {"game = 'tictactoe 3xn k=n'\nn = '5, 6, ...'\n" + wins, "its lines grow too"},
      {"game = 'misere 3xn k=3'\nn = '3, 4, ...'\nclaims.drawn = true\n", "a line ends this game"},
      {"game = 'domination on P4'\nn = '2, 4, ...'\n" + wins, "has no n to take these values"},
      {"game = 'domination on Cn'\nn = '2, 4, ...'\n" + wins, "with n = 2, a cycle has at least 3 vertices"},
      {"game = 'cram 4xn'\nn = '2, 3, ...'\nstrategy = { cells = 'half-turn', opening = 'centre' "
       "}\nclaims.never-loses = true\n",
       "with n = 2"},
      {"game = 'cram 4xn'\nn = '2, 4, ...'\nstrategy.cells = 'half-turn'\nclaims.wins-by-move = 9\n",
       "wins-by-move is about one board"},
      {"game = 'domination on Pn'\nn = '1, 3-'\n" + wins, R"(write "1, 3, ..." for equal steps)"},
      {"game = 'domination on Pn'\nn = '>= 2, 4'\n" + wins, "has two readings"},
      {paths + "except = '2, 3, ...'\n" + wins, "except has every value of n"},
      {paths + "maker = '3'\n" + wins, "3"},
      {paths + "bias = '1:2'\n" + wins, "bias is not for every n"},
      {paths + "claims.fewest-stones = 3\n", "fewest-stones is not for every n"},
      {paths + "claims.blocks-every-line = true\n", "needs a block under [strategy]"},
      {paths + "strategy.sets = ['1 2']\n" + wins, "give the block that repeats"},
      {paths + "strategy.block = 'a a .'\n" + wins, "make no board with n = 2"},
      {paths + "strategy.block = 'a a / b b'\n" + wins, "a grid with 1 row"},
      {paths + "strategy.block = 'a b'\n" + wins, "\"a\""},
      {paths + "strategy = { block = 'a a', widths = [0, 3, 0] }\n" + wins, "has the width 2, not 3"},
      {"game = 'domination on P2xPn'\nn = '2, 4, ...'\nstrategy.block = 'a1 b1 / a1 b1'\n" + wins,
       "may be a grid of labels, or sets of cells"},
      {"game = 'domination on P4'\nstrategy.block = 'a a'\n" + wins, "block is for every n"}};
  for (const auto& [text, cause] : files) {
    INFO(text);
    box.write("bad.toml", text);
    const Outcome outcome = box.run("pairproof prove bad.toml -o e");
    CHECK(outcome.exit == 2);
    CHECK_THAT(one_line(outcome.err), has("bad.toml:") && has(cause));
  }
  CHECK_FALSE(fs::exists(box.path("e/bad")));
}

TEST_CASE("The report draws a theorem with dots, and play takes one of its boards") {
  const Sandbox box;
  box.ok(
      "for name in domination-paths domination-grid-3 cram-odd; do pairproof prove "
      "\"$SOURCE/proofs/families/$name.toml\" -o e; done");
  box.ok("pairproof report e -o page.html && pairproof report e -o page.tex");
  CHECK_THAT(box.read("page.html"), has("Dominator wins for every even n, and Staller for every odd n.") &&
                                        has(">...<") && has("between the caps"));
  CHECK_THAT(box.ok("echo r2c100 | pairproof play e/domination-grid-3 --n 101"), has("P101"));
  CHECK_THAT(
      box.ok("printf '1\\n3\\n' | pairproof play e/domination-paths --n 7 --json 2>/dev/null | tr -d ' \\n'"),
      has(R"([{"cell":"2"},{"cell":"1"},{"cell":"4"})"));
  CHECK_THAT(box.ok("echo 'r1c1 r1c2' | pairproof play e/cram-odd --n 15 --m 10"), has("r10c14 r10c15"));
  CHECK_THAT(box.run("pairproof play e/domination-paths").err, has("--n: this is about many boards"));
  CHECK_THAT(box.run("pairproof play e/domination-grid-3 --n 1").err, has("says nothing of this board"));
}

TEST_CASE("A mirror strategy needs no tree on a large board, and a small one keeps its figures") {
  const Sandbox box;
  const auto audit = [&](const std::string& game) {
    return nlohmann::json::parse(box.ok("pairproof audit --json -o e --cells half-turn --game '" + game + "'"));
  };
  CHECK(audit("cram 8x8").at("verdict") == "always-wins");
  CHECK(audit("cram 40x60").at("wins-by-move") == 1200);
  CHECK(fs::file_size(box.path("e/audit/never-loses.cert")) < 100'000);
  const auto broken = audit("cram 40x61");
  CHECK(broken.at("verdict") == "loses");
  CHECK(broken.at("play").size() == 1);
  CHECK(audit("notakto 9x9").at("verdict") == "loses");
  const auto small = audit("cram 4x4");
  CHECK(small.at("wins-by-move") == 8);
  CHECK(small.at("win-rate") == "1/1");
  CHECK_THAT(box.ok("pairproof find --game 'cram 20x21' -q"), has("first-wins"));
}
