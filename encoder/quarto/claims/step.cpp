// A step of a case analysis: never-draws in a weakened game, for the plays that end on one board.
#include <algorithm>

#include "encoder/quarto/claims/on_plays.hpp"
#include "encoder/quarto/exhibits.hpp"
#include "encoder/quarto/plain_format.hpp"

namespace pairproof::quarto {
namespace {

class StepClaim : public ClaimWithFormula {
 public:
  StepClaim(const SharedSubject& subject, std::size_t index)
      : ClaimWithFormula(subject->analysis.steps[index].name, true, subject, is_draw),
        game_(subject->game),
        analysis_(subject->analysis),
        index_(index) {}

  [[nodiscard]] std::optional<std::string> part_of() const override { return "analysis"; }

  [[nodiscard]] std::string statement_lines() const override {
    return (index_ == 0 ? analysis_head(game_, analysis_) : "") + step_lines(game_, analysis_, index_);
  }

  [[nodiscard]] std::string certificate_lines() const override {
    std::string text = analysis_head(game_, analysis_) + step_lines(game_, analysis_, index_);
    for (const std::size_t child : analysis_.children(index_)) text += step_lines(game_, analysis_, child);
    return text;
  }

  [[nodiscard]] bool has_two_proofs() const override { return !step().impossible; }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    const std::optional<Finding> settled = by_its_board();
    return settled ? *settled : ClaimWithFormula::run_engine(context);
  }

  [[nodiscard]] Finding run_solver(const Context& context) const override {
    const std::optional<Finding> settled = by_its_board();
    return settled ? *settled : ClaimWithFormula::run_solver(context);
  }

  [[nodiscard]] std::optional<sat::Formula> formula() const override {
    return by_its_board() ? std::nullopt : ClaimWithFormula::formula();
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& body) const override {
    return body.at("vacuous") ? by_its_board().value() : ClaimWithFormula::recall(verdict, body);
  }

 private:
  [[nodiscard]] const Step& step() const { return analysis_.steps[index_]; }
  [[nodiscard]] Arena arena() const override { return {game_, subject().strategy, analysis_, index_}; }

  [[nodiscard]] PlayFormula play_formula(const Arena& arena) const override {
    return PlayFormula::of_draws(arena);
  }

  [[nodiscard]] Exhibit exhibit(const Play& play) const override {
    if (!step().impossible) return failed_step_exhibit(game_, analysis_, index_, play);
    Exhibit filled = play_exhibit(game_.weakened({}, analysis_.ignored), play);
    filled.caption = "This board is not impossible: these mirrored moves fill it, if no line wins.";
    return filled;
  }

  // A vacuous board proves a step that calls it impossible, and refutes any other, whose formula would be
  // unsatisfiable for an empty reason. Nothing if the plays have to be looked at.
  [[nodiscard]] std::optional<Finding> by_its_board() const {
    const Filling filling = fill(game_, subject().strategy, step().board, analysis_.ignored);
    if (filling.play) return step().impossible ? std::optional(refuted_by(*filling.play)) : std::nullopt;
    Finding finding{verdict_of(step().impossible), short_body(plain_line("vacuous")),
                    "the step is vacuous: " + filling.obstacle};
    finding.shown.exhibits.push_back(
        {step().impossible ? "This board is impossible, as claimed: " + filling.obstacle + "."
                           : "This board is impossible, so the step says nothing; " + finding.remark + ".",
         pattern_picture(game_, step().board, analysis_.ignored)});
    return finding;
  }

  const Game& game_;
  const Analysis& analysis_;
  std::size_t index_;
};

}  // namespace

SharedClaim step_claim(const SharedSubject& subject, std::size_t index) {
  return std::make_shared<StepClaim>(subject, index);
}

}  // namespace pairproof::quarto
