// Forged books, and forged statements about who wins.
#include "tests/support/forgery.hpp"
#include "tests/support/placement.hpp"

using namespace testing;

namespace {

std::string solved_game(const std::string& game, const std::string& claim) {
  std::string text = certificate(parse(fmt::format("game = '{}'\nclaims.{} = true", game, claim)), claim);
  REQUIRE(check_text(text).exit == 0);
  return text;
}

std::string up_to_book(const std::string& text) { return text.substr(0, text.find("\nbook ") + 1); }

}  // namespace

TEST_CASE("Forged books of the twist are refused", "[checks]") {
  const std::string torus = solved_game("quarto twist squares torus", "second-player-wins");
  const std::string small = solved_game("quarto twist 2x2", "second-player-wins");
  const std::string draw = committed("quarto-twist/drawn");
  const std::string symmetry = line_with(torus, "symmetry ");
  expect_refusals({
      {"a reply that hands over a winning piece", up_to_book(small) + "book second wins\nat 0 r1c1,1\nend\n",
       "r1c1,1 is illegal here, or lets the other player complete a line"},
      {"a used piece", up_to_book(small) + "book second wins\nat 0 r1c1,0\nend\n", "r1c1,0 is illegal here"},
      {"no move", up_to_book(small) + "book second wins\nat 0 r1c1\nend\n", "there is no move r1c1"},
      {"a later position", up_to_book(small) + "book second wins\nat 1 r1c1,3\nend\n",
       "there is no position 1 yet"},
      {"a false symmetry",
       edit(torus, symmetry,
            "symmetry r1c2 r1c1 r1c3 r1c4 r2c1 r2c2 r2c3 r2c4 r3c1 r3c2 r3c3 r3c4 r4c1 r4c2 r4c3 r4c4\n"),
       "false symmetry"},
      {"too many symmetries",
       edit(small, "verdict holds\n",
            "verdict holds\n" +
                boost::replace_all_copy(std::string(2048, '#'), "#", "symmetry r1c1 r1c2 r2c1 r2c2\n")),
       "limit of 2048 symmetries", 3},
      {"a book for another variant", edit(draw, " twist", " twist squares"), "false symmetry"},
      {"a book for the game without the twist", edit(torus, " twist", ""), "only the first move of a line"},
      {"a missing opening", up_to_book(draw) + "book first never-loses\nend\n", "the book is too thin here", 3},
      {"the other player's book", edit(small, "book second", "book first"),
       "this book does not show the verdict"},
      {"a draw for a win", edit(small, "book second wins", "book second never-loses"),
       "this book does not show the verdict"},
      {"the second half of a draw alone", up_to_book(draw) + draw.substr(draw.find("book second")),
       "this book does not show the verdict"},
      {"a mirror strategy with the twist", edit(small, "claim second-player-wins", "claim never-loses"),
       "without a strategy there is no claim never-loses"},
      {"a large board", edit(small, "2x2", "8x8"), "there are no books above 16 cells", 3},
  });
}

TEST_CASE("A book without its opening is too thin, and the checker stops", "[checks]") {
  const std::string head =
      "pairproof certificate 3\ngame placement tictactoe 8x8 k=1\nkinds A B C D E F G H\ncopies "
      "unlimited\ncovers XX/X.\n"
      "ends never\ncompleting wins\nstuck loses\nforbid nothing\nclaim second-player-wins true\nverdict "
      "holds\n";
  expect_refusal(check_text(head + "book second wins\nend\n"), 3, "the book is too thin here");
}

TEST_CASE("Forged books of placement games are refused", "[checks]") {
  const std::string draw = solved_game("misere 3x3", "drawn");
  const std::string cram = up_to_book(solved_game("cram 1x4", "first-player-wins"));
  const std::string lost =
      up_to_book(edit(solved_game("cram 1x5", "first-player-wins"), "verdict fails", "verdict holds"));
  const std::string gravity = solved_game("connect4 2x4", "drawn");
  const std::string domineering = solved_game("domineering 2x2", "first-player-wins");
  CHECK(check_text(cram + "book first wins\nat 0 r1c2,r1c3\nend\n").exit == 0);
  expect_refusals({
      {"one half of a draw", draw.substr(0, draw.find("book second")) + "end\n", "expected 'book'"},
      {"one half twice", edit(draw, "book second", "book first"), "this book does not show the verdict"},
      {"a draw that refutes a draw", edit(draw, "verdict holds", "verdict fails"),
       "this book does not show the verdict"},
      {"a draw called a win", edit(draw, "book first never-loses", "book first wins"), "cannot force a win"},
      {"a losing move", cram + "book first wins\nat 0 r1c1,r1c2\nend\n",
       "cannot force a win from this position, after r1c3,r1c4"},
      {"an answer to one opening only",
       edit(cram, "first-player-wins", "second-player-wins") +
           "book second wins\nat 0 r1c1,r1c2 r1c3,r1c4\nend\n",
       "cannot force a win from this position"},
      {"no book for a lost game", lost + "book first wins\nend\n", "cannot force a win from this position"},
      {"a line that ends with a loss", lost + "book first wins\nat 0 r1c1,r1c2\nat 1 r1c3,r1c4\nend\n",
       "cannot force a win"},
      {"a line that picks the opponent's move",
       up_to_book(edit(solved_game("cram 1x9", "first-player-wins"), "verdict fails", "verdict holds")) +
           "book first wins\nat 0 r1c2,r1c3 r1c5,r1c6 r1c7,r1c8\nend\n",
       "only the first move of a line can be the opponent's"},
      {"a move after the end",
       up_to_book(solved_game("notakto 1x3 k=1", "second-player-wins")) +
           "book second wins\nat 0 r1c1 r1c2\nend\n",
       "r1c2 is illegal here"},
      {"a piece in the air", up_to_book(gravity) + "book first never-loses\nat 0 r1c1\nend\n",
       "r1c1 is illegal here"},
      {"the other player's piece", up_to_book(domineering) + "book first wins\nat 0 r1c1,r1c2\nend\n",
       "r1c1,r1c2 is illegal here"},
      {"a symmetry that turns the board over",
       edit(gravity, "verdict holds\n", "verdict holds\nsymmetry r2c1 r2c2 r2c3 r2c4 r1c1 r1c2 r1c3 r1c4\n"),
       "it does not keep gravity"},
      {"a symmetry that swaps the players",
       edit(domineering, "verdict holds\n", "verdict holds\nsymmetry r1c1 r2c1 r1c2 r2c2\n"),
       "it gives a piece to the other player"},
      {"three shapes", edit(domineering, "covers X/X XX", "covers X/X XX XX"),
       "expected one shape, or one for each player"},
      {"a turn without a move", edit(draw, "claim ", "turns 0 1\nclaim "), "a turn has from 1 to 64 moves"},
      {"a mirror strategy with long turns", edit(draw, "claim ", "turns 1 2\npartners\npieces\nclaim "),
       "a mirror strategy needs turns of one move"},
      {"a claim about no strategy", edit(draw, "claim drawn", "claim never-loses"),
       "without a strategy there is no claim never-loses"},
      {"gravity in a cube", edit(gravity, "2x4 k=4", "2x2x2 k=2"), "gravity needs a flat board"},
      {"no first move", edit(edit(gravity, "covers X", "covers X./.X"), "claim ", "partners\npieces\nclaim "),
       "the first player has no move"},
      {"an opening in the air", edit(gravity, "claim ", "opening r1c1\npartners\npieces\nclaim "),
       "r1c1 is illegal as move 1"},
  });
}

TEST_CASE("The checker's words have only the rules that a game has", "[checks]") {
  const std::string cram = check_text(solved_game("cram 2x3", "first-player-wins")).out;
  CHECK_THAT(cram, has("on a board of 2x3 cells") && has("a domino, flat or upright") && !has("kind") &&
                       !has(" line."));
  CHECK_THAT(check_text(solved_game("domineering 2x2", "drawn")).out,
             has("first player covers an upright domino") && has("second player covers a flat domino"));
  const Statement mirrored =
      parse("game = 'cram 2x4'\nstrategy.cells = 'half-turn'\nclaims.never-loses = true");
  CHECK_THAT(check_text(certificate(mirrored, "never-loses")).out,
             !has("theta") && !has("kind") && !has("line"));
  const Statement swapped = parse(
      "game = 'wild 2x2'\nstrategy.cells = 'half-turn'\nstrategy.pieces = '(X O)'\nclaims.never-loses = true");
  CHECK_THAT(check_text(certificate(swapped, "never-loses")).out,
             has("theta swaps these kinds, and keeps any other: X O."));
}

TEST_CASE("The criterion of Erdős and Selfridge is exact, and never holds where Maker wins", "[checks]") {
  const std::map<std::string, bool> met{{"4,4,4", true}, {"4,5,4", false}, {"3,3,3", false},  {"5,5,5", true},
                                        {"1,2,2", true}, {"1,3,2", false}, {"50,50,50", true}};
  for (const auto& [game, holds] : met) {
    INFO(game);
    const std::string text =
        certificate(parse("game = '" + game + "'\nclaims.erdos-selfridge = true"), "erdos-selfridge");
    CHECK(check_text(with_body(text, holds ? "holds" : "fails", "")).exit == 0);
    CHECK(check_text(text).exit == 0);
    expect_refusal(check_text(with_body(text, holds ? "fails" : "holds", "")), 1,
                   "the weights give the other verdict");
  }
  const std::string listed =
      "pairproof certificate 3\ngame sets\ncells a b c\nline a b\nline b c\n#claim erdos-selfridge "
      "true\nverdict holds\nend\n";
  CHECK(check_text(edit(listed, "#", "first breaker\n")).exit == 0);
  CHECK(check_text(edit(listed, "#", "")).exit == 1);
  CHECK(check_text(edit(listed, "#", "maker a b\nfirst breaker\n")).exit == 1);
}
