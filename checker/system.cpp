#include "checker/system.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <fstream>
#include <future>

namespace checker {
namespace {

namespace fs = std::filesystem;

// Links are followed, and may form a loop, so each real folder is visited once.
void check_under(const fs::path& path, std::set<fs::path>& visited,
                 const std::function<void(const Folder&)>& check) {
  const bool is_new = visited.insert(fs::canonical(path)).second;
  if (!is_new) return;
  Folder folder{(path / "").string(), {}, open_file};
  std::set<fs::path> subfolders;
  for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
    // What macOS adds to a copy, and where pairproof keeps unfinished work and outdated evidence.
    const std::string name = entry.path().filename().string();
    if (name.starts_with("._") || name.starts_with(".pairproof-")) continue;
    std::error_code error;
    require(fs::exists(entry.path(), error), folder.prefix + name,
            "this link leads nowhere, so evidence may be missing");
    const bool is_evidence =
        std::ranges::any_of(evidence_kinds, [&](const char* kind) { return name.ends_with(kind); });
    if (is_evidence && entry.is_regular_file()) folder.files[folder.prefix + name] = entry.file_size();
    if (entry.is_directory()) subfolders.insert(entry);
  }
  check(folder);
  for (const fs::path& subfolder : subfolders) check_under(subfolder, visited, check);
}

// Threads reserve far more addresses than they use, so under a tight `ulimit -v` several would run out of
// memory where one does not.
bool has_room_for_threads() {
  constexpr std::size_t ample_bytes = std::size_t{512} << 20;
  void* const room = ::operator new(ample_bytes, std::nothrow);
  const bool is_granted = room != nullptr;
  ::operator delete(room);
  return is_granted;
}

void run_on_threads(const Tasks& tasks, std::size_t count) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < tasks.size(); i = next++) tasks[i]();
  };
  // Their destructors wait. One that gets no thread is deferred, and so leaves its share to the others.
  std::vector<std::future<void>> others;
  while (others.size() + 1 < std::min(count, tasks.size()))
    others.push_back(std::async(std::launch::async | std::launch::deferred, work));
  work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace

std::unique_ptr<std::istream> open_file(const std::string& path) {
  auto in = std::make_unique<std::ifstream>(path, std::ios::binary);
  require<Exit::bad_input>(in->is_open() && !fs::is_directory(path), path, "cannot open the file");
  return in;
}

void check_folders(const std::string& root, const std::set<std::string>& only, const Workers& workers,
                   Report& report) {
  std::set<fs::path> visited;
  check_under(root, visited, [&](const Folder& folder) {
    try {
      const bool has_statement = fs::is_regular_file(folder.prefix + "statement.txt");
      require(has_statement || folder.files.empty(), folder.prefix, "has evidence but no statement.txt");
      if (has_statement) check_folder(folder, only, workers, report);
    } catch (const Failure& failure) {
      report.failures.push_back(failure);
    }
  });
  if (!report.failures.empty()) return;
  for (const std::string& name : only) {
    require<Exit::bad_input>(std::ranges::count(report.results, name, &Result::name) > 0, root,
                             "no statement has a claim or step called ", name);
  }
  require(!report.results.empty(), root, "there is no evidence here");
}

Workers threads(std::size_t count) {
  static const bool has_room = has_room_for_threads();
  if (count == 0) count = std::max(std::thread::hardware_concurrency(), 1U);
  return {has_room ? count : 1, run_on_threads};
}

}  // namespace checker
