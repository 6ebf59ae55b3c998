// The search, the census and the checker agree with a naive player, whatever the rules.
#include "tests/support/placement.hpp"

#include "tests/support/forgery.hpp"
#include "tests/support/random_rules.hpp"

using namespace testing;

namespace {

void for_each_involution(Permutation& map, std::size_t from, bool may_fix, const std::function<void()>& visit) {
  if (from == map.size()) return visit();
  if (map[from] != from || may_fix) for_each_involution(map, from + 1, may_fix, visit);
  for (std::size_t other = from + 1; other < map.size(); ++other) {
    if (map[from] != from || map[other] != other) continue;
    std::swap(map[from], map[other]);
    for_each_involution(map, from + 1, may_fix, visit);
    std::swap(map[from], map[other]);
  }
}

}  // namespace

TEST_CASE("On random rules, verdicts and the lengths of plays are a naive player's", "[property]") {
  RandomRules maker(14);
  std::map<std::string, std::size_t> seen;
  for (std::size_t round = 0; round < 500; ++round) {
    placement::Subject subject =
        maker.game({"'3,3,3'", "'2,4,2'", "'2,4,3'", "'2,5,3'", "'2^3'", "'tictactoe 2x4 k=3 torus'",
                    "'tictactoe 2x3 k=1'", "'tictactoe 3x3 shape=XX'", "'tictactoe 2x4 shape=XX/X.'",
                    "'board.txt'", "'board.txt'"});
    maker.choose_strategy(subject);
    INFO(subject.statement_lines());
    const naive::Lengths lengths = naive_lengths(subject);
    const std::size_t latest = lengths.wins.empty() ? 1 : *lengths.wins.rbegin();
    const placement::SharedSubject about = shared(subject);
    for (const SharedClaim& claim :
         {placement::never_loses(about), placement::never_draws(about), placement::wins_by_move(about, latest),
          placement::wins_by_move(about, latest - 1)}) {
      INFO(claim->label());
      const Finding finding = claim->run_engine({});
      const std::set<std::size_t> expected = breaking(lengths, *claim);
      REQUIRE(finding.verdict == verdict_of(expected.empty()));
      REQUIRE(finding.shown.details.value("play", Json::array()).size() ==
              (expected.empty() ? 0 : *expected.begin()));
      REQUIRE(check_text(certificate(subject, claim, finding)).err.empty());
    }
    const std::vector<std::string> rate =
        split(placement::win_rates(subject.small_game(), subject.strategy, {}).value().uniform, "/");
    CHECK(std::abs(std::stod(rate.at(0)) / std::stod(rate.at(1)) - lengths.win_rate) < 1e-9);
    const std::string text = statement_text({about, {placement::never_loses(about)}});
    CHECK(statement_text(read_back(text)) == text);
    const char* verdict = !lengths.losses.empty() ? "loses" : lengths.draws.empty() ? "always wins" : "draws";
    ++seen[fmt::format("{} {}", verdict, subject.strategy.opening ? "first" : "second")];
  }
  for (const auto& [value, times] : maker.uses) {
    INFO(value);
    CHECK(times >= 25);
  }
  CHECK(seen.size() == 6);
  for (const auto& [verdict, times] : seen) {
    INFO(verdict);
    CHECK(times >= 10);
  }
}

TEST_CASE("On random rules, a census counts what a naive player counts", "[property]") {
  RandomRules maker(15);
  Tally all;
  for (std::size_t round = 0; round < 60; ++round) {
    const placement::Subject subject =
        maker.game({"'2,3,2'", "'2,3,3'", "'2,2,2'", "'tictactoe 2x3 k=1'", "'board.txt'"});
    INFO(subject.statement_lines());
    Tally expected;
    naive::Mirror mirror{identity(subject.game.board.size()), identity(subject.game.kinds.size())};
    for_each_involution(mirror.f, 0, false, [&] {
      for_each_involution(mirror.theta, 0, true, [&] {
        const naive::Lengths lengths = naive::placement_plays(subject.game, mirror);
        for (Tally* tally : {&expected, &all})
          ++(!lengths.losses.empty() ? tally->loses
             : lengths.draws.empty() ? tally->always_wins
                                     : tally->can_be_drawn);
      });
    });
    const std::string text = census_certificate({shared(subject)});
    CHECK_THAT(text, has(fmt::format("\ncensus {} {} {}\n", expected.always_wins, expected.can_be_drawn,
                                     expected.loses)));
    CHECK(check_text(text).err.empty());
  }
  CHECK(std::min({all.always_wins, all.can_be_drawn, all.loses}) > 50);
}

TEST_CASE("A careful opponent leaves no winning move") {
  // After a or b, the mirror player completes the line. After c or d, the opponent can, and only d and then c
  // misses that.
  const Statement statement =
      with_rules("board = 'board.txt'\nends = 'full'", "strategy.cells = '(a c)(b d)'", "{a b}\n{c d a}\n");
  const placement::Subject& subject = placement_of(statement);
  const placement::Rates rate = placement::win_rates(subject.small_game(), subject.strategy, {}).value();
  CHECK(rate.uniform == "5/8");
  CHECK(rate.careful == 0);
}

TEST_CASE("A census has every theta of up to eight kinds") {
  const auto [kinds, thetas] =
      GENERATE(std::pair{4, 10U}, std::pair{5, 26U}, std::pair{7, 232U}, std::pair{8, 764U});
  const std::vector<std::string> names = split("'A' 'B' 'C' 'D' 'E' 'F' 'G' 'H'", " ");
  const std::string rules = fmt::format("board = '2,2,2'\nends = 'one-kind'\nkinds = [{}]",
                                        fmt::join(names.begin(), names.begin() + kinds, ","));
  Tally pairs;
  CHECK(check_text(census_certificate(with_rules(rules, "strategy.cells = 'mirror'"), &pairs)).err.empty());
  CHECK(pairs.always_wins + pairs.can_be_drawn + pairs.loses == std::uint64_t{3} * thetas);
}

TEST_CASE("A position keeps only what the rules can see") {
  const auto positions = [](const std::string& rules) {
    const Statement statement =
        with_rules("board = 'board.txt'\n" + rules, "strategy.cells = '(a b)(c d)(e f)'",
                   "{a b c d e f}\n{a b c}\n{a b c d e}\n{a c d e f}\n");  // no symmetry
    const placement::Subject& subject = placement_of(statement);
    return placement::search(subject.small_game(), subject.strategy, {breaks_nothing, placement::max_positions},
                             {})
        .tree.layers.at(1);
  };
  CHECK(positions("") == 3);
  CHECK(positions("kinds = ['A', 'B', 'C']\ncopies = 2") == 3);
  CHECK(positions("ends = 'one-owner'") == 6);
}

TEST_CASE("Past the limit, a search is unknown unless a random play breaks the claim") {
  const auto limited = [](const std::string& game) {
    const Statement statement = parse("game = '" + game + "'\nstrategy.cells = 'half-turn'");
    const placement::Subject& subject = placement_of(statement);
    return placement::search(subject.small_game(), subject.strategy, {.breaks = is_loss, .limit = 10}, {});
  };
  CHECK_THROWS_AS(limited("cram 4x4"), OutOfBudget);
  const placement::SearchResult result = limited("notakto 6x6");
  CHECK(result.play.value().fate == Fate::loses);
  CHECK_FALSE(result.is_shortest);
}
