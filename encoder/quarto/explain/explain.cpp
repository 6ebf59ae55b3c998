// pairproof explain: a short case analysis of never-draws, or else the claim that a play is drawn.
#include <algorithm>

#include "encoder/core/explanation.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/quarto/claims/claims.hpp"
#include "encoder/quarto/explain/analysis_text.hpp"

namespace pairproof::quarto {
namespace {

std::size_t most_cited(const Analysis& analysis) {
  std::size_t most = 0;
  for (const Step& step : analysis.steps) most = std::max(most, step.cited.size());
  return most;
}

std::string size_text(const Analysis& analysis) {
  const std::size_t steps = analysis.steps.size();
  return fmt::format("{} of {}{}", counted(steps, "step"), steps == 1 ? "" : "at most ",
                     counted(most_cited(analysis), "line"));
}

Summary summary_of(const Game& game, const FoundAnalysis& found, const Analysis& given) {
  Summary summary{Summary::Standing::good,
                  "explained",
                  {},
                  "no play is drawn, by " + size_text(found.analysis),
                  analysis_story(game, found),
                  Json{{"steps", found.analysis.steps.size()},
                       {"lines", most_cited(found.analysis)},
                       {"ignore", split(game.trait_names(found.analysis.ignored), " ")}}};
  if (given.steps.empty()) return summary;
  summary.body.emplace_back("\n");
  summary.body.emplace_back(Exhibit{
      fmt::format("The given analysis has {}. To have that one checked, use prove.", size_text(given))});
  summary.details["given"] = {{"steps", given.steps.size()}, {"lines", most_cited(given)}};
  return summary;
}

}  // namespace

Explanation Subject::explain(const ExplanationRequest& request, const Context& context) const {
  if (!game.has_trees()) {
    throw InputError(request.file,
                     "a case analysis has a limit of {} cells, and {} has {}; prove never-draws instead",
                     max_tree_cells, game.name(), game.size());
  }
  const std::optional<FoundAnalysis> found =
      find_analysis(game, strategy,
                    {analysis, request.lines, context.threads, context.deadline,
                     [&](const std::string& status) { context.report(status); }});
  const WrittenSubject head = written().value_or(WrittenSubject{});
  const auto bare = std::make_shared<Subject>(game, strategy);
  if (!found) {
    return {statement_toml(head, {never_draws(bare, false)}),
            {Summary::Standing::bad,
             "can-be-drawn",
             {},
             "a play ends in a draw, so no analysis can show that none does"}};
  }
  Explanation explanation{fmt::format("game = {}\n\n[strategy]\n{}", toml_string(head.game), head.strategy),
                          summary_of(game, *found, analysis)};
  // A strategy that is never drawn may still lose, and its analysis must not pass for a proof that it wins.
  if (search(Arena(game, strategy), is_loss, context.deadline).play) {
    explanation.statement = statement_toml(head, {never_loses(bare, false)});
    explanation.summary.meaning += "; but the strategy can lose";
    explanation.summary.body.emplace_back("\n");
  }
  explanation.statement += "\n" + analysis_toml(game, found->analysis);
  return explanation;
}

}  // namespace pairproof::quarto
