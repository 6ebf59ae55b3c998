// prove ends in the sentences with which a report starts.
#include <regex>

#include "tests/support/reports.hpp"

using namespace testing;

namespace {

const std::string main_heading = "Quarto without the Twist: the theorem (Quarto 4x4)";

// The paragraph before the tally, on one line.
std::string closing_of(const std::string& out) {
  const std::size_t end = out.rfind("\n\n");
  REQUIRE(end != std::string::npos);
  const std::size_t start = out.rfind("\n\n", end - 1);
  return one_line(out.substr(start, end - start));
}

}  // namespace

TEST_CASE("prove ends in the theorem, and its last line is still the tally") {
  const Sandbox box;
  const std::string command = "pairproof prove \"$SOURCE/proofs/quarto-main.toml\" --engine tree";
  const std::string theorem = "The mirror strategy always wins, by move 14 at the latest.";
  const std::string tally = "4 proved, 0 refuted, 0 unknown\n";
  CHECK_THAT(box.ok(command),
             Catch::Matchers::EndsWith("\n\n" + main_heading + "\n  " + theorem + "\n\n" + tally));
  CHECK(box.ok(command + " -q") == tally);
  CHECK_THAT(box.ok(command + " --json"), !has(theorem));
}

TEST_CASE("prove puts a theorem before its argument, in the sentences and the order of the report") {
  const Sandbox box;
  box.ok("cp \"$SOURCE\"/proofs/quarto-*.toml .");
  const std::string closing = closing_of(
      box.ok("pairproof prove quarto-appendix.toml quarto-cases.toml quarto-main.toml --engine tree -o e"));
  CHECK_THAT(closing, Catch::Matchers::StartsWith(main_heading + " Mirror strategy A always wins"));
  CHECK_THAT(closing, has("against mirror strategy A is drawn") && has("Mirror strategy B never loses") &&
                          has("In strategy B, f is 1 2 3 4 / 5 6 7 8"));
  CHECK(closing.find("A case analysis in") < closing.find("it can be drawn"));

  box.ok("pairproof report e -o r.html");
  const std::string page = box.read("r.html");
  const std::vector<std::string> verdicts =
      stretches(page.substr(0, page.find("<article")), "<strong>", "</strong>");
  REQUIRE(verdicts.size() == 3);
  std::size_t at = 0;
  for (const std::string& verdict : verdicts) {
    INFO(verdict);
    at = closing.find(std::regex_replace(verdict, std::regex("<[^>]*>"), ""), at);
    REQUIRE(at != std::string::npos);
  }
}

TEST_CASE("The closing sentences say what is refuted, and what is not decided") {
  const Sandbox box;
  box.write("false.toml", "game = '3,3,3'\nclaims.first-player-wins = true\n");
  const Outcome refuted = box.run("pairproof prove false.toml");
  CHECK(refuted.exit == 1);
  CHECK_THAT(closing_of(refuted.out), has("false.toml (tictactoe 3x3 k=3) Refuted: first-player-wins. "));

  box.write("open.toml", "game = 'plane k=3'\nclaims.drawn = true\n");
  const Outcome open = box.run("pairproof prove open.toml");
  CHECK(open.exit == 3);
  CHECK(closing_of(open.out) == "open.toml (plane k=3) Not decided: drawn.");
}

TEST_CASE("The closing sentences rest on the chosen claims alone") {
  const Sandbox box;
  const std::string out = box.ok("pairproof prove \"$SOURCE/proofs/quarto-main.toml\" --claim never-loses");
  CHECK(closing_of(out) == main_heading + " The mirror strategy never loses.");
}
