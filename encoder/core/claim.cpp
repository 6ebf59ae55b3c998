#include "encoder/core/claim.hpp"

namespace pairproof {

std::string Claim::value() const { return number().value_or(expected_ ? "true" : "false"); }

std::string Claim::label() const { return value() == "true" ? name_ : name_ + " = " + value(); }

std::string Claim::statement_lines() const { return plain_line("claim", name_ + " " + value()); }

Finding Claim::recall(Verdict verdict, PlainReader& /*body*/) const { return {verdict}; }

Finding decide(const Claim& claim, const Context& context) {
  if (!claim.has_two_proofs()) return attempt(claim.name(), context, [&] { return claim.run_engine(context); });
  const Stopwatch watch;
  Context own = context;
  Finding finding;
  if (context.engines != Engines::sat) {
    // Most trees are quicker than their formulas, but a vast one must leave the solver some time.
    if (context.engines == Engines::both) own.deadline = context.deadline.halved();
    finding = attempt(claim.name(), own, [&] { return claim.run_engine(own); });
    finding.effort.settled_by = Engines::tree;
  }
  if (context.engines != Engines::tree && finding.verdict == Verdict::unknown) {
    own.deadline = context.deadline;
    own.engines = Engines::sat;
    finding = attempt(claim.name(), own, [&] { return claim.run_solver(own); });
    finding.effort.settled_by = Engines::sat;
  }
  finding.effort.seconds = watch.seconds();
  return finding;
}

bool wants_corroboration(const Finding& finding, const Context& context) {
  return context.engines == Engines::both && finding.effort.settled_by == Engines::tree &&
         finding.verdict != Verdict::unknown;
}

void corroborate(const Claim& claim, Finding& finding, const Context& context) {
  const Finding second = attempt(claim.name(), context, [&] { return claim.run_solver(context); });
  finding.effort.seconds += second.effort.seconds;
  if (second.verdict == Verdict::unknown) {
    if (finding.verdict == Verdict::holds) finding.remark = "no formula, since " + second.remark;
    return;
  }
  if (second.verdict != finding.verdict)
    throw ToolError("the search and the solver disagree on " + claim.name());
  finding.effort.settled_by = Engines::both;
}

}  // namespace pairproof
