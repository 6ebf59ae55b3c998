// The recipes in examples/ pass only when they have proved something.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// A paper's repository in which `make` has passed, with one more statement, about a game in a file.
struct Repository : Sandbox {
  Repository() {
    write("game.txt", "a b\nc d\n");
    write("pairs.toml", "title = 'Two pairs'\ngame = 'game.txt'\nclaims.breaker-wins = true\n");
    write("pyproject.toml", "[project]\nname = 'paper'\n");
    ok("cp -r \"$SOURCE/examples/.\" . && make && test -s results.xml && grep -q 'Two pairs' report.html");
  }

  void expect_failure(const std::string& change, const std::string& counterexample = "") const {
    INFO(change);
    ok(change);
    for (int again = 0; again < 2; ++again) CHECK(run("make").exit != 0);
    CHECK(fs::exists(path("report.html")) == !counterexample.empty());
    if (!counterexample.empty()) CHECK_THAT(read("report.html"), has(counterexample));
    CHECK(run("test ! -e results.xml || grep -qE '<(error|failure)' results.xml").exit == 0);
  }
};

const std::string spread = "HOME=$PWD \"$SOURCE/examples/spread.sh\" ";

}  // namespace

TEST_CASE("The Makefile for authors fails on a false claim, a changed game, a broken file and no file") {
  Repository().expect_failure("sed -i 's/never-draws = false/never-draws = true/' strategy.toml",
                              "nobody has won");
  Repository().expect_failure("echo 'a c' >> game.txt", "Maker (X) can complete a line");
  Repository().expect_failure("echo 'nothing of the kind' > pairs.toml");
  Repository().expect_failure("rm pairs.toml strategy.toml");
}

TEST_CASE("The Makefile for authors forgets a statement that is deleted") {
  const Repository box;
  box.ok("rm pairs.toml && make");
  CHECK_THAT(box.read("report.html"), !has("Two pairs"));
  CHECK_FALSE(fs::exists(box.path("evidence/pairs")));
  box.ok("pairproof-check evidence/.pairproof-set-aside/deleted.*/pairs");
}

TEST_CASE("The Makefile for authors leaves the user's files and folders alone") {
  const Repository box;
  box.write("evidence/figures/board.svg", "<svg/>");
  box.write("report.html", "<p>We used pairproof.</p>");
  box.write("results.xml", "<tool>pairproof</tool>");
  CHECK(box.run("make").exit != 0);
  CHECK(box.read("evidence/figures/board.svg") == "<svg/>");
  CHECK(box.read("report.html") == "<p>We used pairproof.</p>");
  CHECK(box.read("results.xml") == "<tool>pairproof</tool>");
}

TEST_CASE("GNU parallel spreads the steps, and the merged folder verifies") {
  const Sandbox box;
  CHECK_THAT(box.ok(spread + "\"$SOURCE/proofs/quarto-cases.toml\" e -j 2"),
             has("proved analysis") && has("s VERIFIED"));
}

TEST_CASE("spread.sh does not verify earlier evidence for a false claim, a broken file or no file") {
  const Sandbox box;
  for (const std::string change :
       {"sed -i s/14/12/ paper.toml", "sed -i s/never-loses/never-looses/ paper.toml", "rm paper.toml"}) {
    INFO(change);
    box.ok(fmt::format("cp \"$SOURCE/proofs/quarto-main.toml\" paper.toml && {}paper.toml e -j 2 && {}", spread,
                       change));
    const Outcome outcome = box.run(spread + "paper.toml e -j 2");
    CHECK(outcome.exit != 0);
    CHECK_THAT(outcome.out, !has("s VERIFIED"));
  }
}

TEST_CASE("spread.sh exits as prove does, however many jobs fail") {
  const Sandbox box;
  for (const auto& [statement, exit] :
       {std::pair{"game = '3,3,3'\n[claims]\ndrawn = false\nbreaker-wins = true\nhas-pairing = true\n", 1},
        {"game = 'plane k=3'\nclaims.drawn = true\n", 3},
        {"game = '3,3,3'\nsplit.plays = ['r2c2 r1c2']\nclaims.drawn = true\n", 3},
        {"game = '3,3,3'\nclaims.drwan = true\n", 2}}) {
    box.write("paper.toml", statement);
    CHECK(box.run(spread + "paper.toml e -j 2").exit == exit);
  }
}
