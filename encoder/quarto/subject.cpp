#include "encoder/quarto/subject.hpp"

#include "encoder/core/input/toml_table.hpp"
#include "encoder/quarto/claims/claims.hpp"
#include "encoder/quarto/exhibits.hpp"
#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/plain_format.hpp"
#include "encoder/quarto/search/careful_game.hpp"
#include "encoder/quarto/surveys/surveys.hpp"

namespace pairproof::quarto {

std::string Subject::statement_lines() const {
  return plain_line("game", game.name()) + (has_strategy() ? strategy_lines(game, strategy) : "");
}

std::optional<WrittenSubject> Subject::written() const {
  if (!has_strategy()) return is_census ? std::nullopt : std::optional(WrittenSubject{game.name()});
  return WrittenSubject{game.name(),
                        fmt::format("cells = {}\npieces = {}\n",
                                    toml_string(grid_text(game.board(), pair_labels(strategy), "\n")),
                                    toml_string(pieces_text(game, strategy)))};
}

std::vector<Section> Subject::exhibits() const {
  std::vector<Section> sections;
  if (has_strategy()) sections.push_back(strategy_section(game, strategy));
  if (!analysis.steps.empty()) sections.push_back(analysis_section(game, analysis));
  return sections;
}

Headline Subject::headline(const Results& results) const {
  Headline top =
      mirror_headline(boost::replace_all_copy(game.name(), "quarto", "Quarto"), results, mirror_sides);
  if (has_strategy()) {
    top.strategy =
        fmt::format("f is {}, and θ is {}", one_line(grid_text(game.board(), pair_labels(strategy), " / ")),
                    pieces_text(game, strategy));
  }
  add_winner(top, results);
  const Verdict cases = checked_verdict(results, "analysis");
  if (cases == Verdict::unknown) return top;
  top.verdict += top.verdict.empty() ? "" : " ";
  if (cases == Verdict::fails) {
    top.verdict += "The case analysis does not hold.";
    return top;
  }
  top.verdict += fmt::format("A case analysis in {} shows that no play against the mirror strategy is drawn.",
                             counted(analysis.steps.size(), "step"));
  if (top.tone == Headline::Tone::bad) return top;
  top.tone = Headline::Tone::good;
  top.role = Headline::Role::argument;
  return top;
}

std::unique_ptr<Survey> Subject::survey(const SurveyRequest& request) const {
  if (request.command == "find") {
    const auto subject = std::make_shared<const Subject>(game);
    return winner_survey(subject, subject, request.options);
  }
  if (game.has_twist())
    throw InputError(
        {"--game"},
        "{} is about mirror strategies, and with the twist no player chooses a piece to place; use find",
        request.command);
  return request.command == "audit" ? audit_survey(game, request) : census_survey(game);
}

HalfSolution Subject::solve_for(std::size_t player, const Context& context) const {
  if (!game.has_trees()) throw OutOfBudget("solving Quarto has a limit of 16 cells");
  return solve_half(std::make_shared<const CarefulGame>(game), player, game.name(), context);
}

}  // namespace pairproof::quarto
