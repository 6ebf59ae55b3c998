// Which files pairproof has written, in this release or an earlier one. It replaces no others, unless they are
// empty.
#pragma once

#include <vector>

#include "encoder/support/files.hpp"

namespace pairproof {

// In an output folder. The checker passes over every name that starts as these do.
inline constexpr const char* searches_folder = ".pairproof-searches";
inline constexpr const char* set_aside_folder = ".pairproof-set-aside";
inline constexpr const char* lock_file = ".pairproof-lock";  // it stays: another run may be waiting on it

// Whether the checker passes over a file or folder of this name.
bool is_reserved(const std::string& name);

// Of a file in an evidence folder. Each kind has a mark in its first line, but for a DRAT or LRAT proof, which
// goes by the formula beside it. A link is the user's.
bool is_own_file(const fs::path& file);

// Throws ToolError if there is something at `file` that may not be replaced.
void require_replaceable(const fs::path& file);
[[noreturn]] void in_the_way(const fs::path& path);

// The files of a folder and its subfolders that the checker looks at, in the order of their paths.
std::vector<fs::path> files_under(const fs::path& root);

}  // namespace pairproof
