// pairproof audit: whether a mirror strategy always wins, can be drawn or loses, and how often it wins.
#include <atomic>

#include "encoder/quarto/claims/claims.hpp"
#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/surveys/description.hpp"
#include "encoder/quarto/surveys/surveys.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof::quarto {
namespace {

// A strategy that loses has up to some ten million positions, which its symmetries divide.
bool has_small_tree(const Arena& arena) {
  constexpr std::size_t enough_symmetries = 16;
  return arena.game.size() < max_tree_cells ||
         arena.symmetries.cells.size() * arena.symmetries.pieces.size() >= enough_symmetries;
}

class Audit : public Survey {
 public:
  Audit(SharedSubject subject, const SurveyRequest& request)
      : subject_(std::move(subject)), description_(description_of(*subject_, request.bundled())) {}

  [[nodiscard]] std::vector<std::string> expectations() const override { return mirror_verdicts(); }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  void explore(const Context& context, Notebook& notebook) override {
    bool has_vast_tree = false;
    Finding induction;
    run_in_parallel(2, context.threads, [&](std::size_t task) {
      if (task == 0) has_vast_tree = judge_plays(context, notebook) == Size::vast;
      if (task == 1) induction = investigate(*safe_by_induction(subject_), context);
    });
    // Only now, so that its check cannot hold up that of the verdict.
    notebook.adopt(safe_by_induction(subject_, induction.verdict == Verdict::holds), induction,
                   context.deadline);
    if (has_vast_tree) count_win_rate(context);
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& /*subject*/, const Results& results) const override {
    Summary summary = mirror_verdict(results, mirror_sides);
    summary.body = description_.text;
    const Result* counterexample = nullptr;
    for (const char* name : {"never-draws", "never-loses"}) {
      if (checked_verdict(results, name) == Verdict::fails) counterexample = find_checked(results, name);
    }
    if (counterexample != nullptr)
      summary.details["play"] = counterexample->finding.shown.details.value("play", Json());
    add_win_rate(summary, results);
    add_induction(summary, results);
    summary.details.update(description_.details);
    if (counterexample != nullptr) {
      summary.body.emplace_back("\n");
      show(summary.body, results, counterexample->claim->name());
    }
    return summary;
  }

 private:
  enum class Size { modest, vast };

  // Returns whether the claim was found to hold.
  bool settle(SharedClaim (*claim)(const SharedSubject&, bool), const Context& context,
              Notebook& notebook) const {
    Finding finding = investigate(*claim(subject_, true), context);
    const bool holds = finding.verdict == Verdict::holds;
    notebook.adopt(claim(subject_, holds), std::move(finding), context.deadline);
    return holds;
  }

  // The verdict, and then the win rate, unless the tree is too large to be worth a certificate.
  Size judge_plays(const Context& context, Notebook& notebook) {
    const bool is_safe = settle(never_loses, context, notebook);
    if (is_safe) settle(never_draws, context, notebook);
    if (!subject_->game.has_trees()) return Size::modest;
    const Arena arena(subject_->game, subject_->strategy);
    if (!is_safe && !has_small_tree(arena)) return Size::vast;
    measure(arena, context, notebook);
    return Size::modest;
  }

  // One tree gives the win rate, and the latest win if every play is won.
  void measure(const Arena& arena, const Context& context, Notebook& notebook) {
    context.report("deciding win-rate-at-least");
    Finding latest;
    std::size_t latest_win = 0;
    Finding rate = attempt("win-rate-at-least", context, [&] {
      Tree tree = whole_tree(arena, context.deadline);
      const Rates rates = win_rates(arena, context.deadline);
      rate_ = rates.uniform;
      latest_win = tree.latest_win;
      if (!tree.can_lose && !tree.can_draw) latest = tree_finding(Verdict::holds, tree);
      return rate_finding(Verdict::holds, std::move(tree), rates);
    });
    if (latest.verdict == Verdict::holds)
      notebook.adopt(wins_by_move(subject_, latest_win), std::move(latest), context.deadline);
    notebook.adopt(win_rate_at_least(subject_, rate_), std::move(rate), context.deadline);
  }

  void count_win_rate(const Context& context) {
    context.report("the strategy loses; counting its win rate");
    try {
      rate_ = win_rates({subject_->game, subject_->strategy}, context.deadline).uniform;
      has_unchecked_rate_ = true;
    } catch (const OutOfBudget&) {
      return;  // the verdict does not depend on it
    }
  }

  void add_win_rate(Summary& summary, const Results& results) const {
    const Result* checked = find_checked(results, "win-rate-at-least");
    if (checked == nullptr && !has_unchecked_rate_) return;
    summary.body.emplace_back(
        fmt::format("  Its win rate against a uniform opponent is {} = {}.\n", rate_.text(), rate_.percent()));
    summary.details["win-rate"] = rate_.text();
    if (checked != nullptr) {
      summary.details["careful-win-rate"] = checked->finding.shown.details.value("careful-win-rate", Json());
    } else {
      summary.body.emplace_back(
          "  That rate is not checked, as its tree is vast. To check it, prove the claim win-rate-at-least.\n");
    }
    summary.details["win-rate-checked"] = checked != nullptr;
  }

  static void add_induction(Summary& summary, const Results& results) {
    const Verdict induction = checked_verdict(results, "safe-by-induction");
    summary.details["safe-by-induction"] = verdict_json(induction);
    if (induction == Verdict::unknown) return;
    summary.body.emplace_back(fmt::format(
        "  The paper's induction {}.\n", induction == Verdict::holds ? "goes through" : "does not go through"));
    show(summary.body, results, "safe-by-induction");
  }

  SharedSubject subject_;
  Description description_;
  Fraction rate_;
  std::atomic<bool> has_unchecked_rate_ = false;
};

}  // namespace

std::unique_ptr<Survey> audit_survey(const Game& game, const SurveyRequest& request) {
  Strategy strategy{read_cell_pairs(game.board(), request.options.required("cells")),
                    read_piece_pairs(game, request.options.required("pieces"))};
  return std::make_unique<Audit>(std::make_shared<Subject>(game, std::move(strategy)), request);
}

}  // namespace pairproof::quarto
