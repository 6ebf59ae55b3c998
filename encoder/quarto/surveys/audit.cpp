// pairproof audit: whether a mirror strategy always wins, can be drawn or loses, and how often it wins.
#include "encoder/quarto/claims/claims.hpp"
#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/search/win_rate.hpp"
#include "encoder/quarto/surveys/portrait.hpp"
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
      : subject_(std::move(subject)), portrait_(portrait_of(*subject_, request.bundled())) {}

  [[nodiscard]] std::vector<std::string> expectations() const override {
    return {"always-wins", "can-be-drawn", "loses", "never-loses"};
  }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  Discovery explore(const Context& context) override {
    Discovery discovery;
    Finding induction;
    run_in_parallel(2, context.threads, [&](std::size_t task) {
      if (task == 0) judge_plays(discovery, context);
      if (task == 1) induction = investigate(*safe_by_induction(subject_), context);
    });
    const bool goes_through = induction.verdict == Verdict::holds;
    discovery.adopt(safe_by_induction(subject_, goes_through), std::move(induction));
    if (has_vast_tree_) count_win_rate(context);
    return discovery;
  }

  [[nodiscard]] Summary sum_up(const Results& results) const override {
    Summary summary = verdict(results);
    summary.body = portrait_.text;
    const Result* counterexample = nullptr;
    for (const char* name : {"never-draws", "never-loses"}) {
      if (checked_verdict(results, name) == Verdict::fails) counterexample = find_checked(results, name);
    }
    if (counterexample != nullptr) summary.details.set("play", counterexample->finding.details["play"]);
    add_win_rate(summary, results);
    if (find_checked(results, "wins-by-move") != nullptr) {
      summary.meaning += fmt::format(", by move {} at the latest", latest_win_);
      summary.details.set("wins-by-move", latest_win_);
    }
    add_induction(summary, results);
    summary.details.merge(portrait_.details);
    if (counterexample != nullptr) {
      summary.body.emplace_back("\n");
      show(summary.body, results, counterexample->claim->name());
    }
    return summary;
  }

 private:
  void judge_plays(Discovery& discovery, const Context& context) {
    const auto settle = [&](SharedClaim (*claim)(const SharedSubject&, bool)) {
      Finding finding = investigate(*claim(subject_, true), context);
      const bool holds = finding.verdict == Verdict::holds;
      discovery.adopt(claim(subject_, holds), std::move(finding));
      return holds;
    };
    const bool is_safe = settle(never_loses);
    if (is_safe) settle(never_draws);
    if (!subject_->game.has_trees()) return;
    const Arena arena(subject_->game, subject_->strategy);
    has_vast_tree_ = !is_safe && !has_small_tree(arena);
    if (!has_vast_tree_) measure(discovery, arena, context);
  }

  // One tree gives the win rate, and the latest win if every play is won.
  void measure(Discovery& discovery, const Arena& arena, const Context& context) {
    context.report("deciding win-rate-at-least");
    Finding rate = attempt("win-rate-at-least", context, [&] {
      Tree tree = whole_tree(arena, context.deadline);
      rate_ = tree.win_rate;
      latest_win_ = tree.latest_win;
      if (!tree.can_lose && !tree.can_draw)
        discovery.adopt(wins_by_move(subject_, latest_win_), tree_finding(Verdict::holds, tree));
      return rate_finding(Verdict::holds, std::move(tree));
    });
    discovery.adopt(win_rate_at_least(subject_, rate_.value_or(Fraction())), std::move(rate));
  }

  void count_win_rate(const Context& context) {
    context.report("the strategy loses; counting its win rate");
    try {
      rate_ = win_rate(subject_->game, subject_->strategy, context.threads, context.deadline);
    } catch (const OutOfBudget&) {
      return;  // the verdict does not depend on it
    }
  }

  static Summary verdict(const Results& results) {
    using Standing = Summary::Standing;
    const Verdict safe = checked_verdict(results, "never-loses");
    if (safe == Verdict::fails) {
      const std::size_t moves = find_checked(results, "never-loses")->finding.details["play"].items().size();
      return {Standing::bad, "loses", {}, fmt::format("the first player can win on move {}", moves)};
    }
    const Verdict decisive = checked_verdict(results, "never-draws");
    if (safe == Verdict::unknown || decisive == Verdict::unknown) return {};
    if (decisive == Verdict::holds)
      return {Standing::good, "always-wins", {"never-loses"}, "the second player wins every play"};
    return {Standing::good,
            "can-be-drawn",
            {"never-loses"},
            "the strategy never loses, but the first player can draw"};
  }

  void add_win_rate(Summary& summary, const Results& results) const {
    const Result* checked = find_checked(results, "win-rate-at-least");
    if (!rate_ || (checked == nullptr && !has_vast_tree_)) return;
    summary.body.emplace_back(fmt::format("  Its win rate against a uniform opponent is {} = {}.\n",
                                          rate_->text(), rate_->percent()));
    summary.details.set("win-rate", rate_->text());
    if (checked != nullptr) {
      summary.details.set("careful-win-rate", checked->finding.details["careful-win-rate"]);
    } else {
      summary.body.emplace_back(
          "  That rate is not checked, as its tree is vast. To check it, prove the claim win-rate-at-least.\n");
    }
    summary.details.set("win-rate-checked", checked != nullptr);
  }

  static void add_induction(Summary& summary, const Results& results) {
    const Verdict induction = checked_verdict(results, "safe-by-induction");
    summary.details.set("safe-by-induction", verdict_json(induction));
    if (induction == Verdict::unknown) return;
    summary.body.emplace_back(fmt::format(
        "  The paper's induction {}.\n", induction == Verdict::holds ? "goes through" : "does not go through"));
    show(summary.body, results, "safe-by-induction");
  }

  SharedSubject subject_;
  Portrait portrait_;
  bool has_vast_tree_ = false;  // so that its rate is counted without a certificate
  std::optional<Fraction> rate_;
  std::size_t latest_win_ = 0;
};

}  // namespace

std::unique_ptr<Survey> audit_survey(const Game& game, const SurveyRequest& request) {
  Strategy strategy{read_cell_pairs(game.board(), request.options.required("cells")),
                    read_piece_pairs(game, request.options.required("pieces"))};
  return std::make_unique<Audit>(std::make_shared<Subject>(game, std::move(strategy)), request);
}

}  // namespace pairproof::quarto
