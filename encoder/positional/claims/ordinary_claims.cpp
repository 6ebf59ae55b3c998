#include "encoder/positional/claims/ordinary_claims.hpp"

#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

struct FirstPlayerWins : PositionalClaim {
  using PositionalClaim::PositionalClaim;

  [[nodiscard]] bool depends_on(std::string_view keyword) const override { return !states_strategy(keyword); }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    const Game race = race_of(game(), subject().ordinary, move_limit(subject().ordinary));
    Proof proof = find_winner(race, subject().sets, search_plan(context, name()), context.deadline);
    return race_finding(race, shortened(race, std::move(proof), context));
  }
};

struct Drawn : PositionalClaim {
  using PositionalClaim::PositionalClaim;

  [[nodiscard]] bool depends_on(std::string_view keyword) const override { return keyword != "moves"; }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& body) const override {
    return verdict == Verdict::fails ? won_by(body.at("swapped") ? "O" : "X", {verdict}) : Finding{verdict};
  }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    const Deadline& deadline = context.deadline;
    const Game race = race_of(game(), subject().ordinary, subject().ordinary.times);
    const SearchPlan plan = search_plan(context, name());
    if (!can_steal()) {
      const Finding finding =
          strategy_finding(race, shortened(race, find_winner(race, subject().sets, plan, deadline), context));
      return finding.verdict == Verdict::holds ? with_swapped_race(finding, context) : won_by("X", finding);
    }
    if (!subject().diagrams.empty()) {
      Finding finding = judge_diagrams(subject(), deadline);
      if (finding.verdict == Verdict::holds) return finding;
    }
    if (std::optional<Proof> proof = find_plain_block(game(), subject().sets, deadline))
      return strategy_finding(game(), std::move(*proof));
    Finding finding = strategy_finding(
        race, shortened(race, find_solution(race, std::nullopt, deadline, plan).proof, context));
    if (finding.verdict == Verdict::fails) return won_by("X", finding);
    finding.certificate = in_turn({short_body("race\n"), finding.certificate});
    return finding;
  }

 private:
  [[nodiscard]] bool can_steal() const { return allows_stealing(game(), subject().ordinary); }

  static Finding won_by(const char* player, Finding finding) {
    finding.shown.details["winner"] = player;
    return finding;
  }

  // X cannot win, as `stopped` shows. It remains to see whether O can.
  [[nodiscard]] Finding with_swapped_race(const Finding& stopped, const Context& context) const {
    const Game race = swapped_race_of(game(), subject().ordinary, subject().ordinary.times);
    const SearchPlan plan = search_plan(context, name() + ", as X cannot win");
    Finding finding =
        strategy_finding(race, shortened(race, find_winner(race, {}, plan, context.deadline), context));
    finding.certificate = in_turn({short_body("swapped\n"), finding.certificate});
    if (finding.verdict == Verdict::fails) return won_by("O", finding);
    finding.certificate = in_turn({stopped.certificate, finding.certificate});
    return finding;
  }
};

}  // namespace

SharedClaim first_player_wins(const SharedSubject& subject, bool expected) {
  return std::make_shared<FirstPlayerWins>("first-player-wins", expected, subject);
}

SharedClaim drawn(const SharedSubject& subject, bool expected) {
  return std::make_shared<Drawn>("drawn", expected, subject);
}

Finding race_finding(const Game& race, Proof proof) {
  const Verdict verdict = verdict_of(!proof.breaker_wins);
  Finding finding = strategy_finding(race, std::move(proof));
  finding.verdict = verdict;
  return finding;
}

void refuse_ordinary_plane(const Origin& origin, const std::string& what) {
  throw InputError(origin,
                   "{} needs a finite board: on the plane a win in a window proves nothing about the ordinary "
                   "game, since O can threaten from outside it",
                   what);
}

}  // namespace pairproof::positional
