// What the engines found for one claim or step, before the checker has seen it.
#pragma once

#include "encoder/positional/rules/diagrams.hpp"
#include "encoder/quarto/formulas/induction.hpp"
#include "encoder/statement/statement.hpp"

namespace pairproof {

struct Finding {
  std::optional<bool> holds;               // nothing if it is unknown
  std::string remark;                      // why it is unknown or vacuous, or a caveat
  std::optional<std::string> certificate;  // the body. A formula's files are written at once
  double seconds = 0;

  // What there is to show.
  std::optional<quarto::Play> play;
  std::optional<quarto::Tree> tree;  // without its text
  std::optional<quarto::InductionFailure> position;
  std::vector<bool> threatened_lines;
  std::vector<quarto::SafeClass> safe_classes;
  std::optional<positional::Pairs> pairs;
  std::optional<positional::DiagramFault> fault;
  std::optional<std::size_t> depth;           // of a Maker-Breaker strategy
  std::vector<positional::Diagram> diagrams;  // that strategy, if it has the shape of Galvin's
};

struct Context {
  fs::path folder;  // where formulas and their proofs go
  Deadline deadline;
  bool lrat = false;
};

// Runs every engine that applies. A budget that runs out gives an unknown finding, and leaves no file.
// Throws ToolError if the engines disagree.
Finding decide(const Statement& statement, const Claim& claim, const Context& context);

Finding decide_quarto(const Statement& statement, const Claim& claim, const Context& context);
Finding decide_pairing(const Statement& statement, const Claim& claim, const Context& context);

// The formula of a claim or step, exactly as `decide` solves it; nothing if it has none.
std::optional<sat::Formula> quarto_formula(const Statement& statement, const Claim& claim);
std::optional<sat::Formula> formula_of(const Statement& statement, const Claim& claim);

inline constexpr std::array evidence_extensions{".cert", ".cnf", ".drat", ".lrat"};

}  // namespace pairproof
