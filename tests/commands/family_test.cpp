// A new family needs no change to app/ or to the checker's core. tests/toy/ is one.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

struct WithStrips : Sandbox {
  WithStrips() {
    write("even.toml", "title = 'Six'\ngame = 'Strip 6'\nclaims.tiles = true\n");
    write("odd.toml", "game = 'strip 5'\nclaims.tiles = true\n");
  }
  [[nodiscard]] Outcome toy(const std::string& script) const {
    return run("PATH=$BIN/../tests/toy:$PATH\n" + script);
  }
};

}  // namespace

TEST_CASE("A toy family is proved, refuted, checked and reported") {
  const WithStrips box;
  const Outcome proved = box.toy("pairproof prove even.toml -o e -j 3 --json --junit r.xml");
  CHECK(proved.exit == 0);
  CHECK_THAT(proved.out, has(R"("evidence": "3 dominoes")") && has(R"("threads": 3)"));
  CHECK_THAT(box.read("r.xml"), has("<testcase name=\"tiles\""));

  const Outcome refuted = box.toy("pairproof prove odd.toml \"$SOURCE/proofs/tictactoe-4x4.toml\" -o e");
  CHECK(refuted.exit == 1);
  CHECK_THAT(one_line(refuted.out), has("tiles: dominoes cannot cover the strip.") && has("r1 d1 d1 d2 d2 ."));

  CHECK(box.toy("pairproof report e -o r.html").exit == 1);
  CHECK_THAT(box.read("r.html"), has("<h2>Six</h2>") && has(">d3</text>") && has("4 of 5 results proved"));
  expect_refusal(box.toy("sed -i '/domino 3/d' e/even/tiles.cert; pairproof-check e"), 1, "leaves a gap");
}

TEST_CASE("The core tells the families' words apart") {
  const WithStrips box;
  expect_refusal(box.toy("echo 'claims.drawn = true' >> odd.toml; pairproof prove odd.toml"), 2,
                 "odd.toml:3: drawn is a claim about Quarto, games of lines and placement games, not strips");
  expect_refusal(
      box.toy("pairproof find --game chess"), 2,
      R"("col on petersen", "strip 6" or the path of a .txt, .csv, .tsv, .json, .hgr, .pg or .toml file)");
  expect_refusal(box.toy("pairproof census --game 'strip 4'"), 2, "census does not apply to this game");
  expect_refusal(box.toy("pairproof play even.toml"), 2, "no strategy to play against");
}

TEST_CASE("The real programs do not know the toy family") {
  const WithStrips box;
  expect_refusal(box.run("pairproof prove even.toml"), 2, "unknown game");
  REQUIRE(box.toy("pairproof prove even.toml -o e").exit == 0);
  CHECK(box.run("pairproof-check e").exit == 1);
}

TEST_CASE("The lint refuses an include that crosses the layers") {
  const Sandbox box;
  box.ok(R"(cp -r "$SOURCE/app" "$SOURCE/checker" "$SOURCE/encoder" . && "$SOURCE/scripts/layers.sh")");
  const std::vector<std::pair<std::string, std::string>> crossings{
      {"app/report/html.cpp", "encoder/quarto/subject.hpp"},
      {"app/cli/prove.cpp", "encoder/families.hpp"},
      {"app/main.cpp", "encoder/quarto/family.hpp"},
      {"encoder/core/claim.cpp", "encoder/positional/family.hpp"},
      {"encoder/quarto/match.cpp", "app/report/drawing.hpp"},
      {"encoder/quarto/match.cpp", "encoder/positional/family.hpp"},
      {"encoder/positional/proof/proof.cpp", "encoder/positional/solver/solver.hpp"},
      {"encoder/positional/commands/upgrade.cpp", "encoder/positional/family.hpp"},
      {"encoder/sat/solver.cpp", "checker/text.hpp"},
      {"checker/folder.cpp", "checker/quarto/rules.hpp"},
      {"checker/quarto/rules.cpp", "checker/positional/game.hpp"},
      {"checker/text.cpp", "encoder/support/text.hpp"}};
  for (const auto& [file, header] : crossings) {
    const std::string before = box.read(file);
    box.write(file, fmt::format("#include \"{}\"\n{}", header, before));
    const Outcome outcome = box.run("\"$SOURCE/scripts/layers.sh\"");
    CHECK(outcome.exit == 1);
    CHECK_THAT(outcome.out, has(file + ":1:"));
    box.write(file, before);
  }
  box.write("encoder/positional/loose.cpp", "");
  const Outcome loose = box.run("\"$SOURCE/scripts/layers.sh\"");
  CHECK(loose.exit == 1);
  CHECK_THAT(loose.out, has("encoder/positional/loose.cpp: is in no layer"));
}
