// Games on graphs, and the further questions, from `find` to `play` and the report.
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

constexpr const char* shannon_4x3 = "a b c\nd e c\nf e b\nf d a\n";

}  // namespace

TEST_CASE("What find keeps of a game on a graph is checked, proved again, reported and played") {
  const auto [options, verdict, stones] = GENERATE(table<std::string, std::string, int>({
      {"'domination on petersen.g6' --fewest", "breaker-wins", 4},
      {"'total-domination on petersen' --first breaker --fewest", "maker-wins", 4},
      {"'domination on P5' --first breaker --fewest", "breaker-wins", 2},
      {"'domination on P3xP3' --bias 2:1", "maker-wins", 0},
      {"'domination on C6'", "breaker-wins", 0},
      {"'build triangle.edges on K5' --fewest", "maker-wins", 4},
      {"'build K3 on triangle.edges' --maker b-a --bias 1:2", "breaker-wins", 0},
      {"'build K3 on petersen'", "breaker-wins", 0},
      {"'progression 4 in 13' --fewest", "maker-wins", 5},
      {"3,3,3 --breaker r2c2", "breaker-wins", 0},
      {"3,4,3 --ordinary --fewest", "first-wins", 4},
      {"3,3,3 --ordinary --fewest", "first-cannot-win", 0},
      {"$SOURCE/tests/samples/fano.txt --first breaker --bias 2:1 --fewest", "maker-wins", 4},
      {"'hex 4x3'", "breaker-wins", 0},
      {"'arc-kayles on petersen.g6'", "second-wins", 0},
      {"'snort on petersen'", "first-wins", 0},
      {"'avoid build K3 on K5'", "second-wins", 0},
      {"'arc-kayles on K1'", "second-wins", 0},
      {"sim", "second-wins", 0},
  }));
  INFO(options);
  const Sandbox box;
  box.write("petersen.g6", "IheA@GUAo\n");
  box.write("triangle.edges", "a b\nb c\nc a\n");
  const Json answer = Json::parse(box.ok("pairproof find --json -o e --game " + options));
  CHECK(answer["verdict"] == verdict);
  if (stones > 0) CHECK(answer["stones"] == stones);
  const std::string statement = box.read("e/find/statement.txt");
  box.ok("rm petersen.g6 triangle.edges; pairproof-check e && pairproof prove e/find/find.toml -o again");
  CHECK(box.read("again/find/statement.txt") == statement);
  CHECK_THAT(box.ok("pairproof report e -o e.tex 2>&1"), has("every claim is proved"));
  CHECK_THAT(box.ok("echo hint | pairproof play e"), has("You are") || has("You move"));
}

TEST_CASE("A strategy with the fewest stones needs no more, whatever its opponent plays") {
  const auto [options, ending] = GENERATE(table<std::string, std::string>({
      {"'domination on petersen'", R"(Dominator wins with [1-4] stones)"},
      {"'domination on petersen' --bias 3:1", R"(Staller wins with [1-6] stones)"},
      {"'progression 3 in 10'", R"(X wins on move 5)"},
  }));
  const Sandbox box;
  box.ok("pairproof find --fewest -o e --game " + options);
  Random random(29);
  for (int round = 0; round < 5; ++round) {
    std::string moves;
    for (const std::size_t cell : random_order(random, 10)) moves += fmt::format("{}\n", cell + 1);
    box.write("moves", moves);
    box.ok(fmt::format("pairproof play e < moves | grep -E '{}'", ending));
  }
}

TEST_CASE("A board without a cell, or without a line, is a row for every question") {
  const std::string game = GENERATE("build K3 on Kn", "tictactoe 1xn k=3");
  const Sandbox box;
  for (const char* options : {"", "--fewest", "--bias 2:1 --fewest", "--ordinary --fewest --first breaker"})
    box.ok(
        fmt::format("pairproof find --game '{}' --n 1..2 {} -o e && pairproof report e/find/n1 -o e.tex && "
                    "echo hint | pairproof play e/find/n1",
                    game, options));
  box.ok(
      fmt::format("pairproof find --game 'misere {}' --n 1..2 --expect drawn -o e && pairproof report "
                  "e/find/n1 -o e.tex && "
                  "echo hint | pairproof play e/find/n1",
                  game));
  box.write("all.toml",
            "game = '" + game +
                "'\nn = '1..2'\n[claims]\nhas-pairing = true\ndrawn = true\n"
                "breaker-wins = true\nfirst-player-wins = false\nerdos-selfridge = true\nfewest-stones = 0\n");
  box.ok("pairproof prove all.toml -o all && pairproof report all/all/n1 -o all.html");
}

TEST_CASE("A second find takes the fewest stones from the folder") {
  const Sandbox box;
  const std::string find = "pairproof find --game 'domination on P2xP4' --fewest -o e";
  box.ok(find);
  const std::string before = box.snapshot("e/find");
  CHECK_THAT(box.run(find + " -v").err, !has("deciding"));
  CHECK(box.snapshot("e/find") == before);
}

TEST_CASE("The players of domination have their names, and replies that are left out are mentioned") {
  const Sandbox box;
  CHECK_THAT(one_line(box.ok("pairproof find --game 'domination on P7' -o e")),
             has("Staller opens with") && has("maker-wins: Staller can take a vertex and all its neighbours."));
  box.ok("pairproof report e -o e.html");
  CHECK_THAT(box.read("e.html"), has("Staller (X) can complete a line"));
  CHECK_THAT(box.ok("pairproof find --game 'hex 4x4' -j 1"),
             has("The other moves are left out, as no better than these."));
  CHECK_THAT(box.ok("pairproof find --game 'build K3 on K5' -j 1"), has(" answers ") && !has("left out"));
}

TEST_CASE("A question that does not fit its game is refused") {
  const auto [options, message] = GENERATE(table<std::string, std::string>({
      {"find --game 3,3,3 --ordinary --bias 1:2", "a bias is for the Maker-Breaker game"},
      {"find --game 3,3,3 --ordinary --fewest --moves 5", "leave one of them out"},
      {"find --game 'plane k=9' --fewest", "needs a finite board"},
      {"find --game 'plane k=9' --maker r1c1", "needs a finite board"},
      {"find --game 'col on P4' --first breaker", "--first: this option is for games of lines"},
      {"find --game 'col on P4' --fewest", "--fewest: this option is for games of lines"},
      {"find --game $SOURCE/tests/samples/bridge.pg --first breaker", "says how its game begins"},
      {"audit --game 'arc-kayles on K1' --cells '(1 1)'", "the first player has no move"},
  }));
  const Outcome outcome = Sandbox().run("pairproof " + options);
  CHECK(outcome.exit == 2);
  CHECK_THAT(outcome.err, has(message));
}

TEST_CASE("Pairings and mirror strategies on graphs are audited") {
  const Sandbox box;
  box.write("matching.txt", "(1 2)(3 4)\n");
  box.ok("pairproof audit --game 'domination on P4' --diagrams matching.txt --expect blocks-every-line");
  box.ok("pairproof audit --game 'domination on P5' --diagrams matching.txt --expect fails");
  box.ok(
      "pairproof audit --game 'domination on P5' --breaker 5 --diagrams matching.txt --expect "
      "blocks-every-line");
  box.ok("pairproof audit --game 'col on P4' --cells '(1 4)(2 3)' --expect always-wins -o e");
  box.ok("pairproof prove e/audit/audit.toml && pairproof report e -o e.tex");
  box.ok("pairproof audit --game 'snort on P4' --cells '(1 4)(2 3)' --expect loses");
}

TEST_CASE("A pairing in Hex is audited, proved again, reported and played") {
  const Sandbox box;
  box.write("good.txt", shannon_4x3);
  box.write("bad.txt", edit(shannon_4x3, "a b c", "b a c"));
  box.ok("pairproof audit --game 'hex 4x3' --diagrams good.txt --expect blocks-every-line -o good");
  const Json fault = Json::parse(box.ok("pairproof audit --game 'hex 4x3' --diagrams bad.txt -o bad --json"));
  CHECK(fault["verdict"] == "fails");
  REQUIRE(fault["line"].size() >= 4);
  for (const std::string folder : {"good", "bad"})
    box.ok(fmt::format("pairproof prove {0}/audit/audit.toml && pairproof report {0} -o {0}.tex", folder));
  box.write("path", boost::join(fault["line"].get<std::vector<std::string>>(), "\n"));
  CHECK_THAT(box.ok("pairproof play bad < path"), has("X wins with"));
  CHECK_THAT(box.ok("echo hint | pairproof play bad"), has("has no O and no pair"));
  CHECK_THAT(box.ok("(echo hint; for r in 1 2 3 4; do seq -f r${r}c%g 3; done) | pairproof play good"),
             has("you cannot win") && has("O wins with"));
}
