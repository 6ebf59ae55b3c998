// What statements about every n are about, and their claims.
#pragma once

#include "encoder/core/presentation.hpp"
#include "encoder/every_n/games.hpp"

namespace pairproof {

struct EndlessSubject : Subject, Presentable, Surveyable, Unrollable {
  EndlessSubject(std::shared_ptr<const StripGames> all, Scope boards, Size shown)
      : games(std::move(all)), scope(std::move(boards)), example(shown) {}

  [[nodiscard]] std::string statement_lines() const override;
  [[nodiscard]] std::optional<WrittenSubject> written() const override;
  [[nodiscard]] bool has_strategy() const override { return games->has_strategy; }
  [[nodiscard]] Headline headline(const Results& results) const override;
  [[nodiscard]] std::vector<Section> exhibits() const override { return {}; }
  [[nodiscard]] std::unique_ptr<Survey> survey(const SurveyRequest& request) const override;
  [[nodiscard]] bool has_m() const override { return scope.has_m; }
  [[nodiscard]] Statement statement_on(Size size, const std::string& claim) const override;
  [[nodiscard]] std::optional<Finding> unrolled(const fs::path& certificate, const std::string& claim,
                                                Size size, const Context& context) const override;

  // Such as "Dominator wins for every n ≥ 2, and Staller for n = 1".
  [[nodiscard]] std::string theorem(const std::string& claim, bool expected) const;
  // The lengths for which a claim with that value says that its property holds, or fails.
  [[nodiscard]] std::vector<Sizes> lengths_with(bool holds, bool expected) const;

  std::shared_ptr<const StripGames> games;
  Scope scope;
  Size example;  // the board on which the checker spells out the rules
};

using SharedEndless = std::shared_ptr<const EndlessSubject>;

SharedClaim endless_claim(SharedEndless subject, const std::string& name, bool expected);
// The lemmas must prove the claim, or refute it.
Finding endless_finding(const SharedEndless& subject, const std::string& name, bool expected,
                        const std::vector<Lemma>& lemmas);

// For a family. `claims` are true or false, and `any_claim` is one that the games could have. The first throws
// InputError if one of the first few boards has no game.
Statement endless_statement(std::shared_ptr<const StripGames> games, const EndlessGame& game,
                            const std::vector<TomlValue>& claims, const std::string& any_claim);
// `take_games` gets the lines that follow those of the sizes.
Statement take_endless_statement(
    PlainReader& in, const std::function<std::shared_ptr<const StripGames>(Strip, PlainReader&)>& take_games);

}  // namespace pairproof
