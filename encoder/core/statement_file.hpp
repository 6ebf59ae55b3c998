// Statement files: the TOML that users write.
#pragma once

#include "encoder/core/family.hpp"

namespace pairproof {

// The path of a game file is relative to `folder`. The statement may claim nothing.
Statement read_statement(const Source& source, const fs::path& folder, const Families& families);
Statement read_statement_file(const fs::path& path, const Families& families);
// What a file says of one row of its table. That row's `game` takes the place of the keys game and n.
Statement read_row_statement(const TomlValue& file, const GameName& game, const Families& families);

// The top-level key that lets a board be too small for a line or a piece, as a row of a table may be.
inline constexpr const char* trivial_key = "may-be-trivial";

// For a family: the members of [claims], in the order of `names`, which is that of the evidence.
std::vector<TomlValue> claims_in(const TomlValue& file, const std::vector<std::string>& names);

// The `claim` lines of the checker's format as such members, so that a family needs one reader for both.
std::vector<TomlValue> take_claims(PlainReader& in);

// A statement file with these claims, each of which must be one that stands under [claims].
std::string statement_toml(const WrittenSubject& subject, const std::vector<SharedClaim>& claims);

// After the sign for a comment, the first line of a file that pairproof writes for people.
inline constexpr std::string_view replaceable_notice =
    "Written by pairproof, which may replace this file. Delete this line to keep it.\n";

}  // namespace pairproof
