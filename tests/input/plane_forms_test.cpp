// Planes, shapes, tiles, sets and periods as people write them, and what is said when they are wrong.
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

using namespace testing;

namespace {

std::string stated(const std::string& game, const std::string& strategy = "") {
  return parse(fmt::format("game = '{}'\n[strategy]\n{}\n", game, strategy)).subject->statement_lines();
}

}  // namespace

TEST_CASE("A shape or a plane has one name, however it is written") {
  for (const char* name :
       {"plane shape=XXX/.X.", "Plane  shape = xxx/.x", "plane shape=..../.XXX/..X.", "plane shape=XXX/·X·"})
    CHECK(stated(name) == "game plane shape=XXX/.X.\n");
  for (const char* name : {"plane k=7 hexagonal", "plane hexagonal k = 7", "Hexagonal plane k=7"})
    CHECK(stated(name) == "game plane k=7 hexagonal\n");
  CHECK(stated("tic-tac-toe 5 × 5 shape=XX/XX torus") == "game tictactoe 5x5 shape=XX/XX torus\n");
  CHECK(stated("tictactoe 4x6 shape=XXXX/X…") == "game tictactoe 4x6 shape=XXXX/X...\n");
}

TEST_CASE("A tile reads the same in every form") {
  const std::string expected = "game plane k=9\nperiods 2 0 0 3\nset r1c1 r1c2\nset r1c3 r2c3\n";
  for (const char* tile :
       {"'> < v/. . ^'", "'''\n→ ← ↓\n· · ↑\n'''", "['><V', '..^']", R"('> & < & v \\ & & ^')", "'>,<,v/,,^'",
        "'|>|<|v|/| | |^|'", "'''\n# two rows\n>,<,v\r\n.,.,^\n'''",
        "'''\n| > | < | v |\n|---|---|---|\n| . | . | ^ |\n'''", "'''\n   c1 c2 c3\nr1 > < v\nr2 . . ^\n'''",
        R"('''\begin{matrix}
           \rightarrow & \leftarrow & \downarrow \\ \cdot & \cdot & \uparrow
           \end{matrix}''')"}) {
    CAPTURE(tile);
    CHECK(stated("plane k=9", fmt::format("tile = {}", tile)) == expected);
  }
}

TEST_CASE("Sets and periods read the same in every form") {
  const std::string expected = "game plane k=9\nperiods 0 7 9 -3\nset r0c-3 r1c1\nset r2c1 r2c2\n";
  for (const char* sets :
       {"['r1c1 r0c-3', 'r2c1 r2c2']", "[['r1c1', 'R0C−3'], ['r2c1', 'r2c2'], ['r2c2', 'r2c1']]",
        "['{r1c1, r0c-3}', '{r2c1, r2c2}']", "'''\n# one a line\nr1c1 r0c-3\nr2c1 r2c2\n'''",
        "'{r1c1, r0c-3}, {r2c1, r2c2}'"}) {
    for (const char* periods : {"[[0, 7], [9, -3]]", "'(0, 7), (9, −3)'"}) {
      CAPTURE(sets, periods);
      CHECK(stated("plane k=9", fmt::format("sets = {}\nperiods = {}", sets, periods)) == expected);
    }
  }
}

TEST_CASE("A set that meets a repetition of another is moved to it, with a note") {
  const Statement statement =
      parse("game = 'plane k=9'\n[strategy]\nperiods = [[4, 0], [0, 4]]\nsets = [\n'r1c1 r1c2',\n'r5c6 r6c6']");
  CHECK_THAT(statement.subject->statement_lines(), has("set r1c2 r2c2\n"));
  CHECK_THAT(statement.subject->reading().notes.at(0), has(":6: this set meets a repetition of another"));
}

TEST_CASE("A faulty plane, tile or list of sets gets its line and its cause") {
  const std::string periods = "periods = [[2, 0], [0, 2]]\n";
  const std::vector<std::array<std::string, 3>> faults{
      {"plane", "", ":1: unknown game"},
      {"plane k=0", "", "does not apply here"},
      {"plane k=9 torus", "", "games on the plane look like"},
      {"plane k=129", "", "limit of 128 cells"},
      {"plane shape=XX hexagonal", "", "has no shapes"},
      {"plane shape=XO", "", "is no shape"},
      {"plane shape=...", "", "has no X"},
      {"tictactoe 2x2 shape=XXX", "", "does not fit"},
      {"cram 6x6 shape=XX/XX", "", "gives lines, and cram has none"},
      {"3^3 shape=XX", "", "does not apply here"},
      {"tictactoe 3x3x3 shape=XX", "", "needs a flat board"},
      {"tictactoe 4x4 k=3 shape=XX", "", "does not apply here"},
      {"plane k=9", "tile = '''\n> <\n> v\n'''",
       ":5: the arrow > on r2c1 is not returned: its partner r2c2 has v and not <"},
      {"plane k=9", "tile = '>'", "is not returned"},
      {"plane k=9", "tile = '''\n> <\n> < .\n'''", ":5: row 2 of the tile has 3 cells"},
      {"plane k=9", "tile = '> x'", "\"x\" is no arrow"},
      {"plane k=9", "tile = '''\n> <\n- -\n'''", ":5: \"-\" is no arrow"},
      {"plane k=9", "tile = '''\n>\t<\t\n\t>\t<\n'''", ":4: an entry between tabs is empty"},
      {"4,4,4", "sets = ['r1c1 r1c2; r2c1 r2c2']", "seems to be several sets"},
      {"plane k=9", "tile = '. .'", "has no arrows"},
      {"plane k=9", "tile = '> <'\n" + periods, ":4: periods does not go with tile"},
      {"plane k=9", "sets = ['r1c1 r1c2']", "needs periods"},
      {"plane k=9", periods, "needs the sets"},
      {"plane k=9", "diagrams = ['A A']", "diagrams need a finite board"},
      {"plane k=9", periods + "sets = [\n'r1c1 r1c2',\n'r1c2 r1c3']", ":6: the block of this set has no end"},
      {"plane k=9", periods + "sets = ['r1c1 a2']", "\"a2\" is not a cell of the plane"},
      {"plane k=9", periods + "sets = ['r1c1 r1c1']", "stands twice"},
      {"plane k=9", periods + "sets = ['r1c1 r1c99999999999999999999']", "exceeds the limit"},
      {"plane k=9", "periods = [[1, 2], [-2, -4]]\nsets = ['r1c1 r1c2']",
       ":3: the periods [1, 2] and [-2, -4] are not independent"},
      {"plane k=9", "periods = [6, 4]\nsets = ['r1c1 r1c2']", "periods must be two shifts"},
      {"plane k=9", "periods = [[6, 0, 0], [4]]\nsets = ['r1c1 r1c2']", "periods must be two shifts"},
      {"4,4,4", "tile = '> <'", "tile is for the plane"},
      {"4,4,4", "sets = ['r1c1 r1c2']\ndiagrams = []", "but not both"},
      {"4,4,4", "sets = []", "is empty"},
      {"4,4,4", "sets = ['r1c1 r1c2', '']", "a set is empty"},
      {"4,4,4", "sets = ['r1c1', 'r1c2']", "each of these sets has one cell"},
      {"4,4,4", "sets = ['r1c1 r1c2 / r2c1 r2c2']", "seems to be several sets"},
      {"4,4,4", "sets = '''\nr1c1 r1c2\nr2c1 r9c9\n'''", ":5: \"r9c9\" is not a cell"},
  };
  for (const auto& fault : faults) {
    CAPTURE(fault[0], fault[1]);
    CHECK_THROWS_WITH(stated(fault[0], fault[1]), has(fault[2]));
  }
}
