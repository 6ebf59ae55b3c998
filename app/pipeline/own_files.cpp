#include "app/pipeline/own_files.hpp"

#include <set>

#include "encoder/support/errors.hpp"

namespace pairproof {
namespace {

// `seen` ends a loop of links.
void add_files(const fs::path& folder, std::set<fs::path>& seen, std::vector<fs::path>& found) {
  if (!seen.insert(fs::canonical(folder)).second) return;
  for (const fs::path& entry : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    if (is_reserved(entry.filename())) continue;
    std::error_code dangling;
    if (fs::is_directory(entry, dangling)) {
      add_files(entry, seen, found);
    } else {
      found.push_back(entry);
    }
  }
}

}  // namespace

std::vector<fs::path> files_under(const fs::path& root) {
  std::set<fs::path> seen;
  std::vector<fs::path> found;
  add_files(root, seen, found);
  return found;
}

bool is_reserved(const std::string& name) { return name.starts_with(".pairproof-") || name.starts_with("._"); }

bool is_own_file(const fs::path& file) {
  if (!fs::is_regular_file(fs::symlink_status(file))) return false;
  const fs::path extension = file.extension();
  if (extension == ".drat" || extension == ".lrat")
    return is_own_file(fs::path(file).replace_extension(".cnf"));
  if (extension == ".cnf") return file_starts_with(file, "c Written by pairproof.");
  if (extension == ".cert") return file_starts_with(file, "pairproof certificate ");
  if (extension == ".txt" && file_starts_with(file, "pairproof " + file.stem().string() + " ")) return true;
  return file_starts_with(file, "# Written by pairproof,") || file_starts_with(file, "% Written by pairproof,");
}

void require_replaceable(const fs::path& file) {
  const fs::file_status status = fs::symlink_status(file);
  const bool is_blank = !fs::exists(status) || (fs::is_regular_file(status) && fs::is_empty(file));
  if (!is_blank && !is_own_file(file)) in_the_way(file);
}

void in_the_way(const fs::path& path) {
  throw ToolError(visible(path.string()) +
                  " is in the way, and pairproof did not write it; move it, or choose another -o");
}

}  // namespace pairproof
