// `find` on the plane.
#include "encoder/positional/claims/ordinary_claims.hpp"
#include "encoder/positional/claims/plane_subject.hpp"
#include "encoder/positional/commands/ordinary_survey.hpp"
#include "encoder/positional/commands/surveys.hpp"
#include "encoder/positional/exhibits/outline.hpp"
#include "encoder/positional/exhibits/tilings.hpp"
#include "encoder/positional/input/plane_notation.hpp"
#include "encoder/positional/input/start_options.hpp"
#include "encoder/positional/proof/strategy_text.hpp"

namespace pairproof::positional {
namespace {

class PlaneFind : public Survey {
 public:
  PlaneFind(const Plane& plane, bool wants_draw)
      : subject_(std::make_shared<PlaneSubject>(plane)), wants_draw_(wants_draw) {}

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  [[nodiscard]] SharedClaim question() const override { return plane_claim("breaker-wins", subject_, true); }
  [[nodiscard]] std::vector<std::string> expectations() const override {
    return {"breaker-wins", "maker-wins"};
  }

  void explore(const Context& context, Notebook& notebook) override {
    PlaneSearch search(subject_->plane);
    const PlaneAnswer& answer = search.answer();
    const auto adopt = [&](const char* name, const Finding& finding) {
      return notebook.adopt(plane_claim(name, subject_, finding.verdict == Verdict::holds), finding,
                            context.deadline);
    };
    if (answer.is_too_dense) adopt("has-pairing", pairing_finding(answer, context.deadline));
    std::optional<Finding> winner = earlier_finding(
        notebook, question(), [&](const fs::path& file, Verdict /*verdict*/) { recall(file, search); });
    if (!winner) {
      winner = attempt("breaker-wins", context, [&] {
        search.settle(PlaneSearch::Question::winner, context);
        PlaneAnswer found = answer;
        if (std::optional<WindowWin>& win = found.win) {
          win->proof = shortened(win->window, win->proof, context);
          outline_ = StrategyOutline(win->window, win->proof, false);
        }
        return winner_finding(found, context.deadline);
      });
    }
    if (!adopt("breaker-wins", *winner)) return;
    if (winner->verdict == Verdict::fails) {
      winner->earlier.reset();
      if (!answer.is_too_dense) adopt("has-pairing", *winner);
      return;
    }

    show_tiling(answer, context, notebook);
    if (answer.has_pairing() != Verdict::unknown) return;
    // Blocks were found first, but a pairing would be the simpler proof.
    Context briefly = context;
    briefly.deadline = context.deadline.within(side_question_seconds);
    attempt("has-pairing", briefly, [&] {
      search.settle(PlaneSearch::Question::pairing, briefly);
      show_tiling(answer, briefly, notebook);
      return Finding();
    });
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& subject, const Results& results) const override {
    Summary summary = winner_summary(subject, results);
    const Result* winner = find_checked(results, "breaker-wins");
    if (winner == nullptr) return summary;
    outline_.add_to(summary);
    summary.details.update(winner->finding.shown.details);
    if (winner->verdict() == Verdict::fails) summary.body.emplace_back(outline_.depth_text());
    if (const std::optional<Tiling>& tiling = dynamic_cast<const PlaneSubject&>(subject).tiling)
      add_exhibits(summary, tiling_exhibits(*tiling));
    return summary;
  }

 private:
  void recall(const fs::path& certificate, PlaneSearch& search) {
    BodyReader body(certificate);
    if (body.in.at("periods")) return search.start_from(take_tiling(body.in));
    const Game window = take_window(subject_->plane, body.in);
    outline_ = StrategyOutline(window, StrategyText(window.board, certificate), false);
  }

  // States the strategy, so that the statement file has it.
  void show_tiling(const PlaneAnswer& answer, const Context& context, Notebook& notebook) const {
    const auto shown = std::make_shared<const PlaneSubject>(subject_->plane, answer.tiling);
    Results results;
    for (const std::string name : {"blocks-every-line", "has-pairing", "breaker-wins", "drawn"}) {
      if (name == "drawn" && !wants_draw_) continue;
      const Verdict verdict = name == "has-pairing" ? answer.has_pairing() : Verdict::holds;
      if (verdict == Verdict::unknown) continue;
      const SharedClaim claim = plane_claim(name, shown, verdict == Verdict::holds);
      results.push_back({claim, investigate(*claim, context)});
      if (results.back().finding.verdict != verdict) return;  // the time is up
    }
    notebook.restate(shown, std::move(results), context.deadline);
  }

  SharedPlane subject_;
  bool wants_draw_;
  StrategyOutline outline_;
};

}  // namespace

std::unique_ptr<Survey> PlaneSubject::survey(const SurveyRequest& request) const {
  if (asks_ordinary(request.options)) refuse_ordinary_plane({"--ordinary"}, "this option");
  refuse_start_on_plane(start_options(request.options));
  if (request.options.has("fewest")) throw InputError({"--fewest"}, "this option needs a finite board");
  if (request.command == "find") return std::make_unique<PlaneFind>(plane, request.claim == "drawn");
  if (request.command != "audit") refuse_survey(request.command);
  const auto subject = std::make_shared<PlaneSubject>(plane);
  subject->read_strategy(request.options);
  return audit_survey(subject,
                      [subject](bool expected) { return plane_claim("blocks-every-line", subject, expected); });
}

}  // namespace pairproof::positional
