// pairproof play on evidence folders.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// The moves that `play --json` prints when it is given this input.
Json played(const Sandbox& box, const std::string& input, const std::string& options) {
  box.write("input", input);
  return Json::parse(box.ok("pairproof play --json " + options + " < input")).at("play");
}

const std::string all_nine = "r1c1\nr1c2\nr1c3\nr2c1\nr2c2\nr2c3\nr3c1\nr3c2\nr3c3\n";

}  // namespace

TEST_CASE("find names its first move and the command that plays its strategy") {
  const Sandbox box;
  CHECK_THAT(box.ok("pairproof find --game 3,3,3"), has("X opens with r") && has("With -o DIR"));
  CHECK_THAT(box.ok("pairproof find --game 3,3,3 -o 'my games'"), has("pairproof play 'my games/find'\n"));
  const std::string first =
      Json::parse(box.ok("pairproof find --game 3,3,3 -o e --json")).at("first-move").get<std::string>();
  for (const char* path :
       {"e", "e/find", "e/find/find.toml", "e/find/statement.txt", "e/find/breaker-wins.cert"}) {
    INFO(path);
    const Json opening = played(box, "", path);
    REQUIRE(opening.size() == 1);
    CHECK(opening[0].at("cell") == first);
  }
}

TEST_CASE("With --json the end of the game prints the moves, which the same input repeats") {
  const Sandbox box;
  box.ok("pairproof find --ordinary --game 3,3,3 -o e");
  const Json play = played(box, all_nine + "undo\n", "e");
  CHECK(play.size() >= 6);
  CHECK(play.at(0).at("cell") == "r1c1");
  CHECK(played(box, "hint\nr3c3\nundo\nnonsense\n" + all_nine, "e") == play);
  CHECK(played(box, "r1c1\nquit\nr3c3\n", "e").size() == 2);
  CHECK(played(box, "", "e").empty());
}

TEST_CASE("Every family's strategies can be played from a folder, with --json") {
  const Sandbox box;
  const Json quarto = played(box, "abcd r1c1\n", "\"$SOURCE/certificates/quarto-main\"");
  CHECK(one_line(json_text(quarto.at(1))) == R"({ "cell": "r1c4", "piece": "abcd'" })");
  CHECK(played(box, "r1c1\n", "\"$SOURCE/certificates/tictactoe-4x4\"").size() == 2);
  box.ok("pairproof audit --game 'cram 2x3' --cells half-turn --opening 'r1c2 r2c2' -o cram");
  CHECK(played(box, "", "cram").at(0).at("cells").size() == 2);
  box.write("pairs.toml", "game = '5,5,5'\nclaims.has-pairing = true");
  box.write("bricks.toml", "game = 'plane shape=XX/XX'\nclaims.breaker-wins = true");
  box.write("window.toml", "game = 'plane k=3'\nclaims.breaker-wins = false");
  box.ok(
      "pairproof prove pairs.toml bricks.toml window.toml \"$SOURCE/proofs/classics/nine-by-blocks.toml\" -o "
      "e");
  for (const char* folder : {"e/pairs", "e/bricks", "e/nine-by-blocks"})
    CHECK(played(box, "r2c2\n", folder).size() == 2);
  CHECK_THAT(box.ok("printf '" + all_nine + "' | pairproof play e/window"),
             has("window") && has("X wins on move"));
}

TEST_CASE("A draw that needs both strategies can be played from either side") {
  const Sandbox box;
  box.write("g.pg", "#positions\na b c d\n#blackwins\na b\n#whitewins\nc d\n");
  box.write("t.toml", "game = 'g.pg'\nclaims.drawn = true");
  box.ok("pairproof prove t.toml -o e");
  CHECK_THAT(box.run("pairproof play e").err, has("--claim drawn --as O"));
  CHECK(played(box, "a\n", "e").at(1).at("cell") == "b");
  CHECK_THAT(box.ok("printf 'c\\nd\\na\\nb\\n' | pairproof play e --as o"),
             has("You are O, and X moves first") && has("a draw"));
}

TEST_CASE("A cell whose name is a command is a move") {
  const Sandbox box;
  box.write("g.txt", "{p q}\n{undo r}\n");
  box.ok("pairproof find --game g.txt -o e");
  CHECK(played(box, "q\nundo\n", "e").size() == 4);
  CHECK(played(box, "q\nUNDO\n", "e").empty());
}

TEST_CASE("play checks the evidence first, and does not guess which is meant") {
  const Sandbox box;
  box.ok("pairproof find --game 3,3,3 -o e/one && pairproof find --game 4,4,4 -o e/two && mkdir empty");
  expect_refusal(box.run("pairproof play e"), 2, "name one of them:\n  e/one/find\n  e/two/find");
  expect_refusal(box.run("pairproof play empty"), 2, "there is no evidence here");
  expect_refusal(box.run("pairproof play e/one --as X"), 2, "no strategy against X");
  expect_refusal(box.run("pairproof play e/one --claim has-pairing"), 2, "holds no strategy");
  expect_refusal(box.run("pairproof play e/one --claim drawn"), 2, "no claim or step is called");
  box.ok("sed -i 's/k=3/k=2/' e/one/find/find.toml");
  expect_refusal(box.run("pairproof play e/one/find/find.toml"), 2, "about something else");
  box.ok("sed -i '/^start/d' e/one/find/breaker-wins.cert");
  const Outcome forged = box.run("pairproof play e/one --json");
  expect_refusal(forged, 4, "the checker rejects the evidence");
  CHECK(Json::parse(forged.out).contains("error"));
}
