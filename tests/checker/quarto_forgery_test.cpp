// Forged trees, plays, positions and steps.
#include "tests/support/forgery.hpp"

using namespace testing;

namespace {

const std::string mirror_rows =
    "symmetry cells r1c4 r1c3 r1c2 r1c1 r2c4 r2c3 r2c2 r2c1 r3c4 r3c3 r3c2 r3c1 r4c4 r4c3 r4c2 r4c1\n";
const std::string upside_down =
    "symmetry cells r4c1 r4c2 r4c3 r4c4 r3c1 r3c2 r3c3 r3c4 r2c1 r2c2 r2c3 r2c4 r1c1 r1c2 r1c3 r1c4\n";
const std::string transpose =
    "symmetry cells r1c1 r2c1 r3c1 r4c1 r1c2 r2c2 r3c2 r4c2 r1c3 r2c3 r3c3 r4c3 r1c4 r2c4 r3c4 r4c4\n";

std::string first_in_body(const std::string& certificate, const std::string& line) {
  return edit(certificate, "verdict holds\n", "verdict holds\n" + line);
}

std::string empty_tree_on_8x8() {
  const Statement statement = load("proofs/large/quarto-8x8.toml");
  return certificate(*statement.subject, statement.find("never-loses"), {Verdict::holds, short_body("")});
}

}  // namespace

TEST_CASE("Each file in tests/forgeries is refused for its defect", "[checks]") {
  const std::map<std::string, std::string> defects{
      {"missing-branch.cert", "missing branch: no answer to"},
      {"wrong-reply.cert", "move 2 is not the strategy's reply"},
      {"false-symmetry.cert", "false symmetry: it maps a line to no line"},
      {"declined-win.cert", "declines a win at move 6"},
      {"truncated-file.cert", "cut off in the middle of a line"},
      {"another-statements-certificate", "is of another statement"},
      {"swapped-formula", "is not one of the claim's formula"},
      {"proof-of-another-formula", "does not follow"}};
  for (const fs::directory_entry& entry : fs::directory_iterator(source_path("tests/forgeries"))) {
    INFO(entry.path());
    const Outcome outcome = check({entry.path()});
    expect_refusal(outcome, 1, defects.at(entry.path().filename()));
    CHECK(outcome.out.ends_with("s NOT VERIFIED\n"));
  }
}

TEST_CASE("Forged trees are refused", "[checks]") {
  const std::string tree = committed("quarto-appendix/never-loses");
  const std::string theorem = committed("quarto-main/wins-by-move");
  const std::string rate = committed("quarto-appendix/win-rate-at-least");
  const Statement loser = load("tests/controls/appendix-squares.toml");
  const std::string lost =
      certificate(*loser.subject, loser.claims[0], finding_of(win_rate_at_least(shared(quarto_of(loser)), {})));
  REQUIRE(check_text(edit(rate, "9999/10000", "564469/564480")).exit == 0);
  expect_refusals({
      {"no empty board", edit(tree, "at ........\n", ""), "the starting position is missing"},
      {"a position twice", edit(tree, "end\n", "at ........\nend\n"), "listed already"},
      {"an unreachable position", edit(tree, "end\n", "at 0123....\nend\n"), "no play reaches"},
      {"a short position", edit(tree, "at ........", "at ......."), "one character for each pair"},
      {"a piece twice", edit(tree, "end\n", "at 0f......\nend\n"), "unknown, or there twice"},
      {"a symmetry that breaks f", first_in_body(theorem, transpose), "does not commute with f"},
      {"a renaming that breaks theta", first_in_body(theorem, "symmetry traits d b c a\n"),
       "does not commute with theta"},
      {"a symmetry twice", first_in_body(theorem, mirror_rows + mirror_rows), "follows from those before"},
      {"no permutation", first_in_body(theorem, edit(mirror_rows, "r1c4", "r1c3")), "name each cell once"},
      {"an unknown trait", first_in_body(theorem, "symmetry traits a b c e\n"), "e is not a trait"},
      {"a trait twice", first_in_body(theorem, "symmetry traits a a c d\n"), "must name each trait once"},
      {"a loss in the tree", lost, "leads to a loss"},
      {"a loss, and a claim to win", edit(lost, "never-loses true", "wins-by-move 16"), "leads to a loss"},
      {"a draw in the tree", edit(tree, "never-loses", "never-draws"), "leads to a draw"},
      {"a draw, and a claim to win", edit(tree, "never-loses true", "wins-by-move 16"), "leads to a draw"},
      {"a late win", edit(theorem, "wins-by-move 14", "wins-by-move 13"), "a win only on move 14"},
      {"a rate just too high", edit(rate, "9999/10000", "5644690000000000001/5644800000000000000"),
       "exact rate is 564469/564480"},
      {"a rate called too high", edit(rate, "verdict holds", "verdict fails"), "exact rate is"},
      {"a tree on 64 cells", empty_tree_on_8x8(), "no trees above 16"},
  });
}

TEST_CASE("Forged plays are refused", "[checks]") {
  const std::string draw = committed("quarto-appendix/never-draws");
  const std::string play = line_with(draw, "play");
  const std::string loss = certificate(load("tests/controls/crossed-pieces.toml"), "never-loses");
  const std::string late = certificate(load("tests/controls/theorem-too-early.toml"), "wins-by-move");
  CHECK_THAT(check_text(loss).out, has("REFUTED never-loses = true: the first player can beat the strategy"));
  expect_refusals({
      {"an unfinished play", edit(draw, play, play.substr(0, play.rfind(" / ")) + "\n"),
       "stops before the strategy's reply"},
      {"a piece used twice", edit(draw, "play ", "play r4c4 abcd / "), "a filled cell or a used piece"},
      {"a draw called a loss", edit(draw, "never-draws", "never-loses"), "does not break the claim"},
      {"a loss called a draw", edit(loss, "never-loses", "never-draws"), "does not break the claim"},
      {"a win in time", edit(late, "wins-by-move 12", "wins-by-move 14"), "does not break the claim"},
      {"a move after the end",
       with_body(committed("quarto-main/never-loses"), "fails",
                 "play r1c1 abcd / r1c4 abcd' / r1c2 abc'd / r1c3 abc'd' / r2c1 a'bcd\n"),
       "was over after move 4"},
  });
}

TEST_CASE("Forged counterexamples to the induction are refused", "[checks]") {
  const std::string good = certificate(load("tests/controls/induction-fails.toml"), "safe-by-induction");
  const std::string safe = edit(committed("quarto-main/never-loses"), "never-loses", "safe-by-induction");
  const auto position = [&](const std::string& pieces) {
    return with_body(safe, "fails", "position " + pieces + "\ntake-back r1c1\n");
  };
  const std::string pair = "r1c1 abcd / r1c4 abcd'";
  REQUIRE(check_text(good).exit == 0);
  expect_refusals({
      {"a certificate that it holds", edit(good, "verdict fails", "verdict holds"), "only a formula"},
      {"not mirrored", position("r1c1 abcd / r1c2 abcd' / r1c3 abc'd"), "not mirrored"},
      {"won already", position(pair + " / r1c2 abc'd / r1c3 abc'd'"), "won already"},
      {"no winning move", position(pair), "has no winning move"},
      {"the mirrored threat remains", position(pair + " / r2c1 abc'd / r2c4 abc'd' / r3c1 ab'cd / r3c4 ab'cd'"),
       "still is a winning move"},
  });
}

TEST_CASE("Forged steps are refused", "[checks]") {
  const std::string cover = committed("quarto-cases/cover");
  const std::string one = committed("quarto-cases/case-1");
  const std::string four = committed("quarto-cases/case-4");
  const std::string wrong = certificate(load("tests/controls/cases-wrong-reason.toml"), "case-1");
  const std::string vacuous = certificate(load("tests/controls/cases-impossible-board.toml"), "case-5");
  const std::string missing = certificate(load("tests/controls/cases-missing-family.toml"), "cover");
  const std::string blank = "board . . . . . . . . . . . . . . . .";
  const std::string child = "step case-x\nwithin case-1\nboard abc . . . . . . . . . . . . . . .\nby\nverdict";
  const std::string small =
      "pairproof certificate 1\ngame quarto 2x2\ncells r1c1 r1c2 / r2c1 r2c2\npieces ab ab' / a'b a'b'\n"
      "analysis never-draws\nignore b\nstep cover\nby\nverdict holds\nsymmetry traits b a\nend\n";
  expect_refusals({
      {"a symmetry that moves the cited lines",
       first_in_body(edit(one, "column-1 column-4", "column-1"), mirror_rows), "the step's lines"},
      {"a symmetry that moves the board", first_in_body(one, upside_down), "the step's board"},
      {"a symmetry that moves a child",
       first_in_body(edit(edit_line(one, "board", blank), "verdict", child), upside_down),
       "the step's children"},
      {"a renaming of an ignored trait", edit(small, "ab ab' / a'b a'b'", "ab a'b' / a'b ab'"),
       "the ignored traits"},
      {"the tree of other lines", with_body(wrong, "holds", body_of(one)), "missing branch"},
      {"a dropped subcase", four.substr(0, four.find("step case-4b")) + four.substr(four.find("verdict")),
       "the step's children"},
      {"a tree with a draw", with_body(edit(small, "ignore b", "ignore a b"), "holds", "at ..\nat 0.\nat .0\n"),
       "leads to a draw"},
      {"a vacuous step said to hold", with_body(vacuous, "holds", "at ........\n"), "the step is vacuous"},
      {"a sound step called vacuous", with_body(one, "fails", "vacuous\n"), "not vacuous"},
      {"a play that the cited lines end",
       with_body(one, "fails",
                 "play r1c1 abcd / r1c4 abcd' / r2c1 abc'd / r2c4 abc'd' / r3c1 ab'cd / r4c1 ab'c'd\n"),
       "is not drawn"},
      {"a play on another board", edit(wrong, "x . . x", ". x x ."), "misses the step's board"},
      {"a play that an image of a case covers", with_body(cover, "fails", body_of(missing)),
       "a child covers it"},
      {"a child of no step", edit(four, "within case-4", "within case-3"), "not within an earlier one"},
      {"a name that leaves the folder", edit(one, "step case-1", "step case-1/../../x"), "without a slash"},
      {"an unknown line", edit(one, "column-4", "column-5"), "no line column-5"},
      {"an unknown trait", edit(one, "ignore d", "ignore e"), "e is not a trait"},
      {"one x", edit(one, "x . . x", "x . . ."), "two x or none"},
      {"an analysis of another claim", edit(one, "analysis never-draws", "analysis never-loses"),
       "only never-draws"},
      {"too many steps",
       edit(small, "verdict",
            repeated(10'000, "step case-", "\nwithin cover\nboard . . . .\nby\n") + "verdict"),
       "limit of 10000 steps", 3},
      {"steps on 64 cells", edit(empty_tree_on_8x8(), "claim never-loses true", "analysis never-draws"),
       "limit of 16 cells", 3},
  });
}
