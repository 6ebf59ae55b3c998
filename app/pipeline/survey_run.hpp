// Takes a survey through the pipeline. Its statement is at all times the claims that have been checked, so the
// folder that it publishes verifies whenever it is cut short, unless nothing has been.
#pragma once

#include <future>

#include "app/pipeline/run.hpp"
#include "encoder/core/survey.hpp"

namespace pairproof {

struct FinishedSurvey {
  Job job;
  Summary summary;
  std::string why_unknown;

  [[nodiscard]] bool is_unknown() const { return summary.standing == Summary::Standing::unknown; }
};

// The statement file NAME.toml, and any files that it names. `more_keys` are lines of top-level keys.
std::map<std::string, std::string> files_for_people(const std::string& name, const Statement& statement,
                                                    const std::string& more_keys = "");

class SurveyRun : Notebook {
 public:
  // `name` is that of the evidence folder.
  SurveyRun(Run& run, const std::string& name) : run_(run), name_(name), job_(run.add({name, name})) {}

  // `order` is that of the claims in a statement file, so that proving the one that is written adds to the
  // folder.
  void explore(const std::shared_ptr<Survey>& survey, std::vector<std::string> order);
  // From any thread, at any moment.
  FinishedSurvey conclude();

 private:
  bool adopt(SharedClaim claim, Finding finding, const Deadline& deadline) override;
  std::optional<Finding> earlier_finding(const SharedClaim& claim) override;
  void restate(std::shared_ptr<const Subject> subject, Results results, const Deadline& deadline) override;
  // After a rejection. Returns whether another try would go without something that earlier runs have left.
  bool distrust(const Rejected& rejection);
  void explore_once(const std::shared_ptr<Survey>& survey, const Context& context);
  bool add_result(Result result, const Deadline& deadline);
  void await_background();
  // Has the results checked that are not yet. If all then are, they become the job's, and it
  // returns true.
  bool state(std::shared_ptr<const Subject> subject, Results results, const Deadline& deadline);

  Run& run_;
  std::string name_;
  std::size_t job_;
  std::vector<std::string> order_;

  // These change only together with the job.
  std::shared_ptr<Survey> survey_;
  std::string why_unknown_;

  std::future<void> background_;  // ends when the results that were adopted so far have been added, in order
};

}  // namespace pairproof
