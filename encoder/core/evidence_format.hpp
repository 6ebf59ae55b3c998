// The frame of statement.txt and of a certificate, which is the same for every family. See docs/formats.md.
#pragma once

#include "encoder/core/family.hpp"
#include "encoder/core/result.hpp"

namespace pairproof {

// The claims that have only one of their two proofs. A folder records them, so that a lost file is still
// missed.
using SingleProofs = std::map<std::string, Engines>;
void record_proofs(SingleProofs& record, const Result& result);

// Each is written in the first version of the format that can say it.
std::string statement_text(const Statement& statement, const SingleProofs& single_proofs = {});
void write_certificate(const Sink& write, const Subject& subject, const Claim& claim, const Finding& finding);

// Reading back. These expect text that the checker has accepted. The first also reads a certificate's
// statement.
Statement read_statement_text(const Source& source, const Families& families);
Finding read_certificate(const Claim& claim, const fs::path& file);

// If the file is framed as a certificate of just this claim, in the claim's own version of the format: a
// finding that reads its body from there. Nothing in it is checked.
std::optional<Finding> finding_in(const fs::path& file, const Subject& subject, const Claim& claim);

// Of any statement.txt: the names of its claims and steps, its record of single proofs, and the lines that say
// what is claimed, from the game on.
std::vector<std::string> claim_names_in(const std::string& text);
SingleProofs single_proofs_in(const std::string& text);
std::string substance_of(const std::string& text);

}  // namespace pairproof
