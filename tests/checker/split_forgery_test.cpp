// A split proves its claim only if the cover holds and every subgame is won.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// X wins 3 in a row on 3x3 as Maker, from the centre.
std::string sample_of_split(const std::string& name) {
  return contents(upgraded_sample("2/split/" + name + ".cert"));
}

std::string listed_cover(const std::string& rules, const std::string& split, const std::string& body) {
  return "pairproof certificate 2\ngame sets\ncells a b c d\n" + rules + "split " + split +
         "cover\nverdict holds\n" + body + "end\n";
}

struct SplitFolder : Sandbox {
  explicit SplitFolder(const std::string& toml) {
    const Statement statement = parse(toml);
    write("e/statement.txt", statement_text(statement));
    for (const SharedClaim& part : statement.claims)
      write("e/" + part->name() + ".cert", certificate(statement, part->name()));
  }

  [[nodiscard]] Outcome checked(std::vector<std::string> flags = {}) const {
    flags.push_back(path("e"));
    return check(flags);
  }
};

}  // namespace

TEST_CASE("Neither a cover nor a subgame alone speaks of the claim that is split") {
  const Outcome cover = check_text(sample_of_split("cover"));
  CHECK(cover.exit == 0);
  CHECK_THAT(cover.out, has("Subgame after-r2c2-r1c1: the rest of the game after X on r2c2 and O on r1c1") &&
                            has("proved cover: if, in each of the 2 subgames, X can force a line") &&
                            has("does not say who wins") && !has("breaker-wins") && !has("proved after") &&
                            !has("Claim after"));
  const Outcome subgame = check_text(sample_of_split("after-r2c2-r1c1"));
  CHECK(subgame.exit == 0);
  CHECK_THAT(subgame.out, has("proved after-r2c2-r1c1: after X on r2c2 and O on r1c1, with X to move, X can") &&
                              !has("breaker-wins"));
}

TEST_CASE("Forged covers and subgames are refused", "[checks]") {
  const std::string cover = sample_of_split("cover");
  const std::string subgame = sample_of_split("after-r2c2-r1c1");
  const std::string line = line_with(subgame, "subgame ");
  expect_refusals({
      {"a subgame too few", edit(cover, line, ""), "test.cert:"},
      {"a move left out", edit(cover, "answer 1 to r1c1\n", ""), "no answer to r1c1"},
      {"the subgame of another move", edit(cover, "answer 1 to r1c1", "answer 2 to r1c1"), "another position"},
      {"a false symmetry",
       edit_line(cover, "symmetry ", "symmetry r1c2 r1c1 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3\n"),
       "it maps a line to no line"},
      {"a subgame for the start", with_body(cover, "holds", "start 1\n"), "another position"},
      {"forks", with_body(cover, "holds", "fork r2c2\n"), "pairproof upgrade", 2},
      {"a cover that fails", edit(cover, "verdict holds", "verdict fails"),
       "no evidence shows that a cover fails"},
      {"the other winner", edit(cover, "breaker-wins false", "breaker-wins true"),
       "must follow a move of the loser"},
      {"a cover as the whole claim", edit(cover, "split ", "claim breaker-wins false\nsplit "),
       "one claim and no more"},
      {"two subgames at once", edit(subgame, line, line + "subgame after-more r2c2 r1c2\n"),
       "one claim and no more"},
      {"a cell taken twice", edit(subgame, " r2c2 r1c1\n", " r2c2 r2c2\n"), "r2c2 is no legal move"},
      {"no moves", edit(subgame, " r2c2 r1c1\n", "\n"), "must follow a move of the loser"},
      {"another position", edit(subgame, " r2c2 r1c1\n", " r1c2 r2c2\n"), "test.cert:"},
      {"the other verdict", edit(subgame, "verdict holds", "verdict fails"), "test.cert:"},
      {"a name that is a path", edit(subgame, "after-r2c2-r1c1", "after-/x"), "without a slash"},
      {"the name of a claim", edit(subgame, "after-r2c2-r1c1", "breaker-wins"), "must be called after-NAME"},
      {"another kind of claim", edit(subgame, "split breaker-wins", "split has-pairing"), "can be split"},
      {"too many subgames", edit(cover, line, repeated(10'001, "subgame after-", " r2c2 r1c1\n")),
       "limit of 10000 subgames", 3},
  });
}

TEST_CASE("A split of the ordinary game keeps to its rules", "[checks]") {
  const std::string lines = "line a b\nline c d\n";
  const std::string claim = "first-player-wins false\nsubgame after-a a\n";
  const std::string images =
      "symmetry b a c d\nsymmetry c d a b\nsymmetry d c b a\nstart\nanswer 1 to a\nanswer 1 1 to b\nanswer 1 2 "
      "to c\nanswer 1 3 to d\n";
  const std::string only_a = "start\nanswer 1 to a\n";
  REQUIRE(check_text(listed_cover(lines, claim, images)).exit == 0);
  REQUIRE(check_text(listed_cover(lines + "openings a\n", claim, only_a)).exit == 0);
  expect_refusals({
      {"a symmetry of X's lines only", listed_cover(lines + "o-line a c\n", claim, images),
       "a line of O's to none"},
      {"a move that is no opening", listed_cover(lines + "openings b\n", claim, images), "a is no legal move"},
      {"an opening that is left out", listed_cover(lines + "openings a c\n", claim, only_a), "no answer to c"},
      {"a subgame in which O is to move, for the start", listed_cover(lines, claim, "start 1\n"),
       "O is to move in that subgame"},
      {"the same for the rest of a Sum", listed_cover(lines, claim, "node 2 ....\npairs\nthen 1\nstart 2\n"),
       "O is to move in that subgame"},
      {"a reply before O's subgame", listed_cover(lines + "openings a\n", claim, only_a + "move c\n"),
       "found 'move'"},
      {"a move after O has won",
       listed_cover(lines + "o-line b\n", claim + "subgame after-more a b c\n", images), "c is no legal move"},
      {"a move after X has won", listed_cover(lines + "line a\n", claim + "subgame after-more a b c\n", images),
       "b is no legal move"},
      {"a move past the limit", listed_cover(lines + "moves 2\n", claim + "subgame after-more a b c\n", images),
       "b is no legal move"},
      {"drawn without strategy stealing",
       listed_cover(lines + "o-line b\n", "drawn true\nsubgame after-a a\n", images), "can be split"},
  });
}

TEST_CASE("A split claim has no verdict while any of its parts is missing or left out", "[checks]") {
  const SplitFolder box("game = '4,4,4'\nsplit = 1\nclaims.breaker-wins = true\n");
  CHECK_THAT(box.checked({"--require-proved"}).out, has("proved breaker-wins = true") && has("s VERIFIED"));
  for (const std::string name : {"cover", "after-r1c1", "after-r1c2"}) {
    CHECK_THAT(box.checked({"--claim", name}).out,
               has("NOT CHECKED breaker-wins") && !has("proved breaker-wins"));
    fs::rename(box.path("e/" + name + ".cert"), box.path("kept"));
    expect_refusal(box.checked(), 1, name + ".cert: is missing");
    CHECK_THAT(box.checked().out, !has("proved breaker-wins") && !has("REFUTED"));
    fs::rename(box.path("kept"), box.path("e/" + name + ".cert"));
  }
  box.write("e/after-r1c1.cert", box.read("e/after-r1c2.cert"));
  expect_refusal(box.checked(), 1, "of another statement");
  const std::string statement = box.read("e/statement.txt");
  box.write("e/statement.txt", edit(statement, "cover\n", ""));
  expect_refusal(box.checked(), 1, "expected 'cover'");
  box.write("e/statement.txt", edit(statement, "split ", "claim breaker-wins false\nsplit "));
  expect_refusal(box.checked(), 1, "breaker-wins is stated twice");
}

TEST_CASE("A lost subgame refutes the claim only if the loser can force it", "[checks]") {
  const SplitFolder forced("game = '3,3,3'\nsplit = 1\nclaims.breaker-wins = true\n");
  CHECK(forced.checked().exit == 0);
  CHECK_THAT(forced.checked().out, has("REFUTED breaker-wins = true: Maker (X) can complete a line"));

  // The game is drawn, but not by this reply.
  const SplitFolder blunder("game = '3,3,3'\nsplit.plays = ['r2c2 r1c2']\nclaims.drawn = true\n");
  for (const Outcome& outcome : {blunder.checked(), blunder.checked({"--claim", "drawn"})}) {
    expect_refusal(outcome, 1, "nothing decides drawn: its split fails at after-r2c2-r1c2-r1c1");
    CHECK_THAT(outcome.out,
               has("REFUTED after-r2c2-r1c2-r1c1") && !has("REFUTED drawn") && !has("proved drawn"));
  }
}
