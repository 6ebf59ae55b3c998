// pairproof census: the safe classes, and the counts of all strategies.
#include "encoder/placement/claims.hpp"
#include "encoder/placement/input/notation.hpp"
#include "encoder/placement/input/plain_format.hpp"

namespace pairproof::placement {
namespace {

class CensusSurvey : public Survey {
 public:
  explicit CensusSurvey(SharedSubject subject) : subject_(std::move(subject)) {}

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  void explore(const Context& context, Notebook& notebook) override {
    Finding finding = attempt("census", context, [&] {
      census_ = std::make_shared<const Census>(take_census(subject_->small_game(), context));
      return Finding{Verdict::holds, [subject = subject_, census = census_](const Sink& write) {
                       write_census(write, subject->game, *census);
                     }};
    });
    notebook.adopt(census_claim(subject_, census_ ? census_->pairs : Tally()), std::move(finding),
                   context.deadline);
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& /*subject*/, const Results& results) const override {
    if (checked_verdict(results, "census") != Verdict::holds) return {};
    const Game& game = subject_->game;
    std::string list = "The safe classes. To look at one, give audit the game and these options.\n";
    Json classes = Json::array();
    for (const SafeClass& safe : census_->safe) {
      const std::string cells = partners_text(game, safe.strategy.f, "/");
      const std::string pieces = kind_swaps_text(game, safe.strategy.theta);
      if (classes.size() < max_shown_classes) {
        list += fmt::format("  {:<12} {:>5} {:<5}  --cells '{}' --pieces '{}'\n", safe.verdict(), safe.members,
                            safe.members == 1 ? "pair" : "pairs", cells,
                            boost::replace_all_copy(pieces, "'", "'\\''"));
      }
      classes.push_back(
          {{"cells", cells}, {"pieces", pieces}, {"pairs", safe.members}, {"verdict", safe.verdict()}});
    }
    if (classes.size() > max_shown_classes)
      list += fmt::format("  and {} more, which --json lists\n", classes.size() - max_shown_classes);
    return census_summary(census_->pairs, classes, classes.empty() ? "No strategy is safe.\n" : list);
  }

 private:
  SharedSubject subject_;
  std::shared_ptr<const Census> census_;
};

}  // namespace

std::unique_ptr<Survey> census_survey(SharedSubject subject) {
  const std::size_t cells = subject->game.board.size();
  if (cells % 2 == 1 && cells <= max_census_cells) {
    throw InputError({"--game"},
                     "a census puts all cells in pairs, and this board has {}; judge a strategy with audit",
                     cells);
  }
  return std::make_unique<CensusSurvey>(std::move(subject));
}

}  // namespace pairproof::placement
