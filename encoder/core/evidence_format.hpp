// The frame of statement.txt and of a certificate, which is the same for every family. See docs/formats.md.
#pragma once

#include "encoder/core/family.hpp"
#include "encoder/core/result.hpp"

namespace pairproof {

// The claims that have only one of their two proofs. A folder records them, so that a lost file is still
// missed.
using SingleProofs = std::map<std::string, Engines>;
void record_proofs(SingleProofs& record, const Result& result);

std::string statement_text(const Statement& statement, const SingleProofs& single_proofs = {});
void write_certificate(const Sink& write, const Subject& subject, const Claim& claim, const Finding& finding);

// Reading back. These expect text that the checker has accepted. The first also reads a certificate's
// statement.
Statement read_statement_text(const Source& source, const Families& families);
Finding read_certificate(const Claim& claim, const fs::path& file);

// These look at files that may hold anything, and check no proof.
//
// If the file is framed as a certificate of this claim: a finding that reads its body from there. It may expect
// the other value, and differ in lines that the claim does not depend on.
std::optional<Finding> finding_in(const fs::path& file, const Subject& subject, const Claim& claim);
// Whether it states just this claim, so that the checker would take it as it is.
bool is_certificate_of(const fs::path& file, const Subject& subject, const Claim& claim);
bool is_formula_of(const fs::path& file, const Claim& claim);
// Whether the folder has that certificate, or else that formula.
bool has_evidence_of(const fs::path& folder, const Subject& subject, const Claim& claim);
// Whether a statement.txt has this subject, as far as the claim depends on it, if one is given.
bool is_about(const std::string& text, const Subject& subject, const Claim* claim);

// Of any statement.txt: the names of its claims and steps, its record of single proofs, and the lines that say
// what is claimed, from the game on.
std::vector<std::string> claim_names_in(const std::string& text);
SingleProofs single_proofs_in(const std::string& text);
std::string substance_of(const std::string& text);

}  // namespace pairproof
