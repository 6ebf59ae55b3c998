// Engine lines, and the steps that are impossible or count their children up to some symmetries.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// A copy of a folder of version 1, whose statement is given engine lines.
struct Chosen : Sandbox {
  explicit Chosen(const std::string& engines, const std::string& sample = "small") {
    std::filesystem::copy(source_path("tests/formats/1/" + sample), path("e"));
    change("statement 1", "statement 2");
    change("game ", engines + "game ");
  }
  void change(const std::string& from, const std::string& to) const {
    write("e/statement.txt", edit(read("e/statement.txt"), from, to));
  }
  void remove(const std::string& stem, const std::vector<std::string>& kinds) const {
    for (const std::string& kind : kinds) REQUIRE(std::filesystem::remove(path("e/" + stem).concat(kind)));
  }
  [[nodiscard]] Outcome checked() const { return check({path("e"), "--require-proved"}); }
};

const std::string small_game =
    "game quarto 2x2\ncells r1c1 r1c2 / r2c1 r2c2\npieces ab ab' / a'b a'b'\nanalysis never-draws\nignore b\n";

std::string step_certificate(const std::string& steps, const std::string& verdict, const std::string& body) {
  return "pairproof certificate 2\n" + small_game + steps + "verdict " + verdict + "\n" + body + "end\n";
}

}  // namespace

TEST_CASE("With an engine line, that one proof is needed and the other does not belong", "[checks]") {
  const std::string name = GENERATE("never-draws", "cover", "case-1");
  SECTION("tree") {
    const Chosen box("engine tree " + name + "\n");
    expect_refusal(box.checked(), 1, name + ".cnf: does not belong with the engine line");
    box.remove(name, {".cnf", ".drat", ".lrat"});
    CHECK(box.checked().exit == 0);
    box.remove(name, {".cert"});
    expect_refusal(box.checked(), 1, name + ".cert: is missing");
  }
  SECTION("sat") {
    const Chosen box("engine sat " + name + "\n");
    expect_refusal(box.checked(), 1, name + ".cert: does not belong with the engine line");
    box.remove(name, {".cert"});
    CHECK(box.checked().exit == 0);
    CHECK_THAT(box.checked().out, has("proved analysis"));
    box.remove(name, {".drat"});
    expect_refusal(box.checked(), 1, name + ".drat: is missing");
    box.remove(name, {".cnf"});
    expect_refusal(box.checked(), 1, name + ".cnf: is missing");
  }
}

TEST_CASE("An engine line can name a step whose name has spaces", "[checks]") {
  const Chosen box("engine sat case-one sat\n");
  box.change("step case-1", "step case-one sat");
  box.write("e/cover.cert", edit(box.read("e/cover.cert"), "step case-1", "step case-one sat"));
  for (const std::string kind : {".cnf", ".drat"})
    box.write("e/case-one sat" + kind, box.read("e/case-1" + kind));
  box.remove("case-1", {".cert", ".cnf", ".drat", ".lrat"});
  CHECK(box.checked().exit == 0);
}

TEST_CASE("Engine lines that record no choice are refused", "[checks]") {
  const std::string no_choice = "has a choice of two proofs";
  expect_refusal(Chosen("engine tree never-wins\n").checked(), 1, no_choice);
  expect_refusal(Chosen("engine tree wins-by-move\n").checked(), 1, no_choice);
  expect_refusal(Chosen("engine sat safe-by-induction\n").checked(), 1, no_choice);
  expect_refusal(Chosen("engine tree analysis\n").checked(), 1, no_choice);
  expect_refusal(Chosen("engine tree has-pairing\n", "listed").checked(), 1, no_choice);
  expect_refusal(Chosen("engine both cover\n").checked(), 1, "expected 'tree' or 'sat'");
  expect_refusal(Chosen("engine tree\n").checked(), 1, "the line ends too early");
  expect_refusal(Chosen("engine tree cover\nengine sat cover\n").checked(), 1,
                 "cover has an engine line already");
  expect_refusal(Chosen("engine tree never-loses\n", "refuted").checked(), 1,
                 "an engine line does not belong with the verdict");
  const Chosen impossible("engine sat case-1\n");
  impossible.change("by row-1", "impossible");
  expect_refusal(impossible.checked(), 1, no_choice);
}

TEST_CASE("A step's children count only up to the symmetries that it names", "[checks]") {
  // No line is cited, so every play is drawn. Each ends with a or a' in the first row.
  const std::string steps =
      "step case-1\nwithin cover\nboard . . . .\nby\nup-to flips\nstep case-2\nwithin case-1\nboard a . . "
      ".\nby\n";
  const std::string flipped = step_certificate(steps, "holds", "at ..\nat .0\nat .2\n");
  const std::string play = "play r1c1 a'b / r1c2 a'b' / r2c1 ab / r2c2 ab'\n";
  CHECK_THAT(check_text(flipped).out,
             has("ends on a child's board, where its children count up to flips of traits."));
  CHECK(check_text(edit(flipped, "up-to flips", "up-to board")).exit == 1);  // its tree is another
  CHECK_THAT(check_text(step_certificate(edit(steps, " flips", ""), "fails", play)).out,
             has("REFUTED case-1: the step does not hold, where its children count as they stand"));
  expect_refusals({
      {"no up-to, which is none for a case", edit(flipped, "up-to flips\n", ""), "missing branch"},
      {"another kind", edit(flipped, "flips", "renamings"), "missing branch"},
      {"a play that a flip covers", step_certificate(steps, "fails", play), "a child covers it"},
      {"kinds out of order", edit(flipped, "flips", "flips board"),
       "board, flips and renamings, in that order"},
      {"an unknown kind", edit(flipped, "flips", "turns"), "board, flips and renamings, in that order"},
  });
}

TEST_CASE("An impossible step holds exactly when it is vacuous", "[checks]") {
  const std::string vacuous = "step case-1\nwithin cover\nboard a a a a\nimpossible\n";
  const std::string possible = edit(vacuous, "a a a a", "a a x x");
  const std::string child = "step case-2\nwithin case-1\nboard . . . .\nby\n";
  const std::string play = "play r1c1 ab / r1c2 ab' / r2c1 a'b / r2c2 a'b'\n";
  CHECK_THAT(check_text(step_certificate(vacuous, "holds", "vacuous\n")).out,
             has("proved case-1: mirrored moves cannot fill its board"));
  CHECK_THAT(check_text(step_certificate(possible + child, "fails", play)).out,
             has("REFUTED case-1: mirrored moves can fill its board"));
  expect_refusals({
      {"a board that can be filled", step_certificate(possible, "holds", "vacuous\n"), "not vacuous"},
      {"the cover", step_certificate("step cover\nimpossible\n", "holds", "vacuous\n"), "not vacuous"},
      {"a tree", step_certificate(possible + child, "holds", ""), "not vacuous"},
      {"a vacuous step said to fail", step_certificate(vacuous, "fails", "vacuous\n"), "the step is vacuous"},
      {"a play on another board", step_certificate(edit(possible, "a a x x", "x x a' a'"), "fails", play),
       "misses the step's board"},
      {"a play that is not mirrored",
       step_certificate(possible, "fails", "play r1c1 ab / r2c1 ab' / r1c2 a'b / r2c2 a'b'\n"),
       "not the strategy's reply"},
      {"more words", step_certificate(edit(vacuous, "impossible", "impossible row-1"), "holds", "vacuous\n"),
       "followed by 0 words"},
      {"cited lines too", step_certificate(vacuous + "by\n", "holds", "vacuous\n"), "found 'by'"},
  });
}
