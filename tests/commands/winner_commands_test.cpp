// find, prove, play and report on solved games.
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

TEST_CASE("find solves the named games, and its statement file is proved") {
  const Sandbox box;
  box.ok("cp \"$SOURCE/tests/samples/fano.txt\" 'my fano.txt'");
  box.write("row.pg", "#positions\na b c d\n#times\nt1 t2 t3 t4\n#blackturns\nt1 t3\n#blackwins\na b\nb c\n");
  box.write("chaos.toml",
            "board = '3,3,3'\nkinds = ['X', 'O']\nends = 'one-kind'\ncompleting = 'first'\nstuck = 'second'\n");
  box.write("biased.toml",
            "board = '3,3,3'\nends = 'first-owns'\ncompleting = 'first'\nstuck = 'second'\nturns = [1, 2]\n");
  const std::map<std::string, std::string> verdicts{{"quarto twist 2x2", "second-wins"},
                                                    {"cram 3x5", "first-wins"},
                                                    {"cram 5x5", "second-wins"},
                                                    {"notakto 3x3", "first-wins"},
                                                    {"misere 3x3", "drawn"},
                                                    {"avoid 3,3,3", "second-wins"},
                                                    {"domineering 2x4", "second-wins"},
                                                    {"domineering 4x2", "first-wins"},
                                                    {"connect4 4x4", "drawn"},
                                                    {"chaos.toml", "first-wins"},
                                                    {"biased.toml", "second-wins"},
                                                    {"avoid my fano.txt", "second-wins"},
                                                    {"misere row.pg", "first-wins"}};
  for (const auto& [game, verdict] : verdicts) {
    INFO(game);
    const nlohmann::json found =
        nlohmann::json::parse(box.ok(fmt::format("rm -rf e; pairproof find --game '{}' -o e --json", game)));
    CHECK(found.at("verdict") == verdict);
    box.ok(
        "pairproof-check e && rm -rf again && pairproof prove e/find/find.toml -o again && cmp "
        "e/find/statement.txt again/find/statement.txt");
  }
  CHECK(box.run("pairproof find --game 'cram 3x5' --expect drawn").exit == 1);
}

TEST_CASE("What cannot be solved, or has no mirror strategy, is refused with the cause") {
  const Sandbox box;
  box.ok("cp \"$SOURCE/tests/samples/bridge.pg\" .");
  const auto rules = [&](const std::string& name, const std::string& text) {
    box.write(name + ".toml", "board = '3,3,3'\n" + text + "\n");
    return "--game " + name + ".toml";
  };
  box.write("chess.txt", "a1 b1\na2 b2\n");
  box.write("mirror.toml", "game = 'quarto twist'\n[claims]\nnever-loses = true\n");
  const std::map<std::string, std::string> refusals{
      {"find --game 'quarto twist 8x8'", "has a limit of 16 cells"},
      {"find --game 'connect4 5^2'", "connect4 needs its rows and columns"},
      {"find --game 'domineering 2x2x2'", "--game: a shape that may not be turned needs a flat board"},
      {"find --game 'connect4 chess.txt'", "whose cells have names such as r1c1"},
      {"find --game 'quarto twist 2x2,4x4'", "is played on one of"},
      {"census --game 'quarto twist'", "use find"},
      {"prove mirror.toml", "with the twist there is no mirror strategy"},
      {"find --game 'cram 3x3' --ordinary", "this option is for games of lines"},
      {"find --game 'misere bridge.pg'", "which a placement game would lose"},
      {"find " + rules("turns", "turns = 2"), "turns.toml:2: turns must be"},
      {"find " + rules("shapes", "covers = ['X', 'XX', 'XX']"), "shapes.toml:2: covers must be one shape"},
      {"find " + rules("alike", "covers = ['X/X', 'XX']"), "add turning = false"},
      {"find " + rules("air", "covers = 'X./.X'\ngravity = true"), "no piece of the first player can lie"},
      {"find --game 'connect4 4x4x4'", "gravity needs a flat board"},
      {"audit --cells mirror " + rules("long", "turns = [1, 2]"), "solve it with find"},
      {"audit --game 'connect4 4x5' --cells mirror --opening r1c3", "r2c3, below it, is empty"}};
  for (const auto& [command, cause] : refusals) {
    INFO(command);
    const Outcome outcome = box.run("pairproof " + command);
    CHECK(outcome.exit == 2);
    CHECK_THAT(outcome.err, has(cause));
  }
}

TEST_CASE("A solved game is used again, and one that ran out of time goes on") {
  const Sandbox box;
  box.ok("pairproof find --game 'cram 5x5' -o e");
  CHECK_THAT(box.run("pairproof find --game 'cram 5x5' -o e -v").err, has("second-player-wins from "));
  const std::string search =
      "pairproof find --game 'quarto twist' -o long --timeout 2 --save-every 0.1 --memory 16M -v -j 1";
  const auto progress = [&](const Outcome& outcome, bool last) {
    CHECK(outcome.exit == 3);
    const std::size_t end = last ? outcome.err.rfind("% of the replies") : outcome.err.find("% of the replies");
    REQUIRE(end != std::string::npos);
    return std::stod(outcome.err.substr(outcome.err.rfind(' ', end)));
  };
  const Outcome first_run = box.run(search);
  CHECK_THAT(first_run.err, has("the search is saved"));
  CHECK(progress(first_run, true) > progress(first_run, false));
  CHECK(progress(box.run(search), false) > progress(first_run, false));
}

TEST_CASE("The twist can be played from either side, and a careless piece is punished") {
  const Sandbox box;
  box.ok("pairproof find --game 'quarto twist squares torus' -o e");
  const std::string talk =
      box.ok(R"(printf 'r1c1\n17\nTall round dark solid\nr1c1 2\nhint\nundo\nr9c9\n' | pairproof play e)");
  CHECK_THAT(talk, has("You are the first player") && has("●L=1 ●l=2") && has("type the number of a piece") &&
                       has("from 1 to 16") && has("You hand over ●D. The strategy puts ●D on") &&
                       has("You must place") && has("you lose against best play") && has("taken back"));
  const std::string every_move =
      R"(for i in 1 2 3 4 5 6 7 8; do for c in r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r2c4 r3c1 r3c2 r3c3 r3c4 r4c1 r4c2 r4c3 r4c4; do echo $c; done; seq 16; done)";
  CHECK_THAT(box.ok(every_move + " | pairproof play e --json 2>&1"), has("The strategy wins: every piece in"));
  CHECK_THAT(box.run("pairproof play e --as second").err, has("no strategy against second"));

  box.ok("pairproof find --game 'misere 3x3' -o drawn");
  CHECK_THAT(box.ok("echo hint | pairproof play drawn --as first"), has("r2c2 keeps the draw"));
  CHECK_THAT(box.ok("echo undo | pairproof play drawn --as O"),
             has("The strategy plays r2c2.") && has("nothing to undo"));
}

TEST_CASE("play takes a column under gravity, and the book of the claim that is named") {
  const Sandbox box;
  CHECK_THAT(box.ok(R"(pairproof find --game 'connect4 4x4' -q -o e && printf 'c2\n9\n' | pairproof play e)"),
             has("You play r4c2.") && has("no piece can go into column 9"));
  box.write("s.toml",
            "game = 'cram 2x3'\nstrategy.cells = 'half-turn'\n[claims]\nfirst-player-wins = true\nnever-loses "
            "= false\n");
  box.ok("pairproof prove s.toml -o both");
  CHECK_THAT(box.ok("pairproof play both --claim first-player-wins < /dev/null"),
             has("a strategy that always wins"));
  CHECK_THAT(box.ok("pairproof play both --as first < /dev/null"), has("the opponent of the mirror player"));
}

TEST_CASE("A report says who wins, how to play either side, and what is not checked") {
  const Sandbox box;
  box.write("s.toml",
            "game = 'misere 3x3'\nnot-checked = ['That <b>all</b> is well.']\n[claims]\ndrawn = true\n");
  CHECK_THAT(box.ok("pairproof prove s.toml -o e && pairproof report e -o r.html && sed 's/<[^>]*>//g' r.html"),
             has("The game is a draw") && has("--as first") && has("--as second") &&
                 has("What is not checked") && has("That &lt;b&gt;all"));
}
