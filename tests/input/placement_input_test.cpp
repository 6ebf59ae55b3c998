// Rules, moves and strategies of placement games, as people write them.
#include "encoder/placement/input/notation.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/placement.hpp"

using namespace testing;

namespace {

const std::string mirrored = "strategy.cells = 'half-turn'";

std::string named_lines(const std::string& game, const std::string& strategy = "cells = 'half-turn'") {
  return parse(fmt::format("game = '{}'\n[strategy]\n{}", game, strategy)).subject->statement_lines();
}

std::string listed_lines(const std::string& sets, const std::string& cells, const std::string& rules = "") {
  return with_rules("board = 'board.txt'\n" + rules, "strategy.cells = '" + cells + "'", sets)
      .subject->statement_lines();
}

}  // namespace

TEST_CASE("Each named game has the rules of its file") {
  const auto [name, rules] = GENERATE(table<std::string, std::string>({
      {"misere 3^3", "board = '3^3'\nends = 'one-owner'\ncompleting = 'loses'"},
      {"Misère tic-tac-toe 4 × 4 k=3", "board = '4,4,3'\nends = 'one-owner'\ncompleting = 'loses'"},
      {"notakto 4x4 torus", "board = 'tictactoe 4x4 torus'\nends = 'full'\ncompleting = 'loses'"},
      {"wild 3x3", "board = '3,3,3'\nkinds = ['X', 'O']\nends = 'One kind'"},
      {"wild 3x3 misere", "board = '3,3,3'\nkinds = ['X', 'O']\nends = 'one-kind'\ncompleting = 'loses'"},
      {"misere wild 3x3", "board = '3,3,3'\nkinds = ['X', 'O']\nends = 'one-kind'\ncompleting = 'loses'"},
      {"cram 4x5", "board = 'tictactoe 4x5'\ncovers = 'xx'\nstuck = 'loses'"},
  }));
  CHECK(named_lines(name) == with_rules(rules, mirrored).subject->statement_lines());
  CHECK(named_lines("quantik 4x4") ==
        edit(named_lines("proofs/classics/rules/quantik-strict.toml"), "both", "opposing"));
}

TEST_CASE("Rules that make no sense are refused with their line") {
  const auto [rules, message] = GENERATE(table<std::string, std::string>({
      {"kinds = ['A',\n'B',\n'A']", "rules.toml:4: the kind \"A\" is named twice"},
      {"kinds = []", "rules.toml:2: kinds must be a list"},
      {"kinds = 4", "rules.toml:2: kinds must be a list"},
      {"kinds = ['A B']", "rules.toml:2: \"A B\" is no name for a kind"},
      {"kinds = ['']", "is no name for a kind"},
      {"kinds = [1, 2, 3, 4, 5, 6, 7, 8, 9]", "limit of 8 kinds"},
      {"copies = 0", "rules.toml:2: copies must be a positive whole number"},
      {"copies = -1", "copies must be a positive"},
      {"copies = 1.5", "copies must be a positive"},
      {"covers = 'XXXX'", "rules.toml:2: a piece XXXX fits nowhere"},
      {"covers = 'domino'", "rules.toml:2: \"domino\" is no shape"},
      {"covers = '..'", "the shape has no X"},
      {"ends = 'one-ownr'", R"(rules.toml:2: "one-ownr" is no value of ends; did you mean "one-owner"?)"},
      {"completing = 'draws'", "is no value of completing"},
      {"stuck = true", "rules.toml:2: stuck must be a string"},
      {"forbids = 'own'", R"(rules.toml:2: unknown key "forbids"; did you mean "forbid"?)"},
      {"game = 'quantik'", "rules.toml:2: this is a statement file"},
  }));
  CHECK_THROWS_WITH(with_rules("board = '3,3,3'\n" + rules, mirrored), has(message));
}

TEST_CASE("A stored statement is read with the rules that it has, even one that does nothing") {
  const std::string text = edit(statement_text(parse("game = 'cram 2x2'\nclaims.drawn = true")),
                                "completing wins", "completing loses");
  CHECK(statement_text(read_back(text)) == text);
}

TEST_CASE("Boards and names that make no sense are refused") {
  CHECK_THROWS_WITH(with_rules("stuck = 'wins'", mirrored), has("the key \"board\" is missing"));
  CHECK_THROWS_WITH(with_rules("board = 'plane k=5'", mirrored),
                    has("rules.toml:1: \"plane k=5\" is no board"));
  CHECK_THROWS_WITH(with_rules("board = 'rules.toml'", mirrored), has("is no board"));
  CHECK_THROWS_WITH(with_rules("board = 'lost.txt'", mirrored), has("rules.toml:1: there is no game file"));
  CHECK_THROWS_WITH(with_rules("board = 'tictactoe 3x4'\nforbid = 'own'", mirrored), has("as in k=4"));
  CHECK_THROWS_WITH(with_rules("board = 'board.txt'", "claims.drawn = true", "{" + repeated(65, " c") + "}"),
                    has("65 cells, and solving a placement game has"));
  CHECK_THROWS_WITH(listed_lines("p q\nq s", "(p s)", "covers = 'XX'"),
                    has("rules.toml:2: a piece on several cells"));
  CHECK_THROWS_WITH(parse("game = 'cram 9x9'\nclaims.drawn = true"),
                    has("test.toml:1: the board has 81 cells"));
  CHECK_THROWS_WITH(named_lines("cram 1x1"), has("fits nowhere"));
  CHECK_THROWS_WITH(named_lines("notakto"), has("needs the size of its board"));
  CHECK_THROWS_WITH(named_lines("quantik 6x6"), has("quantik has one board"));
  CHECK_THROWS_WITH(named_lines("cram 4x4 misere"), has("no game is called \"cram 4x4 misere\""));
}

TEST_CASE("Strategies that make no sense are refused with their line") {
  const auto [game, strategy, message] = GENERATE(table<std::string, std::string, std::string>({
      {"cram 4x4", "opening = 'r1c1 r2c2'", "test.toml:3: no piece covers r1c1 r2c2"},
      {"cram 4x4", "opening = 'r1c1 r1c1'", "no piece covers"},
      {"cram 4x4", "opening = 'r1c1'", "test.toml:3: a move is 2 cells"},
      {"cram 4x4", "opening = 'r1c1 r1c2 r1c3'", "a move is 2 cells"},
      {"misere 3x3", "opening = 'r4c4'", "test.toml:3: \"r4c4\" is not a cell"},
      {"misere 3x3", "opening = ''", "a move is a cell"},
      {"wild 3x3", "opening = 'r2c2'", "a move is a kind and a cell, such as \"X on r1c1\""},
      {"wild 3x3", "opening = 'Y on r2c2'", "the kinds are X and O"},
      {"quantik", "pieces = '(A B)(B C)'", "test.toml:3: kind B is in two pairs"},
      {"quantik", "pieces = '(A A)'", "paired with itself"},
      {"quantik", "pieces = '(A B C)'", "has 3 members"},
      {"quantik", "pieces = 'complement'", "expected same, or pairs"},
      {"misere 3x3", "pieces = '(X O)'", "one kind of piece"},
      {"quantik", "diagrams = []", "whose strategy has cells, pieces and opening"},
  }));
  CHECK_THROWS_WITH(named_lines(game, strategy + "\ncells = 'mirror'"), has(message));
}

TEST_CASE("A map of the cells that makes no sense is refused") {
  CHECK_THROWS_WITH(named_lines("cram 4x4", "cells = 'quarter-turn'"),
                    has("test.toml:3: \"quarter-turn\" is no map"));
  CHECK_THROWS_WITH(named_lines("cram 2x2", "cells = '1 1/2 .'"), has("label \"2\" stands once"));
  CHECK_THROWS_WITH(listed_lines("p q\nq s", "half-turn"), has("needs to know where the cells lie"));
  CHECK_THROWS_WITH(listed_lines("r1c1 r1c2\nr1c1 r2c1", "half-turn"),
                    has("half-turn takes r1c1 off the board"));
  CHECK_THROWS_WITH(listed_lines("r1c1 r1c2\nr1c1 r2c1", ". 1/. 1"), has("stands where the board has no cell"));
  CHECK_THROWS_WITH(parse("game = 'quarto'\nstrategy.opening = 'r1c1'"),
                    has("opening does not apply to this game"));
}

TEST_CASE("The forms of a placement strategy mean the same") {
  const std::string turned =
      named_lines("wild 3x3", "opening = 'O on r2c2'\ncells = 'half-turn'\npieces = '(X O)'");
  CHECK_THAT(turned,
             has("opening O,r2c2\npartners r1c1 r3c3 / r1c2 r3c2 / r1c3 r3c1 / r2c1 r2c3\npieces X O\n"));
  CHECK(named_lines("wild 3x3", "opening = 'b2 o'\ncells = 'a b c/d . d/c b a'\npieces = '(o, x)'") == turned);
  CHECK(named_lines("wild 3x3",
                    "opening = 'O,R2C2'\ncells = '(a1 c3)(b1 b3)(c1 a3)(a2 c2)'\npieces = '(X O)'") == turned);
  CHECK_THAT(named_lines("misere 2^3", "cells = 'Half turn'"),
             has("partners l1r1c1 l2r2c2 / l1r1c2 l2r2c1 / "));
  CHECK_THAT(named_lines("misere 2^3", "cells = 'mirror'"), has("partners l1r1c1 l1r1c2 / l1r2c1 l1r2c2 / "));
  CHECK_THAT(named_lines("cram 2x3", "cells = 'mirror'\npieces = 'same'"),
             has("partners r1c1 r1c3 / r2c1 r2c3\npieces\n"));
}

TEST_CASE("The cells of a listed board lie where their names say, in whatever order they come") {
  CHECK_THAT(listed_lines("r2c2 r1c1\nr1c2 r2c1", "1 1/2 2"), has("partners r2c2 r2c1 / r1c1 r1c2\n"));
  const Statement shifted = with_rules("board = 'board.txt'", mirrored, "r0c3 r0c4");
  CHECK(exhibits_of(*shifted.subject).at(0).figures.at(0).picture.value().numbers ==
        std::vector<std::vector<long>>{{0}, {3, 4}});
  CHECK_THAT(listed_lines("b2 a1\nb1 a2", "mirror"), has("partners b2 a2 / a1 b1\n"));
  const std::string ring = "r1c1 r1c2 r1c3\nr3c1 r3c2 r3c3\nr1c1 r2c1 r3c1\nr1c3 r2c3 r3c3";
  CHECK(listed_lines(ring, "1 2 3/4 . 4/3 2 1") == listed_lines(ring, "half-turn"));
  CHECK(listed_lines(ring, "1 2 3/4 4/3 2 1") == listed_lines(ring, "half-turn"));
  CHECK(placement_of(with_rules("board = 'board.txt'\ncovers = 'XX'", mirrored, ring))
            .game.covers[0]
            .spots.size() == 8);
  CHECK_THAT(
      with_rules("board = 'board.txt'", "strategy.cells = '1 . 1'", "p q\nq s").subject->reading().notes.at(0),
      has("in this order: p q s"));
}

TEST_CASE("A piece lies in every plane of a board, and wraps on a torus") {
  const auto spots = [](const std::string& board, const std::string& shape) {
    return placement_of(with_rules(fmt::format("board = '{}'\ncovers = '{}'", board, shape), mirrored))
        .game.covers[0]
        .spots.size();
  };
  CHECK(spots("tictactoe 4x5", "XX") == 31);
  CHECK(spots("tictactoe 4x5 torus", "XX") == 40);
  CHECK(spots("3^3", "XX") == 54);
  CHECK(spots("2^3", "XX/X.") == 24);  // four on each face
  CHECK(spots("tictactoe 3x3", "XXX/X..") == 16);
}
