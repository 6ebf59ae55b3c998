#include "encoder/quarto/claims/on_plays.hpp"

#include "encoder/quarto/exhibits.hpp"
#include "encoder/quarto/plain_format.hpp"

namespace pairproof::quarto {

Finding tree_finding(Verdict verdict, Tree tree) {
  return {.verdict = verdict,
          .certificate = short_body(std::move(tree.text)),
          .shown = {
              .details = {{"positions", tree.layers}},
              .figures = fmt::format("positions after 0, 2, 4, ... moves: {}", fmt::join(tree.layers, ", "))}};
}

Exhibit ClaimOnPlays::exhibit(const Play& play) const { return play_exhibit(subject_->game, play); }

bool ClaimOnPlays::is_broken_by(const Arena& arena, const Play& play) const {
  const std::optional<Fate> ending = ending_of(arena.game, play);
  return ending && breaks_(*ending, play.size());
}

Finding ClaimOnPlays::refuted_by(const Play& play) const {
  return {.verdict = Verdict::fails,
          .certificate = short_body(moves_line("play", subject_->game, play)),
          .shown = {.exhibits = {exhibit(play)}, .details = {{"play", moves_json(subject_->game, play)}}}};
}

Finding ClaimOnPlays::run_engine(const Context& context) const {
  SearchResult result = search(arena(), breaks_, context.deadline);
  return result.play ? refuted_by(*result.play) : tree_finding(Verdict::holds, std::move(result.tree));
}

Finding ClaimOnPlays::recall(Verdict verdict, PlainReader& body) const {
  return body.at("play") ? refuted_by(read_moves(subject_->game, body.take("play"))) : Finding{verdict};
}

std::optional<sat::Formula> ClaimWithFormula::formula() const { return play_formula(arena()).formula(); }

Finding ClaimWithFormula::refuted_by_model(const Arena& /*arena*/, const Play& play,
                                           const Deadline& /*deadline*/) const {
  return refuted_by(play);
}

Finding ClaimWithFormula::run_solver(const Context& context) const {
  const Arena plays = arena();
  const PlayFormula encoded = play_formula(plays);
  const bool only_corroborates = has_two_proofs() && context.engines == Engines::both;
  const std::optional<sat::Model> model =
      sat::solve_with_proof(encoded.formula(), context.folder / name(), context.lrat, context.deadline,
                            only_corroborates ? context.second_proof_conflicts : -1);
  if (!model) return {Verdict::holds};
  const Play play = encoded.decode(*model);
  if (!is_broken_by(plays, play))
    throw ToolError("the solver's model for " + name() + " is no play that breaks it");
  return only_corroborates ? refuted_by(play) : refuted_by_model(plays, play, context.deadline);
}

Finding ClaimWithFormula::run_engine(const Context& context) const {
  return has_two_proofs() ? ClaimOnPlays::run_engine(context) : run_solver(context);
}

}  // namespace pairproof::quarto
