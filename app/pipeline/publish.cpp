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
constexpr const char* unfinished_folder = ".pairproof-unfinished";
constexpr const char* lock_file = ".pairproof-lock";  // it stays: another run may be waiting on it

// Holds the lock on the output folder, and owns the folder for unfinished work while it does.
class Workspace {
 public:
  explicit Workspace(const fs::path& output)
      : path_(output / unfinished_folder),
        lock_(open((output / lock_file).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (lock_ < 0 || flock(lock_, LOCK_EX) != 0) {
      throw ToolError(fmt::format("cannot lock {}: {}", (output / lock_file).string(), last_system_error()));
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

// Whether the LRAT proof of an earlier run still refutes a claim's formula, which this run gave none.
bool keeps_lrat(const fs::path& folder, const fs::path& fresh, const std::string& claim) {
  const std::string formula = claim + ".cnf";
  return fs::exists(folder / (claim + ".lrat")) && !fs::exists(fresh / (claim + ".lrat")) &&
         fs::exists(folder / formula) && fs::exists(fresh / formula) &&
         read_file(folder / formula, no_limit) == read_file(fresh / formula, no_limit);
}

// Puts what the job has into `fresh`. Returns the files of `folder` that an earlier run wrote and that this
// outdates.
std::set<std::string> add_own_files(const fs::path& folder, const Job& job, const fs::path& fresh) {
  const std::string earlier = earlier_statement(folder);
  const bool same = substance_of(earlier) == substance_of(statement_text(job.statement));
  SingleProofs single_proofs = same ? single_proofs_in(earlier) : SingleProofs();
  std::vector<std::string> replaced = same ? std::vector<std::string>() : claim_names_in(earlier);
  // A subgame is the same in any split that has it, so to split another further costs it nothing.
  for (const SharedClaim& claim : job.statement.claims) {
    const bool stays = !same && claim->split_claim() != nullptr &&
                       finding_in(folder / (claim->name() + ".cert"), *job.statement.subject, *claim);
    if (stays) std::erase(replaced, claim->name());
  }
  for (const Result& result : job.results) {
    if (!result.checked || is_conclusion(result)) continue;
    const std::string& claim = result.claim->name();
    record_proofs(single_proofs, result);
    if (same || result.claim->split_claim() != nullptr) replaced.push_back(claim);
    for (const char* extension : evidence_extensions) {
      const fs::path file = result.checked->folder / (claim + extension);
      if (fs::exists(file)) link_or_copy(file, fresh / file.filename());
    }
  }
  write_file(fresh / "statement.txt", statement_text(job.statement, single_proofs));

  std::set<std::string> outdated{"statement.txt"};
  for (const std::string& claim : replaced) {
    for (const char* extension : evidence_extensions) outdated.insert(claim + extension);
    if (same && keeps_lrat(folder, fresh, claim)) outdated.erase(claim + ".lrat");
  }
  std::map<std::string, std::string> extras = job.extras;
  extras.merge(job.statement.subject->companions());
  for (const auto& [name, text] : extras) {
    write_file(fresh / name, text);
    if (text.starts_with(first_line(folder / name) + "\n")) outdated.insert(name);
  }
  return outdated;
}

void prepare(const fs::path& folder, const Job& job, const fs::path& fresh) {
  fs::create_directory(fresh);
  const std::set<std::string> outdated = add_own_files(folder, job, fresh);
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

bool is_reserved(const std::string& name) {
  return name == unfinished_folder || name == lock_file || name == searches_folder;
}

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

void publish(const fs::path& output, const std::vector<Job>& jobs) {
  std::vector<const Job*> with_evidence;
  for (const Job& job : jobs) {
    if (std::ranges::any_of(job.results, [](const Result& result) { return result.checked.has_value(); }))
      with_evidence.push_back(&job);
  }
  if (with_evidence.empty()) return;
  fs::create_directories(output);
  const Workspace workspace(output);
  for (const Job* job : with_evidence) prepare(output / job->name, *job, workspace.path() / job->name);
  Deadline().check();  // the last moment at which Ctrl-C changes nothing
  for (const Job* job : with_evidence) swap_in(workspace.path() / job->name, output / job->name);
}

}  // namespace pairproof
