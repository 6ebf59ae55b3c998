// The rules of an evidence folder: every claim of its statement.txt needs all its evidence, and all evidence
// needs a claim.
#pragma once

#include <array>
#include <map>
#include <memory>

#include "checker/certificate.hpp"
#include "checker/workers.hpp"

namespace checker {

inline constexpr std::array evidence_kinds{".cert", ".cnf", ".drat", ".lrat"};

struct Folder {
  std::string prefix;                          // of the path of each file in it
  std::map<std::string, std::uint64_t> files;  // the paths of its evidence, and their sizes
  std::function<std::unique_ptr<std::istream>(const std::string& path)> open;
};

// Reports the statement and its results. If `only` has names, the others are left out, and may lack evidence.
void check_folder(const Folder& folder, const std::set<std::string>& only, const Workers& workers,
                  Report& report);

}  // namespace checker
