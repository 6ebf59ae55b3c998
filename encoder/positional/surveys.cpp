#include "encoder/positional/surveys.hpp"

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/positional/claims.hpp"
#include "encoder/positional/exhibits.hpp"
#include "encoder/positional/solver/solver.hpp"

namespace pairproof::positional {
namespace {

using Standing = Summary::Standing;

void adopt_as_found(Discovery& discovery, SharedClaim (*claim)(const SharedSubject&, bool),
                    const SharedSubject& subject, Finding finding) {
  const bool holds = finding.verdict == Verdict::holds;
  discovery.adopt(claim(subject, holds), std::move(finding));
}

class DiagramAudit : public Survey {
 public:
  explicit DiagramAudit(SharedSubject subject) : subject_(std::move(subject)) {}

  [[nodiscard]] std::vector<std::string> expectations() const override {
    return {"blocks-every-line", "fails"};
  }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  Discovery explore(const Context& context) override {
    Discovery discovery;
    adopt_as_found(discovery, blocks_every_line, subject_, investigate(*blocks_every_line(subject_), context));
    return discovery;
  }

  [[nodiscard]] Summary sum_up(const Results& results) const override {
    Summary summary{.details = subject_->details()};
    const Result* result = find_checked(results, "blocks-every-line");
    if (result == nullptr) return summary;
    const bool blocks = result->verdict() == Verdict::holds;
    summary.standing = blocks ? Standing::good : Standing::bad;
    summary.name = blocks ? "blocks-every-line" : "fails";
    summary.meaning = result->checked->outcome;
    if (summary.meaning.ends_with('.')) summary.meaning.pop_back();
    show(summary.body, results, "blocks-every-line");
    return summary;
  }

 private:
  SharedSubject subject_;
};

class WinnerSearch : public Survey {
 public:
  explicit WinnerSearch(const Game& game) : subject_(std::make_shared<Subject>(game)) {}

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  Discovery explore(const Context& context) override {
    const Game& game = subject_->game;
    Context briefly = context;
    briefly.deadline = context.deadline.halved();
    std::optional<Pairs> pairs;
    context.report("deciding has-pairing");
    Finding pairing = attempt("has-pairing", briefly, [&] {
      PairingFinding found = settle_pairing(game, briefly);
      pairs = found.pairs;
      return found.finding;
    });
    context.report("deciding breaker-wins");
    Finding winner = attempt("breaker-wins", context, [&] {
      Solution solution = find_solution(game, pairs, context.deadline);
      subject_->diagrams = solution.diagrams;
      depth_ = solution.proof.depth();
      return strategy_finding(game, std::move(solution.proof));
    });

    Discovery discovery;
    if (!subject_->diagrams.empty())
      adopt_as_found(discovery, blocks_every_line, subject_,
                     investigate(*blocks_every_line(subject_), context));
    adopt_as_found(discovery, has_pairing, subject_, std::move(pairing));
    adopt_as_found(discovery, breaker_wins, subject_, std::move(winner));
    return discovery;
  }

  [[nodiscard]] Summary sum_up(const Results& results) const override {
    const Verdict breaker = checked_verdict(results, "breaker-wins");
    const Verdict pairing = checked_verdict(results, "has-pairing");
    Summary summary;
    if (breaker == Verdict::holds) summary = {Standing::good, "breaker-wins", {}, "O can block every line"};
    if (breaker == Verdict::fails) {
      summary = {Standing::good,
                 "maker-wins",
                 {},
                 "X can complete a line. That is no win in the ordinary game, where O's lines count too"};
    }
    if (pairing == Verdict::fails)
      summary.meaning += ". There is no pairing from the start, which by itself does not say who wins";
    summary.details.set("pairing", verdict_json(pairing));
    summary.details.merge(subject_->details());
    if (breaker != Verdict::unknown) summary.details.set("depth", depth_);
    if (find_checked(results, "blocks-every-line") != nullptr) {
      add_diagrams(summary);
    } else if (breaker != Verdict::unknown) {
      summary.body.emplace_back(fmt::format("X makes at most {} moves before {}.\n", depth_,
                                            breaker == Verdict::holds
                                                ? "pairs or the Erdős-Selfridge potential take over"
                                                : "a line is complete"));
    }
    return summary;
  }

 private:
  void add_diagrams(Summary& summary) const {
    const Game& game = subject_->game;
    summary.body.emplace_back(
        subject_->diagrams[0].stones.empty()
            ? "O answers each move with the other cell of its label:\n"
            : "O answers each opening as a diagram shows, up to symmetry, and then follows its pairs:\n");
    Json::List grids;
    for (const Diagram& diagram : subject_->diagrams) {
      summary.body.insert(summary.body.end(), {"\n", diagram_picture(game, diagram)});
      grids.emplace_back(grid_text(game.board, diagram_words(game, diagram), "/"));
    }
    summary.details.set("diagrams", grids);
  }

  std::shared_ptr<Subject> subject_;  // it gets the diagrams that are found
  std::size_t depth_ = 0;
};

}  // namespace

std::unique_ptr<Survey> audit_survey(const Game& game, const Options& options) {
  const auto subject = std::make_shared<Subject>(game);
  subject->read_strategy({read_source(options.required("diagrams").text)});
  return std::make_unique<DiagramAudit>(subject);
}

std::unique_ptr<Survey> find_survey(const Game& game) { return std::make_unique<WinnerSearch>(game); }

}  // namespace pairproof::positional
