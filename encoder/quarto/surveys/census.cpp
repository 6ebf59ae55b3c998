// pairproof census: the safe classes, and the counts of all.
#include "encoder/quarto/claims/claims.hpp"
#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/surveys/surveys.hpp"

namespace pairproof::quarto {
namespace {

std::string counts_table(const CensusCounts& counts) {
  const auto row = [](const char* verdict, auto classes, auto pairs) {
    return fmt::format("  {:<13}{:>12}{:>16}\n", verdict, classes, pairs);
  };
  const auto& [pairs, classes] = counts;
  return row("", "classes", "pairs") + row("always-wins", classes.always_wins, pairs.always_wins) +
         row("can-be-drawn", classes.can_be_drawn, pairs.can_be_drawn) +
         row("loses", classes.loses, pairs.loses);
}

class CensusSurvey : public Survey {
 public:
  explicit CensusSurvey(SharedSubject subject) : subject_(std::move(subject)) {}

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  void explore(const Context& context, Notebook& notebook) override {
    Finding finding = attempt("census", context, [&] {
      const auto census = std::make_shared<const Census>(take_census(subject_->game, context));
      counts_ = census->counts;
      safe_ = census->safe;
      return census_finding(subject_->game, census);
    });
    notebook.adopt(census_claim(subject_, counts_), std::move(finding), context.deadline);
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& /*subject*/, const Results& results) const override {
    if (checked_verdict(results, "census") != Verdict::holds) return {};
    const Game& game = subject_->game;
    std::string list = fmt::format(
        "The safe classes. To look at one: pairproof audit --game '{}' and its options.\n", game.name());
    Json classes = Json::array();
    for (const SafeClass& safe : safe_) {
      const std::string cells = grid_text(game.board(), pair_labels(safe.strategy), "/");
      const std::string pieces = pieces_text(game, safe.strategy);
      list +=
          fmt::format("  {:<12} {:>4} pairs  {:>8} = {}\n      --cells '{}' --pieces '{}'\n", safe.verdict(),
                      safe.members, safe.win_rate.percent(), safe.win_rate.text(), cells, pieces);
      classes.push_back({{"cells", cells},
                         {"pieces", pieces},
                         {"pairs", safe.members},
                         {"verdict", safe.verdict()},
                         {"win-rate", safe.win_rate.text()}});
    }
    Summary summary = census_summary(
        counts_.pairs, classes, (safe_.empty() ? "No class is safe.\n" : list) + "\n" + counts_table(counts_));
    summary.details["classes"] = tally_json(counts_.classes);
    return summary;
  }

 private:
  SharedSubject subject_;
  CensusCounts counts_;
  std::vector<SafeClass> safe_;
};

}  // namespace

std::unique_ptr<Survey> census_survey(const Game& game) {
  const auto subject = std::make_shared<Subject>(game);
  subject->is_census = true;
  return std::make_unique<CensusSurvey>(subject);
}

}  // namespace pairproof::quarto
