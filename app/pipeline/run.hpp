// A run takes statements to results: claims are decided side by side, each is checked as soon as its
// evidence is there, and what the checker accepted is published at the end.
//
// The work is done on copies, and a job changes only under a lock, by taking a finished result. So the run can
// be concluded at any moment, by another thread, with what it has.
#pragma once

#include <deque>

#include "app/pipeline/saved_work.hpp"
#include "app/pipeline/staging.hpp"

namespace pairproof {

// How long the checker may go on after the time limit, so that what was found in time is not lost.
inline constexpr double grace_seconds = 0.5;

struct Settings {
  std::optional<fs::path> output;
  std::size_t jobs = 1;
  Deadline deadline;
  bool lrat = false;
  Engines engines = Engines::both;
  std::optional<std::size_t> memory;  // in bytes
  int second_proof_conflicts = -1;    // as in Context
  bool wants_small_proof = false;     // the same
  double save_seconds = default_save_seconds;
};

class Run {
 public:
  Run(Settings settings, const Families& families, Progress& progress)
      : settings_(std::move(settings)),
        progress_(progress),
        saved_(settings_.output, settings_.save_seconds, families, progress) {
    saved_.with_room([this] { staging_.emplace(); });
  }
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() { saved_.mention(); }

  // Says that a job of this name will be added, unless time runs out while its file is read.
  void announce(const std::string& name);
  // For a file whose evidence is published by other means: keeps its folder's name from the jobs, as `add`
  // does, and takes back its announcement.
  void reserve(const std::string& name, const std::string& file);
  void withdraw(const std::string& name);
  // Returns the job's number.
  std::size_t add(Job job);
  // Decides the results of all jobs, and has them checked.
  void prove();
  // Gives the solver its turn on the results that only a tree has settled, if both engines are chosen.
  void add_second_proofs();

  // For work on a job outside `prove`: what an engine may use, a check, and a way to change the job.
  [[nodiscard]] Context context(const std::string& name) const;
  std::optional<CheckedFolder> check(const std::string& name, const Statement& statement, Results& results,
                                     const Deadline& deadline);
  void update(std::size_t job, const std::function<void(Job&)>& change);
  // For the searches of such work, which must clear it once it has a verdict. Null if nothing is saved.
  JournalShelf* journals(const std::string& name) { return saved_.shelf(name, ""); }
  SavedWork& saved_work() { return saved_; }
  // Fails if a user's file is in the way of these claims' evidence, as `add` does for those of its job.
  void require_clear_way(const std::string& name, const std::vector<std::string>& claims) const;

  // Publishes what has been checked, and returns the jobs as they stand.
  std::vector<Job> conclude();
  // For a process that is about to end without running its destructors.
  void wind_up();

 private:
  using Selection = std::function<bool(const Job&, const Result&)>;
  using Work = std::function<void(const Job&, Result&, const Context&)>;
  struct Batch;

  // Works on the selected results, and has them checked. The parts of a conclusion make up to `pieces` batches.
  void pass(const Selection& selects, const Work& work, std::size_t pieces = 1);
  // Has the part of an unknown claim checked that was found, and says in the remark how far it goes.
  void check_partials(const std::string& name, Finding& finding, const Deadline& deadline);
  void check_and_record(Batch& batch);
  // Decides anew the results that are rejected and rest on the work of earlier runs. Returns whether any were.
  bool redo_rejected(Batch& batch, const Rejected& rejection, const Context& shared);
  [[nodiscard]] Finding settle(const Job& job, const SharedClaim& claim, Context context);

  Settings settings_;
  Progress& progress_;
  SavedWork saved_;
  std::optional<Staging> staging_;  // always there, but a full disk may take several tries
  std::deque<Job> jobs_;
  std::set<std::string> unread_;              // announced, and not added
  std::map<std::string, std::string> files_;  // by the names of their folders
  std::mutex mutex_;
};

}  // namespace pairproof
