// pairproof audit: whether a mirror strategy always wins, can be drawn or loses. One search settles it.
#include <algorithm>
#include <atomic>

#include "encoder/placement/claims.hpp"

namespace pairproof::placement {
namespace {

class Audit : public Survey {
 public:
  explicit Audit(SharedSubject subject) : subject_(std::move(subject)) {}

  [[nodiscard]] std::vector<std::string> expectations() const override { return mirror_verdicts(); }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  void explore(const Context& context, Notebook& notebook) override {
    context.report("deciding never-loses");
    Judgement judged;
    const Finding safety = attempt("never-loses", context, [&] {
      judged = judge_plays(subject_, "never-loses", is_loss, context.deadline);
      return judged.finding;
    });
    notebook.adopt(never_loses(subject_, safety.verdict == Verdict::holds), safety, context.deadline);
    if (safety.verdict == Verdict::unknown) return;
    if (safety.verdict == Verdict::fails) return count_win_rate(context);
    if (const std::optional<Play> draw = drawn_play(judged)) {
      notebook.adopt(never_draws(subject_, false), play_finding(*subject_, draw->moves), context.deadline);
      return count_win_rate(context);
    }
    const std::size_t latest = judged.tree ? judged.tree->latest_win : judged.every.value().longest;
    notebook.adopt(never_draws(subject_), judged.finding, context.deadline);
    notebook.adopt(wins_by_move(subject_, latest), judged.finding, context.deadline);
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& /*subject*/, const Results& results) const override {
    Summary summary = mirror_verdict(results, mirror_sides);
    for (const char* name : {"never-loses", "never-draws"}) {
      if (checked_verdict(results, name) != Verdict::fails) continue;
      summary.details.update(find_checked(results, name)->finding.shown.details);
      show(summary.body, results, name);
    }
    add_win_rate(summary);
    summary.details["f-keeps-lines"] = keeps_lines(subject_->game, subject_->strategy.f);
    return summary;
  }

 private:
  [[nodiscard]] std::optional<Play> drawn_play(const Judgement& safe) const {
    if (!safe.tree) {
      if (safe.every.value().fate != Fate::draws) return std::nullopt;
      return find_breaking_play(subject_->game, subject_->strategy, is_draw, {});
    }
    if (!safe.tree->shortest_draw) return std::nullopt;
    return play_out(subject_->game, subject_->strategy, *safe.tree->shortest_draw);
  }

  // The verdict stands if the time runs out here.
  void count_win_rate(const Context& context) {
    context.report("counting the win rate");
    attempt("win-rate", context, [&] {
      const std::optional<Rates> rate = win_rates(subject_->small_game(), subject_->strategy, context.deadline);
      rate_ = rate.value_or(Rates());
      has_counted_rate_ = rate.has_value();
      return Finding();
    });
  }

  void add_win_rate(Summary& summary) const {
    const bool is_certain = summary.name == "always-wins";
    if (!is_certain && (summary.name == "unknown" || !has_counted_rate_)) return;
    summary.details.update(
        {{"win-rate", rate_.uniform}, {"careful-win-rate", rate_.careful}, {"win-rate-checked", is_certain}});
    if (is_certain) return;
    summary.body.emplace_back(
        fmt::format("  Its win rate against a uniform opponent is {}, which is not checked.\n", rate_.uniform));
  }

  SharedSubject subject_;
  Rates rate_;
  std::atomic<bool> has_counted_rate_ = false;
};

}  // namespace

std::unique_ptr<Survey> audit_survey(SharedSubject subject) {
  return std::make_unique<Audit>(std::move(subject));
}

}  // namespace pairproof::placement
