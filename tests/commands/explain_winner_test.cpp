// explain for who wins a game, and the proofs that a report shows.
#include <nlohmann/json.hpp>

#include "tests/support/forgery.hpp"
#include "tests/support/reports.hpp"

using namespace testing;

namespace {

nlohmann::json explained(const Sandbox& box, const std::string& arguments) {
  return nlohmann::json::parse(box.ok("pairproof explain --json " + arguments));
}

}  // namespace

TEST_CASE("explain finds proofs with as few figures as those in print", "[explain]") {
  const std::vector<std::tuple<std::string, std::string, std::size_t>> goals{
      {"5,5,4", "maker-wins", 6}, {"4,4,4", "breaker-wins", 3}, {"6,6,5", "breaker-wins", 4}};
  for (const auto& [game, verdict, most] : goals) {
    INFO(game);
    const Sandbox box;
    const nlohmann::json json = explained(box, "-o e --game " + game);
    CHECK(json["verdict"] == verdict);
    CHECK(json["whole"] == true);
    CHECK(json["figures"] <= most);
    box.ok("pairproof-check e --require-proved && pairproof report e -o r.html && pairproof report e -o r.tex");
    const std::string proof = stretches(box.read("r.html"), R"(<div class="proof")", "</section>").at(0);
    CHECK(occurrences(proof, "<svg") == json["figures"]);
    CHECK(occurrences(proof, " open><summary>") == json["cases"]);
    CHECK(occurrences(box.read("r.tex"), "{Case ") == json["cases"]);
    CHECK_FALSE(box.left_temporary_files());
  }
}

TEST_CASE("explain writes the same proof each time, and a statement file that keeps it", "[explain]") {
  const Sandbox box;
  box.ok(
      "pairproof explain --game 3,3,3 --ordinary -o e -j 1 && pairproof explain --game 3,3,3 --ordinary -o "
      "again -j 2");
  box.ok("diff -r e again && pairproof prove e/explain/explain.toml -o again && diff -r e again");
}

TEST_CASE("explain shortens a proof that an earlier run has left", "[explain]") {
  const Sandbox box;
  box.write("explain.toml", "game = '3,3,3'\nclaims.first-player-wins = false\n");
  box.ok("pairproof prove explain.toml -o e");
  CHECK(explained(box, "--game 3,3,3 --ordinary -o e")["figures"] ==
        explained(box, "--game 3,3,3 --ordinary")["figures"]);
}

TEST_CASE("explain has words for each kind of proof", "[explain]") {
  const std::vector<std::pair<std::string, std::vector<std::string>>> proofs{
      {"4,4,3", {"X opens with", "so O's move is forced", "X has the line"}},
      {"6,6,5", {"or a shaded cell", "Turned or reflected, this also answers", "the lettered pairs"}},
      {"4,5,4", {"is of kind 1", "How O wins a block of kind 1"}},
      {"'plane k=8'", {"The kinds of blocks", "X takes", "{"}},
      {"'domination on petersen'", {"Dominator"}},
      {"3,3,3 --bias 1:2", {"O replies", "every line is blocked"}},
      {"'cram 3x4'", {"the mirror move is always legal", "The proof has 1 figure"}},
      {"'domineering 4x4'", {"the same up to symmetry", "the second player has no legal move"}},
      {"'quarto 2x2'", {"the second completes a line", "The proof has no figure"}}};
  const Sandbox box;
  for (const auto& [game, parts] : proofs) {
    INFO(game);
    const std::string text = one_line(box.ok("rm -rf e && pairproof explain -o e --game " + game));
    for (const std::string& part : parts) CHECK_THAT(text, has(part));
    CHECK_THAT(text, !has("own search") && !has("not shown here"));
    box.ok("pairproof-check e --require-proved && pairproof report e -o r.html");
  }
}

TEST_CASE("explain takes a file's claim about the winner, and fails if its proof refutes that", "[explain]") {
  const Sandbox box;
  box.write("g.toml", "game = '3,3,3'\n[claims]\nhas-pairing = false\nbreaker-wins = true\ndrawn = true\n");
  const Outcome refuted = box.run("pairproof explain g.toml --claim breaker-wins --junit r.xml");
  CHECK(refuted.exit == 1);
  CHECK_THAT(refuted.err, has("this refutes the file's claim breaker-wins"));
  CHECK_THAT(refuted.out, has("How X wins"));
  CHECK_THAT(box.read("r.xml"), has("<failure"));
  CHECK(explained(box, "g.toml")["verdict"] == "drawn");
  box.write("p.toml", "game = 'cram 3x4'\nclaims.second-player-wins = true\n");
  CHECK(box.run("pairproof explain p.toml").exit == 1);
  CHECK(box.run("pairproof explain --game 4,4,4 --expect maker-wins").exit == 1);
}

TEST_CASE("explain succeeds on the plane only if it has decided the file's claim", "[explain]") {
  const Sandbox box;
  const std::vector<std::tuple<std::string, std::string, int>> files{
      {"XX/XX", "true", 0}, {"XX/XX", "false", 1}, {"XXX", "true", 3}};
  for (const auto& [shape, value, exit] : files) {
    box.write("g.toml", fmt::format("game = 'plane shape={}'\nclaims.drawn = {}\n", shape, value));
    INFO(box.read("g.toml"));
    CHECK(box.run("pairproof explain g.toml").exit == exit);
  }
}

TEST_CASE("explain says when a proof is too large to show, and has no verdict without time", "[explain]") {
  const Sandbox box;
  const std::string text = one_line(box.ok("pairproof explain --game 'domineering 5x5' -o e"));
  CHECK_THAT(text, has("That is the top of the proof") && !has("Case 1.1."));
  box.ok("pairproof report e -o r.html");
  CHECK_THAT(box.read("r.html"), has("<b>Case 1.1.1.</b>") && !has(" open><summary>"));
  const Outcome unknown = box.run("pairproof explain --game 8,8,5 --timeout 0.3");
  CHECK(unknown.exit == 3);
  CHECK_THAT(unknown.out, !has("Case 1"));
}

TEST_CASE("A report gives the weights of a count") {
  const Sandbox box;
  box.ok(R"(pairproof prove "$SOURCE"/proofs/tictactoe-*.toml -o e && pairproof report e -o r.html)");
  const std::string page =
      boost::erase_all_copy(boost::erase_all_copy(box.read("r.html"), "<span>"), "</span>");
  CHECK_THAT(page, has("Why there is no pairing") && has("The weight of each cell") && has("Of weight "));
  CHECK_THAT(page, has("The count of Erdős and Selfridge") && has("Together they weigh "));
}

TEST_CASE("A refuted tiling has the numbers of its strategy, a legend, and one fault") {
  const Sandbox box;
  const Outcome outcome = box.run(R"(pairproof prove "$SOURCE/tests/controls/zetters-for-seven.toml" -o e)");
  CHECK(outcome.exit == 1);
  CHECK(box.run("pairproof report e -o r.html").exit == 1);
  const std::string page = box.read("r.html");
  const std::string headline = stretches(page, R"(class="verdict)", "</div>").at(0);
  CHECK_THAT(headline, has("contains no set") && !has(" or "));
  CHECK_THAT(page, has("Cells with the same number are in one block, and the numbers and colours are those"));
}
