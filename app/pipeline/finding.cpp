#include "app/pipeline/finding.hpp"

#include "encoder/positional/pairings/has_pairing.hpp"
#include "encoder/support/errors.hpp"

namespace pairproof {

Finding decide(const Statement& statement, const Claim& claim, const Context& context) {
  const Stopwatch watch;
  Finding finding;
  try {
    context.deadline.check();
    finding = (statement.quarto ? decide_quarto : decide_pairing)(statement, claim, context);
  } catch (const OutOfBudget& error) {
    finding.remark = error.what();
  } catch (const std::bad_alloc&) {
    finding.remark = "the limit of memory was reached";
  }
  if (!finding.holds) {
    for (const char* extension : evidence_extensions) fs::remove(context.folder / (claim.name + extension));
  }
  finding.seconds = watch.seconds();
  return finding;
}

std::optional<sat::Formula> formula_of(const Statement& statement, const Claim& claim) {
  if (claim.kind == ClaimKind::has_pairing) return positional::PairingFormula(*statement.pairing).formula();
  return statement.quarto ? quarto_formula(statement, claim) : std::nullopt;
}

}  // namespace pairproof
