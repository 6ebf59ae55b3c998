// What statements about positional games are about.
#pragma once

#include "encoder/core/subject.hpp"
#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

struct Subject : pairproof::Subject {
  explicit Subject(Game rules, std::vector<Diagram> strategy = {})
      : game(std::move(rules)), diagrams(std::move(strategy)) {}

  [[nodiscard]] std::string statement_lines() const override;
  [[nodiscard]] std::optional<WrittenSubject> written() const override;
  [[nodiscard]] std::vector<Section> exhibits() const override;
  [[nodiscard]] std::vector<std::string> notes() const override;
  [[nodiscard]] std::vector<std::string> left_out() const override { return game.left_out; }
  [[nodiscard]] Json details() const override;
  [[nodiscard]] std::unique_ptr<Survey> survey(const SurveyRequest& request) const override;
  [[nodiscard]] std::unique_ptr<Match> match(const Origin& file) const override;

  void read_strategy(const std::vector<Source>& sources);

  Game game;
  std::vector<Diagram> diagrams;
  std::vector<std::string> diagram_notes;  // for the user, on how they were read
};

using SharedSubject = std::shared_ptr<const Subject>;

}  // namespace pairproof::positional
