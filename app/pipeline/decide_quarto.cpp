// Which engines decide each claim about Quarto. Where both the search and the solver apply, both run.
#include <utility>

#include "app/pipeline/finding.hpp"
#include "encoder/quarto/formulas/play_formula.hpp"
#include "encoder/statement/plain_format.hpp"

namespace pairproof {
namespace {

using namespace quarto;

bool has_trees(const Game& game) { return game.size() <= max_tree_cells; }

Arena arena_of(const Statement& statement, const Claim& claim) {
  if (claim.kind != ClaimKind::step) return {*statement.quarto, statement.strategy};
  return {*statement.quarto, statement.strategy, statement.analysis, claim.number};
}

std::optional<std::string> vacuity_of(const Statement& statement, const Claim& claim) {
  if (claim.kind != ClaimKind::step) return std::nullopt;
  return why_vacuous(*statement.quarto, statement.strategy, statement.analysis.steps[claim.number].board,
                     statement.analysis.ignored);
}

// On small boards the formula stays plain, so that every play that breaks the claim is a model.
PlayFormula play_formula(const Arena& arena, const Claim& claim) {
  if (claim.kind == ClaimKind::never_loses) return PlayFormula::of_losses(arena);
  PlayFormula formula = PlayFormula::of_draws(arena);
  if (!has_trees(arena.game)) formula.break_symmetries();
  return formula;
}

Finding from_play(const Game& game, const Play& play) {
  return {.holds = false, .certificate = moves_line("play", game, play), .play = play};
}

Finding from_tree(Tree tree, bool holds) {
  std::string text = std::exchange(tree.text, "");
  return {.holds = holds, .certificate = std::move(text), .tree = std::move(tree)};
}

Finding from_search(const Arena& arena, const Goal& goal, const Deadline& deadline) {
  SearchResult result = search(arena, goal, deadline);
  return result.play ? from_play(arena.game, *result.play) : from_tree(std::move(result.tree), true);
}

// Halves the gap between the loss in hand and the lengths that gave none, with a budget for each try.
Finding shortest_loss(const Arena& arena, Play play, const Deadline& deadline) {
  constexpr int conflicts = 50'000;
  bool is_shortest = true;
  for (std::size_t too_few = 1; too_few + 2 < play.size();) {
    const std::size_t moves = (too_few + play.size()) / 2 | 1U;
    const std::size_t bound = std::min(moves, play.size() - 2);
    const PlayFormula formula = PlayFormula::of_losses(arena, bound);
    std::optional<sat::Model> model;
    try {
      model = sat::Solver(formula.formula(), deadline).solve({}, conflicts);
    } catch (const OutOfBudget&) {
      is_shortest = false;
      if (deadline.passed()) break;
    }
    if (model) {
      play = formula.decode(*model);
    } else {
      too_few = bound;
    }
  }
  Finding finding = from_play(arena.game, play);
  if (!is_shortest) finding.remark = "a shorter loss was not ruled out";
  return finding;
}

Finding decide_on_plays(const Statement& statement, const Claim& claim, const Context& context) {
  if (std::optional<std::string> reason = vacuity_of(statement, claim)) {
    return {.holds = false, .remark = "the step is vacuous: " + *reason, .certificate = "vacuous\n"};
  }
  const Arena arena = arena_of(statement, claim);
  const Goal goal = claim.kind == ClaimKind::never_loses ? is_loss : is_draw;
  const PlayFormula formula = play_formula(arena, claim);
  const std::optional<sat::Model> model =
      sat::solve_with_proof(formula.formula(), context.folder / claim.name, context.lrat, context.deadline);
  const Play play = model ? formula.decode(*model) : Play();
  if (const std::optional<Ending> ending = ending_of(arena.game, play);
      model && !(ending && goal(*ending, play.size()))) {
    throw ToolError("the solver's model for " + claim.name + " is no play that breaks it");
  }
  if (!has_trees(arena.game)) {
    if (!model) return {.holds = true};
    return claim.kind == ClaimKind::never_loses ? shortest_loss(arena, play, context.deadline)
                                                : from_play(arena.game, play);
  }
  Finding finding = from_search(arena, goal, context.deadline);
  if (finding.holds == model.has_value())
    throw ToolError("the search and the solver disagree on " + claim.name);
  return finding;
}

Finding decide_induction(const Statement& statement, const Claim& claim, const Context& context) {
  const Game& game = *statement.quarto;
  const InductionFormula formula(game, statement.strategy);
  Finding finding{.holds = true};
  if (const auto model = sat::solve_with_proof(formula.formula(), context.folder / claim.name, context.lrat,
                                               context.deadline)) {
    finding.holds = false;
    finding.position = formula.decode(*model, context.deadline);
    finding.certificate = moves_line("position", game, finding.position->pieces) +
                          fmt::format("take-back {}\n", game.board().names[finding.position->taken_back]);
  } else {
    finding.threatened_lines = formula.threatened_lines(context.deadline);
  }
  return finding;
}

}  // namespace

Finding decide_quarto(const Statement& statement, const Claim& claim, const Context& context) {
  if (claim.kind == ClaimKind::safe_by_induction) return decide_induction(statement, claim, context);
  if (claim.kind == ClaimKind::wins_by_move) {
    const Goal too_late = [&](Ending ending, std::size_t moves) {
      return ending != Ending::second_wins || moves > claim.number;
    };
    return from_search(arena_of(statement, claim), too_late, context.deadline);
  }
  if (claim.kind == ClaimKind::win_rate) {
    Tree tree = whole_tree(arena_of(statement, claim), context.deadline);
    const bool holds = tree.win_rate.at_least(claim.rate);
    return from_tree(std::move(tree), holds);
  }
  return decide_on_plays(statement, claim, context);
}

std::optional<sat::Formula> quarto_formula(const Statement& statement, const Claim& claim) {
  if (claim.kind == ClaimKind::safe_by_induction)
    return InductionFormula(*statement.quarto, statement.strategy).formula();
  if (!claim.is_boolean() || vacuity_of(statement, claim)) return std::nullopt;
  const Arena arena = arena_of(statement, claim);
  return play_formula(arena, claim).formula();
}

}  // namespace pairproof
