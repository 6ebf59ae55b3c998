// The frame of statement.txt and of a certificate, which is the same for every family. See docs/formats.md.
#pragma once

#include "encoder/core/family.hpp"

namespace pairproof {

std::string statement_text(const Statement& statement);
void write_certificate(const Sink& write, const Subject& subject, const Claim& claim, const Finding& finding);

// Reading back. These expect text that the checker has accepted. The first also reads a certificate's
// statement.
Statement read_statement_text(const Source& source, const Families& families);
Finding read_certificate(const Claim& claim, const fs::path& file);

// The names of the claims and steps of any statement.txt, and its text without the title and source.
std::vector<std::string> claim_names_in(const std::string& text);
std::string without_free_text(const std::string& text);

}  // namespace pairproof
