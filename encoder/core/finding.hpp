// What an engine found for one claim, before the checker has seen it.
#pragma once

#include <array>
#include <functional>

#include "encoder/core/exhibit.hpp"
#include "encoder/core/json.hpp"
#include "encoder/support/deadline.hpp"
#include "encoder/support/files.hpp"
#include "encoder/support/progress.hpp"

namespace pairproof {

class JournalShelf;

// Of the property that a claim is about. Whether the claim is proved also depends on the value that it expects.
enum class Verdict { unknown, holds, fails };

inline Verdict verdict_of(bool holds) { return holds ? Verdict::holds : Verdict::fails; }
Json verdict_json(Verdict verdict);  // true, false or null

// Some claims have two proofs, each of them whole: a game tree, and a refuted formula.
enum class Engines { tree, sat, both };

// Writes the body of a certificate piece by piece, so that a long one never has to be held as text.
using CertificateBody = std::function<void(const Sink&)>;

CertificateBody short_body(std::string text);

struct Finding {
  Verdict verdict = Verdict::unknown;
  CertificateBody certificate;         // empty if there is none. A formula's files are written at once
  std::string remark;                  // why it is unknown or vacuous, or a caveat
  Engines settled_by = Engines::both;  // or the only engine that did, if the claim has two

  std::vector<Exhibit> exhibits;
  std::vector<Section> sections;  // for a report
  Json details = Json::object();  // further keys of its result
  std::string figures;            // a line for --verbose
  double seconds = 0;

  fs::path earlier;  // the certificate of an earlier run that it was taken from, if any
  // Adds what is read from that file, which is safe only when the checker has accepted it.
  std::function<void(Finding&)> once_checked;
};

// What an engine may use.
struct Context {
  fs::path folder;  // where formulas and their proofs go
  Deadline deadline;
  std::size_t threads = 1;
  bool lrat = false;
  Engines engines = Engines::both;
  Progress* progress = nullptr;
  std::optional<std::size_t> memory;  // in bytes, for all searches together, if the user has set it
  std::size_t side_by_side = 1;       // how many engines may be at work, and so share it
  int second_proof_conflicts = -1;    // the solver's limit where a tree has settled the claim, if not negative
  JournalShelf* journals = nullptr;   // for long searches, if the evidence is to be kept

  void report(const std::string& status) const;
};

inline constexpr std::array formula_extensions{".cnf", ".drat", ".lrat"};
inline constexpr std::array evidence_extensions{".cert", ".cnf", ".drat", ".lrat"};

void remove_formula(const std::string& name, const Context& context);  // and its proofs

// Runs and times an engine for the claim called `name`. A budget that runs out gives an unknown finding, and
// leaves no formula.
Finding attempt(const std::string& name, const Context& context, const std::function<Finding()>& engine);

}  // namespace pairproof
