// Forged evidence about placement games.
#include "tests/support/forgery.hpp"
#include "tests/support/placement.hpp"

using namespace testing;

namespace {

std::string placement_certificate(const std::string& game, const std::string& strategy,
                                  const std::string& claim) {
  const Statement statement =
      parse(fmt::format("game = '{}'\n[strategy]\n{}\n[claims]\n{}", game, strategy, claim));
  std::string text = certificate(statement, statement.claims.at(0)->name());
  REQUIRE(check_text(text).exit == 0);
  return text;
}

std::string with_symmetry(const std::string& text, const std::string& images) {
  return edit(text, "verdict holds\n", "verdict holds\nsymmetry " + images + "\n");
}

std::string with_play(const std::string& text, const std::string& moves) {
  return with_body(text, "fails", "play " + moves + "\n");
}

const std::string half_turn = "cells = 'half-turn'";

}  // namespace

TEST_CASE("Malformed statements about placement games are refused", "[checks]") {
  const std::string cram = placement_certificate("cram 2x4", half_turn, "never-loses = true");
  const std::string wild =
      placement_certificate("wild 3x3", "opening = 'X r2c2'\n" + half_turn, "never-loses = true");
  const std::string listed = edit(cram, "tictactoe 2x4 k=1\n", "sets\ncells" + repeated(64, " c") + "\n");
  std::string spots;
  for (std::size_t i = 20; i < 40; ++i) {
    for (std::size_t j = 40; j < 60; ++j) spots += repeated(20, fmt::format("spot c{} c{} c", i, j), "\n");
  }
  expect_refusals({
      {"an unknown value", edit(cram, "stuck loses", "stuck passes"), "passes is no value of 'stuck'"},
      {"a rule left out", edit(cram, "forbid nothing\n", ""), "expected 'forbid'"},
      {"too many cells", edit(cram, "2x4", "5x13"), "limit of 64 cells", 3},
      {"too many kinds", edit(cram, "kinds", "kinds" + repeated(9, " k")), "limit of 8 kinds", 3},
      {"too many spots for a tree",
       with_body(edit_line(edit(listed, "covers XX\n", "covers listed\n" + spots), "partners", "partners\n"),
                 "holds", ""),
       "and 4096 spots", 3},
      {"a kind named twice", edit(wild, "kinds X O", "kinds X X"), "two moves are called X,r1c1"},
      {"no pieces", edit(cram, "copies unlimited", "copies 0"), "the players have no pieces"},
      {"pieces of two sizes", edit(cram, "covers XX", "covers listed\nspot r1c1\nspot r1c1 r1c2"),
       "of one size"},
      {"a shape in a cube", edit(cram, "2x4", "2x2x2"), "a shape needs a flat board"},
      {"a shape on a list", listed, "a shape needs a flat board"},
      {"a shape that does not fit", edit(cram, "covers XX", "covers XXXXX"), "the first player has no move"},
      {"an opening that is no piece", edit(cram, "partners", "opening r1c1,r2c2\npartners"),
       "there is no move r1c1,r2c2"},
      {"a cell in two pairs", edit(cram, "r1c2 r2c3", "r1c1 r2c3"), "the pair r1c1 r2c3 repeats a name"},
      {"an unknown kind", edit(wild, "pieces", "pieces X Y"), "there is no kind Y"},
      {"an unknown claim", edit(cram, "never-loses", "safe-by-induction"), "has no claim safe-by-induction"},
  });
}

TEST_CASE("Forged trees of placement games are refused", "[checks]") {
  const std::string cram = placement_certificate("cram 2x4", half_turn, "wins-by-move = 4");
  const std::string wild =
      placement_certificate("wild 3x3", "opening = 'X r2c2'\n" + half_turn, "never-loses = true");
  const std::string snort =
      certificate(with_rules("board = 'tictactoe 2x4 shape=XX'\nstuck = 'loses'\nforbid = 'opposing'",
                             "strategy.cells = 'half-turn'\nclaims.never-loses = true"),
                  "never-loses");
  const std::string quantik = certificate(load("proofs/classics/quantik-strict.toml"), "never-loses");
  const std::string drawn =
      placement_certificate("misere 3x3", "opening = 'r2c2'\n" + half_turn, "never-loses = true");
  const std::string lost = placement_certificate("notakto 4x4", half_turn, "never-draws = true");
  const std::string small_cram = placement_certificate("cram 2x2", "cells = 'mirror'", "never-draws = true");
  const std::string cells_3x3 = "r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3";
  const std::string cells_4x4 = line_with(quantik, "cells ").substr(6, 79);
  const std::string swapped = "r1c2 r1c1 r1c3 r1c4 r2c1 r2c2 r2c4 r2c3";  // it commutes with the half turn
  const std::string first = line_with(cram, "at ");
  expect_refusals({
      {"a symmetry that ignores forbid", with_symmetry(snort, swapped), "it maps a line to no line"},
      {"a symmetry that ignores the shape", with_symmetry(cram, swapped), "it maps a piece to no piece"},
      {"a symmetry that ignores the opening", with_symmetry(wild, "O X " + cells_3x3), "it moves the opening"},
      {"a symmetry that ignores f", with_symmetry(small_cram, "r1c1 r2c1 r1c2 r2c2"),
       "does not commute with f"},
      {"a symmetry that ignores theta", with_symmetry(quantik, "C B A D " + cells_4x4),
       "does not commute with theta"},
      {"a symmetry that merges kinds", with_symmetry(wild, "X X " + cells_3x3), "must name each kind once"},
      {"too many symmetries",
       edit(cram, first,
            boost::replace_all_copy(std::string(1024, '#'), "#", line_with(cram, "symmetry")) + first),
       "limit of 1024 symmetries", 3},
      {"a missing move", with_body(cram, "holds", ""), "missing branch: no answer to r1c1,r1c2 in position 0"},
      {"a position twice", edit(cram, first, first + first), "listed already"},
      {"a position after an illegal move", edit(wild, "at 0 ", "at 0 X,r2c2\nat 0 "),
       "X,r2c2 is illegal as move 2"},
      {"a position after the end", edit(wild, "at 0 ", "at 0 X,r1c1\nat 0 "),
       "the play is over in this position"},
      {"a position without a parent", edit(cram, "end\n", "at 99 r1c1,r1c2\nend\n"), "there is no position 99"},
      {"a loss", edit(lost, "never-draws", "never-loses"), "leads to a loss"},
      {"a breakdown", edit(small_cram, "never-draws", "never-loses"), "leads to a loss"},
      {"a loss among the wins", edit(lost, "never-draws true", "wins-by-move 16"), "leads to a loss"},
      {"a draw", edit(drawn, "never-loses", "never-draws"), "leads to a draw"},
      {"a draw among the wins", edit(drawn, "never-loses true", "wins-by-move 9"), "leads to a draw"},
      {"a late win", edit(cram, "wins-by-move 4", "wins-by-move 3"), "a win only on move 4"},
      {"other rules", edit(cram, "stuck loses", "stuck wins"), "leads to a loss"},
      {"other pieces that forbid", edit(quantik, "forbid both", "forbid opposing"), "missing branch"},
  });
  for (const std::string& line : split(body_of(snort), "\n")) {
    if (line.starts_with("at ")) CHECK(check_text(edit(snort, "\n" + line + "\n", "\n")).exit == 1);
  }
}

TEST_CASE("Forged plays of placement games are refused", "[checks]") {
  const std::string quantik = certificate(load("proofs/classics/quantik-boxes.toml"), "never-loses");
  const std::string posted = "A,r1c1 B,r2c2 C,r1c3 D,r2c4 A,r2c1 B,r1c2 C,r2c3";
  REQUIRE(check_text(with_play(quantik, posted)).exit == 0);
  const std::string wild =
      placement_certificate("wild 3x3", "opening = 'X r2c2'\n" + half_turn, "wins-by-move = 2");
  REQUIRE(check_text(with_play(wild, "X,r2c2 X,r1c1 X,r3c3")).exit == 0);
  const std::string swapping = edit(wild, "pieces", "pieces X O");
  const std::string cram = placement_certificate("cram 2x4", half_turn, "wins-by-move = 1");
  const std::string broken = placement_certificate("cram 4x4", "cells = 'mirror'", "never-loses = false");
  expect_refusals({
      {"a move that a piece forbids", with_play(quantik, "A,r1c1 B,r2c2 B,r2c3"),
       "B,r2c3 is illegal as move 3"},
      {"a piece too many", edit(with_play(quantik, posted), "copies 2", "copies 1"),
       "A,r2c1 is illegal as move 5"},
      {"an illegal reply", with_play(quantik, "A,r1c1 A,r2c2"), "A,r2c2 is illegal as move 2"},
      {"another reply", with_play(quantik, "A,r1c1 C,r2c2"), "move 2 is not the strategy's reply"},
      {"a reply after the breakdown", with_play(broken, "r1c2,r1c3 r2c2,r2c3"),
       "the play was over after move 1"},
      {"a breakdown that is none", with_play(broken, "r1c1,r1c2"), "stops before the strategy's reply"},
      {"a declined win", with_play(swapping, "X,r2c2 X,r1c1 O,r3c3"), "declines a win at move 3"},
      {"a stuck player who could move", with_play(cram, "r1c1,r2c1 r1c4,r2c4"),
       "stops before the game is over"},
      {"another opening", with_play(wild, "O,r2c2 X,r1c1 X,r3c3"), "move 1 is not the opening"},
      {"a move after the end", with_play(quantik, posted + " D,r4c4"), "the play was over after move 7"},
      {"a win in time", edit(with_play(wild, "X,r2c2 X,r1c1 X,r3c3"), "move 2", "move 3"),
       "does not break the claim"},
      {"a loss for a draw", edit(quantik, "never-loses", "never-draws"), "does not break the claim"},
      {"a win for a loss", edit(cram, "wins-by-move 1", "never-loses true"), "does not break the claim"},
  });
}

TEST_CASE("Forged censuses of placement games are refused", "[checks]") {
  const std::string good = census_certificate(parse("game = 'cram 2x4'\nstrategy.cells = 'mirror'"));
  REQUIRE(check_text(good).exit == 0);
  const std::string body = body_of(good);
  const std::string lost = census_certificate(
      with_rules("board = 'tictactoe 2x4'\ncovers = 'XX'\nstuck = 'wins'", "strategy.cells = 'mirror'"));
  const std::string last = split(body_of(lost), "\n").back() + "\n";
  REQUIRE(last.starts_with("beats "));
  const std::vector<std::string> words = split(last, " ");
  const std::string longer =
      edit(last, "beats " + words[1], fmt::format("beats {}", to_number(words[1]).value() + 1));
  const std::string play = line_with(good, "beats ");
  const std::string never_draws = placement_certificate("cram 2x2", "cells = 'mirror'", "never-draws = true");
  const std::string rules = never_draws.substr(0, never_draws.find("partners"));
  expect_refusals({
      {"the last play removed", edit(lost, last + "end", "end"), "neither a tree nor a play"},
      {"a play for too many", edit(lost, last + "end", longer + "end"), "more strategies than there are"},
      {"a play for none", edit(good, play, "beats 0 r1c1,r1c2\n" + play), "listed for no strategy"},
      {"a play with an unknown move", edit(good, play, "beats 1 r1c1,r1c3\n"), "there is no move r1c1,r1c3"},
      {"a play that is cut short", edit(good, play, "beats 1\n"), "do not beat each strategy"},
      {"a tree for a strategy that loses", rules + "census 3 0 0\nverdict holds\nsafe\nsafe\nsafe\nend\n",
       "leads to a loss"},
      {"a false symmetry",
       edit(good, "holds\n", "holds\nboard-symmetry r1c2 r1c1 r1c3 r1c4 r2c1 r2c2 r2c4 r2c3\n"),
       "a piece to no piece"},
      {"wrong counts", edit_line(good, "census ", "census 0 0 105\n"), "the counts are wrong"},
      {"a counterexample", edit(good, "verdict holds", "verdict fails"), "no counterexample"},
      {"an odd board", edit(good, "2x4", "3x3"), "an odd number of cells"},
      {"a large board", edit(good, "2x4", "2x9"), "limit of 16 cells", 3},
  });
  for (const std::string& line : split(body, "\n")) {
    if (!line.starts_with("symmetry") && !line.starts_with("board-symmetry"))
      CHECK(check_text(edit(good, "\n" + line + "\n", "\n")).exit == 1);
  }
}

TEST_CASE("Each rule about kinds makes a move illegal by itself", "[checks]") {
  for (const auto& [rule, move] :
       {std::pair{"forbid = 'opposing'", "A,r2c3"}, {"forbid = 'own'", "A,r1c2"}, {"copies = 1", "A,r1c3"}}) {
    const Statement statement =
        with_rules(fmt::format("board = 'tictactoe 2x4 shape=XX'\nkinds = ['A', 'B']\n{}", rule),
                   "strategy.cells = 'half-turn'\nclaims.never-loses = true");
    expect_refusals(
        {{rule, with_play(certificate(statement, "never-loses"), fmt::format("A,r1c1 A,r2c4 {}", move)),
          "legal"}});
  }
}
