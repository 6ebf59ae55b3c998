#include "app/pipeline/set_aside.hpp"

#include <algorithm>

#include "app/pipeline/own_files.hpp"

namespace pairproof {
namespace {

// The side folders of NAME are called NAME-old1, NAME-new1 and so on.
std::string start_of_name(const fs::path& folder) { return folder.filename().string() + "-"; }

fs::path parent_of_side_folders(const fs::path& folder) { return folder.parent_path() / set_aside_folder; }

bool has_same_files(const fs::path& side, const std::vector<fs::path>& files) {
  return std::ranges::all_of(
      files, [&](const fs::path& file) { return have_same_bytes(file, side / file.filename()); });
}

}  // namespace

fs::path make_side_folder(const fs::path& folder, const char* age) {
  const fs::path parent = parent_of_side_folders(folder);
  for (std::size_t number = 1;; ++number) {
    make_folders(parent);
    fs::path side = parent / (start_of_name(folder) + age + std::to_string(number));
    std::error_code error;
    if (fs::create_directory(side, error)) return side;
    const bool has_lost_a_race =
        error == std::errc::no_such_file_or_directory;  // another run removed the parent
    if (error && !has_lost_a_race) throw fs::filesystem_error("", side, error);
  }
}

fs::path set_aside(const fs::path& folder, const std::vector<fs::path>& files) {
  for (const fs::path& side : side_folders(folder)) {
    if (has_same_files(side, files)) return side;
  }
  fs::path side = make_side_folder(folder, "old");
  for (const fs::path& file : files) keep_copy(file, side / file.filename());
  sync_to_disk(side);
  sync_to_disk(side.parent_path());
  return side;
}

std::vector<fs::path> side_folders(const fs::path& folder) {
  std::vector<fs::path> found;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent_of_side_folders(folder), missing)) {
    const std::string name = entry.path().filename();
    if (name.substr(0, name.rfind('-') + 1) == start_of_name(folder)) found.push_back(entry);
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace pairproof
