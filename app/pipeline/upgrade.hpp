// Evidence of earlier releases, whose rules the checker may have retired.
#pragma once

#include "encoder/core/family.hpp"

namespace pairproof {

// The text of a certificate by today's rules, if it needs that. Throws ToolError if it is too wrong.
std::optional<std::string> upgraded(const fs::path& certificate, const Families& families);

// Replaces the certificate if it needs that, once the checker has accepted the new one. Returns whether it did.
bool upgrade_in_place(const fs::path& certificate, const Families& families);

// Some evidence as today's checker reads it: the folder itself, or else a copy in the empty folder `scratch`,
// in which each file is a link but for the certificates that needed an upgrade.
fs::path current_view(const fs::path& root, const Families& families, const fs::path& scratch);

}  // namespace pairproof
