// How the plays against the strategy end: never-loses, never-draws, wins-by-move and win-rate-at-least.
#include "encoder/quarto/claims/on_plays.hpp"

namespace pairproof::quarto {
namespace {

class NeverLoses : public ClaimWithFormula {
 public:
  NeverLoses(const SharedSubject& subject, bool expected)
      : ClaimWithFormula("never-loses", expected, subject, is_loss) {}

 private:
  [[nodiscard]] PlayFormula play_formula(const Arena& arena) const override {
    return PlayFormula::of_losses(arena);
  }

  // Halves the gap between the loss in hand and the lengths that gave none, with a budget for each try.
  [[nodiscard]] Finding refuted_by_model(const Arena& arena, const Play& play,
                                         const Deadline& deadline) const override {
    constexpr int conflicts = 50'000;
    Play shortest = play;
    bool is_shortest = true;
    for (std::size_t too_few = 1; too_few + 2 < shortest.size();) {
      const std::size_t moves = (too_few + shortest.size()) / 2 | 1U;
      const std::size_t bound = std::min(moves, shortest.size() - 2);
      const PlayFormula bounded = PlayFormula::of_losses(arena, bound);
      std::optional<sat::Model> model;
      try {
        model = sat::Solver(bounded.formula(), deadline).solve({}, conflicts);
      } catch (const OutOfBudget&) {
        is_shortest = false;
        if (deadline.passed()) break;
      }
      if (model) {
        shortest = bounded.decode(*model);
      } else {
        too_few = bound;
      }
    }
    return is_shortest ? refuted_by(shortest)
                       : with_caveat(refuted_by(shortest), "a shorter loss was not ruled out");
  }
};

class NeverDraws : public ClaimWithFormula {
 public:
  NeverDraws(const SharedSubject& subject, bool expected)
      : ClaimWithFormula("never-draws", expected, subject, is_draw) {}

 private:
  [[nodiscard]] PlayFormula play_formula(const Arena& arena) const override {
    PlayFormula draws = PlayFormula::of_draws(arena);
    if (!arena.game.has_trees()) draws.break_symmetries();
    return draws;
  }
};

class WinsByMove : public ClaimOnPlays {
 public:
  WinsByMove(const SharedSubject& subject, std::size_t move)
      : ClaimOnPlays("wins-by-move", true, subject, is_no_win_by(move)), move_(move) {}

  [[nodiscard]] std::optional<std::string> number() const override { return std::to_string(move_); }

 private:
  std::size_t move_;
};

class WinRateAtLeast : public Claim {
 public:
  WinRateAtLeast(SharedSubject subject, Fraction rate)
      : Claim("win-rate-at-least"), subject_(std::move(subject)), rate_(rate) {}

  [[nodiscard]] std::optional<std::string> number() const override { return rate_.text(); }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    const Arena arena(subject_->game, subject_->strategy);
    const Rates rates = win_rates(arena, context.deadline);
    return rate_finding(verdict_of(rates.uniform.at_least(rate_)), whole_tree(arena, context.deadline), rates);
  }

 private:
  SharedSubject subject_;
  Fraction rate_;
};

}  // namespace

Finding rate_finding(Verdict verdict, Tree tree, const Rates& rates) {
  Finding finding = tree_finding(verdict, std::move(tree));
  finding.shown.details.update({{"win-rate", rates.uniform.text()}, {"careful-win-rate", rates.careful}});
  return finding;
}

SharedClaim never_loses(const SharedSubject& subject, bool expected) {
  return std::make_shared<NeverLoses>(subject, expected);
}

SharedClaim never_draws(const SharedSubject& subject, bool expected) {
  return std::make_shared<NeverDraws>(subject, expected);
}

SharedClaim wins_by_move(const SharedSubject& subject, std::size_t move) {
  return std::make_shared<WinsByMove>(subject, move);
}

SharedClaim win_rate_at_least(const SharedSubject& subject, Fraction rate) {
  return std::make_shared<WinRateAtLeast>(subject, rate);
}

}  // namespace pairproof::quarto
