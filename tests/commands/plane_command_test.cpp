// The plane and strategies by sets, from the command line.
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

TEST_CASE("find writes a statement file that proves the same again") {
  const auto [game, shown] = GENERATE(table<std::string, std::string>({{"plane k=7 hexagonal", "The tile, of "},
                                                                       {"plane k=8", "Block A has 12 cells"},
                                                                       {"plane k=3", "X makes at most 4 moves"},
                                                                       {"7^3", "Block A has 9 cells"}}));
  const Sandbox box;
  CHECK_THAT(box.ok("pairproof find --game '" + game + "' -o e"), has(shown));
  box.ok("pairproof prove e/find/find.toml -o again && pairproof-check again --require-proved");
  CHECK(box.read("again/find/statement.txt") == box.read("e/find/statement.txt"));
}

TEST_CASE("Where the plane stays unknown, find says what it knows") {
  const Sandbox box;
  const Outcome outcome = box.run("pairproof find --game 'plane k=7' --timeout 3 -o e");
  CHECK(outcome.exit == 3);
  CHECK_THAT(one_line(outcome.out), has("unknown: the time limit was reached"));
  CHECK_THAT(one_line(outcome.out), has("There is no pairing from the start"));
  CHECK_THAT(box.ok("pairproof-check e"), has("proved has-pairing = false"));
}

TEST_CASE("audit takes sets, periods and tiles from files") {
  const Sandbox box;
  box.write("h.txt", "# the H\nr2c1 r2c2 r2c3\nr1c1 r2c2 r3c3\nr3c1 r2c2 r1c3\nr1c3 r2c3 r3c3\n");
  box.write("bricks.txt", "\xEF\xBB\xBF> <\r\n< >\r\n");
  const auto audit = [&](const std::string& options) {
    return Json::parse(box.ok("pairproof audit --json -o e " + options));
  };
  CHECK(audit("--game 'plane k=9' --sets h.txt --periods '[0, 7], [1, -3]'").at("verdict") ==
        "blocks-every-line");
  box.ok("pairproof prove e/audit/audit.toml");
  CHECK(audit("--game 'plane shape=XX/XX' --tile bricks.txt").at("verdict") == "blocks-every-line");
  CHECK(audit("--game 'plane k=9' --tile bricks.txt").at("line").size() == 9);
  const Json finite = audit("--game 3,3,3 --sets h.txt");
  CHECK(finite.at("verdict") == "fails");
  CHECK_THAT(finite.at("fault").get<std::string>(), has("contains no set"));
  for (const char* usage : {"--game 'plane k=9'", "--game 'plane k=9' --sets h.txt",
                            "--game 3,3,3 --tile bricks.txt", "--game quarto --sets h.txt"})
    CHECK(box.run(std::string("pairproof audit ") + usage).exit == 2);
}

TEST_CASE("The report draws the tile, its repetitions, each block, and X's win in a block") {
  const Sandbox box;
  const Outcome outcome = box.run(
      "pairproof prove -o e \"$SOURCE\"/proofs/classics/eight-by-blocks.toml "
      "\"$SOURCE\"/proofs/classics/loser-o4.toml "
      "\"$SOURCE\"/tests/controls/pollak-shannon-both-columns.toml; pairproof report e -o r.html");
  CHECK(outcome.exit == 1);
  for (const char* part :
       {"The tile, of 2 by 2 cells", "The tile repeats", "Block B has 12 cells", "The blocks repeat by 6 down",
        "<path class=\"set\"", ">r4</text>", "<li data-move=\"1\">X on r2c2"})
    CHECK_THAT(box.read("r.html"), has(part));
}

TEST_CASE("play says that O passes where the game lets O move first") {
  const Sandbox box;
  box.write("g.pg", "#times\nt1 t2 t3\n#blackturns\nt2\n#positions\na b c\n#blackwins\na b\na c\n");
  box.write("p.toml", "game = 'g.pg'\nstrategy.sets = ['a b', 'a c']\n");
  CHECK_THAT(box.ok("echo quit | pairproof play p.toml"), has("so O passes"));
}

TEST_CASE("play on the plane says when O answers outside the window") {
  const Sandbox box;
  box.write("wall.toml", "game = 'plane shape=XX/XX'\nstrategy.tile = '< >/> <'\n");
  CHECK_THAT(box.ok("printf 'r1c1\\nr0c1\\n' | pairproof play wall.toml"),
             has("O takes r1c0, outside the window") && has("\"r0c1\" is not a cell"));
}
