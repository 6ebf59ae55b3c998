// safe-by-induction: a formula shows that it holds, and a position that it does not.
#include "encoder/quarto/claims/claims.hpp"
#include "encoder/quarto/exhibits.hpp"
#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/plain_format.hpp"

namespace pairproof::quarto {
namespace {

Finding induction_fails(const Game& game, const InductionFailure& failure) {
  const std::string& cell = game.board().names[failure.taken_back];
  return {
      .verdict = Verdict::fails,
      .certificate = short_body(moves_line("position", game, failure.pieces) + plain_line("take-back", cell)),
      .shown = {.exhibits = {induction_exhibit(game, failure)},
                .details = {{"position", moves_json(game, failure.pieces)}, {"take-back", cell}}}};
}

Finding induction_holds(const Board& board, const std::vector<bool>& threatened) {
  Json lines;
  for (std::size_t line = 0; line < threatened.size(); ++line)
    lines[board.lines[line].name()] = threatened[line];
  return {.verdict = Verdict::holds,
          .shown = {.exhibits = {threats_exhibit(board, threatened)}, .details = {{"can-threaten", lines}}}};
}

class SafeByInduction : public Claim {
 public:
  SafeByInduction(SharedSubject subject, bool expected)
      : Claim("safe-by-induction", expected), subject_(std::move(subject)) {}

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    const InductionFormula failures(subject_->game, subject_->strategy);
    const std::optional<sat::Model> model =
        sat::solve_with_proof(failures.formula(), context.folder / name(), context.lrat, context.deadline);
    if (model) return induction_fails(subject_->game, failures.decode(*model, context.deadline));
    return induction_holds(subject_->game.board(), failures.threatened_lines(context.deadline));
  }

  [[nodiscard]] std::optional<sat::Formula> formula() const override {
    return InductionFormula(subject_->game, subject_->strategy).formula();
  }

  [[nodiscard]] Finding recall(Verdict /*verdict*/, PlainReader& body) const override {
    const Game& game = subject_->game;
    const Play pieces = read_moves(game, body.take("position"));
    return induction_fails(game, {pieces, read_cell(game.board(), body.take("take-back").words.at(0))});
  }

 private:
  SharedSubject subject_;
};

}  // namespace

SharedClaim safe_by_induction(const SharedSubject& subject, bool expected) {
  return std::make_shared<SafeByInduction>(subject, expected);
}

}  // namespace pairproof::quarto
