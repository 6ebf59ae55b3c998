// Forged strategies and statements of the ordinary game.
#include "tests/support/forgery.hpp"

using namespace testing;

namespace {

std::string of_race(const std::string& rules, const std::string& claim, const std::string& verdict,
                    const std::string& body) {
  return fmt::format("pairproof certificate 2\ngame sets\n{}claim {} true\nverdict {}\n{}end\n", rules, claim,
                     verdict, body);
}

// The certificate, once the checker has accepted it.
std::string genuine(const std::string& rules, const std::string& claim, const std::string& verdict,
                    const std::string& body) {
  std::string text = of_race(rules, claim, verdict, body);
  const Outcome outcome = check_text(text);
  INFO(text << outcome.err);
  REQUIRE(outcome.exit == 0);
  return text;
}

std::string won_by_x(const std::string& rules, const std::string& body) {
  return genuine(rules, "first-player-wins", "holds", body);
}

std::string held_by_o(const std::string& rules, const std::string& body) {
  return genuine(rules, "first-player-wins", "fails", body);
}

std::string with_rule(const std::string& certificate, const std::string& rule) {
  return edit(certificate, "claim ", rule + "\nclaim ");
}

// X forks at a, and O at d.
const std::string two_forks = "cells a b c d e f\nline a b\nline a c\no-line d e\no-line d f\n";

std::string with_stones(const std::string& text, const std::string& stones) {
  return edit(text, "o-line d e", stones + "\no-line d e");
}

// X must open at a, and then O forks at b.
const std::string bad_opening = "cells a b c d e\nline b c\nline b d\nline b e\nopenings a\n";
const std::string reply_at_b = "node 1 pairs .....\nstart\nanswer 1 to a\nmove b\n";

}  // namespace

TEST_CASE("X cannot ignore a threat of O's", "[checks]") {
  const std::string leaf = won_by_x(two_forks, "node 1 threats a b c\nstart 1\n");
  const std::string tree =
      won_by_x(two_forks, "node 1 threats c\nnode 2 ......\nmove a\nanswer 1 to b\nstart 2\n");
  const std::string behind = with_stones(tree, "breaker d");
  const std::string maker = contents(source_path("tests/formats/1/find/breaker-wins.cert"));
  expect_refusals({
      {"in a leaf", with_stones(leaf, "breaker d"), "O can complete a line in X..O.."},
      {"in a node", edit(behind, "2 ......", "2 ...O.."), "no answer to c in X..O.."},
      {"a zone that hides O's stone", behind, "belongs to another position: see d"},
      {"a zone that hides O's lines", edit(behind, "2 ......", "2 ...OXX"), "another position: see e"},
      {"a leaf after O has won",
       with_stones(with_body(leaf, "holds", "node 1 threats b\nstart 1\n"), "maker a\nbreaker d e"),
       "O owns a line"},
      {"a node after O has won",
       with_stones(with_body(leaf, "holds", "node 1 X..OO.\nmove b\nstart 1\n"), "maker a\nbreaker d e"),
       "O owns a line"},
      {"an opening after O has won",
       with_rule(with_stones(with_body(leaf, "holds", "start\nmove b\n"), "maker a\nbreaker d e"),
                 "openings b"),
       "O owns a line"},
      {"a Maker-Breaker proof passed off as an ordinary one",
       edit(edit(maker, "certificate 1", "certificate 2"), "breaker-wins false\nverdict fails",
            "first-player-wins true\nverdict holds"),
       "O owns a line"},
  });
}

TEST_CASE("A move on a line of the loser's needs an answer too", "[checks]") {
  // O moves first, and cannot stop both forks of X's.
  const std::string rules = "cells a b c d e f g h i\nline a b\nline a c\nline d e\nline d f\nfirst breaker\n";
  const std::string good =
      won_by_x(rules + "o-lines none\n",
               "node 1 threats d e f\nnode 2 threats a b c\nstart\nanswer 1 to a\nanswer 2 to d\n");
  expect_refusals({
      {"on no line of X's", edit(good, "o-lines none", "o-line g h\no-line g i"), "no answer to g"},
      {"otherwise no better than an answered one", edit(good, "o-lines none", "o-line b g\no-line b h"),
       "no answer to b"},
      {"an answer that is not to the threat",
       of_race(two_forks, "first-player-wins", "holds",
               "node 1 threats b\nnode 2 ..O...\nmove a\nanswer 1 to d\nstart 2\n"),
       "no answer to b"},
  });
}

TEST_CASE("Forged threats are refused", "[checks]") {
  const std::string by_x = won_by_x(two_forks, "node 1 threats a b c\nstart 1\n");
  const std::string ahead = with_stones(two_forks, "breaker d");
  const std::string by_o = held_by_o(ahead, "node 1 threats e f\nstart 1\n");
  const std::string tree = held_by_o(ahead, "node 1 threats\nnode 2 ...O..\nanswer 1 to e\nmove f\nstart 2\n");
  held_by_o("cells a b c\nline a b\nbreaker c\no-line c\n",
            "node 1 threats\nnode 2 ..O\nanswer 1 to a\nmove b\nstart 2\n");
  held_by_o(ahead + "moves 1\n", "node 1 threats e f\nstart 1\n");
  expect_refusals({
      {"a reply that is not forced", edit(by_x, "threats a b c", "threats a d c"),
       "nothing forces O to take d"},
      {"no win at the end", edit(by_x, "threats a b c", "threats a"), "end without a win"},
      {"a cell taken twice", edit(by_x, "threats a b c", "threats a b b"), "b is not free"},
      {"a threat that O has not made", edit(by_o, "breaker d\n", ""), "nothing forces X to take e"},
      {"X's threat ignored", edit(by_o, "breaker d", "maker a\nbreaker d"), "X can complete a line"},
      {"the same in a node", edit(edit(tree, "breaker d", "maker a\nbreaker d"), "2 ...O", "2 X..O"),
       "no answer to b"},
      {"a stone that O has not played", edit(tree, "breaker d\n", ""), "another position: see d"},
      {"a line of O's that X has blocked", edit(tree, "breaker d", "maker f\nbreaker d"),
       "another position: see f"},
      {"O's lines in a Maker-Breaker game",
       edit(edit(by_o, "first-player-wins", "breaker-wins"), "fails", "holds"), "nothing forces X"},
  });
}

TEST_CASE("A win one move too late is refused", "[checks]") {
  const std::string leaf = won_by_x(two_forks + "moves 3\n", "node 1 threats a b c\nstart 1\n");
  const std::string tree =
      won_by_x(two_forks + "moves 3\n", "node 1 threats c\nnode 2 ...... 2\nmove a\nanswer 1 to b\nstart 2\n");
  const std::string slow = won_by_x("cells a b c d e\nline a b\nline c d\nline c e\no-lines none\nmoves 5\n",
                                    "node 1 threats a b c d e\nstart 1\n");
  const std::string late = edit(tree, "moves 3", "moves 2");
  const std::string second = won_by_x("cells a b c\nline a\nline b\nfirst breaker\no-lines none\ntimes 2\n",
                                      "node 1 threats b\nstart\nanswer 1 to a\n");
  const std::string in_time = held_by_o(two_forks + "moves 2\n", "node 1 ...... 1\npairs\nstart 1\n");
  const std::string early = edit(in_time, "moves 2", "moves 3");
  won_by_x(two_forks + "moves 18446744073709551614\n", "node 1 threats a b c\nstart 1\n");
  expect_refusals({
      {"in a leaf", edit(leaf, "moves 3", "moves 2"), "nothing forces O to take b"},
      {"by the game's own limit", edit(leaf, "moves 3", "times 2\nmoves 3"), "nothing forces O to take b"},
      {"by the claim's limit", edit(leaf, "moves 3", "times 3\nmoves 2"), "nothing forces O to take b"},
      {"after a wasted threat", edit(slow, "moves 5", "moves 4"), "nothing forces O to take d"},
      {"with a stone too many", late, "are 1 here, but 2 in the node"},
      {"in a node", edit(late, "...... 2", "...... 1"), "the threats end without a win"},
      {"without any stone", with_body(late, "holds", "node 1 X..... 0\nmove b\nstart 1\n"), "no answer to d"},
      {"after O's first move", edit(second, "times 2", "times 1"), "the threats end without a win"},
      {"a stone of X's left out", early, "are 2 here, but 1 in the node"},
      {"a live line left out", edit(early, "...... 1", "...... 2"), "inside the line a b"},
      {"a node without its stones", edit(tree, "...... 2", "......"), "and the number of stones"},
      {"stones without a limit", edit(tree, "moves 3\n", ""), "expected a position and no more"},
  });
}

TEST_CASE("Forged leaves of pairs and potential are refused", "[checks]") {
  const std::string rules = "cells a b c d e\nline a b c\nline c d e\n";
  const std::string pairs = held_by_o(rules, "node 1 pairs 11.22\nstart 1\n");
  const std::string potential = held_by_o(rules, "node 1 potential\nstart 1\n");
  const std::string rotated = held_by_o("cells a b c\nline a b\nline b c\nline a c\nbreaker a\n",
                                        "symmetry b c a\nnode 1 pairs 1.1\nstart 1 1\n");
  const std::string turned =
      held_by_o(rules + "breaker a\n", "symmetry e d c b a\nnode 1 pairs 11...\nstart 1 1\n");
  held_by_o(rules + "maker a\nbreaker e\n", "node 1 pairs 1221.\nstart 1\n");
  expect_refusals({
      {"a line without a pair", edit(pairs, "11.22", "11..."),
       "no pair of free cells is inside the line c d e"},
      {"pairs across the lines", edit(pairs, "11.22", "12.12"), "inside the line a b c"},
      {"a pair with a stone", with_rule(pairs, "maker a"), "inside the line a b c"},
      {"a line that X owns", with_rule(pairs, "maker a b c"), "inside the line a b c"},
      {"a symmetry left out", edit(turned, "start 1 1", "start 1"), "inside the line c d e"},
      {"a symmetry in the wrong direction", edit(rotated, "symmetry b c a", "symmetry c a b"),
       "inside the line b c"},
      {"a label three times", edit(pairs, "11.22", ".111."), "the label 1 does not stand exactly twice"},
      {"a label once", edit(pairs, "11.22", "11322"), "the label 3 does not stand"},
      {"too few labels", edit(pairs, "11.22", "1122"), "a label or a dot for each cell"},
      {"a word too many", edit(potential, "potential", "potential 0"), "'potential' alone"},
      {"a potential of one half", with_rule(potential, "maker c"), "not below one half"},
      {"pairs for X", edit(pairs, "fails", "holds"), "no win for X"},
      {"potential for X", edit(potential, "fails", "holds"), "no win for X"},
  });
}

TEST_CASE("O cannot both pair a cell and count on a line through it", "[checks]") {
  const std::string rules =
      "cells a b c d e f g h\nline a b\nline a c\nline g h\nbreaker d\no-line d e\no-line d f\n";
  const std::string leaf =
      held_by_o(rules, "node 1 threats e f\nnode 2 ...O....\npairs g h\nthen 1\nstart 2\n");
  const std::string node = held_by_o(
      rules,
      "node 1 threats\nnode 2 ...O....\nanswer 1 to e\nmove f\nnode 3 ...O....\npairs g h\nthen 2\nstart 3\n");
  const auto shared = [](const std::string& text) {
    return edit(edit(text, "line g h", "line f g"), "pairs g h", "pairs f g");
  };
  expect_refusals({
      {"in a leaf", shared(leaf), "f is not free"},
      {"in a node", shared(node), "another position: see f"},
      {"the pair's other cell", edit(shared(node), "pairs f g", "pairs g f"), "another position: see f"},
      {"a symmetry of X's lines alone", edit(leaf, "node 1", "symmetry a b c e d f g h\nnode 1"),
       "maps a line of O's to none"},
  });
}

TEST_CASE("Forged first moves are refused", "[checks]") {
  const std::string by_o = held_by_o(bad_opening, reply_at_b);
  const std::string by_x =
      won_by_x(two_forks + "openings a d\n", "node 1 threats c\nstart\nmove a\nanswer 1 to b\n");
  const std::string last = held_by_o("cells a b c\nline a\nline b c\nbreaker c\nopenings b\n",
                                     "node 1 pairs ...\nstart\nanswer 1 to b\nmove a\n");
  won_by_x("cells a b\nline a\nmaker a\nfirst breaker\n", "node 1 threats\nstart 1\n");
  held_by_o("cells a b\nline a b\nmaker a\nfirst breaker\n", "node 1 pairs ..\nstart 1\nmove b\n");
  held_by_o("cells a b\nline a b\nbreaker a\nopenings b\n", "node 1 pairs ..\nstart 1\n");
  expect_refusals({
      {"an opening without an answer", edit(by_o, "openings a", "openings a b"), "no answer to b"},
      {"one that is no better than an answered one", edit(by_o, "openings a", "openings a c"),
       "no answer to c"},
      {"an opening that wins", edit(edit(last, "openings b", "openings a"), "to b\nmove a", "to a\nmove b"),
       "inside the line a"},
      {"a move that is no opening", edit(by_x, "openings a d", "openings d"), "a is no opening"},
      {"the openings skipped", with_body(by_x, "holds", "node 1 threats a b c\nstart 1\n"),
       "on lines of their own"},
      {"a free move for O", with_body(by_o, "fails", "node 1 pairs .....\nstart 1\nmove b\n"),
       "inside the line b c"},
  });
}

TEST_CASE("Strategies are stolen only from an empty board with equal lines", "[checks]") {
  const std::string rules = "cells a b c\nline a b\n";
  const std::string blocks = "node 1 pairs 11.\nstart 1\n";
  const std::string stolen = genuine(rules, "drawn", "holds", "race\n" + blocks);
  const std::string blocked = genuine(rules + "diagram\npairs a b\n", "drawn", "holds", "answered\n");
  for (const std::string& text : {stolen, blocked, genuine(rules + "times 2\n", "drawn", "holds", blocks)})
    CHECK_THAT(check_text(text).out, has("By strategy stealing"));
  const std::string both = genuine(rules + "first breaker\n", "drawn", "holds", blocks + "swapped\n" + blocks);
  CHECK_THAT(check_text(both).out, !has("stealing"));

  const std::string lost =
      genuine(bad_opening, "drawn", "fails", "swapped\nnode 1 threats b c d\nstart\nanswer 1 to a\n");
  CHECK_THAT(check_text(lost).out, has("by which O wins"));
  const std::string no_stealing = "strategy stealing needs";
  const std::string alone = edit(stolen, "race\n", "");
  expect_refusals({
      {"with an opening", with_body(lost, "holds", reply_at_b), no_stealing},
      {"the same in a race", with_body(lost, "holds", "race\n" + reply_at_b), "found 'race'"},
      {"the opening dropped for the second strategy",
       with_body(lost, "holds", reply_at_b + "swapped\nnode 1 pairs .....\nstart 1\nmove b\n"),
       "b is no opening"},
      {"with a line of O's own", with_rule(alone, "o-line c"), no_stealing},
      {"with a stone", with_rule(alone, "breaker c"), no_stealing},
      {"with O first", with_rule(alone, "first breaker"), no_stealing},
      {"by diagrams", edit(blocked, "diagram\n", "o-line c\ndiagram\n"), "found 'answered'"},
      {"O's own line left open", edit(both, "claim", "o-line c\nclaim"), "inside the line c"},
      {"O's stone forgotten", edit(both, "first breaker", "breaker a\nfirst breaker"), "inside the line a b"},
  });
}

TEST_CASE("Only the game's own limit bears on drawn", "[checks]") {
  const std::string rules = "cells a b c\nline a b\nline a c\n";
  const std::string brief = genuine(rules + "times 2\n", "drawn", "holds", "race\nnode 1 pairs ...\nstart 1\n");
  CHECK_THAT(check_text(brief).out, has("a line wins, and which ends after 2 moves"));
  const std::string won = genuine(rules + "moves 2\n", "drawn", "fails", "node 1 threats a b c\nstart 1\n");
  const std::string by_o =
      genuine(rules + "first breaker\ntimes 3\n", "drawn", "fails", "swapped\n" + body_of(won));
  expect_refusals({
      {"a draw within the claim's limit", edit(brief, "times", "moves"), "inside the line a b"},
      {"X's win after the end", edit(won, "moves", "times"), "nothing forces O"},
      {"O's win after the end", edit(by_o, "times 3", "times 2"), "nothing forces O"},
  });
}

TEST_CASE("Malformed statements about the ordinary game are refused", "[checks]") {
  const std::string good = held_by_o("cells a b c\nline a b\n", "node 1 ...\npairs a b\nstart 1\n");
  const std::string old = edit(good, "certificate 2", "certificate 1");
  const std::string named = edit(good, "sets\ncells a b c\nline a b", "tictactoe 3x3 k=3");
  expect_refusals({
      {"no move at all", with_rule(good, "times 0"), "at least 1"},
      {"two limits", with_rule(good, "moves 3 4"), "not a number"},
      {"rules out of order", with_rule(good, "moves 3\ntimes 3"), "claims nothing"},
      {"some lines for O", with_rule(good, "o-lines some"), "expected 'o-lines none'"},
      {"an empty line for O", with_rule(good, "o-line"), "ends too early"},
      {"no openings", with_rule(good, "openings"), "ends too early"},
      {"an opening twice", with_rule(good, "openings a a"), "a is not free"},
      {"an opening on a stone", with_rule(good, "breaker a\nopenings a"), "a is not free"},
      {"openings on a named board", with_rule(named, "openings r1c1"), "claims nothing"},
      {"two winners", with_rule(good, "maker a b\nbreaker c\no-line c"), "both players own a line"},
  });
}

TEST_CASE("The checker says which game each claim is about") {
  const std::string rules = with_stones(two_forks, "breaker d") + "openings a b\ntimes 5\nmoves 4\n";
  const std::string ordinary = check_text(held_by_o(rules, "node 1 threats e f\nstart 1\n")).out;
  for (const char* words :
       {"count only for O:\n  O's line: d e\n  O's line: d f\n", "first move must be one of: a b\n",
        "If nobody has won after 5 moves", "X cannot force a win in the ordinary game within 4 moves"})
    CHECK_THAT(ordinary, has(words));
  CHECK_THAT(ordinary, !has("Maker"));
  CHECK_THAT(check_text(genuine(rules, "breaker-wins", "fails", "node 1 threats a b c\nstart 1\n")).out,
             has("Maker (X) and Breaker (O)") && has("Every other claim ignores those rules"));
  CHECK_THAT(check_text(won_by_x("cells a\nline a\no-lines none\n", "node 1 threats a\nstart 1\n")).out,
             has("O has no lines"));
}
