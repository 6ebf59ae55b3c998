// What an engine found for one claim, before the checker has seen it.
#pragma once

#include <array>
#include <functional>
#include <memory>

#include "encoder/core/context.hpp"
#include "encoder/core/exhibit.hpp"
#include "encoder/core/json.hpp"

namespace pairproof {

// Of the property that a claim is about. Whether the claim is proved also depends on the value that it expects.
enum class Verdict { unknown, holds, fails };

inline Verdict verdict_of(bool holds) { return holds ? Verdict::holds : Verdict::fails; }
Json verdict_json(Verdict verdict);  // true, false or null

// Writes the body of a certificate piece by piece, so that a long one never has to be held as text.
using CertificateBody = std::function<void(const Sink&)>;

CertificateBody short_body(std::string text);

// What there is to show of a finding, once it has been checked.
struct Display {
  std::vector<Exhibit> exhibits;
  std::vector<Section> sections;  // for a report
  Json details = Json::object();  // further keys of its result
  std::string figures;            // a line for --verbose
};

// How a finding was come by.
struct Effort {
  Engines settled_by = Engines::both;  // or the only engine that did, if the claim has two
  double seconds = 0;
};

// The certificate of an earlier run, which a finding was taken from.
struct EarlierCertificate {
  fs::path file;
  // Reads more of it, which is safe only when the checker has accepted it.
  std::function<void(const fs::path& file, Verdict)> read;
};

struct Partial;

struct Finding {
  Verdict verdict = Verdict::unknown;
  CertificateBody certificate;  // empty if there is none. A formula's files are written at once
  std::string remark;           // why it is unknown or vacuous, or a caveat
  Display shown;
  Effort effort;
  std::optional<EarlierCertificate> earlier;
  // Of a claim about every n that is unknown: what was found, and then how far the checker has confirmed it.
  std::vector<std::shared_ptr<const Partial>> partials;  // each reaches further than the last
  std::optional<std::size_t> holds_up_to;
};

inline constexpr std::array formula_extensions{".cnf", ".drat", ".lrat"};
inline constexpr std::array evidence_extensions{".cert", ".cnf", ".drat", ".lrat"};

void remove_formula(const std::string& name, const Context& context);  // and its proofs

// Runs and times an engine for the claim called `name`. A budget that runs out gives an unknown finding, and
// leaves no formula.
Finding attempt(const std::string& name, const Context& context, const std::function<Finding()>& engine);

}  // namespace pairproof
