// What the checker says is what it has checked.
#include <nlohmann/json.hpp>

#include "tests/support/forgery.hpp"

using namespace testing;

namespace {

std::string said_of(const std::string& sample) { return check({upgraded_sample("1/" + sample)}).out; }

}  // namespace

TEST_CASE("The checker shows each claim with its value as stated") {
  CHECK_THAT(said_of("find"), has("\nproved breaker-wins = false: Maker (X) can complete a line"));
  CHECK_THAT(said_of("small"), has("\nproved wins-by-move = 2: "));
  CHECK_THAT(said_of("small"), has("a tree of 1 position\n"));
  CHECK_THAT(said_of("refuted"), has("\nREFUTED never-loses = true: "));
}

TEST_CASE("The checker prints boards as grids, and a listed game's as lists") {
  CHECK_THAT(said_of("refuted"), has(":\n    1 2 2 1\n    3 4 4 3\n    5 6 6 5\n    7 8 8 7\n"));
  CHECK_THAT(said_of("small"), has("Its board:\n    a a\n    x x\n"));
  CHECK_THAT(said_of("diagrams"), has("Diagram 1:\n    X1 1  2  1\n    3  O2 4  5\n"));
  const auto of = [](const std::string& game, const std::string& diagram) {
    return check_text("pairproof certificate 1\ngame " + game + diagram +
                      "claim blocks-every-line true\nverdict fails\nopening\nend\n")
        .out;
  };
  CHECK_THAT(of("sets\ncells a b c d\nline a b c\nbreaker d\n", "diagram a\npairs b c\n"),
             has("Diagram 1:\n    1 on b c\n    O on d\n    X1 on a\n"));
  CHECK_THAT(of("tictactoe 2x1x2 k=2\n", "diagram l2r1c2\npairs\n"),
             has("    layer 1\n    .  .\n    layer 2\n    .  X1\n"));
}

TEST_CASE("The checker marks what --claim leaves unchecked") {
  const std::string folder = source_path("tests/formats/1/small");
  const std::string text = check({folder, "--claim", "cover"}).out;
  CHECK_THAT(text, has("\nNOT CHECKED never-draws = true: "));
  CHECK_THAT(text, has("\nNOT CHECKED analysis: "));
  CHECK(text.ends_with("6 of the claims NOT CHECKED.\ns VERIFIED\n"));
  CHECK_THAT(said_of("small"), !has("NOT CHECKED"));

  const auto all = nlohmann::json::parse(check({folder, "--json"}).out);
  const auto some = nlohmann::json::parse(check({folder, "--json", "--claim", "analysis"}).out);
  CHECK(some["statements"] == all["statements"]);
  CHECK(all["skipped"].empty());
  CHECK(some["skipped"] ==
        nlohmann::json::array({"never-draws", "wins-by-move", "win-rate-at-least", "safe-by-induction"}));
  CHECK(some["results"].back()["name"] == "analysis");
}

TEST_CASE("A step's certificate says that it does not check the step's children") {
  CHECK_THAT(said_of("small/cover.cert"),
             has("Step case-1, a child of cover, is not checked by this certificate."));
}

TEST_CASE("The checker states each claim, and counts the lines of a board without diagonals", "[checks]") {
  const Statement statement = parse(
      "game = 'quarto no-diagonals'\nclaims.never-draws = true\n[strategy]\ncells = '1 5 5 1/2 6 6 2/3 7 7 3/4 "
      "8 8 4'\npieces = 'flip d'");
  CHECK_THAT(check_text(certificate(statement, "never-draws")).out,
             has("8 winning lines") && has("Claim never-draws = true: "));
}
