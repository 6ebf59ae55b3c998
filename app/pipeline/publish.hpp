// Puts checked evidence where the user asked for it.
//
// The new state of a folder is built beside it, in .pairproof-unfinished, which the checker skips, and is
// then swapped in by one system call. A lock on the output folder keeps two runs apart.
#pragma once

#include <map>
#include <vector>

#include "encoder/support/files.hpp"

namespace pairproof {

struct Delivery {
  std::string name;                 // of the folder
  fs::path staged;                  // has statement.txt and the evidence
  std::vector<std::string> claims;  // those whose evidence was checked
  // Files for people, such as a statement file. Each replaces only a file that starts with the same line.
  std::map<std::string, std::string> extras;
};

inline constexpr std::string_view unfinished_folder = ".pairproof-unfinished";

// Fails now, and not after hours of work, if nothing can be published as `output`/`name`.
void check_can_publish(const fs::path& output, const std::string& name);

// Replaces the evidence of another statement, and adds to that of the same one. Keeps all other files.
void publish(const fs::path& output, const std::vector<Delivery>& deliveries);

}  // namespace pairproof
