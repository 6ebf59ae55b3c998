#include "encoder/positional/commands/ordinary_survey.hpp"

#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/claims/ordinary_claims.hpp"
#include "encoder/positional/commands/surveys.hpp"
#include "encoder/positional/exhibits/outline.hpp"
#include "encoder/positional/proof/strategy_text.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

class OrdinarySearch : public Survey {
 public:
  explicit OrdinarySearch(SharedSubject subject)
      : subject_(std::move(subject)), limit_(move_limit(subject_->ordinary)) {}

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  [[nodiscard]] SharedClaim question() const override { return first_player_wins(subject_, true); }
  [[nodiscard]] std::vector<std::string> expectations() const override {
    return {"first-wins", "first-cannot-win"};
  }

  void explore(const Context& context, Notebook& notebook) override {
    const Game race = race_of(subject_->game, subject_->ordinary, limit_);
    std::optional<Finding> finding =
        earlier_finding(notebook, question(), [&](const fs::path& file, Verdict verdict) {
          outline_ = StrategyOutline(race, StrategyText(race.board, file), verdict == Verdict::fails);
        });
    if (!finding) {
      context.report(fmt::format("deciding {}", claim_name));
      finding = attempt(claim_name, context, [&] {
        Proof proof = find_winner(race, {}, search_plan(context, claim_name), context.deadline);
        outline_ = StrategyOutline(race, proof, proof.breaker_wins);
        return race_finding(race, std::move(proof));
      });
    }
    notebook.adopt(first_player_wins(subject_, finding->verdict == Verdict::holds), *finding, context.deadline);
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& /*subject*/, const Results& results) const override {
    Summary summary = ordinary_summary(*subject_, results);
    const Verdict verdict = checked_verdict(results, claim_name);
    if (verdict != Verdict::unknown) outline_.add_to(summary);
    if (verdict == Verdict::holds) summary.body.emplace_back(outline_.depth_text());
    return summary;
  }

 private:
  static constexpr const char* claim_name = "first-player-wins";

  SharedSubject subject_;
  std::optional<std::size_t> limit_;
  StrategyOutline outline_;
};

}  // namespace

bool asks_ordinary(const Options& options) {
  if (options.has("moves") && !options.has("ordinary"))
    throw InputError({"--moves"}, "a limit of moves is for the ordinary game; add --ordinary");
  return options.has("ordinary");
}

Summary ordinary_summary(const Subject& subject, const Results& results) {
  const Verdict verdict = checked_verdict(results, "first-player-wins");
  const std::optional<std::size_t> limit = move_limit(subject.ordinary);
  Summary summary{.details = {{"moves", limit ? Json(*limit) : Json()}}};
  summary.details.update(subject.reading().details);
  if (verdict == Verdict::unknown) return summary;
  const bool x_wins = verdict == Verdict::holds;
  summary.standing = Summary::Standing::good;
  summary.name = x_wins ? "first-wins" : "first-cannot-win";
  summary.meaning = fmt::format("{}{} {} force a win in the ordinary game", subject.game.called('X'),
                                subject.game.of_file.file.empty() ? "" : " (Black)", x_wins ? "can" : "cannot");
  if (limit) summary.meaning += fmt::format(" within {} of both players", counted(*limit, "move"));
  if (!x_wins && allows_stealing(subject.game, subject.ordinary)) {
    summary.meaning += fmt::format(". Nor can {}, whose strategy {} could steal", subject.game.called('O'),
                                   subject.game.called('X'));
  }
  return summary;
}

std::unique_ptr<Survey> ordinary_survey(SharedSubject subject) {
  return std::make_unique<OrdinarySearch>(std::move(subject));
}

}  // namespace pairproof::positional
