// Forged sets, blocks, tilings, counts and windows.
#include "tests/support/forgery.hpp"

using namespace testing;

namespace {

std::string in_version_2(const std::string& statement, const std::string& claim, const std::string& verdict,
                         const std::string& body) {
  return fmt::format("pairproof certificate 2\ngame {}claim {} true\nverdict {}\n{}end\n", statement, claim,
                     verdict, body);
}

std::string made(const std::string& file, const std::string& claim = "blocks-every-line") {
  return certificate(load(file + ".toml"), claim);
}

// Two sets that share a cell, which O can leave to X.
constexpr const char* fork_block = "block 1 2 3 / 1 4 5\nnode 1 X....\npairs 2 3 / 4 5\nstart 1\n";
constexpr const char* fork_game = "sets\ncells a b c d e f\nline a b c f\nline a d e\n";
constexpr const char* fork_sets = "set a b c\nset a d e\n";
constexpr const char* fork_sum = "node 1 ......\npairs\npart 1 a b c d e\nstart 1\n";

}  // namespace

TEST_CASE("Forged sets and blocks are refused", "[checks]") {
  const std::string body = std::string(fork_block) + fork_sum;
  const std::string good = in_version_2(std::string(fork_game) + fork_sets, "blocks-every-line", "holds", body);
  const std::string leaf = in_version_2(fork_game, "breaker-wins", "holds", body);
  const std::string lost = edit(good, fork_sets, "set a b\nset a d\n");
  CHECK_THAT(check_text(good).out, has("a stone in each of 2 sets"));
  REQUIRE(check_text(leaf).exit == 0);
  const auto with_stone = [](const std::string& text, const std::string& cell) {
    return edit(text, "line a d e\n", "line a d e\nmaker " + cell + "\n");
  };
  expect_refusals({
      {"a set that is on no line counted for one", edit(good, "set a d e", "set a d e f"),
       "no set of free cells is inside the line a d e"},
      {"the same in a Sum", edit(leaf, "part 1 a b c d e", "part 1 a b c d f"), "inside the line a d e"},
      {"a set on which X has a stone", with_stone(good, "d"), "no set of free cells is inside"},
      {"the same in a Sum", with_stone(edit(leaf, "node 1 ......", "node 1 ...X.."), "d"), "d is not free"},
      {"a Sum that leaves out X's stone", with_stone(leaf, "d"), "belongs to another position"},
      {"a block without a strategy", edit(leaf, fork_block, ""), "number 1 is not defined above"},
      {"a block that X wins, with another's strategy", lost, "inside the line a b"},
      {"a block that X wins, with pairs that overlap",
       edit(lost, fork_block, "block 1 2 / 1 3\nnode 1 ...\npairs 1 2 / 1 3\nstart 1\n"), "is in two pairs"},
      {"a block that is its own reason",
       edit(lost, fork_block, "block 1 2 / 1 3\nnode 1 ...\npairs\npart 1 1 2 3\nstart 1\n"),
       "number 1 is not defined above"},
      {"a part with a cell too few", edit(leaf, "part 1 a b c d e", "part 1 a b c d"), "the block has 5 cells"},
      {"a part with a cell twice", edit(leaf, "part 1 a b c d e", "part 1 a b b d e"), "b is not free"},
      {"a part on a pair", edit(leaf, "pairs\npart", "pairs e f\npart"), "e is not free"},
      {"two parts that meet", edit(leaf, "part 1", "part 1 f b c d e\npart 1"), "b is not free"},
      {"a set of one cell", edit(good, fork_sets, "set b\nset d e\n"), "inside the line b"},
      {"blocks alone", edit(good, fork_sum, ""), "a rule that is retired", 2},
      {"sets under a position", edit(leaf, "pairs\npart 1 a b c d e\n", fork_sets), "a rule that is retired",
       2},
      {"an empty set", edit(good, "set a b c", "set"), "a set needs a cell"},
      {"a cell twice in a set", edit(good, "set a b c", "set b b"), "a cell twice"},
      {"too many sets", edit(good, fork_sets, repeated(100'001, "set a", "\n")), "limit of 100000 sets", 3},
      {"a line with a set said to have none", with_body(good, "fails", "line a d e\n"),
       "neither an O nor a set"},
      {"cells that are no line", with_body(good, "fails", "line b f\n"), "neither an O nor a set"},
      {"X's win in a block that O wins", with_body(good, "fails", "node 1 XX.OOO\nmove c\nstart 1\n"),
       "belongs to another position"},
  });
}

TEST_CASE("Forged tilings are refused", "[checks]") {
  const std::string bricks = in_version_2("plane shape=XX/XX\nperiods 1 1 0 2\nset r1c1 r1c2\n",
                                          "blocks-every-line", "holds", "node 1 pairs 11\nstart 1\n");
  const std::string shannon = made("proofs/classics/nine-by-blocks");
  const std::string stacked = made("tests/controls/bricks-stacked");
  CHECK_THAT(check_text(bricks).out,
             has("That covers the whole plane: these shifts sort all lines into 2 classes"));
  // Every row of bricks is staggered but one in a hundred and one.
  std::string almost = "periods 101 0 0 2\n";
  for (int row = -50; row <= 50; ++row)
    almost += fmt::format("set r{0}c{1} r{0}c{2}\n", row, row % 2, row % 2 + 1);
  const std::string far = edit(bricks, "periods 1 1 0 2\nset r1c1 r1c2\n", almost);
  CHECK(check_text(with_body(far, "fails", "line r50c1 r50c2 r51c1 r51c2\n")).exit == 0);
  expect_refusals({
      {"blocks that overlap only after a shift", edit(bricks, "claim", "set r1c4 r2c4\nclaim"),
       "onto another cell"},
      {"a block without end", edit(bricks, "r1c2", "r1c2 r1c3"), "onto another cell"},
      {"dependent periods", edit(bricks, "1 1 0 2", "1 1 -2 -2"), "not independent"},
      {"a line that is open only far from the origin", far, "some line contains no set"},
      {"stacked bricks", with_body(stacked, "holds", ""), "some line contains no set"},
      {"a set that lies in a line only around the torus", edit(bricks, "r1c2", "r1c4"),
       "some line contains no set"},
      {"tiles for nine used for eight", edit(shannon, "k=9", "k=8"), "some line contains no set"},
      {"a block that X wins",
       with_body(made("tests/controls/pollak-shannon-both-columns"), "holds", body_of(shannon)), "test.cert:"},
      {"a line with a set said to have none", with_body(bricks, "fails", "line r7c-9 r7c-8 r8c-9 r8c-8\n"),
       "this line contains a set"},
      {"cells that are no line", with_body(stacked, "fails", "line r1c2 r1c3 r2c2\n"),
       "these cells are no line"},
      {"blocks passed off as a pairing",
       edit(made("proofs/classics/eight-by-blocks", "drawn"), "claim drawn", "claim has-pairing"),
       "not disjoint pairs"},
      {"a claim without sets", in_version_2("plane k=9\n", "blocks-every-line", "holds", ""), "needs sets"},
      {"a number that could overflow", edit(bricks, "r1c2", "r1c9000000000000000000"),
       "not a whole number between"},
      {"a second name for a cell", edit(bricks, "r1c2", "r01c2"), "not a whole number between"},
      {"no cell", edit(bricks, "r1c2", "b1"), "expected a cell such as"},
  });
}

TEST_CASE("Forged counts and windows are refused", "[checks]") {
  const std::string count = made("proofs/classics/eight-has-no-pairing", "has-pairing");
  const std::string window = made("proofs/classics/winner-i3", "breaker-wins");
  expect_refusals({
      {"a count for nine in a row", edit(count, "k=8", "k=9"), "a pair can lie in 8 lines, which is enough"},
      {"a count for the hexagonal plane", edit(count, "k=8", "k=7 hexagonal"), "which is enough"},
      {"a count that decides the winner", edit(count, "claim has-pairing", "claim breaker-wins"),
       "expected 'window'"},
      {"a window that is said to wrap", edit(window, "window 3 4", "window 3 4 torus"), "followed by 2 words"},
      {"a window that wraps",
       in_version_2(
           "plane k=2\n", "breaker-wins", "fails",
           "window 1 3\nnode 1 XO.\nmove r1c3\nnode 2 X.O\nmove r1c2\nnode 3 ...\nmove r1c1\nanswer 1 to "
           "r1c2\nanswer 2 to r1c3\nstart 3\n"),
       "X has no live line"},
      {"a window without lines", edit(window, "window 3 4", "window 2 2"), "test.cert:"},
      {"a window that decides the ordinary game", edit(window, "claim breaker-wins false", "claim drawn true"),
       "no win in the ordinary game"},
      {"the same for a claim that it would prove", edit(window, "claim breaker-wins", "claim drawn"),
       "no win in the ordinary game"},
      {"a first player's win on the plane", edit(window, "claim breaker-wins", "claim first-player-wins"),
       "needs a finite board"},
  });
}

TEST_CASE("Malformed shapes and planes are refused", "[checks]") {
  const auto of = [](const std::string& game) {
    return in_version_2(game + "\n", "has-pairing", "fails", "count\n");
  };
  REQUIRE(check_text(of("plane shape=XX/X.")).exit == 0);
  expect_refusals({
      {"a shape without cells", of("plane shape=../.."), "expected a shape"},
      {"a shape with other signs", of("plane shape=XO"), "expected a shape"},
      {"a huge shape", of("plane shape=X" + std::string(128, '.') + "X"), "limit of 128", 3},
      {"a huge row", of("plane k=129"), "limit of 128", 3},
      {"a hexagonal shape", of("plane shape=XX hexagonal"), "expected a game such as"},
      {"a plane that wraps", of("plane k=8 torus"), "expected any of hexagonal"},
      {"a shape in a cube", of("tictactoe 3x3x3 shape=XX"), "needs a flat board"},
  });
}
