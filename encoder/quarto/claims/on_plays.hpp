// Claims that no play is of some kind. One such play refutes them.
#pragma once

#include "encoder/quarto/claims/claims.hpp"
#include "encoder/quarto/formulas/play_formula.hpp"

namespace pairproof::quarto {

// One that a tree proves.
class ClaimOnPlays : public Claim {
 public:
  ClaimOnPlays(std::string name, bool expected, SharedSubject subject, Breaks breaks)
      : Claim(std::move(name), expected), subject_(std::move(subject)), breaks_(std::move(breaks)) {}

  [[nodiscard]] Finding run_engine(const Context& context) const override;
  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& body) const override;

 protected:
  [[nodiscard]] const Subject& subject() const { return *subject_; }
  [[nodiscard]] bool is_broken_by(const Arena& arena, const Play& play) const;
  [[nodiscard]] Finding refuted_by(const Play& play) const;

  [[nodiscard]] virtual Arena arena() const { return {subject_->game, subject_->strategy}; }
  [[nodiscard]] virtual Exhibit exhibit(const Play& play) const;

 private:
  SharedSubject subject_;
  Breaks breaks_;
};

// One that a formula proves too. Above 16 cells it has no other proof.
class ClaimWithFormula : public ClaimOnPlays {
 public:
  using ClaimOnPlays::ClaimOnPlays;

  [[nodiscard]] Finding run_engine(const Context& context) const override;
  [[nodiscard]] bool has_two_proofs() const override { return subject().game.has_trees(); }
  [[nodiscard]] Finding run_solver(const Context& context) const override;
  [[nodiscard]] std::optional<sat::Formula> formula() const override;

 protected:
  // Its models are plays that break the claim. On small boards every such play is one.
  [[nodiscard]] virtual PlayFormula play_formula(const Arena& arena) const = 0;
  // A chance to improve on the play that the solver found.
  [[nodiscard]] virtual Finding refuted_by_model(const Arena& arena, const Play& play,
                                                 const Deadline& deadline) const;
};

}  // namespace pairproof::quarto
