// Nobody beats a checked strategy in a match.
#include "tests/support/catch.hpp"
#include "tests/support/ordinary.hpp"

using namespace testing;

namespace {

positional::Subject listed_game(const std::string& lines) {
  return positional_of(read_back("pairproof statement 2\ngame sets\n" + lines));
}

}  // namespace

TEST_CASE("No play at all beats a strategy that was found for a tiny game", "[property]") {
  Random random(33);
  for (int round = 0; round < 150; ++round) {
    const positional::Subject subject = random_ordinary_game(random, 7);
    for (const char* claim : {"first-player-wins", "drawn", "breaker-wins"}) {
      const Evidence evidence(subject, claim);
      INFO(evidence.text());
      REQUIRE(evidence.fault_in_any_play() == "");
    }
  }
}

TEST_CASE("Random and greedy opponents never beat a strategy for a random game", "[property]") {
  Random random(34);
  for (int round = 0; round < 120; ++round) {
    const positional::Subject subject = random_ordinary_game(random, 16);
    for (const char* claim : {"first-player-wins", "drawn", "breaker-wins"}) {
      const Evidence evidence(subject, claim);
      INFO(evidence.text().substr(0, 5000));
      REQUIRE(evidence.fault_in_some_plays(random, 12) == "");
    }
  }
}

TEST_CASE("Random and greedy opponents never beat a strategy on a board with symmetries", "[property]") {
  Random random(35);
  for (const char* name : {"3,3,3", "3,4,3", "4,4,4", "4,5,4", "5,5,4", "3^3", "tictactoe 4x4 torus",
                           "tictactoe 5x5 shape=XXX/.X.", "tictactoe 4x4 shape=XXX/.X."}) {
    for (const char* claim : {"first-player-wins", "breaker-wins"}) {
      CAPTURE(name, claim);
      CHECK(Evidence(positional_game(name), claim).fault_in_some_plays(random, 45) == "");
    }
  }
  for (const char* name : {"6,6,5", "6^3", "7^3"}) {
    CAPTURE(name);
    CHECK(
        Evidence(positional_game(name), "breaker-wins").fault_in_some_plays(random, name[1] == '^' ? 2 : 30) ==
        "");
  }
  CHECK(Evidence(positional_game("5,5,5"), "has-pairing").fault_in_some_plays(random, 30) == "");
}

TEST_CASE("X wins within the limit, however O plays") {
  for (const auto& [name, moves] :
       {std::pair{"3,4,3", 7U}, {"4,4,3", 5U}, {"tictactoe 3x3 shape=XX./.XX", 9U}}) {
    INFO(name);
    positional::Subject subject = positional_game(name);
    subject.ordinary.moves = moves;
    const Evidence evidence(subject, "first-player-wins");
    REQUIRE(evidence.holds());
    CHECK(evidence.fault_in_any_play() == "");
  }
}

TEST_CASE("Each rule of a certificate is followed to the end") {
  struct Row {
    const char* rule;
    std::string game;
    const char* claim;
    Verdict verdict;
    const char* body;
  };
  const std::string forks = "cells a b c d e f\nline a b\nline a c d\nline a c e\n";
  const std::vector<Row> rows{
      {"labels", "cells a b c d e\nline a b e\nline c d e\n", "breaker-wins", Verdict::holds,
       "node 1 pairs AABB.\nstart 1\n"},
      {"the potential", "cells a b c d e f\nline a b c\nline a d e\nline b d f\n", "breaker-wins",
       Verdict::holds, "node 1 potential\nstart 1\n"},
      {"the potential beside pairs", "cells a b c d e f g h\nline a b\nline a c d e\nline c f g\nline d f h\n",
       "breaker-wins", Verdict::holds, "node 1 potential\nnode 2 ........\npairs a b\nthen 1\nstart 2\n"},
      {"X's threats", forks, "breaker-wins", Verdict::fails, "node 1 threats a b c d e\nstart 1\n"},
      {"O's threats",
       "cells a b c d e\nline c d\nline c e\nbreaker a\no-line a b\no-line a c d\no-line a c e\n",
       "first-player-wins", Verdict::fails, "node 1 threats b c d e\nstart 1\n"},
      {"a dominated move", "cells a b c d e\nline a b c\nline a b d\nline a b e\n", "breaker-wins",
       Verdict::holds, "node 1 pairs .....\nnode 2 .....\nanswer 1 to a\nmove b\nstart 2\n"},
      {"a symmetry", "cells a b c d e f\nline a b\nline a c\nline d e\nline d f\nfirst breaker\n",
       "breaker-wins", Verdict::fails,
       "symmetry d e f a b c\nnode 1 threats d e f\nstart\nanswer 1 to a\nanswer 1 1 to d\n"},
      {"a draw by blocking alone", "cells a b c d e\nline a b c\nline a b d\nline a b e\n", "drawn",
       Verdict::holds, "node 1 O....\npairs\nnode 2 .....\nanswer 1 to b\nmove a\nstart 2\n"}};
  for (const Row& row : rows) {
    INFO(row.rule);
    CHECK(Evidence(listed_game(row.game), row.claim, row.verdict, row.body).fault_in_any_play() == "");
  }
}

TEST_CASE("A hint admits that the game is lost, and parries a threat") {
  const Evidence evidence(listed_game("cells a b c d e f\nline a b\nline a c d\nline a c e\n"), "breaker-wins",
                          Verdict::fails, "node 1 threats a b c d e\nstart 1\n");
  const std::unique_ptr<Match> match = evidence.opponents().at(0).match();
  CHECK_THAT(match->rules(), has("You are O") && has("X opens with a."));
  CHECK_THAT(match->hint(), has("X wins whatever you do") && has("stubborn is b."));
  CHECK_FALSE(match->undo());
}
