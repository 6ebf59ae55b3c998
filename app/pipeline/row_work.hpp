// One row of a table, from its name to its checked results. Unlike a survey of one game, it has nothing checked
// until it is decided, so that one process of the checker can serve many rows.
#pragma once

#include "app/pipeline/run.hpp"
#include "app/pipeline/table_plan.hpp"

namespace pairproof {

class RowWork : Notebook {
 public:
  RowWork(const TablePlan& plan, std::size_t index, std::shared_ptr<SavedWork> saved, Staging& staging);

  // Reads the game, and decides what is asked. With `slice`, each claim or the survey has so many seconds. The
  // context's folder is the staging's workshop of that name. It is in use until `stage` has been called.
  void decide(const Context& context, std::optional<double> slice);
  [[nodiscard]] bool ran_out_of_time() const;
  [[nodiscard]] bool has_evidence() const;
  // The claims to name to the checker. None stands for all.
  [[nodiscard]] std::vector<std::string> claims_to_check() const;

  // Writes the evidence into a folder under `batch`, which is named after the row.
  void stage(const fs::path& batch);
  [[nodiscard]] const fs::path& folder() const { return folder_; }
  // Throws ToolError unless one of them is this row's folder, and confirms just what was found.
  void confirm(const std::vector<CheckedFolder>& checked);
  void leave_unchecked(const std::string& why);
  // After a rejection. Returns whether another try would go without something that earlier runs have left.
  bool distrust();

  // Only what the checker has confirmed has a verdict in it.
  [[nodiscard]] FinishedRow finished() const;
  [[nodiscard]] std::size_t index() const { return row_.index; }
  // For when it is published. Removes its saved searches if it is decided, and returns what keeps any others.
  std::shared_ptr<SavedWork> close();

 private:
  bool adopt(SharedClaim claim, Finding finding, const Deadline& deadline) override;
  std::optional<Finding> earlier_finding(const SharedClaim& claim) override;
  void restate(std::shared_ptr<const Subject> subject, Results results, const Deadline& deadline) override;

  void read_and_decide(std::optional<double> slice);
  void explore();
  void add_second_proof(Result& result) const;
  std::vector<Result*> found();
  [[nodiscard]] std::string place() const { return plan_.name + "/" + row_name(row_.row.n); }

  const TablePlan& plan_;
  std::shared_ptr<SavedWork> saved_;
  Staging& staging_;
  Context context_;
  FinishedRow row_;
  std::shared_ptr<Survey> survey_;
  std::vector<std::string> order_;
  fs::path folder_;
};

}  // namespace pairproof
