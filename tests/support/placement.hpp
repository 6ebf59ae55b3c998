// Placement games for tests that run in this process.
#pragma once

#include "encoder/core/statement_file.hpp"
#include "encoder/families.hpp"
#include "encoder/placement/claims.hpp"
#include "encoder/placement/input/plain_format.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive_placement.hpp"

namespace testing {

// The statement that has these rules in rules.toml, and `sets` in board.txt. `rest` follows the line of `game`.
inline Statement with_rules(const std::string& rules, const std::string& rest, const std::string& sets = "") {
  const ScratchFolder folder;
  write_file(folder.path() / "rules.toml", rules);
  write_file(folder.path() / "board.txt", sets);
  return read_statement(decode("game = 'rules.toml'\n" + rest, "test.toml"), folder.path(), all_families());
}

inline const placement::Subject& placement_of(const Statement& statement) {
  return dynamic_cast<const placement::Subject&>(*statement.subject);
}

inline naive::Lengths naive_lengths(const placement::Subject& subject) {
  naive::Mirror mirror{subject.strategy.f, subject.strategy.theta};
  if (const std::optional<placement::Move> opening = subject.strategy.opening) {
    mirror.opening = subject.small_game().cells(*opening);
    mirror.opening_kind = subject.game.kind(*opening);
  }
  return naive::placement_plays(subject.game, mirror);
}

// The lengths of the plays that break a claim.
inline std::set<std::size_t> breaking(const naive::Lengths& lengths, const Claim& claim) {
  std::set<std::size_t> found;
  if (claim.name() != "never-draws") found.insert(lengths.losses.begin(), lengths.losses.end());
  if (claim.name() != "never-loses") found.insert(lengths.draws.begin(), lengths.draws.end());
  if (claim.number())
    found.insert(lengths.wins.upper_bound(to_number(claim.value()).value()), lengths.wins.end());
  return found;
}

// That of the statement's game, whatever its strategy.
inline std::string census_certificate(const Statement& statement, Tally* pairs = nullptr) {
  placement::Subject subject = placement_of(statement);
  subject.strategy = {};
  const placement::Census census = placement::take_census(subject.small_game(), {});
  if (pairs != nullptr) *pairs = census.pairs;
  const Finding finding{Verdict::holds, [&](const Sink& write) { write_census(write, subject.game, census); }};
  return certificate(subject, placement::census_claim(shared(subject), census.pairs), finding);
}

}  // namespace testing
