// What statements about positional games are about. commands/ defines how one is surveyed, played and explored.
#pragma once

#include "encoder/core/input/options.hpp"
#include "encoder/core/match.hpp"
#include "encoder/core/presentation.hpp"
#include "encoder/core/survey.hpp"
#include "encoder/positional/input/set_reader.hpp"

namespace pairproof::positional {

struct Split;

struct Subject : pairproof::Subject, Presentable, Playable, Surveyable {
  explicit Subject(Game rules, std::vector<Diagram> strategy = {})
      : game(std::move(rules)), diagrams(std::move(strategy)) {}

  [[nodiscard]] std::string statement_lines() const override;
  [[nodiscard]] std::optional<WrittenSubject> written() const override;
  [[nodiscard]] std::vector<Section> exhibits() const override;
  [[nodiscard]] Headline headline(const Results& results) const override;
  [[nodiscard]] std::vector<Section> proofs(const Results& results) const override;
  [[nodiscard]] std::vector<Section> explorations(const Results& results) const override;
  [[nodiscard]] std::map<std::string, std::string> companions() const override;
  [[nodiscard]] Reading reading() const override { return {notes(), left_out(), {{"ignored", ignored()}}}; }
  [[nodiscard]] bool has_strategy() const override { return !diagrams.empty() || !sets.empty(); }
  [[nodiscard]] std::vector<Opponent> opponents(const Results& results) const override;
  [[nodiscard]] std::unique_ptr<Survey> survey(const SurveyRequest& request) const override;
  [[nodiscard]] std::unique_ptr<Match> match(const Origin& file) const override;

  void read_strategy(const TomlValue& table);
  void read_strategy(const Options& options);
  void give_diagrams(const std::vector<Source>& sources);
  // Makes the rules of the ordinary game a part of the subject. Throws InputError if its file has a fault in
  // them, or if `moves` is no number of moves.
  void state_ordinary_game(const std::optional<Source>& moves);

  Game game;
  std::vector<Diagram> diagrams;
  Sets sets;                                // in place of diagrams
  std::vector<std::string> strategy_notes;  // for the user, on how it was read

  bool states_ordinary = false;
  OrdinaryRules ordinary;                   // none, unless it does
  std::vector<std::string> blind_claims;    // beside the ordinary ones: those that ignore these rules
  std::vector<std::string> ordinary_notes;  // for the user, on what they mean

  std::shared_ptr<const Split> split;  // of one of the claims about it, or null

 private:
  [[nodiscard]] std::vector<std::string> notes() const;
  [[nodiscard]] std::vector<std::string> left_out() const;
  [[nodiscard]] std::vector<std::string> ignored() const;
};

using SharedSubject = std::shared_ptr<const Subject>;

}  // namespace pairproof::positional
