#include "encoder/positional/commands/surveys.hpp"

#include <future>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/commands/ordinary_survey.hpp"
#include "encoder/positional/commands/verdict_survey.hpp"
#include "encoder/positional/exhibits/outline.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/exhibits/sets.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/input/start_options.hpp"
#include "encoder/positional/proof/strategy_text.hpp"

namespace pairproof::positional {
namespace {

using Standing = Summary::Standing;

// The claim that expects what was found.
Result as_found(SharedClaim (*claim)(const SharedSubject&, bool), const SharedSubject& subject,
                const Finding& finding) {
  return {claim(subject, finding.verdict == Verdict::holds), finding};
}

bool adopt(Notebook& notebook, const Result& result, const Context& context) {
  return notebook.adopt(result.claim, result.finding, context.deadline);
}

std::string win_in_words(const Game& game, char winner) {
  const bool is_total = game.name.starts_with("total");
  if (game.is_domination() && winner == 'O')
    return fmt::format("Dominator can take a {}dominating set", is_total ? "total " : "");
  if (game.is_domination())
    return fmt::format("Staller can take {}",
                       is_total ? "all the neighbours of a vertex" : "a vertex and all its neighbours");
  if (game.board.form == Layout::Form::hexagons)
    return winner == 'O' ? "O can block every path from the top row to the bottom"
                         : "X can join the top row to the bottom";
  if (winner == 'O') return "O can block every line";
  if (!game.bias.is_even()) return "X can complete a line";
  return "X can complete a line. That may be no win in the ordinary game, where O's lines count too";
}

class StrategyAudit : public Survey {
 public:
  StrategyAudit(std::shared_ptr<const pairproof::Subject> subject, std::function<SharedClaim(bool)> claim)
      : subject_(std::move(subject)), claim_(std::move(claim)) {}

  [[nodiscard]] std::vector<std::string> expectations() const override {
    return {"blocks-every-line", "fails"};
  }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  void explore(const Context& context, Notebook& notebook) override {
    const Finding finding = investigate(*claim_(true), context);
    notebook.adopt(claim_(finding.verdict == Verdict::holds), finding, context.deadline);
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& /*subject*/, const Results& results) const override {
    Summary summary{.details = subject_->reading().details};
    const Result* result = find_checked(results, "blocks-every-line");
    if (result == nullptr) return summary;
    const bool blocks = result->verdict() == Verdict::holds;
    summary.standing = blocks ? Standing::good : Standing::bad;
    summary.name = blocks ? "blocks-every-line" : "fails";
    summary.meaning = result->checked->outcome;
    if (summary.meaning.ends_with('.')) summary.meaning.pop_back();
    show(summary.body, results, "blocks-every-line");
    summary.details.update(result->finding.shown.details);
    return summary;
  }

 private:
  std::shared_ptr<const pairproof::Subject> subject_;
  std::function<SharedClaim(bool)> claim_;
};

class WinnerSearch : public Survey {
 public:
  explicit WinnerSearch(const Game& game) : subject_(std::make_shared<Subject>(game)) {}

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> subject() const override { return subject_; }

  [[nodiscard]] SharedClaim question() const override { return breaker_wins(subject_); }
  [[nodiscard]] std::vector<std::string> expectations() const override {
    return {"breaker-wins", "maker-wins"};
  }

  void explore(const Context& context, Notebook& notebook) override {
    // This gets a strategy that a statement file can have, if there is one.
    const auto shown = std::make_shared<Subject>(subject_->game);
    const std::optional<Finding> earlier = earlier_finding(
        notebook, question(),
        [this, shown](const fs::path& file, Verdict verdict) { recall(file, verdict, *shown); });
    const auto [winner, pairing] =
        earlier ? go_on_from(*earlier, context, notebook) : settle_both(context, notebook, *shown);
    if (shown->diagrams.empty() && shown->sets.empty()) return;

    // Diagrams are easier to read than a strategy, but their symmetries can take long, so they come last.
    Context briefly = context;
    briefly.deadline = context.deadline.within(restating_seconds);
    const Finding blocks = investigate(*blocks_every_line(shown), briefly);
    if (blocks.verdict != Verdict::holds) return;
    Results all{as_found(blocks_every_line, shown, blocks), as_found(breaker_wins, shown, winner)};
    if (pairing.verdict != Verdict::unknown) all.push_back(as_found(has_pairing, shown, pairing));
    notebook.restate(shown, std::move(all), briefly.deadline);
  }

  [[nodiscard]] Summary sum_up(const pairproof::Subject& subject, const Results& results) const override {
    Summary summary = winner_summary(subject, results);
    const Verdict breaker = checked_verdict(results, "breaker-wins");
    if (breaker == Verdict::unknown) return summary;
    summary.details["depth"] = outline_.depth();
    if (find_checked(results, "blocks-every-line") != nullptr) {
      const auto& shown = dynamic_cast<const Subject&>(subject);
      if (shown.sets.empty()) add_diagrams(summary, shown);
      if (!shown.sets.empty()) add_sets(summary, shown);
      return summary;
    }
    outline_.add_to(summary);
    summary.body.emplace_back(outline_.depth_text());
    return summary;
  }

 private:
  struct Findings {
    Finding winner, pairing;
  };

  Findings go_on_from(Finding winner, const Context& context, Notebook& notebook) const {
    adopt(notebook, as_found(breaker_wins, subject_, winner), context);
    winner.earlier.reset();
    std::optional<Pairs> pairs;
    std::stop_source unused;
    const Deadline deadline = context.deadline.within(side_question_seconds);
    return {winner, adopt_pairing(context, deadline, notebook, pairs, unused)};
  }

  // has-pairing can take longer than the search. So if it is slow the search starts beside it, and whichever
  // gives the verdict calls the other off.
  Findings settle_both(const Context& context, Notebook& notebook, Subject& shown) {
    using Seconds = std::chrono::duration<double>;
    const Seconds head_start(context.threads > 1 ? 0.1 : side_question_seconds);
    const Stopwatch since_start;
    std::stop_source search_is_needless;
    std::stop_source pairing_is_needless;
    std::optional<Pairs> pairs;
    // Finding the pairing and checking it leave at least half of the time for the verdict.
    const Deadline deadline = context.deadline.halved().or_until(pairing_is_needless.get_token());
    std::future<Finding> pending = std::async(std::launch::async | std::launch::deferred, [&] {
      try {
        return adopt_pairing(context, deadline, notebook, pairs, search_is_needless);
      } catch (...) {
        search_is_needless.request_stop();
        throw;
      }
    });
    const bool overlaps = pending.wait_for(head_start) == std::future_status::timeout;
    Finding winner;
    if (overlaps) {
      Context beside = context;
      beside.deadline = context.deadline.or_until(search_is_needless.get_token());
      try {
        winner = search(std::nullopt, beside, shown);
      } catch (...) {
        pairing_is_needless.request_stop();
        throw;
      }
    }
    if (winner.verdict != Verdict::unknown) {
      pending.wait_for(Seconds(side_question_seconds - since_start.seconds()));
      pairing_is_needless.request_stop();
    }
    const Finding pairing = pending.get();
    if (!overlaps || pairs) winner = search(pairs, context, shown);
    adopt(notebook, as_found(breaker_wins, subject_, winner), context);
    return {winner, pairing};
  }

  // Returns an unknown finding unless it has been checked by the deadline.
  Finding adopt_pairing(Context context, const Deadline& deadline, Notebook& notebook,
                        std::optional<Pairs>& pairs, std::stop_source& on_finding_one) const {
    context.deadline = deadline;
    context.report("deciding has-pairing");
    const auto take_earlier_pairs = [&](const fs::path& file, Verdict /*verdict*/) {
      BodyReader body(file);
      if (!body.in.at("pairs")) return;
      pairs = take_pairs(subject_->game.board, body.in);
      on_finding_one.request_stop();
    };
    std::optional<Finding> pairing = earlier_finding(notebook, has_pairing(subject_), take_earlier_pairs);
    if (!pairing) {
      pairing = attempt("has-pairing", context, [&] {
        PairingFinding found = settle_pairing(subject_->game, context);
        pairs = found.pairs;
        return found.finding;
      });
    }
    if (pairs) on_finding_one.request_stop();
    if (!adopt(notebook, as_found(has_pairing, subject_, *pairing), context)) return {};
    pairing->earlier.reset();
    return *pairing;
  }

  Finding search(const std::optional<Pairs>& pairs, const Context& context, Subject& shown) {
    const Game& game = subject_->game;
    context.report("deciding breaker-wins");
    return attempt("breaker-wins", context, [&] {
      Solution solution = find_solution(game, pairs, context.deadline, search_plan(context, "breaker-wins"));
      shown.diagrams = solution.diagrams;
      take_note(solution.proof, solution.proof.breaker_wins, shown);
      return strategy_finding(game, std::move(solution.proof));
    });
  }

  void recall(const fs::path& certificate, Verdict verdict, Subject& shown) {
    const Game& game = subject_->game;
    std::ifstream file(certificate);
    PlainReader in(file, certificate.string());
    while (!in.at("diagram") && !in.at("verdict")) in.skip();
    shown.diagrams = take_diagrams(game, in);
    take_note(StrategyText(game.board, certificate), verdict == Verdict::holds, shown);
  }

  void take_note(const Strategy& strategy, bool is_breakers, Subject& shown) {
    outline_ = StrategyOutline(subject_->game, strategy, is_breakers);
    shown.sets = whole_sets(strategy);
  }

  static void add_sets(Summary& summary, const Subject& subject) {
    add_exhibits(summary, sets_exhibits(subject.game, subject.sets));
    Json sets = Json::array();
    for (const Cells& set : subject.sets) sets.push_back(cells_json(subject.game.board, set));
    summary.details["sets"] = sets;
  }

  static void add_diagrams(Summary& summary, const Subject& subject) {
    const Game& game = subject.game;
    summary.body.emplace_back(
        game.called('O') +
        (subject.diagrams[0].stones.empty()
             ? " answers each move with the other cell of its label:\n"
             : " answers each opening as a diagram shows, up to symmetry, and then follows its pairs:\n"));
    Json grids = Json::array();
    for (const Diagram& diagram : subject.diagrams) {
      summary.body.insert(summary.body.end(), {"\n", diagram_picture(game, diagram)});
      grids.emplace_back(grid_text(game.board, diagram_words(game, diagram), "/"));
    }
    summary.details["diagrams"] = grids;
  }

  SharedSubject subject_;
  StrategyOutline outline_;
};

}  // namespace

std::unique_ptr<Survey> audit_survey(std::shared_ptr<const pairproof::Subject> subject,
                                     std::function<SharedClaim(bool expected)> blocks_every_line) {
  return std::make_unique<StrategyAudit>(std::move(subject), std::move(blocks_every_line));
}

void refuse_survey(const std::string& command) {
  throw InputError({"--game"}, "a {} is of mirror strategies; for this game, use find", command);
}

Summary winner_summary(const pairproof::Subject& subject, const Results& results) {
  const Verdict breaker = checked_verdict(results, "breaker-wins");
  const Verdict pairing = checked_verdict(results, "has-pairing");
  const auto* finite = dynamic_cast<const Subject*>(&subject);
  const Game plane;
  const Game& game = finite != nullptr ? finite->game : plane;
  Summary summary;
  if (breaker == Verdict::holds) {
    summary = {Standing::good, "breaker-wins", {}, win_in_words(game, 'O')};
    if (game.breaker_first && !game.of_file.rules.openings.empty())
      summary.meaning += ". In the file's game Black may still win, since #firstmoves binds White's first move";
  }
  if (breaker == Verdict::fails) {
    summary = {Standing::good, "maker-wins", {}, win_in_words(game, 'X')};
    if (!subject.reading().left_out.empty())
      summary.meaning += ". It does not say whether Black wins the file's game, since it leaves out " +
                         listing(subject.reading().left_out, "and");
  }
  if (pairing == Verdict::fails && !game.board.graph)
    summary.meaning += ". There is no pairing from the start, which by itself does not say who wins";
  summary.details["pairing"] = verdict_json(pairing);
  summary.details.update(subject.reading().details);
  return summary;
}

void add_exhibits(Summary& summary, const std::vector<Exhibit>& exhibits) {
  for (const Exhibit& exhibit : exhibits) {
    if (!summary.body.empty()) summary.body.emplace_back("\n");
    summary.body.emplace_back(exhibit);
  }
}

std::unique_ptr<Survey> Subject::survey(const SurveyRequest& request) const {
  const Options& options = request.options;
  const auto subject = std::make_shared<Subject>(with_start(game, start_options(options)));
  if (request.command == "audit") {
    subject->read_strategy(options);
    return audit_survey(subject, [subject](bool expected) { return blocks_every_line(subject, expected); });
  }
  if (request.command != "find") refuse_survey(request.command);
  if (!request.claim.empty()) {
    subject->states_ordinary = request.claim != "breaker-wins";
    if (subject->states_ordinary) subject->ordinary = ordinary;
    if (request.claim == "drawn") subject->ordinary.moves.reset();
    return request.claim == "drawn" ? drawn_survey(subject) : verdict_survey(subject, false);
  }
  const bool is_even = subject->game.bias.is_even();
  if (asks_ordinary(options)) {
    if (!is_even) throw InputError({"--bias"}, "a bias is for the Maker-Breaker game; leave out --ordinary");
    if (options.has("moves") && options.has("fewest"))
      throw InputError({"--moves"}, "--fewest finds the least limit itself; leave one of them out");
    subject->state_ordinary_game(options.has("moves") ? std::optional(options.required("moves"))
                                                      : std::nullopt);
  }
  if (options.has("fewest") || !is_even || request.is_brief)
    return verdict_survey(subject, options.has("fewest"));
  if (subject->states_ordinary) return ordinary_survey(subject);
  return std::make_unique<WinnerSearch>(subject->game);
}

}  // namespace pairproof::positional
