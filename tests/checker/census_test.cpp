// The census: its counts, its agreement with the other engines, and forgeries of its evidence.
#include "encoder/quarto/formulas/induction.hpp"
#include "encoder/quarto/plain_format.hpp"
#include "encoder/quarto/rules/likeness.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/naive.hpp"

using namespace testing;

namespace {

quarto::Census census_of(const quarto::Game& game) { return quarto::take_census(game, {.threads = 2}); }

std::string small_census() { return contents(source_path("tests/formats/1/census/census.cert")); }

}  // namespace

TEST_CASE("The census of 2x2 equals brute force") {
  for (const std::string name : {"quarto 2x2", "quarto 2x2 no-diagonals", "quarto 2x2 squares"}) {
    quarto::Subject subject = quarto_game(name);
    const std::vector<Permutation> involutions{{1, 0, 3, 2}, {2, 3, 0, 1}, {3, 2, 1, 0}};
    Tally tally;
    for (const Permutation& f : involutions) {
      for (const Permutation& theta : involutions) {
        subject.strategy = {f, theta};
        const naive::Endings endings = naive::endings(subject);
        if (endings.can_lose) ++tally.loses;
        if (!endings.can_lose && endings.can_draw) ++tally.can_be_drawn;
        if (!endings.can_lose && !endings.can_draw) ++tally.always_wins;
      }
    }
    const Tally counted = census_of(subject.game).counts.pairs;
    CHECK(std::tie(counted.always_wins, counted.can_be_drawn, counted.loses) ==
          std::tie(tally.always_wins, tally.can_be_drawn, tally.loses));
  }
}

TEST_CASE("The standard census has the known counts, and agrees with the search and the solver", "[property]") {
  quarto::Subject subject = quarto_game("quarto");
  const quarto::Game& rules = subject.game;
  const quarto::Census census = census_of(subject.game);
  const auto& [pairs, classes] = census.counts;
  CHECK(std::vector{pairs.always_wins, pairs.can_be_drawn, pairs.loses} ==
        std::vector<std::uint64_t>{8, 491, 4'108'830'350'126});
  CHECK(std::vector{classes.always_wins, classes.can_be_drawn, classes.loses} ==
        std::vector<std::uint64_t>{1, 51, 403'982'021});
  CHECK(std::ranges::count_if(census.safe, [&](const auto& safe) {
          return quarto::broken_line(rules, safe.strategy).has_value();
        }) == 28);
  CHECK(quarto::find_disguise(rules, quarto_of(load("proofs/quarto-main.toml")).strategy,
                              census.safe[0].strategy));
  CHECK(std::ranges::all_of(census.losses, [](const quarto::Play& play) { return play.size() <= 7; }));
  for (const quarto::SafeClass& safe : census.safe) {
    const quarto::InductionFormula induction(rules, safe.strategy);
    CHECK_FALSE(sat::Solver(induction.formula(), {}).solve());
  }

  Random random(3);
  for (int round = 0; round < 40; ++round) {
    subject.strategy = round % 2 == 0 ? random_strategy(random, rules)
                                      : census.safe[below(random, census.safe.size())].strategy;
    const auto listed = std::ranges::find_if(census.safe, [&](const auto& safe) {
      return quarto::find_disguise(rules, safe.strategy, subject.strategy).has_value();
    });
    REQUIRE(finding_of(never_loses(shared(subject))).verdict == verdict_of(listed != census.safe.end()));
    if (listed != census.safe.end())
      CHECK(finding_of(never_draws(shared(subject))).verdict == verdict_of(listed->always_wins));
  }
}

TEST_CASE("Forged classes of a census are refused", "[checks]") {
  const std::string good = small_census();
  const std::size_t first = good.find("class ");
  const std::string one_class = good.substr(first, good.find("class ", first + 1) - first);
  REQUIRE(check_text(good).exit == 0);
  expect_refusals({
      {"a dropped class", edit(good, one_class, ""), "neither a tree nor a play for 1 of the classes"},
      {"a class listed twice", edit(good, one_class, one_class + one_class), "listed twice"},
      {"a class listed in disguise", edit(good, "cells r1c1 r1c2 / r2c1 r2c2", "cells r1c1 r2c1 / r1c2 r2c2"),
       "not the first member"},
      {"a wrong orbit size", edit(good, "always-wins 6", "always-wins 5"), "the class has 6 pairs"},
      {"a wrong verdict", edit(good, "class always-wins", "class can-be-drawn"), "the other verdict"},
      {"a wrong rate", edit(good, " 1/1", " 1/2"), "the win rate is 1/1"},
      {"wrong counts", edit(good, "census 9 0", "census 8 1"), "the counts are wrong"},
      {"a play that the second player wins", edit(good, "end\n", "play r1c1 ab / r1c2 ab'\nend\n"),
       "the first player does not win"},
      {"wrong counts of classes", edit(good, "census 9 0 0 2", "census 9 0 0 3"), "the counts are wrong"},
      {"a counterexample", edit(good, "verdict holds", "verdict fails"), "no counterexample"},
  });
}

TEST_CASE("Forged plays and verdicts of a full-size census are refused", "[checks]") {
  const std::string head = "pairproof certificate 1\ngame quarto 4x4\ncensus 0 0 0 0 0 0\nverdict holds\n";
  const std::string play = "play r1c1 abcd / r1c2 abcd' / r2c1 abc'd / r1c3 abc'd' / r1c4 ab'cd\n";
  const auto as_class = [](const std::string& cells, const std::string& pieces, const std::string& verdict) {
    const Statement statement = parse(fmt::format(
        "game = 'quarto'\nstrategy = {{cells = '{}', pieces = '{}'}}\nclaims.win-rate-at-least = '0%'", cells,
        pieces));
    const quarto::Subject subject = quarto_of(statement);
    return "class " + verdict + " 1 1/1\n" + strategy_lines(subject.game, subject.strategy) +
           body_of(certificate(statement, "win-rate-at-least"));
  };
  const std::string rows = "1 1 2 2/3 3 4 4/5 5 6 6/7 7 8 8";
  expect_refusals({
      {"a play twice", head + play + play + "end\n", "beats no class that was left"},
      {"a play that stops at a move of the first player", head + "play r1c1 abcd\nend\n",
       "the first player does not win"},
      {"a play that no strategy follows",
       head + "play r1c1 abcd / r1c2 abcd' / r1c3 abc'd / r2c1 abc'd' / r1c4 ab'cd\nend\n", "declines a win"},
      {"a drawn class called winning",
       head + as_class("1 2 2 1/3 4 4 3/5 6 6 5/7 8 8 7", "complement", "always-wins") + "end\n",
       "the other verdict"},
      {"a losing class called safe", head + as_class(rows, "flip d", "can-be-drawn") + "end\n",
       "leads to a loss"},
  });
}
