// What statements about the plane are about, and what they can claim. As for a finite board, commands/
// defines how one is surveyed, played and explored.
#pragma once

#include "encoder/core/match.hpp"
#include "encoder/core/presentation.hpp"
#include "encoder/core/survey.hpp"
#include "encoder/positional/input/set_reader.hpp"
#include "encoder/positional/plane/search.hpp"

namespace pairproof::positional {

struct PlaneSubject : pairproof::Subject, Presentable, Playable, Surveyable {
  explicit PlaneSubject(Plane game, std::optional<Tiling> strategy = {})
      : plane(std::move(game)), tiling(std::move(strategy)) {}

  [[nodiscard]] std::string statement_lines() const override;
  [[nodiscard]] std::optional<WrittenSubject> written() const override;
  [[nodiscard]] std::vector<Section> exhibits() const override;
  [[nodiscard]] Headline headline(const Results& results) const override;
  [[nodiscard]] std::vector<Section> proofs(const Results& results) const override;
  [[nodiscard]] std::vector<Section> explorations(const Results& results) const override;
  [[nodiscard]] Reading reading() const override { return {strategy_notes, {}, {{"ignored", Json::array()}}}; }
  [[nodiscard]] bool has_strategy() const override { return tiling.has_value(); }
  [[nodiscard]] std::vector<Opponent> opponents(const Results& results) const override;
  [[nodiscard]] std::unique_ptr<Survey> survey(const SurveyRequest& request) const override;
  [[nodiscard]] std::unique_ptr<Match> match(const Origin& file) const override;

  void read_strategy(const TomlValue& table);
  void read_strategy(const Options& options);

  Plane plane;
  std::optional<Tiling> tiling;
  std::vector<std::string> strategy_notes;  // for the user, on how it was read
};

using SharedPlane = std::shared_ptr<const PlaneSubject>;

// `name` is blocks-every-line, has-pairing, breaker-wins or drawn.
SharedClaim plane_claim(const std::string& name, const SharedPlane& subject, bool expected);

// The findings for has-pairing and breaker-wins, where the answer settles them.
Finding pairing_finding(const PlaneAnswer& answer, const Deadline& deadline);
Finding winner_finding(const PlaneAnswer& answer, const Deadline& deadline);
Json tiling_json(const Tiling& tiling);

}  // namespace pairproof::positional
