#include "app/pipeline/publish.hpp"

#include <unistd.h>

#include <algorithm>

#include "app/pipeline/output_lock.hpp"
#include "app/pipeline/own_files.hpp"
#include "app/pipeline/set_aside.hpp"
#include "app/pipeline/table_folder.hpp"
#include "encoder/core/evidence_format.hpp"

namespace pairproof {
namespace {

constexpr const char* statement_file = "statement.txt";

bool has_new_evidence(const Result& result) { return result.checked && !is_conclusion(result); }

// What one job has for its folder, from the moment that it is safely on the disk until it is in place.
class Delivery {
 public:
  Delivery(const fs::path& output, const Job& job) : job_(job), folder_(output / job.name) {}

  [[nodiscard]] const fs::path& side() const { return side_; }

  // Step 1.
  void hold() {
    side_ = make_side_folder(folder_, "new");
    files_.clear();
    try {
      fill_side();
    } catch (...) {
      discard_side();
      throw;
    }
  }

  // Steps 3 and 4.
  void install(const Note& note) {
    require_replaceable(folder_ / statement_file);
    if (job_.statement.subject && table_label_in(folder_)) set_table_aside(folder_, note);
    const bool is_new = !fs::exists(folder_ / statement_file);
    const std::string earlier = is_new ? "" : read_file(folder_ / statement_file, no_limit);
    if (adds_nothing_to(earlier)) return discard_side();
    for (const fs::path& name : files_) require_replaceable(folder_ / name);

    const std::set<std::string> staying = claims_that_stay(earlier);
    SingleProofs single_proofs = single_proofs_in(earlier);
    std::erase_if(single_proofs, [&](const auto& entry) { return !staying.contains(entry.first); });
    for (const Result& result : job_.results) {
      if (has_new_evidence(result)) record_proofs(single_proofs, result);
    }
    replace_file(side_ / statement_file, statement_text(job_.statement, single_proofs));

    const std::vector<fs::path> outdated = outdated_files(earlier, staying);
    if (!outdated.empty() ||
        std::ranges::any_of(job_.extras, [&](const auto& file) { return loses_lines(file); })) {
      const fs::path place = set_aside(folder_, own_files());
      note(fmt::format("some evidence in {} no longer fits; the folder as it was is set aside in {}",
                       visible(folder_.string()), visible(place.string())));
    }
    make_folders(folder_);
    for (const fs::path& file : outdated) fs::remove(file);
    fs::rename(side_ / statement_file, folder_ / statement_file);
    for (const fs::path& name : files_) fs::rename(side_ / name, folder_ / name);
    sync_to_disk(folder_);
    discard_side();
  }

  void discard_side() {
    if (side_.empty()) return;
    std::error_code ignored;
    fs::remove_all(side_, ignored);
    rmdir(side_.parent_path().c_str());  // if it is empty
    side_.clear();
  }

 private:
  void fill_side() {
    SingleProofs single_proofs;
    for (const Result& result : job_.results) {
      if (!has_new_evidence(result)) continue;
      record_proofs(single_proofs, result);
      for (const char* extension : evidence_extensions) {
        const std::string name = result.claim->name() + extension;
        if (!fs::exists(result.checked->folder / name)) continue;
        keep_copy(result.checked->folder / name, side_ / name);
        files_.emplace_back(name);
      }
    }
    std::map<std::string, std::string> extras = job_.extras;
    if (job_.statement.subject) extras.merge(job_.statement.subject->companions());
    for (const auto& [name, text] : extras) {
      replace_file(side_ / name, text);
      files_.emplace_back(name);
    }
    replace_file(side_ / statement_file, statement_text(job_.statement, single_proofs));
    sync_to_disk(side_.parent_path());
  }

  // A survey that was cut short leaves alone the fuller answer of an earlier one to the same question.
  [[nodiscard]] bool adds_nothing_to(const std::string& earlier) const {
    if (!job_.open_question) return false;
    const Question& question = *job_.open_question;
    const std::vector<std::string> names = claim_names_in(earlier);
    const auto is_there = [&](const SharedClaim& claim) {
      return std::ranges::count(names, claim->name()) > 0;
    };
    return names.size() > job_.statement.claims.size() &&
           std::ranges::all_of(job_.statement.claims, is_there) &&
           (!question.claim || is_there(question.claim)) &&
           is_about(earlier, *question.subject, question.claim.get());
  }

  // Those for which this run has no evidence, and an earlier one has left some that fits.
  [[nodiscard]] std::set<std::string> claims_that_stay(const std::string& earlier) const {
    const Statement& statement = job_.statement;
    const bool is_same = substance_of(earlier) == substance_of(statement_text(statement));
    std::set<std::string> staying;
    for (const SharedClaim& claim : statement.claims) {
      if (find_checked(job_.results, claim->name()) != nullptr) continue;
      if (is_same || has_evidence_of(folder_, *statement.subject, *claim)) staying.insert(claim->name());
    }
    return staying;
  }

  // Whether nothing is lost when this run's files go in, as far as this one is concerned.
  [[nodiscard]] bool is_spare(const fs::path& file) const {
    const fs::path fresh = side_ / file.filename();
    if (file.extension() == ".cert") {
      const SharedClaim claim = job_.statement.find(file.stem().string());
      return fs::exists(fresh) && is_certificate_of(file, *job_.statement.subject, *claim);
    }
    if (file.extension() == ".lrat" && !fs::exists(fresh))  // it stays, and still refutes the formula
      return is_spare(fs::path(file).replace_extension(".cnf"));
    return have_same_bytes(file, fresh);
  }

  // Whether the file that this one replaces has a line that it lacks, such as a claim that the user has added.
  [[nodiscard]] bool loses_lines(const std::pair<const std::string, std::string>& extra) const {
    if (!fs::exists(folder_ / extra.first)) return false;
    const std::vector<std::string> lines = split(extra.second, "\n");
    const std::set<std::string> kept(lines.begin(), lines.end());
    return std::ranges::any_of(split(read_file(folder_ / extra.first, no_limit), "\n"),
                               [&](const std::string& line) { return !kept.contains(line); });
  }

  // A proof comes before its formula, by which it is known as ours.
  [[nodiscard]] std::vector<fs::path> outdated_files(const std::string& earlier,
                                                     const std::set<std::string>& staying) const {
    std::vector<std::string> names = claim_names_in(earlier);
    std::erase_if(names, [](const std::string& name) { return name.find('/') != std::string::npos; });
    for (const SharedClaim& claim : job_.statement.claims) names.push_back(claim->name());
    std::vector<fs::path> outdated;
    for (const std::string& name : std::set(names.begin(), names.end())) {
      if (staying.contains(name)) continue;
      for (const char* extension : {".cert", ".lrat", ".drat", ".cnf"}) {
        const fs::path file = folder_ / (name + extension);
        if (is_own_file(file) && !is_spare(file)) outdated.push_back(file);
      }
    }
    return outdated;
  }

  [[nodiscard]] std::vector<fs::path> own_files() const {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
      if (is_own_file(entry)) files.push_back(entry);
    }
    return files;
  }

  const Job& job_;
  fs::path folder_;
  fs::path side_;                // empty unless it holds the files
  std::vector<fs::path> files_;  // their names, but for statement.txt
};

}  // namespace

void check_can_publish(const fs::path& folder, const std::vector<std::string>& claims) {
  fs::path existing = fs::absolute(folder.parent_path());
  while (!fs::exists(existing)) existing = existing.parent_path();
  if (!fs::is_directory(existing)) in_the_way(existing);
  for (const fs::path& path : {existing, folder}) {
    if (fs::exists(path) && access(path.c_str(), W_OK) != 0)
      throw ToolError(fmt::format("cannot write to {}: {}", visible(path.string()), last_system_error()));
  }
  const fs::file_status status = fs::symlink_status(folder);
  if (!fs::exists(status)) return;
  if (!fs::is_directory(status)) in_the_way(folder);
  require_replaceable(folder / statement_file);
  for (const std::string& claim : claims) {
    for (const char* extension : evidence_extensions) require_replaceable(folder / (claim + extension));
  }
}

void publish(const fs::path& output, const std::vector<Job>& jobs, const Deadline& deadline, const Note& note,
             const WithRoom& with_room) {
  std::vector<Delivery> deliveries;
  deliveries.reserve(jobs.size());
  for (const Job& job : jobs) deliveries.emplace_back(output, job);
  try {
    for (Delivery& delivery : deliveries) with_room([&] { delivery.hold(); });
    std::optional<OutputLock> lock;
    with_room([&] { lock.emplace(output / lock_file, deadline, note); });
    Deadline().check();  // the last moment at which Ctrl-C changes no evidence folder
    for (Delivery& delivery : deliveries) with_room([&] { delivery.install(note); });
  } catch (...) {
    for (const Delivery& delivery : deliveries) {
      if (!delivery.side().empty())
        note("what this run has checked is not published, but is kept in " + visible(delivery.side().string()));
    }
    throw;
  }
}

}  // namespace pairproof
