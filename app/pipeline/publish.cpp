#include "app/pipeline/publish.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "encoder/core/evidence_format.hpp"

namespace pairproof {
namespace {

constexpr std::size_t no_limit = ~std::size_t{0};

// Holds the lock on the output folder, and owns the folder for unfinished work while it does.
class Workspace {
 public:
  explicit Workspace(const fs::path& output)
      : path_(output / unfinished_folder), lock_(open(output.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (lock_ < 0 || flock(lock_, LOCK_EX) != 0) {
      throw ToolError(fmt::format("cannot lock {}: {}", output.string(), last_system_error()));
    }
    fs::remove_all(path_);  // left by a run that was killed
    fs::create_directory(path_);
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
    close(lock_);
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  int lock_;
};

[[noreturn]] void in_the_way(const fs::path& path) {
  throw ToolError(path.string() +
                  " is in the way, and pairproof did not write it; move it, or choose another -o");
}

std::string first_line(const fs::path& file) {
  std::string line;
  std::getline(std::ifstream(file), line);
  return trim(line);
}

// The statement.txt that an earlier run left in `folder`, or nothing.
std::string earlier_statement(const fs::path& folder) {
  const fs::file_status status = fs::symlink_status(folder);
  if (fs::exists(status) && !fs::is_directory(status)) in_the_way(folder);
  const fs::path file = folder / "statement.txt";
  if (!fs::exists(fs::symlink_status(file))) return "";
  if (!fs::is_regular_file(file) || !first_line(file).starts_with("pairproof statement ")) in_the_way(file);
  return read_file(file, no_limit);
}

void link_or_copy(const fs::path& from, const fs::path& to) {
  if (fs::is_directory(fs::symlink_status(from))) {
    fs::create_directory(to);
    for (const fs::directory_entry& entry : fs::directory_iterator(from))
      link_or_copy(entry, to / entry.path().filename());
    fs::permissions(to, fs::status(from).permissions());
    return;
  }
  std::error_code error;
  fs::create_hard_link(from, to, error);
  if (error) fs::copy(from, to, fs::copy_options::copy_symlinks);
}

// The files of `folder` that an earlier run wrote and that this delivery outdates.
std::set<std::string> outdated_files(const fs::path& folder, const Delivery& delivery) {
  const std::string earlier = earlier_statement(folder);
  const bool same =
      without_free_text(earlier) == without_free_text(read_file(delivery.staged / "statement.txt", no_limit));
  std::set<std::string> files{"statement.txt"};
  for (const std::string& claim : same ? delivery.claims : claim_names_in(earlier)) {
    for (const char* extension : evidence_extensions) files.insert(claim + extension);
    const fs::path old_formula = folder / (claim + ".cnf");
    const fs::path new_formula = delivery.staged / (claim + ".cnf");
    if (same && fs::exists(folder / (claim + ".lrat")) && !fs::exists(delivery.staged / (claim + ".lrat")) &&
        fs::exists(old_formula) && fs::exists(new_formula) &&
        read_file(old_formula, no_limit) == read_file(new_formula, no_limit)) {
      files.erase(claim + ".lrat");  // it still refutes the formula
    }
  }
  for (const auto& [name, text] : delivery.extras) {
    if (text.starts_with(first_line(folder / name) + "\n")) files.insert(name);
  }
  return files;
}

void prepare(const fs::path& folder, const Delivery& delivery, const fs::path& fresh) {
  const std::set<std::string> outdated = outdated_files(folder, delivery);
  fs::create_directory(fresh);
  for (const std::string& claim : delivery.claims) {
    for (const char* extension : evidence_extensions) {
      const std::string name = claim + extension;
      if (fs::exists(delivery.staged / name)) link_or_copy(delivery.staged / name, fresh / name);
    }
  }
  link_or_copy(delivery.staged / "statement.txt", fresh / "statement.txt");
  for (const auto& [name, text] : delivery.extras) write_file(fresh / name, text);
  if (!fs::exists(folder)) return;
  fs::permissions(fresh, fs::status(folder).permissions());
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path name = entry.path().filename();
    if (outdated.contains(name.string()) && !entry.is_directory()) continue;
    if (fs::exists(fresh / name)) in_the_way(entry);
    link_or_copy(entry, fresh / name);
  }
}

void swap_in(const fs::path& fresh, const fs::path& folder) {
  if (!fs::exists(folder)) return fs::rename(fresh, folder);
  if (renameat2(AT_FDCWD, fresh.c_str(), AT_FDCWD, folder.c_str(), RENAME_EXCHANGE) == 0) return;
  // This file system cannot swap. A kill between these two moves leaves the old evidence under the other name.
  const fs::path previous = fmt::format("{}.previous-{}", folder.string(), getpid());
  fs::rename(folder, previous);
  fs::rename(fresh, folder);
  fs::rename(previous, fresh);
}

}  // namespace

void check_can_publish(const fs::path& output, const std::string& name) {
  const fs::path folder = output / name;
  fs::path existing = fs::absolute(output);
  while (!fs::exists(existing)) existing = existing.parent_path();
  if (!fs::is_directory(existing)) in_the_way(existing);
  for (const fs::path& path : {existing, folder}) {
    if (fs::exists(path) && access(path.c_str(), W_OK) != 0) {
      throw ToolError(fmt::format("cannot write to {}: {}", path.string(), last_system_error()));
    }
  }
  earlier_statement(folder);
}

void publish(const fs::path& output, const std::vector<Delivery>& deliveries) {
  if (deliveries.empty()) return;
  fs::create_directories(output);
  const Workspace workspace(output);
  for (const Delivery& delivery : deliveries)
    prepare(output / delivery.name, delivery, workspace.path() / delivery.name);
  Deadline().check();  // the last moment at which Ctrl-C changes nothing
  for (const Delivery& delivery : deliveries) swap_in(workspace.path() / delivery.name, output / delivery.name);
}

}  // namespace pairproof
