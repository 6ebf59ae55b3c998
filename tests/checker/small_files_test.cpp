// Short statements that describe something large: each is cheap, or is refused by a named limit.
#include "checker/board.hpp"
#include "checker/symmetry_search.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

std::string copies_of(const std::string& text, std::size_t copies) {
  std::string all;
  for (std::size_t i = 0; i < copies; ++i) all += text;
  return all;
}

std::string without_evidence(const std::string& statement) {
  return "pairproof certificate 1\n" + statement + "verdict holds\nend\n";
}

}  // namespace

TEST_CASE("A thin torus has each of its long lines once") {
  const auto lines = [](const std::vector<std::size_t>& sides, std::size_t length) {
    return checker::make_board({}, {sides, length, false, true}).describe_lines();
  };
  CHECK(lines({4096, 1, 1, 1, 1, 1}, 4096) == "1 winning line (1 pillar)");
  CHECK(lines({2, 2048}, 2048) == "4 winning lines (2 diagonals, 2 rows)");
  CHECK(lines({2, 3}, 3) == "8 winning lines (6 diagonals, 2 rows)");
  CHECK(lines({3, 1}, 1) == "3 winning lines (3 rows)");
}

TEST_CASE("Interchangeable cells do not lengthen the search for a symmetry") {
  const checker::Board board = checker::make_board({}, {{1, 4096}, 4096});
  const std::string rest(4094, '.');
  CHECK(checker::are_alike(board, "XO" + rest, rest + "OX"));
  CHECK_FALSE(checker::are_alike(board, "XO" + rest, rest + "XX"));
}

// Colours cannot tell a cell of the Shrikhande graph from one of the rook's graph on 4x4. The search finds that
// out again for each way to map some twins, which nested lines tell apart.
TEST_CASE("The search for symmetries has a limit", "[checks]") {
  const auto with_twins = [](std::size_t twins) {
    std::string game =
        "game sets\ncells" + repeated(16, " s") + repeated(16, " r") + repeated(2 * twins, " t") + "\n";
    for (std::size_t a = 0; a < 16; ++a) {
      for (const auto& [down, right] : {std::pair{0U, 1U}, {1U, 0U}, {1U, 1U}})
        game += fmt::format("line s{} s{}\n", a, (a / 4 + down) % 4 * 4 + (a + right) % 4);
      for (std::size_t b = 0; b < a; ++b) {
        if (a / 4 == b / 4 || a % 4 == b % 4) game += fmt::format("line r{} r{}\n", a, b);
      }
    }
    for (std::size_t i = 1; i <= twins; ++i) game += "line" + repeated(2 * i, " t") + "\n";
    return "pairproof certificate 3\n" + game +
           "diagram r0 r1\npairs\nclaim blocks-every-line true\nverdict fails\nopening\nend\n";
  };
  CHECK(check_text(with_twins(3)).exit == 0);
  expect_refusal(check_text(with_twins(60)), 3, "the limit of 200000000 visits to a cell");
}

TEST_CASE("What a statement repeats is refused before it is copied", "[checks]") {
  const std::string game = "game quarto 2x2\ncells r1c1 r1c2 / r2c1 r2c2\npieces ab ab' / a'b a'b'\n";
  const std::string analysis = game + "analysis never-draws\nignore";
  const std::string step = "step case-1\nwithin cover\nboard . . . .\nby\n";
  expect_refusals({
      {"a claim", without_evidence("game tictactoe 3x3 k=3\n" + copies_of("claim drawn true\n", 20'000)),
       "test.cert:4: drawn is stated twice"},
      {"a claim of Quarto", without_evidence(game + copies_of("claim never-draws true\n", 3)),
       "test.cert:6: never-draws is stated twice"},
      {"a step", without_evidence(analysis + "\nstep cover\nby\n" + step + step), "case-1 is stated twice"},
      {"a trait", without_evidence(analysis + copies_of(" b", 65) + "\nstep cover\nby\n"),
       "the limit of 64 ignored traits", 3},
  });
}

TEST_CASE("Diagrams are limited by what they cost", "[checks]") {
  const std::string diagrams = copies_of("diagram\npairs\n", 10'000) + "claim blocks-every-line true\n";
  const std::string name(100'000, 'n');
  expect_refusals({
      {"long lines", without_evidence("game tictactoe 1x2000 k=1000\n" + diagrams),
       "times the cells in all lines exceeds the limit", 3},
      {"large pictures",
       without_evidence("game sets\ncells a " + name + "\nline a\nmaker " + name + "\n" + diagrams),
       "positions and pictures exceed the limit", 3},
  });
}

TEST_CASE("A huge formula is not built for a tiny file", "[checks]") {
  const Sandbox box;
  box.write("statement.txt",
            "pairproof statement 1\ngame tictactoe 1x500 k=500\nclaim has-pairing false\nend\n");
  box.write("has-pairing.cnf", "p cnf 1 1\n0\n");
  box.write("has-pairing.drat", "0\n");
  expect_refusal(check({box.path("")}), 3, "the limit of 1000000 clauses for a .cnf file of 12 bytes");
}
