// What statements about placement games are about.
#pragma once

#include "encoder/core/match.hpp"
#include "encoder/core/presentation.hpp"
#include "encoder/core/survey.hpp"
#include "encoder/game_graph/solvable.hpp"
#include "encoder/placement/input/rules_file.hpp"
#include "encoder/placement/rules/strategy.hpp"

namespace pairproof::placement {

struct Subject : pairproof::Subject, Presentable, Playable, Surveyable, Solvable {
  explicit Subject(RulesFile file)
      : game(std::move(file.rules)), remarks(std::move(file.notes)), written_game(std::move(file.written)) {
    if (is_small(game)) small = std::make_shared<const SmallGame>(game);
  }

  [[nodiscard]] const SmallGame& small_game() const;  // throws OutOfBudget if there is none
  // Throws InputError if the board is too large for a book, and no mirror strategy wins.
  void require_solvable() const;

  [[nodiscard]] bool has_strategy() const override { return !strategy.f.empty(); }
  void read_strategy(const Source& cells, const std::optional<Source>& pieces,
                     const std::optional<Source>& opening);

  [[nodiscard]] std::string statement_lines() const override;
  [[nodiscard]] std::optional<WrittenSubject> written() const override;
  [[nodiscard]] std::vector<Section> exhibits() const override;
  [[nodiscard]] std::vector<Section> proofs(const Results& results) const override {
    return proofs_in(*this, results);
  }
  [[nodiscard]] Headline headline(const Results& results) const override;
  [[nodiscard]] std::map<std::string, std::string> companions() const override;
  [[nodiscard]] Reading reading() const override { return {remarks}; }
  [[nodiscard]] std::unique_ptr<Survey> survey(const SurveyRequest& request) const override;
  [[nodiscard]] std::unique_ptr<Match> match(const Origin& file) const override;
  [[nodiscard]] std::vector<Opponent> opponents(const Results& results) const override;
  [[nodiscard]] HalfSolution solve_for(std::size_t player, const Context& context) const override;
  [[nodiscard]] Section cases_of_book(std::size_t player, PlainReader& in) const override;
  [[nodiscard]] std::unique_ptr<Match> match_against_book(std::size_t player, PlainReader& in) const override;
  [[nodiscard]] std::optional<WinningMirror> winning_mirror(bool is_preferred) const override;
  [[nodiscard]] Section section_of_mirror(PlainReader& in) const override;
  [[nodiscard]] std::unique_ptr<Match> match_against_mirror(PlainReader& in) const override;

  Game game;
  std::shared_ptr<const SmallGame> small;  // the same, if it is small enough for a search
  Strategy strategy;                       // empty if it has none
  std::vector<std::string> remarks;
  WrittenSubject written_game;
  Origin named_at;
  bool is_census = false;  // which no statement file can claim
};

using SharedSubject = std::shared_ptr<const Subject>;

std::unique_ptr<Survey> audit_survey(SharedSubject subject);
std::unique_ptr<Survey> census_survey(SharedSubject subject);

}  // namespace pairproof::placement
