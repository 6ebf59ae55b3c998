// The ordinary game, against minimax.
#include "tests/support/ordinary.hpp"

#include "encoder/core/statement_file.hpp"
#include "encoder/families.hpp"
#include "encoder/positional/rules/races.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

using namespace testing;

TEST_CASE("first-player-wins and drawn agree with minimax, on one thread and on two", "[property]") {
  Random random(31);
  std::map<char, int> winners;
  int too_late = 0;
  for (int round = 0; round < 500; ++round) {
    const positional::Subject subject = random_ordinary_game(random, 10);
    const positional::OrdinaryRules& rules = subject.ordinary;
    const char winner = naive::ordinary_winner(subject.game, rules, rules.times);
    const bool wins_in_time = naive::ordinary_winner(subject.game, rules, positional::move_limit(rules)) == 'X';
    INFO("round " << round << "\n" << subject.statement_lines());
    REQUIRE(naive::x_wins_race(race_of(subject.game, rules, move_limit(rules))) == wins_in_time);
    REQUIRE(naive::x_wins_race(swapped_race_of(subject.game, rules, rules.times)) == (winner == 'O'));
    for (const std::size_t threads : {1U, 2U}) {
      REQUIRE(Evidence(subject, "first-player-wins", threads).holds() == wins_in_time);
      REQUIRE(Evidence(subject, "drawn", threads).holds() == (winner == '.'));
    }
    ++winners[winner];
    too_late += winner == 'X' && !wins_in_time ? 1 : 0;
  }
  CHECK(std::min({winners['X'], winners['O'], winners['.']}) >= 50);
  CHECK(too_late >= 5);
}

TEST_CASE("Small boards have the ordinary winner that minimax gives, under every limit") {
  for (const char* name : {"3,3,3", "2,5,3", "tictactoe 3x3 torus", "tictactoe 3x3 shape=XX./.XX",
                           "tictactoe 2x5 shape=XXX/X.."}) {
    positional::Subject subject = positional_game(name);
    for (std::size_t moves = 1; moves <= 10; ++moves) {
      CAPTURE(name, moves);
      subject.ordinary.moves = moves;
      CHECK(Evidence(subject, "first-player-wins").holds() ==
            (naive::ordinary_winner(subject.game, {}, moves) == 'X'));
    }
  }
}

TEST_CASE("With one thread the same game gives the same bytes") {
  for (const char* name : {"3,3,3", "4,4,3", "4,5,4", "5,5,4"}) {
    INFO(name);
    CHECK(Evidence(positional_game(name), "first-player-wins").text() ==
          Evidence(positional_game(name), "first-player-wins").text());
  }
}

TEST_CASE("The statement file that is written for an ordinary game states the same game", "[property]") {
  Random random(32);
  const ScratchFolder scratch;
  for (int round = 0; round < 300; ++round) {
    const auto subject = shared(random_ordinary_game(random, 8));
    const Statement statement{subject, {first_player_wins(subject, false)}};
    const WrittenSubject written = subject->written().value();
    write_file(scratch.path() / "game.pg", written.files.at("game.pg"));
    const Statement again = read_statement({statement_toml(written, statement.claims), {"find.toml", 1}},
                                           scratch.path(), all_families());
    REQUIRE(statement_text(again) == statement_text(statement));
    REQUIRE(statement_text(read_back(statement_text(statement))) == statement_text(statement));
  }
}

TEST_CASE("Searches that run side by side share the memory") {
  Context context{.threads = 3};
  CHECK(positional::search_plan(context, "").memory == default_memory);
  context.memory = 600;
  context.side_by_side = 2;
  CHECK(positional::search_plan(context, "").memory == 300);
  CHECK(positional::search_plan(context, "").threads == 3);
}
