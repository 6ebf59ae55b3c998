// Maker-Breaker games, against minimax and brute force.
#include "encoder/positional/pairings/has_pairing.hpp"
#include "encoder/positional/pairings/pair_walk.hpp"
#include "encoder/positional/play/stated_strategies.hpp"
#include "encoder/positional/rules/diagrams.hpp"
#include "encoder/positional/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

using namespace testing;

namespace {

positional::Subject random_game(Random& random, std::size_t max_cells) {
  positional::Game game{"sets"};
  const std::size_t cells = 3 + below(random, max_cells - 2);
  for (std::size_t cell = 0; cell < cells; ++cell) game.board.names.push_back("p" + std::to_string(cell));
  std::set<Cells> lines;
  const std::size_t shortest = 2 + below(random, 3);
  for (std::size_t wanted = 1 + below(random, 2 * cells); wanted > 0; --wanted) {
    std::set<Cell> line;
    for (const std::size_t size = std::min(cells, shortest + below(random, 2)); line.size() < size;)
      line.emplace(below(random, cells));
    if (lines.emplace(line.begin(), line.end()).second)
      game.board.lines.push_back({{line.begin(), line.end()}, "set", lines.size()});
  }
  game.start.assign(cells, '.');
  for (std::size_t stones = below(random, 3) == 0 ? below(random, 5) : 0; stones > 0; --stones)
    game.start[below(random, cells)] = stones % 2 == 0 ? 'O' : 'X';
  game.breaker_first = below(random, 5) == 0;
  return positional::Subject(game);
}

// The verdict, once the checker has accepted its evidence.
bool verdict(const positional::Subject& subject, const std::string& name) {
  const SharedClaim claim =
      read_back("pairproof statement 1\n" + subject.statement_lines() + "claim " + name + " true\n").find(name);
  const ScratchFolder scratch;
  const Finding finding = decide(*claim, {scratch.path()});
  REQUIRE(finding.verdict != Verdict::unknown);
  write_file(scratch.path() / "statement.txt", statement_text({shared(subject), {claim}}));
  const std::string text = finding.certificate ? certificate(subject, claim, finding) : "";
  const Outcome outcome = finding.certificate ? check_text(text) : check({scratch.path()});
  INFO(text.substr(0, 3000) << outcome.err);
  REQUIRE(outcome.exit == 0);
  return finding.verdict == Verdict::holds;
}

// Plays out every sequence of X moves, and returns how many positions that visits.
std::size_t play_all(const positional::Follower& follower, const positional::Play& play,
                     std::set<std::string>& seen, bool& x_wins) {
  const positional::Game& game = follower.setting().race;
  x_wins = x_wins || game.completed_line(play.position);
  if (follower.is_over(play) || !seen.insert(play.position + game.pairs_line(play.cursor.pairs())).second)
    return 0;
  std::size_t visited = 1;
  for (const Cell cell : game.board.cells()) {
    if (play.position[cell] == '.') visited += play_all(follower, follower.after(play, cell), seen, x_wins);
  }
  return visited;
}

}  // namespace

TEST_CASE("The solver agrees with minimax on random hypergraphs", "[property]") {
  Random random(13);
  std::array<int, 2> winners{};
  for (int round = 0; round < 800; ++round) {
    const positional::Subject subject = random_game(random, 12);
    const bool expected = naive::breaker_wins(subject.game);
    CAPTURE(round);
    REQUIRE(verdict(subject, "breaker-wins") == expected);
    // The search itself, which short proofs would otherwise spare.
    const std::string text =
        certificate(subject, breaker_wins(shared(subject)),
                    strategy_finding(subject.game, positional::solve(subject.game, {}).value()));
    INFO(text);
    REQUIRE(check_text(text).err.empty());
    ++winners.at(expected ? 1 : 0);
  }
  CHECK(std::min(winners[0], winners[1]) >= 200);
}

TEST_CASE("has-pairing and its formula agree with brute force on random hypergraphs", "[property]") {
  Random random(14);
  std::array<int, 2> answers{};
  int by_formula = 0;
  for (int round = 0; round < 600; ++round) {
    const positional::Subject subject = random_game(random, 12);
    const bool expected = naive::has_pairing(subject.game);
    CAPTURE(round);
    REQUIRE(verdict(subject, "has-pairing") == expected);
    const positional::PairingFormula formula(subject.game);
    const auto model = sat::Solver(formula.formula(), {}).solve();
    REQUIRE(model.has_value() == expected);
    if (model) CHECK(subject.game.unblocked_lines(subject.game.start, formula.decode(*model)).empty());
    by_formula += positional::argue_pairing(subject.game, {}).index() == 0 ? 1 : 0;
    ++answers.at(expected ? 1 : 0);
  }
  CHECK(std::min(answers[0], answers[1]) >= 100);
  CHECK(by_formula > 0);
}

TEST_CASE("Known games have their known answers") {
  const std::vector<std::tuple<std::string, bool, bool>> table{
      {"3,3,3", false, false},  {"4,4,4", false, true}, {"5,5,5", true, true},  {"4,7,4", false, true},
      {"5,5,4", false, false},  {"6,6,5", false, true}, {"9,6,6", true, true},  {"8^3", true, true},
      {"7,7,5", false, true},   {"3^3", false, false},  {"8,8,6", false, true}, {"9,9,4", false, false},
      {"24,24,3", false, false}};
  for (const auto& [name, has_pairing, breaker_wins] : table) {
    INFO(name);
    CHECK(verdict(positional_game(name), "has-pairing") == has_pairing);
    CHECK(verdict(positional_game(name), "breaker-wins") == breaker_wins);
  }
  CHECK_FALSE(verdict(positional_game("7^3"), "has-pairing"));
}

TEST_CASE("A pairing is found without a formula on boards with many lines") {
  for (const char* name :
       {"10,10,7", "16,16,9", "20,20,10", "tictactoe 22x22 shape=XX/XX", "tictactoe 16x16 shape=XXX/.X./.X."}) {
    INFO(name);
    const positional::Game game = positional_game(name).game;
    const positional::PairingAnswer answer = positional::argue_pairing(game, {});
    REQUIRE(std::holds_alternative<positional::Pairs>(answer));
    CHECK(game.unblocked_lines(game.start, std::get<positional::Pairs>(answer)).empty());
  }
}

TEST_CASE("A walk finds the pairings that do without the barred cells, and no others", "[property]") {
  Random random(15);
  std::array<int, 2> answers{};
  for (int round = 0; round < 300; ++round) {
    const positional::Game game = random_game(random, 12).game;
    const Cells free = game.stones('.');
    positional::PairWalk walk(game.board.size());
    for (const Cells& line : game.open_lines(game.start)) walk.add_line(line);
    for (std::size_t count = 0; count < std::min<std::size_t>(3, free.size()); ++count) {
      CAPTURE(round, count);
      positional::Game rest = game;
      positional::PairWalk::Attempt attempt{.steps = 2000};
      while (attempt.barred.size() < count) attempt.barred.push_back(free[below(random, free.size())]);
      for (const Cell cell : attempt.barred) rest.start[cell] = 'X';
      const bool blocks = walk.walk(attempt);
      REQUIRE(blocks == naive::has_pairing(rest));
      ++answers.at(blocks ? 1 : 0);
      if (!blocks) continue;
      CHECK(rest.unblocked_lines(rest.start, attempt.pairs).empty());
      for (const auto& [a, b] : attempt.pairs) {
        CHECK(std::exchange(rest.start[a], 'O') == '.');
        CHECK(std::exchange(rest.start[b], 'O') == '.');
      }
    }
  }
  CHECK(std::min(answers[0], answers[1]) >= 100);
}

TEST_CASE("No play beats Galvin's diagrams, and some play beats damaged ones") {
  for (const std::string file : {"proofs/tictactoe-4x4.toml", "tests/controls/galvin-open-line.toml"}) {
    const positional::Subject subject = positional_of(load(file));
    const positional::Follower follower(against_diagrams(subject.game, subject.diagrams));
    std::set<std::string> seen;
    bool x_wins = false;
    CHECK(play_all(follower, follower.start(), seen, x_wins) > 10'000);
    CHECK(x_wins == file.starts_with("tests"));
  }
}

TEST_CASE("A spare stone, an unpaired cell or a lost partner does not hurt a pairing") {
  // The first player blocks by following the same diagrams, with a stone placed beforehand. So the cell that
  // a diagram asks for may be gone, and X may take a cell whose partner is.
  const positional::Subject galvin = positional_of(load("proofs/tictactoe-4x4.toml"));
  const positional::Game& board = galvin.game;
  positional::DiagramBook book(board, galvin.diagrams, {});
  for (const Cell spare : board.board.cells()) {
    for (const Cell opening : board.board.cells()) {
      if (opening == spare) continue;
      const positional::DiagramUse use = book.closest_reply({opening}).value();
      const positional::Diagram& diagram = galvin.diagrams[use.diagram];
      positional::Position position = board.after({opening, Cell(use.map[diagram.stones[1]])});
      position[spare] = 'O';
      positional::Pairs pairs;
      for (const auto& [one, other] : diagram.pairs) pairs.emplace_back(use.map[one], use.map[other]);
      CHECK(board.unblocked_lines(position, pairs).empty());
    }
  }
  // 5,5,5 leaves a cell unpaired, which X may take at any time.
  positional::Subject larger = positional_game("5,5,5");
  larger.diagrams = {{{}, positional::settle_pairing(larger.game, {}).pairs.value()}};
  const positional::Follower follower(against_diagrams(larger.game, larger.diagrams));
  Random random(15);
  for (int round = 0; round < 2000; ++round) {
    positional::Play play = follower.start();
    while (!follower.is_over(play)) {
      const Cell cell(below(random, 25));
      if (play.position[cell] == '.') play = follower.after(play, cell);
    }
    REQUIRE_FALSE(larger.game.completed_line(play.position));
  }
}

TEST_CASE("Diagrams of any depth are judged as the definition says", "[property]") {
  Random random(16);
  std::array<int, 2> verdicts{};
  for (int round = 0; round < 400; ++round) {
    positional::Subject subject = random_game(random, 6);
    const positional::Game& rules = subject.game;
    for (std::size_t wanted = 1 + below(random, 60); wanted > 0; --wanted) {
      positional::Diagram diagram;
      const std::size_t stones = std::min<std::size_t>(
          2 + below(random, 4), static_cast<std::size_t>(std::ranges::count(rules.start, '.')));
      while (diagram.stones.size() < stones) {
        const Cell cell(below(random, rules.board.size()));
        if (rules.after(diagram.stones)[cell] == '.') diagram.stones.push_back(cell);
      }
      const auto answer =
          positional::find_pairing(rules.open_lines(rules.after(diagram.stones)), rules.board.size(), 100, {});
      if (answer.index() == 1 && stones != 2) diagram.pairs = std::get<positional::Pairs>(answer);
      subject.diagrams.push_back(diagram);
    }
    CAPTURE(round);
    const bool expected = naive::diagrams_answer(subject);
    REQUIRE(verdict(subject, "blocks-every-line") == expected);
    if (expected) CHECK(naive::breaker_wins(rules));
    ++verdicts.at(expected ? 1 : 0);
  }
  CHECK(std::min(verdicts[0], verdicts[1]) >= 50);
}

TEST_CASE("drawn is decided without diagrams too, also where Maker wins") {
  CHECK(verdict(positional_game("4,5,4"), "drawn"));
  CHECK(verdict(positional_game("3,3,3"), "drawn"));
  CHECK_FALSE(verdict(positional_game("3,4,3"), "drawn"));
}
