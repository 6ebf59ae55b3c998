// The blocks that the solver discovers, and the covers that it makes of them, against brute force.
#include <set>

#include "encoder/positional/blocks/block_cover.hpp"
#include "encoder/positional/blocks/block_growth.hpp"
#include "encoder/positional/blocks/grids.hpp"
#include "encoder/positional/blocks/small_game.hpp"
#include "encoder/positional/search/symmetries.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

using namespace testing;

namespace {

using positional::PlacedBlock;

constexpr std::size_t all_blocks = 1'000'000;

bool o_wins_blocks(const positional::Sets& sets) {
  return std::ranges::all_of(positional::blocks_of(sets),
                             [](const positional::Block& block) { return naive::breaker_wins(block.game()); });
}

std::set<std::set<Cells>> sets_of_each(const Board& board, const std::vector<PlacedBlock>& blocks) {
  std::set<std::set<Cells>> all;
  for (const PlacedBlock& block : blocks) {
    const positional::Sets sets = block.sets(board);
    all.emplace(sets.begin(), sets.end());
  }
  return all;
}

// By Hall's theorem: the most that some lines need beyond the cells that they have between them.
std::size_t shortage_by_hall(const Board& board, const positional::LineMatching& matching) {
  std::vector<Mask> lines;
  for (std::size_t line = 0; line < board.lines.size(); ++line) {
    if (!matching.needs_pair(line)) continue;
    Mask& free = lines.emplace_back();
    for (const Cell cell : board.lines[line].cells) free |= matching.is_free(cell) ? bit(cell) : 0;
  }
  std::size_t most = 0;
  for (Mask some = 0; some < bit(lines.size()); ++some) {
    Mask cells = 0;
    for (const std::size_t line : Members<>{some}) cells |= lines[line];
    most = std::max(most, 2 * count(some) - std::min(2 * count(some), count(cells)));
  }
  return most;
}

positional::Position with_stones(const positional::Game& game, char stone,
                                 const std::vector<std::string>& names) {
  positional::Position position = game.start;
  for (const std::string& name : names) position[game.board.find(name).value()] = stone;
  return position;
}

}  // namespace

TEST_CASE("Small games are decided as by brute force") {
  Random random(61);
  std::size_t won = 0;
  constexpr std::size_t games = 300;
  for (std::size_t game = 0; game < games; ++game) {
    const std::size_t cells = 5 + below(random, 6);
    std::vector<Mask> masks(1 + below(random, 8));
    positional::Sets sets;
    for (Mask& mask : masks) {
      for (std::size_t left = 3 + below(random, 3); left > 0; --left) mask |= bit(below(random, cells));
      Cells& set = sets.emplace_back();
      for (const Cell cell : Members<Cell>{mask}) set.push_back(cell);
    }
    CAPTURE(masks);
    const bool wins = positional::o_wins_small_game(masks);
    CHECK(wins == o_wins_blocks(sets));
    won += wins ? 1 : 0;
  }
  CHECK(won > games / 5);
  CHECK(won < games - games / 5);
}

TEST_CASE("Grids grow into denser blocks that O wins, with or without symmetries") {
  const positional::Game game = positional_game("6,6,6").game;
  const Board& board = game.board;
  const std::vector<PlacedBlock> grids = positional::list_grids(board, all_blocks, {});
  const std::vector<PlacedBlock> blocks =
      positional::grow_blocks(board, positional::SearchSymmetries(game, true).group(), grids, all_blocks, {});
  const std::set<std::set<Cells>> found = sets_of_each(board, blocks);
  CHECK(found.size() == blocks.size());
  CHECK(std::ranges::includes(found, sets_of_each(board, grids)));
  CHECK(found ==
        sets_of_each(board, positional::grow_blocks(board, {identity(board.size())}, grids, all_blocks, {})));
  CHECK(positional::grow_blocks(board, {identity(board.size())}, grids, 10, {}).size() == 10);

  std::map<std::pair<std::size_t, std::size_t>, std::vector<PlacedBlock>> by_size;  // lines, and cells
  for (const PlacedBlock& block : blocks) by_size[{block.lines.size(), block.cells.size()}].push_back(block);
  CHECK(by_size.contains({9, 12}));
  Random random(62);
  for (const auto& [size, some] : by_size) {
    for (std::size_t sample = 0; sample < 4; ++sample)
      CHECK(o_wins_blocks(some[below(random, some.size())].sets(board)));
  }

  // X wins the 3x3 grid that serves a diagonal too.
  const Board small = positional_game("3,3,3").game.board;
  const std::vector<PlacedBlock> seeds = positional::list_grids(small, all_blocks, {});
  CHECK(positional::grow_blocks(small, {identity(small.size())}, seeds, all_blocks, {}).size() == 1);
}

TEST_CASE("A matching that is mended lacks just what Hall's theorem says") {
  const positional::Game game = positional_game("4,4,4").game;
  const std::vector<PlacedBlock> grids = positional::list_grids(game.board, all_blocks, {});
  Random random(63);
  std::size_t added = 0;
  for (std::size_t round = 0; round < 200; ++round) {
    positional::Position position = game.start;
    position[below(random, position.size())] = "XO."[below(random, 3)];
    positional::LineMatching matching(game.board, position);
    const std::size_t before = matching.shortage();
    CHECK(before == shortage_by_hall(game.board, matching));
    const PlacedBlock& grid = grids[below(random, grids.size())];
    if (matching.fits(grid)) {
      ++added;
      const int promise = matching.max_gain(grid);
      matching.add(grid);
      matching.mend();
      CHECK(matching.shortage() == shortage_by_hall(game.board, matching));
      CHECK(static_cast<int>(before) - static_cast<int>(matching.shortage()) <= promise);
      CHECK_FALSE(matching.fits(grid));
      matching.remove(grid);
    }
    matching.mend();
    CHECK(matching.shortage() == shortage_by_hall(game.board, matching));
  }
  CHECK(added > 50);
}

TEST_CASE("A cover blocks every line") {
  const positional::Game game = positional_game("6^3").game;
  const positional::SearchSymmetries images(game, true);
  const Deadline unhurried;
  positional::BlockCover cover(game.board, images.group(), unhurried);
  positional::Position position = with_stones(game, 'O', {"l3r3c3", "l1r1c6", "l2r5c2", "l5r5c2"});
  const positional::Sets sets = cover.find(position, true).value();
  CHECK(positional::lines_without_set(game, position, sets).empty());
  CHECK(o_wins_blocks(sets));

  // X wins with one move that makes two threats.
  for (const char* name : {"l6r1c2", "l6r1c3", "l6r1c4", "l6r1c5", "l6r2c1", "l6r3c1", "l6r4c1", "l6r5c1"})
    position[game.board.find(name).value()] = 'X';
  CHECK_FALSE(cover.find(position, true));
}

TEST_CASE("A cover keeps to grids until it may discover denser blocks") {
  const positional::Game game = positional_game("5^3").game;
  const positional::SearchSymmetries images(game, true);
  const Deadline unhurried;
  positional::BlockCover cover(game.board, images.group(), unhurried);
  const positional::Position position =
      with_stones(game, 'O', {"l3r3c3", "l1r1c1", "l2r4c4", "l5r1c5", "l4r4c2"});
  const auto finds_one = [&](bool may_grow) {
    for (int tries = 0; tries < 20; ++tries) {
      if (cover.find(position, may_grow)) return true;
    }
    return false;
  };
  CHECK_FALSE(finds_one(false));
  CHECK(finds_one(true));
}

TEST_CASE("O wins 6^3 by a few replies and blocks, and the checker misses any part") {
  const std::string text = certificate(load("proofs/records/six-cubed.toml"), "breaker-wins");
  CHECK_THAT(check_text(text).out, has("proved breaker-wins"));
  CHECK(text.size() < 2'000'000);
  const Outcome forged = check_text(edit_line(text, "part ", ""));
  CHECK(forged.exit == 1);
  CHECK_THAT(forged.err, has("no pair or set of free cells is inside the line"));
}
