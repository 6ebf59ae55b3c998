// Which engines decide each claim about a Maker-Breaker game.
#include "app/pipeline/finding.hpp"
#include "encoder/positional/pairings/has_pairing.hpp"
#include "encoder/positional/solver/one_reply.hpp"
#include "encoder/positional/solver/solver.hpp"
#include "encoder/support/errors.hpp"

namespace pairproof {
namespace {

using namespace positional;

Finding decide_diagrams(const Game& game, const std::vector<Diagram>& diagrams, const Deadline& deadline) {
  const std::optional<DiagramFault> fault = DiagramBook(game, diagrams, deadline).fault();
  if (!fault) return {.holds = true, .certificate = "diagrams\n"};
  const std::string opening = fault->opening.empty() ? "" : " " + game.board.list(fault->opening);
  return {.holds = false, .certificate = "opening" + opening + "\n", .fault = fault};
}

Finding decide_has_pairing(const Game& game, const Claim& claim, const Context& context) {
  PairingAnswer answer = argue_pairing(game, context.deadline);
  if (const auto* count = std::get_if<Count>(&answer))
    return {.holds = false, .certificate = count_text(game, *count)};
  if (std::holds_alternative<std::monostate>(answer)) {
    const PairingFormula formula(game);
    const auto model =
        sat::solve_with_proof(formula.formula(), context.folder / claim.name, context.lrat, context.deadline);
    if (!model) return {.holds = false};
    answer = needed_pairs(game.open_lines(game.start), game.board.size(), formula.decode(*model));
  }
  const Pairs& pairs = std::get<Pairs>(answer);
  return {.holds = true, .certificate = game.pairs_line(pairs), .pairs = pairs};
}

// The shallowest proofs first: a pairing, then one reply and a pairing, and then the search.
Finding decide_winner(const Game& game, const Deadline& deadline) {
  std::optional<DiagramProof> short_proof;
  if (!game.breaker_first) {
    const PairingAnswer answer = find_pairing(game.open_lines(game.start), game.board.size(), 20'000, deadline);
    const auto* pairs = std::get_if<Pairs>(&answer);
    short_proof = pairs != nullptr ? proof_by_pairing(game, *pairs) : find_one_reply_proof(game, deadline);
  }
  const Proof proof = short_proof ? short_proof->proof : solve(game, deadline);
  Finding finding{.holds = proof.breaker_wins, .certificate = proof.text(game), .depth = proof.depth()};
  if (short_proof) finding.diagrams = short_proof->diagrams;
  return finding;
}

Finding decide_drawn(const Statement& statement, const Deadline& deadline) {
  if (!statement.diagrams.empty()) {
    Finding finding = decide_diagrams(*statement.pairing, statement.diagrams, deadline);
    if (finding.holds == true) return finding;
  }
  Finding finding = decide_winner(*statement.pairing, deadline);
  if (finding.holds == true) return finding;
  return {.remark = "no blocking strategy was found, which says nothing about the ordinary game"};
}

}  // namespace

Finding decide_pairing(const Statement& statement, const Claim& claim, const Context& context) {
  const Game& game = *statement.pairing;
  if (claim.kind == ClaimKind::blocks_every_line)
    return decide_diagrams(game, statement.diagrams, context.deadline);
  if (claim.kind == ClaimKind::has_pairing) return decide_has_pairing(game, claim, context);
  if (claim.kind == ClaimKind::drawn) return decide_drawn(statement, context.deadline);
  return decide_winner(game, context.deadline);
}

}  // namespace pairproof
