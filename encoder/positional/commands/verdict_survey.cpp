#include "encoder/positional/commands/verdict_survey.hpp"

#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/claims/fewest.hpp"
#include "encoder/positional/claims/ordinary_claims.hpp"
#include "encoder/positional/commands/ordinary_survey.hpp"
#include "encoder/positional/commands/surveys.hpp"

namespace pairproof::positional {
namespace {

class VerdictSearch : public Survey {
 public:
  VerdictSearch(SharedSubject subject, bool wants_fewest)
      : subject_(std::move(subject)), wants_fewest_(wants_fewest) {}

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }
  [[nodiscard]] SharedClaim question() const override { return about_winner(true); }
  [[nodiscard]] std::vector<std::string> expectations() const override {
    if (is_ordinary()) return {"first-wins", "first-cannot-win"};
    return {"breaker-wins", "maker-wins"};
  }

  void explore(const Context& context, Notebook& notebook) override {
    const std::optional<Finding> earlier = notebook.earlier_finding(question());
    const Finding winner = earlier ? *earlier : investigate(*question(), context);
    const bool holds = winner.verdict == Verdict::holds;
    if (!notebook.adopt(about_winner(holds), winner, context.deadline)) return;
    if (wants_fewest_ && (holds || !is_ordinary()))
      count(holds && !is_ordinary() ? 'O' : 'X', context, notebook);
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& /*subject*/, const Results& results) const override {
    Summary summary = is_ordinary() ? ordinary_summary(*subject_, results) : winner_summary(*subject_, results);
    if (!wants_fewest_) return summary;
    const Result* fewest = find_checked(results, count_name());
    summary.details["stones"] =
        fewest == nullptr ? Json() : Json(to_number(fewest->claim->value()).value_or(0));
    if (summary.name == "first-cannot-win") return summary;
    if (fewest == nullptr) return {.details = summary.details};
    const char winner = summary.name == "breaker-wins" ? 'O' : 'X';
    summary.meaning += fmt::format(". The fewest stones with which {} can force that are {}",
                                   subject_->game.called(winner), fewest->claim->value());
    return summary;
  }

 private:
  [[nodiscard]] bool is_ordinary() const { return subject_->states_ordinary; }
  [[nodiscard]] const char* count_name() const { return is_ordinary() ? fewest_ordinary_name : fewest_name; }
  [[nodiscard]] SharedClaim about_winner(bool expected) const {
    return is_ordinary() ? first_player_wins(subject_, expected) : breaker_wins(subject_, expected);
  }

  void count(char winner, const Context& context, Notebook& notebook) const {
    for (std::size_t stones = 0; stones <= subject_->game.board.size(); ++stones) {
      const SharedClaim claim = fewest_stones(subject_, count_name(), stones);
      const std::optional<Finding> earlier = notebook.earlier_finding(claim);
      if (earlier && earlier->verdict == Verdict::holds && notebook.adopt(claim, *earlier, context.deadline))
        return;
    }
    const Finding finding = attempt(count_name(), context, [&] {
      return is_ordinary() ? count_ordinary_stones(*subject_, context)
                           : count_stones(subject_->game, winner, context);
    });
    const std::size_t stones = finding.shown.details.value("stones", std::size_t{0});
    notebook.adopt(fewest_stones(subject_, count_name(), stones), finding, context.deadline);
  }

  SharedSubject subject_;
  bool wants_fewest_;
};

class DrawSearch : public Survey {
 public:
  explicit DrawSearch(SharedSubject subject) : subject_(std::move(subject)) {}

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }
  [[nodiscard]] SharedClaim question() const override { return drawn(subject_); }

  void explore(const Context& context, Notebook& notebook) override {
    const Finding finding = investigate(*question(), context);
    notebook.adopt(drawn(subject_, finding.verdict == Verdict::holds), finding, context.deadline);
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& /*subject*/, const Results& results) const override {
    const Result* result = find_checked(results, "drawn");
    if (result == nullptr) return {};
    if (result->verdict() == Verdict::holds)
      return {Summary::Standing::good, "drawn", {}, "neither player can force a win in the ordinary game"};
    const char winner = result->finding.shown.details.at("winner") == "X" ? 'X' : 'O';
    return {Summary::Standing::good,
            winner == 'X' ? "first-wins" : "second-wins",
            {},
            subject_->game.called(winner) + " can force a win in the ordinary game"};
  }

 private:
  SharedSubject subject_;
};

}  // namespace

std::unique_ptr<Survey> drawn_survey(SharedSubject subject) {
  return std::make_unique<DrawSearch>(std::move(subject));
}

std::unique_ptr<Survey> verdict_survey(SharedSubject subject, bool wants_fewest) {
  return std::make_unique<VerdictSearch>(std::move(subject), wants_fewest);
}

}  // namespace pairproof::positional
