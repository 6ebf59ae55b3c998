// What statements about Quarto are about.
#pragma once

#include "encoder/core/explanation.hpp"
#include "encoder/core/match.hpp"
#include "encoder/core/presentation.hpp"
#include "encoder/core/survey.hpp"
#include "encoder/game_graph/solvable.hpp"
#include "encoder/quarto/rules/analysis.hpp"

namespace pairproof::quarto {

struct Subject : pairproof::Subject, Presentable, Playable, Surveyable, Explainable, Solvable {
  explicit Subject(Game rules, Strategy mirror = {}) : game(std::move(rules)), strategy(std::move(mirror)) {}

  [[nodiscard]] bool has_strategy() const override { return !strategy.f.empty(); }

  [[nodiscard]] std::string statement_lines() const override;
  [[nodiscard]] std::optional<WrittenSubject> written() const override;
  [[nodiscard]] std::vector<Section> exhibits() const override;
  [[nodiscard]] std::vector<Section> proofs(const Results& results) const override {
    return proofs_in(*this, results);
  }
  [[nodiscard]] Headline headline(const Results& results) const override;
  [[nodiscard]] std::unique_ptr<Survey> survey(const SurveyRequest& request) const override;
  [[nodiscard]] std::unique_ptr<Match> match(const Origin& file) const override;
  [[nodiscard]] std::vector<Opponent> opponents(const Results& results) const override;
  [[nodiscard]] Explanation explain(const ExplanationRequest& request, const Context& context) const override;
  [[nodiscard]] HalfSolution solve_for(std::size_t player, const Context& context) const override;
  [[nodiscard]] Section cases_of_book(std::size_t player, PlainReader& in) const override;
  [[nodiscard]] std::unique_ptr<Match> match_against_book(std::size_t player, PlainReader& in) const override;

  Game game;
  Strategy strategy;       // empty if it has none
  Analysis analysis;       // without steps if there is none
  bool is_census = false;  // which no statement file can claim
};

using SharedSubject = std::shared_ptr<const Subject>;

}  // namespace pairproof::quarto
