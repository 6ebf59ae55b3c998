// What has come of each row of a table. The rows wait on disk until they are printed, in order.
#pragma once

#include <mutex>

#include "app/pipeline/table_plan.hpp"

namespace pairproof {

inline constexpr const char* unknown_verdict = "unknown";
inline constexpr const char* bad_input_verdict = "bad-input";

struct LoggedResult {
  std::string label;
  Status status = Status::unknown;
  std::string words;  // the checker's, or why it is unknown
  Json json;
};

struct LoggedRow {
  Row row;
  std::string verdict;  // of find; for prove, the status of the row's claims together
  std::optional<std::size_t> stones;
  std::string remark;  // why it is unknown, or bad input
  double seconds = 0;
  std::string statement;              // for prove
  std::vector<LoggedResult> results;  // for prove

  [[nodiscard]] bool has_verdict() const { return verdict != unknown_verdict && verdict != bad_input_verdict; }
};

class RowLog {
 public:
  explicit RowLog(TablePlan plan) : plan_(std::move(plan)) {}

  [[nodiscard]] TablePlan& plan() { return plan_; }
  [[nodiscard]] const TablePlan& plan() const { return plan_; }

  // From any thread. It does not take the place of an earlier try that had more checked.
  void add(const FinishedRow& row);
  // From then on nothing is added, and the log may be read, although the work may go on.
  void close();

  [[nodiscard]] std::size_t size() const { return plan_.chosen.size(); }
  [[nodiscard]] LoggedRow at(std::size_t index) const;
  // How many rows have each verdict.
  [[nodiscard]] std::map<std::string, std::size_t> tally() const;
  [[nodiscard]] std::size_t count(const std::string& verdict) const;
  [[nodiscard]] Status status() const;  // for prove
  // The message of the first row that is bad input, and how many more there are. Empty if none is.
  [[nodiscard]] std::string bad_input() const;

 private:
  [[nodiscard]] Json record_of(const FinishedRow& row) const;

  TablePlan plan_;
  Spool records_;
  std::map<std::string, std::size_t> tally_;  // of the records
  std::mutex mutex_;
  bool is_closed_ = false;
};

}  // namespace pairproof
