// One named thing to prove. A family derives a class from this for each of its claims.
#pragma once

#include <memory>

#include "encoder/core/finding.hpp"
#include "encoder/core/plain_text.hpp"
#include "encoder/sat/formula.hpp"

namespace pairproof {

class Claim {
 public:
  explicit Claim(std::string name, bool expected = true) : name_(std::move(name)), expected_(expected) {}
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  virtual ~Claim() = default;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool expected() const { return expected_; }
  // Of a claim that has one in place of true or false, such as "14" or "9999/10000".
  [[nodiscard]] virtual std::optional<std::string> number() const { return std::nullopt; }
  [[nodiscard]] std::string value() const;  // its number, "true" or "false"
  [[nodiscard]] std::string label() const;  // "never-loses", "never-draws = false", "wins-by-move = 14"

  // The name of a further result that the checker draws from all the claims that give this answer.
  [[nodiscard]] virtual std::optional<std::string> part_of() const { return std::nullopt; }
  // If that result is a claim that has been split, this claim. A part that is refuted may then leave it
  // unknown.
  [[nodiscard]] virtual const Claim* split_claim() const { return nullptr; }

  // In the checker's format: its lines of statement.txt, and those that its certificate repeats.
  [[nodiscard]] virtual std::string statement_lines() const;
  [[nodiscard]] virtual std::string certificate_lines() const { return statement_lines(); }

  // Whether it takes far less time to check than to find, so that the evidence of an earlier run is tried
  // first.
  [[nodiscard]] virtual bool reuses_evidence() const { return false; }
  // Whether evidence for one value of the claim decides the other too.
  [[nodiscard]] virtual bool has_evidence_for_either_value() const { return true; }
  // Whether the subject's lines with this keyword bear on its evidence.
  [[nodiscard]] virtual bool depends_on(std::string_view /*keyword*/) const { return true; }
  // What a refutation of its formula shows, if that is evidence to reuse.
  [[nodiscard]] virtual std::optional<Verdict> shown_by_refutation() const { return std::nullopt; }

  // The engines may throw OutOfBudget. Callers use `decide` and `corroborate`, below.
  [[nodiscard]] virtual Finding run_engine(const Context& context) const = 0;
  // If so, `run_engine` searches for a tree, and `run_solver` refutes the formula.
  [[nodiscard]] virtual bool has_two_proofs() const { return false; }
  [[nodiscard]] virtual Finding run_solver(const Context& context) const { return run_engine(context); }
  // Exactly as the engine solves it; nothing if it has none.
  [[nodiscard]] virtual std::optional<sat::Formula> formula() const { return std::nullopt; }
  // What there is to show of a certificate that the checker has accepted. `body` is past the verdict.
  [[nodiscard]] virtual Finding recall(Verdict verdict, PlainReader& body) const;

 private:
  std::string name_;
  bool expected_;
};

using SharedClaim = std::shared_ptr<const Claim>;

// Runs the chosen engines until one settles the claim. A budget that runs out gives an unknown finding.
Finding decide(const Claim& claim, const Context& context);

// Whether both engines are chosen, and the solver has not had its turn.
bool wants_corroboration(const Finding& finding, const Context& context);
// Gives the solver that turn. If its budget runs out the tree stands alone. Throws ToolError if they disagree.
void corroborate(const Claim& claim, Finding& finding, const Context& context);

}  // namespace pairproof
