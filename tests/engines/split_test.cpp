// Split claims agree with minimax, and nobody beats the strategy that their parts make up.
#include "encoder/positional/claims/split_claims.hpp"
#include "encoder/positional/claims/split_notation.hpp"
#include "encoder/positional/rules/races.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/ordinary.hpp"

using namespace testing;

namespace {

// Nothing if the claim cannot be split in this game.
std::optional<Statement> split_statement(positional::Subject subject, const std::string& claim, bool expected,
                                         std::size_t depth) {
  const TomlValue file =
      parse_toml({fmt::format("split = {}\nclaims.{} = {}\n", depth, claim, expected), {"t", 1}});
  try {
    subject.split = read_split(subject, file.require("split"), file.require("claims").members);
  } catch (const InputError&) {
    return std::nullopt;
  }
  const Statement whole = read_back(
      fmt::format("pairproof statement 2\n{}claim {} {}\n", subject.statement_lines(), claim, expected));
  const auto own = shared(subject);
  return Statement{own, parts_of_split(own, whole.claims.at(0))};
}

// What the checker concludes from the evidence of all parts, which is written to the folder.
Status checked_status(const Statement& statement, const fs::path& folder) {
  write_file(folder / "statement.txt", statement_text(statement));
  for (const SharedClaim& part : statement.claims)
    write_file(folder / (part->name() + ".cert"), certificate(statement, part->name()));
  const Outcome outcome = check({folder, "-j", "1"});
  const std::string whole = statement.conclusions().at(0);
  INFO(outcome.out << outcome.err);
  const bool is_proved = outcome.out.find("\nproved " + whole) != std::string::npos;
  const bool is_refuted = outcome.out.find("\nREFUTED " + whole) != std::string::npos;
  REQUIRE((outcome.exit == 0) == (is_proved || is_refuted));
  if (outcome.exit == 0) return is_proved ? Status::proved : Status::refuted;
  REQUIRE_THAT(outcome.err, has("nothing decides " + whole + ": its split fails"));
  return Status::unknown;
}

Evidence joined_evidence(const Statement& statement, const fs::path& folder) {
  const Claim& whole = *statement.claims.at(0)->split_claim();
  return {read_back(statement_text(statement)),
          {SharedClaim(statement.claims[0], &whole), {}, Confirmation{.proved = true, .folder = folder}}};
}

bool holds_by_minimax(const positional::Subject& subject, const std::string& claim) {
  const positional::OrdinaryRules& rules = subject.ordinary;
  if (claim == "breaker-wins") return naive::breaker_wins(subject.game);
  if (claim == "drawn") return naive::ordinary_winner(subject.game, rules, rules.times) == '.';
  return naive::ordinary_winner(subject.game, rules, move_limit(rules)) == 'X';
}

std::string names_of_parts(const std::string& game, const std::string& split, const char* expected = "true") {
  const Statement statement =
      parse(fmt::format("game = '{}'\nclaims.breaker-wins = {}\n{}\n", game, expected, split));
  return fmt::format("{}", fmt::join(statement.names(), " "));
}

}  // namespace

TEST_CASE("A split claim gets no verdict but that of minimax, and its strategy wins every play", "[property]") {
  Random random(71);
  std::map<Status, int> seen;
  for (int round = 0; round < 300; ++round) {
    const positional::Subject subject = random_ordinary_game(random, 7);
    const std::string claim = std::array{"breaker-wins", "first-player-wins", "drawn"}.at(below(random, 3));
    const std::size_t depth = 1 + below(random, 3);
    for (const bool expected : {true, false}) {
      const std::optional<Statement> statement = split_statement(subject, claim, expected, depth);
      if (!statement) continue;
      INFO(statement_text(*statement));
      const ScratchFolder folder;
      const Status status = checked_status(*statement, folder.path());
      ++seen[status];
      if (status != Status::unknown)
        REQUIRE((status == Status::proved) == (holds_by_minimax(subject, claim) == expected));
      if (status == Status::proved)
        REQUIRE(joined_evidence(*statement, folder.path()).fault_in_any_play() == "");
    }
  }
  for (const Status status : {Status::proved, Status::refuted, Status::unknown}) CHECK(seen[status] > 20);
}

TEST_CASE("The strategy of a split holds on boards with symmetries and blocks", "[property]") {
  Random random(72);
  for (const auto& [game, claim, expected, depth] : {std::tuple{"4,4,4", "breaker-wins", true, 2U},
                                                     {"3,3,3", "drawn", true, 2U},
                                                     {"3,3,3", "breaker-wins", false, 2U},
                                                     {"3,4,3", "first-player-wins", true, 1U},
                                                     {"3^3", "drawn", false, 2U},
                                                     {"5,5,4", "breaker-wins", false, 1U},
                                                     {"6,7,5", "breaker-wins", true, 1U}}) {
    CAPTURE(game, claim);
    const Statement statement = split_statement(positional_game(game), claim, expected, depth).value();
    const ScratchFolder folder;
    REQUIRE(checked_status(statement, folder.path()) == Status::proved);
    CHECK(joined_evidence(statement, folder.path()).fault_in_some_plays(random, 45) == "");
  }
}

TEST_CASE("The names of subgames are fixed, and a play splits its own subgame, in any image") {
  CHECK(names_of_parts("4,4,4", "split = 1") == "cover after-r1c1 after-r1c2 breaker-wins");
  CHECK(names_of_parts("3,3,3", "[split]", "false") == "cover after-r2c2-r1c1 after-r2c2-r1c2 breaker-wins");
  const std::string centre =
      "cover after-r1c1 after-r1c2 after-r2c2-r1c1-r1c2 after-r2c2-r1c1-r1c3 "
      "after-r2c2-r1c1-r2c3 after-r2c2-r1c1-r3c3 breaker-wins";
  for (const char* play : {"r2c2", "after-r2c2", "r2c2 r1c1", "B2, a1"})
    CHECK(names_of_parts("3,3,3", fmt::format("split.plays = ['{}']", play)) == centre);
  CHECK(names_of_parts("3,3,3", "split.plays = ['r3c3 r2c2']") ==
        names_of_parts("3,3,3", "split.plays = ['r1c1 r2c2']"));
  CHECK_THAT(names_of_parts("3,3,3", "split.plays = ['r2c2 r3c2']"), has("after-r2c2-r3c2-r1c1"));
  CHECK_THAT(names_of_parts("3,3,3", "split.plays = ['r1c2']", "false"), has("after-r1c2-r2c2"));
}

TEST_CASE("A split that makes no sense is refused with its line") {
  const auto refuses = [](const std::string& text, const std::string& message) {
    INFO(text);
    CHECK_THROWS_WITH(parse(text), has(message));
  };
  const std::string head = "game = '3,3,3'\nclaims.breaker-wins = true\n";
  refuses(head + "split = 0", ":3: the depth of a split is a whole number from 1 to 10");
  refuses(head + "split = true", ":3: split must be a depth");
  refuses(head + "split.deep = 2", R"(:3: unknown key "deep" in [split])");
  refuses(head + "claims.drawn = true\nsplit = 1",
          ":4: only one claim can be split; name drawn or breaker-wins");
  refuses(head + "split.claim = 'drawn'", R"(:3: "drawn" is no claim of this file)");
  refuses(head + "split.plays = ['']", ":3: a play must have from 1 to 18 moves");
  refuses(head + "split.plays = ['r1c1 r4c4']", R"(:3: "r4c4" is not a cell)");
  refuses(head + "split.plays = ['r1c1 r1c1']", ":3: r1c1 is taken");
  refuses(head + "split.plays = ['a1 a2 b1 b2 c1']", ":3: the game is over after r1c3");
  refuses(head + "split.plays = [\n'r1c1 r2c2',\n'r3c3 r1c1']", ":5: O takes r1c1 here, but another cell");
  refuses("game = '3,3,3'\nclaims.has-pairing = true\nsplit = 1", "this file claims none of them");
  refuses("game = '3,3,1'\nclaims.breaker-wins = false\nsplit = 1", ":3: there is nothing to split");
  refuses("game = '8,8,5'\nclaims.breaker-wins = true\nsplit = 3", ":3: the split exceeds the limit of 5000");
  refuses("game = 'plane k=9'\nclaims.breaker-wins = true\nsplit = 1", ":3: only a game on a finite board");
  refuses("game = 'quarto'\nsplit = 1", "only games of lines have a split");
  refuses("game = '3,3,3'\n[claims]\nbreaker-wins = true\nsplit = 1", "put it at the top");
}
