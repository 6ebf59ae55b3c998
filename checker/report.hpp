// All that the checker prints: text as the results come in, or one JSON object at the end.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "checker/failure.hpp"

namespace checker {

// What has been shown of one claim.
struct Result {
  std::string name, label;  // the label has the value too, as stated
  bool holds = false;
  bool proved = false;  // the outcome is the one that the statement expects
  std::string outcome, evidence;
};

class Report {
 public:
  explicit Report(std::ostream& text) : text_(text) {}

  void add_statement(const std::string& file, const std::string& words);
  void add_result(const Result& result);  // of the latest statement
  void add_skipped(const std::string& name, const std::string& label);
  void end_statement();
  void add_failure(const Failure& failure) { failures_.push_back(failure); }

  [[nodiscard]] std::vector<Result> results() const;
  [[nodiscard]] const std::vector<std::string>& skipped() const { return skipped_; }
  [[nodiscard]] const std::vector<Failure>& failures() const { return failures_; }

  // Says what a reader must not miss when all the evidence is valid.
  void print_summary() const;
  void print_json(std::ostream& out, bool verified) const;

 private:
  struct Section {
    std::string file, words;
    std::vector<Result> results;
  };

  std::ostream& text_;
  std::vector<Section> sections_;
  std::vector<std::string> skipped_;
  std::vector<Failure> failures_;
};

}  // namespace checker
