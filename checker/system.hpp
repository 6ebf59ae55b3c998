// All that the checker needs of the operating system: files, folders and threads.
#pragma once

#include "checker/folder.hpp"

namespace checker {

std::unique_ptr<std::istream> open_file(const std::string& path);

// Checks every evidence folder at or under `root`.
void check_folders(const std::string& root, const std::set<std::string>& only, const Workers& workers,
                   Report& report);

Workers threads(std::size_t count);  // at most so many; 0 asks for one for each core

}  // namespace checker
