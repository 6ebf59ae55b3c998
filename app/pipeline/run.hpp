// A run takes statements to results: claims are decided side by side, each is checked as soon as its
// evidence is there, and what the checker accepted is published at the end.
#pragma once

#include <deque>

#include "app/pipeline/job.hpp"

namespace pairproof {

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
  // For work on that job outside `finish`, with all the threads.
  [[nodiscard]] Context context(const Job& job) const;
  // Decides the results that have no finding yet, and has all of them checked.
  std::vector<Job> finish();

 private:
  [[nodiscard]] fs::path staging(const Job& job) const { return scratch_.path() / job.name; }
  void produce(const Job& job, Result& result, std::size_t threads);
  void check(Job& job, const std::vector<Result*>& results);

  Settings settings_;
  Progress& progress_;
  ScratchFolder scratch_;
  std::deque<Job> jobs_;
  std::mutex mutex_;
};

}  // namespace pairproof
