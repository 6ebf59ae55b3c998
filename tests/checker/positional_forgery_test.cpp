// Forged pairings, counts, diagrams and strategies.
#include "tests/support/forgery.hpp"

using namespace testing;

namespace {

std::string of(const std::string& game, const std::string& claim, const std::string& verdict,
               const std::string& body) {
  return "pairproof certificate 1\ngame sets\n" + game + "claim " + claim + " true\nverdict " + verdict + "\n" +
         body + "end\n";
}

}  // namespace

TEST_CASE("Forged pairings and counts are refused", "[checks]") {
  const std::string game = "cells a b c d e\nline a b c\nline c d e\nmaker e\n";
  const std::string pairs = of(game, "has-pairing", "holds", "pairs a b / c d\n");
  const std::string count = committed("tictactoe-4x4/has-pairing");
  const std::string shared =
      of("cells a b c d\nline a b c\nline a b d\nline a b\n", "has-pairing", "fails",
         "supply 1 a\nsupply 1 b\nsupply 1 c\nsupply 1 d\ndemand 2 a b c\ndemand 2 a b d\ndemand 2 a b\n");
  REQUIRE(check_text(pairs).exit == 0);
  expect_refusals({
      {"overlapping pairs", edit(pairs, "pairs a b", "pairs a c"), "c has a stone, or is in two pairs"},
      {"a pair on an occupied cell", edit(pairs, "/ c d", "/ d e"), "e has a stone"},
      {"an open line", edit(pairs, " / c d", ""), "no pair of free cells is inside the line c d e"},
      {"lines that share a pair, counted apart", shared, ":14: a and b would serve more than they supply"},
      {"a line counted twice", edit(count, "end\n", line_with(count, "demand") + "end\n"), "listed twice"},
      {"enough supply", edit(count, "supply 1", "supply 5"), "demand 20 and the cells supply 20"},
      {"a weight that could overflow", edit(count, "supply 1", "supply 18446744073709551615"),
       "a weight must be between"},
  });
}

TEST_CASE("Forged verdicts on diagrams are refused", "[checks]") {
  const std::string galvin = committed("tictactoe-4x4/blocks-every-line");
  const std::string missing =
      certificate(load("tests/controls/galvin-missing-opening.toml"), "blocks-every-line");
  const std::string drawn = committed("tictactoe-4x4/drawn");
  for (const std::string control : {"galvin-missing-opening", "galvin-open-line", "full-board"}) {
    const std::string failed = certificate(load("tests/controls/" + control + ".toml"), "blocks-every-line");
    expect_refusals(
        {{control,
          with_body(failed, "holds", body_of(galvin).substr(0, control == "full-board" ? 9 : galvin.size())),
          "do not answer the start"}});
  }
  expect_refusals({
      {"sound diagrams said to fail", with_body(galvin, "fails", "opening r1c2\n"), "do answer the start"},
      {"an opening that a symmetry answers", with_body(missing, "fails", "opening r4c4\n"),
       "do answer this opening"},
      {"diagrams said to refute drawn", edit(drawn, "verdict holds", "verdict fails"), "found 'answered'"},
      {"the symmetries left out", with_body(galvin, "holds", "answered\n"),
       "do not answer the start, under these symmetries"},
      {"a false symmetry",
       edit(galvin, "answered\n",
            "answered\nsymmetry r1c2 r1c1 r1c3 r1c4 r2c1 r2c2 r2c3 r2c4 r3c1 r3c2 r3c3 r3c4 r4c1 r4c2 r4c3 "
            "r4c4\n"),
       "false symmetry"},
      {"the symmetries left to the checker", with_body(galvin, "holds", "diagrams\n"), "a rule that is retired",
       2},
      {"drawn on a torus", edit(drawn, "k=4", "k=4 torus"), "false symmetry"},
  });
}

TEST_CASE("Forged strategies for Breaker are refused", "[checks]") {
  const std::string game = "cells a b c d\nline a b c\nline b c d\nline a c d\n";
  const std::string tree = of(game, "breaker-wins", "holds",
                              "node 1 XXOX\npairs\nnode 2 ..XO\npairs a b\nnode 3 ....\nanswer 1 to a b "
                              "d\nmove c\nanswer 2 to c\nmove d\nstart 3\n");
  const std::string weighed = of(game, "breaker-wins", "holds", "node 1 potential\nstart 1\n");
  const std::string partial = of("cells a b c d\nline a b\nline c d\n", "breaker-wins", "holds",
                                 "node 1 OO..\npairs c d\nnode 2 ....\npairs a b\nthen 1\nstart 2\n");
  for (const std::string& text : {tree, weighed, partial}) REQUIRE(check_text(text).exit == 0);
  const auto with_symmetry = [&](const std::string& map) {
    return edit(tree, "node 1", "symmetry " + map + "\nnode 1");
  };
  expect_refusals({
      {"a missing opening",
       edit(edit(tree, "answer 2 to c\nmove d\n", ""), "node 2 ..XO\npairs a b", "node 2 XXOX\npairs"),
       "no answer to c"},
      {"a leaf of another position", edit(tree, "answer 2 to c", "answer 1 to c"),
       "belongs to another position"},
      {"a leaf with too few X", edit(tree, "node 2 ..XO", "node 2 ...O"), "belongs to another position"},
      {"a reply on the opening", edit(tree, "to a b d", "to a b c d"), "c is not free"},
      {"an answer to nothing", edit(tree, "to a b d", "to"), "expected 'to'"},
      {"a link of three numbers", edit(tree, "start 3", "start 3 1 1"), "the number of a node"},
      {"a circle", edit(tree, "answer 1 to", "answer 3 to"), "not defined above"},
      {"a false symmetry", with_symmetry("a b d c"), "false symmetry"},
      {"a wrong number", edit(tree, "node 2", "node 5"), "expected node 2"},
      {"a short position", edit(tree, "XXOX", "XXO"), "for each cell"},
      {"a line without a pair", edit(tree, "pairs a b", "pairs"),
       "no pair or set of free cells is inside the line a b c"},
      {"a line that X owns", with_body(tree, "holds", "node 1 XXXX\nstart 1\n"), "the game is over"},
      {"a potential of one half", edit(weighed, "claim", "maker b\nclaim"), "not below one half"},
      {"a potential under a position", edit(weighed, "1 potential", "1 ....\npotential 412316860416"),
       "a rule that is retired", 2},
      {"a paired cell used again", edit(partial, "line c d", "line a c d\nline a c"),
       "belongs to another position"},
  });
}

TEST_CASE("Forged strategies for Maker are refused", "[checks]") {
  const std::string game = "cells a b c\nline a b\nline a c\n";
  const std::string good =
      of(game, "breaker-wins", "fails",
         "node 1 X.O\nmove b\nnode 2 XO.\nmove c\nnode 3 ...\nmove a\nanswer 1 to c\nanswer 2 to b\nstart 3\n");
  CHECK_THAT(check_text(good).out, has("may be no win in the ordinary game, where O's lines count too"));
  expect_refusals({
      {"no reply", edit(good, "answer 1 to c\nanswer 2 to b\n", ""), "no answer to b"},
      {"a cell that O has taken", edit(good, "answer 2 to b", "answer 1 to b"), "belongs to another position"},
      {"a stone that X has not played", with_body(good, "fails", "node 1 X.O\nmove b\nstart 1\n"),
       "belongs to another position"},
      {"a win without a line", with_body(good, "fails", "node 1 O..\nmove b\nstart 1\n"), "X has no live line"},
      {"Breaker's first move skipped", edit(good, "claim", "first breaker\nclaim"), "on lines of their own"},
  });
}
