// What statements about Quarto are about.
#pragma once

#include "encoder/core/explanation.hpp"
#include "encoder/core/match.hpp"
#include "encoder/core/presentation.hpp"
#include "encoder/core/survey.hpp"
#include "encoder/quarto/rules/analysis.hpp"

namespace pairproof::quarto {

struct Subject : pairproof::Subject, Presentable, Playable, Surveyable, Explainable {
  explicit Subject(Game rules, Strategy mirror = {}) : game(std::move(rules)), strategy(std::move(mirror)) {}

  [[nodiscard]] bool has_strategy() const override { return !strategy.f.empty(); }

  [[nodiscard]] std::string statement_lines() const override;
  [[nodiscard]] std::optional<WrittenSubject> written() const override;
  [[nodiscard]] std::vector<Section> exhibits() const override;
  [[nodiscard]] Headline headline(const Results& results) const override;
  [[nodiscard]] std::unique_ptr<Survey> survey(const SurveyRequest& request) const override;
  [[nodiscard]] std::unique_ptr<Match> match(const Origin& file) const override;
  [[nodiscard]] std::vector<Opponent> opponents(const Results& results) const override;
  [[nodiscard]] Explanation explain(const ExplanationRequest& request, const Context& context) const override;

  Game game;
  Strategy strategy;  // empty in a census
  Analysis analysis;  // without steps if there is none
};

using SharedSubject = std::shared_ptr<const Subject>;

}  // namespace pairproof::quarto
