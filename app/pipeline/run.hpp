// A run takes statements to results: claims are decided side by side, each is checked as soon as its
// evidence is there, and what the checker accepted is published at the end.
#pragma once

#include <deque>
#include <set>

#include "app/pipeline/checker_process.hpp"
#include "app/pipeline/finding.hpp"

namespace pairproof {

enum class Status { proved, unknown, refuted };  // of several, the greatest counts

struct Result {
  Claim claim;
  Finding finding;
  std::optional<CheckedResult> checked;  // without it the result is unknown, whatever was found

  [[nodiscard]] Status status() const {
    return !checked ? Status::unknown : checked->proved ? Status::proved : Status::refuted;
  }
  [[nodiscard]] std::optional<bool> holds() const {
    return checked ? std::optional(checked->proved == claim.expected) : std::nullopt;
  }
};

struct Job {
  std::string file;  // as the user named it
  std::string name;  // of its evidence folder
  Statement statement;
  std::vector<Result> results;  // one for each chosen claim and step, and one for a whole analysis
  std::string words;            // the statement, as the checker put it
  std::map<std::string, std::string> extras;  // files to publish beside the evidence

  // All claims, or those that `names` names; "analysis" stands for all steps.
  void choose(const std::set<std::string>& names = {});
  [[nodiscard]] const Result* find(ClaimKind kind) const;
  [[nodiscard]] Status status() const;
};

Status status_of(const std::vector<Job>& jobs);

// The result that sums up the steps of a case analysis.
Claim analysis_claim();

struct Settings {
  std::optional<fs::path> output;
  std::size_t jobs = 1;
  Deadline deadline;
  bool lrat = false;
};

class Run {
 public:
  Run(Settings settings, Progress& progress) : settings_(std::move(settings)), progress_(progress) {}

  Job& add(Statement statement, const std::string& file, const std::string& name);
  // Decides claims that are not yet in the job's statement, for commands that do not know the answer.
  std::vector<Finding> explore(const Job& job, const std::vector<Claim>& claims, const Deadline& deadline);
  // Adds a claim to the job's statement, with the value that was found; nothing happens if none was.
  static void adopt(Job& job, Claim claim, Finding finding);
  std::vector<Job> finish();

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Progress& progress() const { return progress_; }

 private:
  [[nodiscard]] fs::path staging(const Job& job) const { return scratch_.path() / job.name; }
  void produce(const Job& job, Result& result);
  void check(Job& job, const std::vector<Result*>& results, std::size_t jobs);

  Settings settings_;
  Progress& progress_;
  ScratchFolder scratch_;
  std::deque<Job> jobs_;
  std::mutex mutex_;
};

}  // namespace pairproof
