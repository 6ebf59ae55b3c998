// Evidence folders: every claim of a statement.txt needs all its evidence, and all evidence needs a claim.
#pragma once

#include <filesystem>
#include <fstream>
#include <set>

#include "checker/certificate.hpp"

namespace checker {

struct FolderOptions {
  std::set<std::string> only;  // if not empty, the names to check; the folder may then be incomplete
  unsigned jobs = 1;
};

// Checks every evidence folder at or under `root`, and reports each statement and its results.
void check_folders(const std::filesystem::path& root, const FolderOptions& options, Report& report);

std::ifstream open_file(const std::filesystem::path& path);

}  // namespace checker
