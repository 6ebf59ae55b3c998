// A larger board keeps the verdict that a part of it, its components or the plane give. The checker is the
// judge.
#include "encoder/board/symmetry.hpp"
#include "encoder/positional/blocks/grid_packing.hpp"
#include "encoder/positional/shortcuts/dense_parts.hpp"
#include "encoder/positional/shortcuts/parts.hpp"
#include "encoder/positional/shortcuts/reduction.hpp"
#include "encoder/positional/shortcuts/shortcuts.hpp"
#include "encoder/positional/shortcuts/winner.hpp"
#include "encoder/positional/solver/block_games.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/ordinary.hpp"

using namespace testing;

namespace {

using positional::BoardOnPlane;
using positional::Proof;
using positional::Sets;

// Lines that grow by other games.
struct LinePile {
  std::size_t cells = 0;
  Sets lines;

  void add_apart(const Board& board) {
    for (const Line& line : board.lines) {
      for (Cell& cell : lines.emplace_back(line.cells)) cell = Cell(cell + cells);
    }
    cells += board.size();
  }
  // With so many more cells that are there, and so many that are new.
  void add_line(Random& random, Cells line, std::size_t old_cells, std::size_t new_cells) {
    while (old_cells-- > 0) line.emplace_back(below(random, cells));
    while (new_cells-- > 0) line.emplace_back(cells++);
    const std::set<Cell> distinct(line.begin(), line.end());
    lines.emplace_back(distinct.begin(), distinct.end());
  }
  [[nodiscard]] positional::Subject shuffled(Random& random) const {
    const Permutation order = random_order(random, cells);
    Board board;
    while (board.size() < cells) board.names.push_back("v" + std::to_string(board.size()));
    Sets sets;
    for (const std::size_t line : random_order(random, lines.size()))
      sets.push_back(image_of_line(order, lines[line]));
    return positional::Subject(positional::game_of_sets(positional::empty_game("sets", board), sets));
  }
};

Board board_of(const std::string& name) { return positional_game(name).game.board; }

// Whether O wins, once the checker has accepted the strategy.
bool is_checked_win_of_o(const positional::Subject& subject, const Proof& proof) {
  return Evidence(subject, "breaker-wins", verdict_of(proof.breaker_wins), proof.text(subject.game)).holds();
}

// O wins each, and none has a pairing.
constexpr std::array safe_games{"4,4,4", "5,5,5", "6,6,5", "build K4 on K6", "progression 4 in 12"};

LinePile with_harmless_additions(Random& random, const Board& board, bool x_wins) {
  LinePile pile;
  pile.add_apart(board);
  for (std::size_t left = below(random, 5); left > 0; --left)
    pile.add_apart(board_of(safe_games.at(below(random, safe_games.size()))));
  // X loses nothing by any line.
  for (std::size_t left = x_wins ? below(random, 60) : 0; left > 0; --left)
    pile.add_line(random, {}, 6 + below(random, 3), below(random, 2));
  for (std::size_t left = below(random, 200); left > 0; --left)
    pile.add_line(random, pile.lines[below(random, pile.lines.size())], below(random, 3), below(random, 2));
  for (std::size_t left = below(random, 100); left > 0; --left) pile.add_line(random, {}, below(random, 4), 2);
  pile.cells += below(random, 300);
  return pile;
}

}  // namespace

TEST_CASE("Cells and lines that cannot change the winner leave the verdict within reach", "[property]") {
  constexpr std::size_t most_work = 600'000'000;
  constexpr std::size_t most_nodes = 30'000;
  const auto [name, x_wins] = GENERATE(table<std::string, bool>({{"4^3", true},
                                                                 {"5,5,4", true},
                                                                 {"tictactoe 6x6 shape=XXXX/.X..", true},
                                                                 {"progression 4 in 13", true},
                                                                 {"hex 4x4", true},
                                                                 {"7,7,5", false},
                                                                 {"build K4 on K7", false},
                                                                 {"progression 5 in 20", false},
                                                                 {"tictactoe 5x5 k=5 torus", false}}));
  Random random(81);
  for (int round = 0; round < 3; ++round) {
    CAPTURE(name, round);
    const positional::Subject subject =
        with_harmless_additions(random, board_of(name), x_wins).shuffled(random);
    const std::optional<Proof> proof = solve_with_shortcuts(subject.game, {}, {.max_work = most_work});
    REQUIRE(proof.has_value());
    CHECK(is_checked_win_of_o(subject, proof.value()) != x_wins);
    std::size_t nodes = proof.value().nodes();
    for (const positional::BlockProof& block : proof.value().blocks) nodes += block.proof.nodes();
    CHECK(nodes < most_nodes);
  }
}

TEST_CASE("A larger board of the same kind keeps the verdict, within the shortcuts' head start") {
  const auto [name, x_wins] = GENERATE(table<std::string, bool>({{"4^4", true},
                                                                 {"tictactoe 13x12 shape=XXXX/.X..", true},
                                                                 {"tictactoe 12x12 k=4 torus", true},
                                                                 {"build K3 on K20", true},
                                                                 {"progression 5 in 150", true},
                                                                 {"15,15,5", true},
                                                                 {"19,19,9", false},
                                                                 {"17,23,8", false},
                                                                 {"tictactoe 16x16 k=9 torus", false},
                                                                 {"2,3000,150", false}}));
  INFO(name);
  const positional::Subject subject = positional_game(name);
  const Deadline unhurried;
  const positional::SearchPlan plan;
  positional::Shortcuts shortcuts(subject.game, unhurried, plan);
  REQUIRE(shortcuts.take_head_start());
  CHECK(is_checked_win_of_o(subject, shortcuts.proof.value()) != x_wins);
}

TEST_CASE("The dense parts of a cube and of Kn are smaller ones, in any order of the cells") {
  Random random(82);
  for (const auto& [whole, inner] : {std::pair{"4^4", "4^3"}, {"build K4 on K14", "build K4 on K10"}}) {
    INFO(whole);
    LinePile pile;
    pile.add_apart(board_of(whole));
    const positional::Game game = pile.shuffled(random).game;
    const Board wanted = board_of(inner);
    CHECK(std::ranges::any_of(dense_parts(game), [&](const Cells& cells) {
      return cells.size() == wanted.size() && part_of(game, cells).sets.size() == wanted.lines.size();
    }));
  }
}

TEST_CASE("X's win on any part is one on the board, whoever starts and whatever stones there are",
          "[property]") {
  constexpr std::array boards{"5,5,3",          "5,6,4", "tictactoe 5x5 shape=XXX/.X.",
                              "build K3 on K7", "3^3",   "progression 3 in 14"};
  Random random(83);
  std::size_t carried = 0;
  for (int round = 0; round < 150; ++round) {
    CAPTURE(round);
    positional::Subject subject = positional_game(boards.at(below(random, boards.size())));
    positional::Game& game = subject.game;
    for (std::size_t left = below(random, 3); left > 0; --left)
      game.start[below(random, game.start.size())] = left % 2 == 0 ? 'X' : 'O';
    game.breaker_first = below(random, 2) == 0;
    Cells cells = game.stones('.');
    for (std::size_t left = below(random, 6); left > 0; --left)
      std::erase(cells, Cell(below(random, game.start.size())));
    const positional::Block part = part_of(game, cells);
    const Proof proof = solve(game_of_part(game, part), {}, {.blocks = false, .hopes_for_x = true}).value();
    if (proof.breaker_wins) continue;
    ++carried;
    const Evidence evidence(subject, "breaker-wins", Verdict::fails,
                            carried_over(game, part, proof, {}).text(game));
    REQUIRE(evidence.fault_in_some_plays(random, 2).empty());
  }
  CHECK(carried > 80);
}

TEST_CASE("A long search turns to the largest part that X is sure to win") {
  const positional::Subject subject = positional_game("progression 4 in 100");
  const auto strategy = [&](bool is_long) {
    positional::PartSearch parts(subject.game);
    parts.rank_parts(is_long);
    const Proof proof = parts.go_on({}, {}).value();
    CHECK_FALSE(is_checked_win_of_o(subject, proof));
    return proof.text(subject.game);
  };
  const Proof on_the_whole = solve(subject.game, {}, {.blocks = false, .hopes_for_x = true}).value();
  const std::string whole =
      carried_over(subject.game, part_of(subject.game, subject.game.stones('.')), on_the_whole, {})
          .text(subject.game);
  CHECK(strategy(true) == whole);
  CHECK(strategy(false) != whole);
}

TEST_CASE("Among very many lines, X wins by those that are begun, and O's leaves are still found") {
  positional::Subject subject = positional_game("progression 6 in 128");
  subject.game.start[59] = subject.game.start[71] = 'X';
  const positional::SearchPlan plan{.blocks = false, .hopes_for_x = true, .max_work = 400'000'000};
  CHECK_FALSE(is_checked_win_of_o(subject, solve(subject.game, {}, plan).value()));

  // O's first stone blocks 900 lines, and the others have a pairing, though no twins.
  LinePile pile;
  pile.add_apart(board_of("5,5,5"));
  const Cell hub(pile.cells++);
  Random random(86);
  while (pile.lines.size() < 912) pile.add_line(random, {hub}, 6, 0);
  positional::Subject star = pile.shuffled(random);
  star.game.breaker_first = true;
  const Proof proof = solve(star.game, {}, plan).value();
  CHECK(is_checked_win_of_o(star, proof));
  CHECK(proof.nodes() <= 2);
}

TEST_CASE("A game has the winner of its reduction", "[property]") {
  Random random(84);
  for (int round = 0; round < 300; ++round) {
    CAPTURE(round);
    LinePile pile{.cells = 8};
    for (std::size_t left = 1 + below(random, 7); left > 0; --left)
      pile.add_line(random, {}, 2 + below(random, 3), pile.cells < 10 ? below(random, 2) : 0);
    const positional::Game game = pile.shuffled(random).game;
    const auto is_safe = [](const positional::Block& block) { return naive::breaker_wins(block.game()); };
    REQUIRE(std::ranges::all_of(reduced(game, {}), is_safe) == naive::breaker_wins(game));
  }
}

TEST_CASE("The search splits a position into its components, and those again") {
  // Four boards hang together by long lines, which O soon blocks.
  LinePile pile;
  for (int copy = 0; copy < 4; ++copy) pile.add_apart(board_of("4,4,4"));
  for (const std::size_t first : {0U, 16U, 32U}) {
    Cells& line = pile.lines.emplace_back();
    for (const std::size_t cell : {0U, 1U, 2U, 3U, 16U}) line.emplace_back(first + cell);
  }
  Random random(85);
  const positional::Subject subject = pile.shuffled(random);
  const Proof proof = solve(subject.game, {}, {.max_work = 20'000'000}).value();
  const auto has_blocks = [](const positional::BlockProof& block) {
    return !block.proof.kinds_of_blocks().empty();
  };
  CHECK(std::ranges::any_of(proof.blocks, has_blocks));
  const Evidence evidence(subject, "breaker-wins", Verdict::holds, proof.text(subject.game));
  CHECK(evidence.fault_in_some_plays(random, 3).empty());
}

TEST_CASE("A tiling is shifted to get out of the way of X's stones") {
  positional::Subject subject = positional_game("14,14,10");
  subject.game.start[90] = 'X';
  subject.game.start[91] = 'O';
  const Deadline unhurried;
  BoardOnPlane plane(subject.game, unhurried);
  const auto question = positional::PlaneSearch::Question::winner;
  std::optional<Sets> sets = plane.try_tilings(question, 1);
  if (!sets) sets = plane.try_tilings(question, 2);
  CHECK(is_checked_win_of_o(subject, proof_by_sets(subject.game, sets.value(), {}).value()));
}

TEST_CASE("Cards stay on the board, be it odd or even, square or not") {
  const auto [name, x_wins] = GENERATE(table<std::string, bool>({{"6,6,4", true},
                                                                 {"5,8,4", true},
                                                                 {"8,5,4", true},
                                                                 {"24,30,4", true},
                                                                 {"tictactoe 7x8 shape=XXXX/X...", true},
                                                                 {"11,11,5", true},
                                                                 {"4,4,4", false},
                                                                 {"7,7,5", false}}));
  INFO(name);
  const positional::Subject subject = positional_game(name);
  const Deadline unhurried;
  const std::optional<Proof> proof =
      BoardOnPlane(subject.game, unhurried).try_cards(x_wins ? 400'000 : 20'000, {});
  REQUIRE(proof.has_value() == x_wins);
  if (proof) CHECK_FALSE(is_checked_win_of_o(subject, *proof));
}

TEST_CASE("Cards keep clear of O's stones, and X's own do no harm") {
  positional::Subject subject = positional_game(GENERATE("9,9,4", "25,25,4", "tictactoe 10x12 k=4 torus"));
  Random random(86);
  for (const char stone : {'X', 'O', 'X', 'O'}) {
    subject.game.start[below(random, subject.game.start.size() / 3)] = stone;
    const Deadline unhurried;
    const Proof proof = BoardOnPlane(subject.game, unhurried).try_cards(50'000, {}).value();
    const Evidence evidence(subject, "breaker-wins", Verdict::fails, proof.text(subject.game));
    REQUIRE(evidence.fault_in_some_plays(random, 2).empty());
  }
}

TEST_CASE("Components that are Sums join in one, and a large one is played by its own strategy") {
  LinePile pile;
  for (const char* name : {"7^3", "7,7,5", "7,7,5", "4,4,4"}) pile.add_apart(board_of(name));
  Random random(87);
  const positional::Subject subject = pile.shuffled(random);
  const Proof proof = solve_with_shortcuts(subject.game, {}, {}).value();
  for (const positional::BlockProof& block : proof.blocks) CHECK(block.game.board.size() <= 49);
  const Evidence evidence(subject, "breaker-wins", Verdict::holds, proof.text(subject.game));
  CHECK(evidence.fault_in_some_plays(random, 1).empty());
}

TEST_CASE("A component that is too large to search leaves X the others") {
  LinePile pile;
  pile.add_apart(board_of("build K4 on K10"));
  pile.add_apart(board_of("domination on C5001"));
  Random random(88);
  const positional::Subject subject = pile.shuffled(random);
  CHECK_FALSE(solve_with_shortcuts(subject.game, {}, {}).value().breaker_wins);
}

TEST_CASE("Grids cover a cube that is too large to search, and none that X wins") {
  const positional::Subject subject = positional_game("10^4");
  CHECK(is_checked_win_of_o(subject, solve_with_shortcuts(subject.game, {}, {}).value()));
  const positional::Game lost = positional_game("4^3").game;
  CHECK_FALSE(positional::GridPacking(lost).go_on(2000, {}).has_value());
}

TEST_CASE("A shortcut that runs out of memory is given up, and the search may go on") {
  const positional::Game game = positional_game("10,10,5").game;
  const Deadline unhurried;
  CHECK_FALSE(BoardOnPlane(game, unhurried).try_cards(10'000'000, {.memory = 1 << 20}).has_value());
  positional::PartSearch parts(game);
  CHECK(parts.outlook() != positional::Outlook::unlikely);
  CHECK_FALSE(parts.go_on({.memory = 1 << 16}, unhurried).has_value());
  CHECK(parts.outlook() == positional::Outlook::unlikely);
}

TEST_CASE("Where no shortcut helps, a board that is too large to search is unknown") {
  positional::Game game = positional_game("70,70,3").game;
  game.race.stones = 5;
  CHECK_THROWS_WITH(solve_with_shortcuts(game, {}, {}), has("limit of 4096 cells"));
}
