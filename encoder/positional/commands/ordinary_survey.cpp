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

  [[nodiscard]] Summary sum_up(const pairproof::Subject& subject, const Results& results) const override {
    const Verdict verdict = checked_verdict(results, claim_name);
    Summary summary = verdict == Verdict::unknown ? Summary() : decided(verdict == Verdict::holds);
    summary.details["moves"] = limit_ ? Json(*limit_) : Json();
    summary.details.update(subject.reading().details);
    return summary;
  }

 private:
  static constexpr const char* claim_name = "first-player-wins";

  [[nodiscard]] Summary decided(bool x_wins) const {
    Summary summary{Summary::Standing::good, x_wins ? "first-wins" : "first-cannot-win"};
    summary.meaning =
        fmt::format("X{} {} force a win in the ordinary game",
                    subject_->game.of_file.file.empty() ? "" : " (Black)", x_wins ? "can" : "cannot");
    if (limit_) summary.meaning += fmt::format(" within {} of both players", counted(*limit_, "move"));
    if (!x_wins && allows_stealing(subject_->game, subject_->ordinary))
      summary.meaning += ". Nor can O, whose strategy X could steal";
    outline_.add_to(summary);
    if (x_wins) summary.body.emplace_back(outline_.depth_text());
    return summary;
  }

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

std::unique_ptr<Survey> ordinary_survey(const Game& game, const Options& options) {
  const auto subject = std::make_shared<Subject>(game);
  subject->state_ordinary_game(options.has("moves") ? std::optional(options.required("moves")) : std::nullopt);
  return std::make_unique<OrdinarySearch>(subject);
}

}  // namespace pairproof::positional
