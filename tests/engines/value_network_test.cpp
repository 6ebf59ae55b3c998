// A value network learns, and however wrong it is, the search that follows it has a checked winner.
#include "encoder/positional/learning/trainer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/ordinary.hpp"

using namespace testing;

namespace {

using positional::Network;
using positional::SearchPlan;
using positional::Trainer;
using positional::ValueNetwork;

struct Guided {
  bool breaker_wins;
  std::size_t bytes;
};

// Once the checker has accepted the strategy.
Guided solve_checked(const positional::Subject& subject, const SearchPlan& plan) {
  const positional::Proof proof = solve(subject.game, {}, plan).value();
  std::string body;
  proof.write(subject.game, [&](std::string_view part) { body += part; });
  return {Evidence(subject, "breaker-wins", verdict_of(proof.breaker_wins), body).holds(), body.size()};
}

}  // namespace

TEST_CASE("A network learns a function that is no sum, and follows changes of its inputs") {
  Network network(2);
  const std::vector<std::pair<positional::Inputs, float>> table{{{}, 0}, {{0}, 3}, {{1}, 3}, {{0, 1}, 1}};
  for (int step = 0; step < 1500; ++step) {
    for (const auto& [inputs, target] : table) network.learn(inputs, target);
    network.step(0.002F);
  }
  for (const auto& [inputs, target] : table)
    CHECK(std::abs(network.value(network.sum(inputs)) - target) < 0.2F);
  CHECK(std::abs(network.value(network.sum({0}), {0}, {1}) - network.value(network.sum({1}))) < 1e-3F);
}

TEST_CASE("A search that follows a value network agrees with minimax", "[property][threads]") {
  Random random(71);
  std::array<int, 2> winners{};
  for (std::size_t round = 0; round < 200; ++round) {
    const positional::Subject subject = random_ordinary_game(random, 11);
    INFO(subject.statement_lines());
    const ValueNetwork untrained(subject.game.board);
    const Guided found =
        solve_checked(subject, {.threads = 1 + round % 2, .work_alone = 0, .network = &untrained});
    REQUIRE(found.breaker_wins == naive::breaker_wins(subject.game));
    ++winners.at(found.breaker_wins ? 1 : 0);
  }
  CHECK(std::min(winners[0], winners[1]) >= 20);
}

TEST_CASE("A trained value network leads to either player's win", "[threads]") {
  const auto [game, breaker_wins] = GENERATE(table<std::string, bool>(
      {{"6,7,5", true}, {"4,7,4", true}, {"5,6,4", false}, {"tictactoe 6x6 shape=XXXX/.X..", false}}));
  INFO(game);
  const positional::Subject subject = positional_game(game);
  const Deadline unhurried;
  const SearchPlan plan{.threads = 2};
  Trainer trainer(subject.game, unhurried, plan);
  trainer.train(4000);
  CHECK(solve_checked(subject, {.threads = 2, .network = &trainer.network()}).breaker_wins == breaker_wins);
}

TEST_CASE("Learning makes a proof smaller, and goes on from its journal") {
  const positional::Subject subject = positional_game("6,9,5");
  const ScratchFolder scratch;
  JournalShelf shelf({scratch.path(), "1.0", 0, [](const std::string& note) { FAIL(note); }});
  const Deadline unhurried;
  const SearchPlan plan{.journals = &shelf};
  {
    Trainer first(subject.game, unhurried, plan);
    first.train(1'000'000);
    REQUIRE(first.is_ready());
  }
  const Trainer second(subject.game, unhurried, plan);
  CHECK(second.is_ready());
  const std::size_t guided = solve_checked(subject, {.network = &second.network()}).bytes;
  CHECK(guided < solve_checked(subject, {}).bytes * 3 / 4);
}

TEST_CASE("A long search learns a value network by itself") {
  const Guided found = solve_checked(positional_game("7,8,5"), {.threads = 2});
  CHECK(found.breaker_wins);
  CHECK(found.bytes < 5'000'000);  // without one it has over 20 million
}

TEST_CASE("Only Maker-Breaker games on small boards suit a value network") {
  positional::Game game = positional_game("8,8,5").game;
  CHECK(ValueNetwork::suits(game));
  game.race.stones = 9;
  CHECK_FALSE(ValueNetwork::suits(game));
  CHECK_FALSE(ValueNetwork::suits(positional_game("12,12,5").game));
}
