// pairproof audit: whether a mirror strategy always wins, can be drawn or loses. One search settles it.
#include <algorithm>
#include <atomic>

#include "encoder/placement/claims.hpp"

namespace pairproof::placement {
namespace {

bool maps_lines_to_lines(const Game& game, const Permutation& f) {
  std::vector<Mask> lines;
  for (const Line& line : game.board.lines) lines.push_back(mask_of(line.cells));
  std::ranges::sort(lines);
  return std::ranges::all_of(lines,
                             [&](Mask line) { return std::ranges::binary_search(lines, image(f, line)); });
}

class Audit : public Survey {
 public:
  explicit Audit(SharedSubject subject) : subject_(std::move(subject)) {}

  [[nodiscard]] std::vector<std::string> expectations() const override { return mirror_verdicts(); }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  void explore(const Context& context, Notebook& notebook) override {
    context.report("deciding never-loses");
    std::shared_ptr<const Tree> tree;
    const Finding safety = attempt("never-loses", context, [&] {
      SearchResult result =
          search(subject_->game, subject_->strategy, {is_loss, max_positions}, context.deadline);
      if (result.play) return search_finding(subject_, std::move(result));
      tree = std::make_shared<const Tree>(std::move(result.tree));
      return tree_finding(subject_, tree);
    });
    notebook.adopt(never_loses(subject_, safety.verdict == Verdict::holds), safety, context.deadline);
    if (safety.verdict == Verdict::unknown) return;
    if (safety.verdict == Verdict::fails) return count_win_rate(context);
    if (tree->shortest_draw) {
      const Play draw = play_out(subject_->game, subject_->strategy, *tree->shortest_draw);
      notebook.adopt(never_draws(subject_, false), play_finding(*subject_, draw.moves), context.deadline);
      return count_win_rate(context);
    }
    notebook.adopt(never_draws(subject_), tree_finding(subject_, tree), context.deadline);
    notebook.adopt(wins_by_move(subject_, tree->latest_win), tree_finding(subject_, tree), context.deadline);
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& /*subject*/, const Results& results) const override {
    Summary summary = mirror_verdict(results, mirror_sides);
    for (const char* name : {"never-loses", "never-draws"}) {
      if (checked_verdict(results, name) != Verdict::fails) continue;
      summary.details.update(find_checked(results, name)->finding.shown.details);
      show(summary.body, results, name);
    }
    add_win_rate(summary);
    summary.details["f-keeps-lines"] = maps_lines_to_lines(subject_->game, subject_->strategy.f);
    return summary;
  }

 private:
  // The verdict stands if the time runs out here.
  void count_win_rate(const Context& context) {
    context.report("counting the win rate");
    attempt("win-rate", context, [&] {
      const std::optional<Rates> rate = win_rates(subject_->game, subject_->strategy, context.deadline);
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
