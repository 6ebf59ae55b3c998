// What the checker has found. It is put into words as it comes in.
#pragma once

#include "checker/failure.hpp"
#include "checker/quoting.hpp"

namespace checker {

// What has been shown of one claim.
struct Result {
  std::string name, label;  // the label has the value too, as stated
  bool holds = false;
  bool proved = false;  // the outcome is the one that the statement expects
  std::string outcome, evidence;
  std::string file;  // of its statement; the report fills this in
};

struct Report {
  struct Words {
    std::string file, text;
  };

  std::ostream& out;
  std::vector<Words> statements;
  std::vector<Result> results;
  std::vector<std::string> skipped;
  std::vector<Failure> failures;

  explicit Report(std::ostream& text) : out(text) {}

  void add_statement(const std::string& file, const std::string& words) {
    statements.push_back({file, visible_lines(words)});
    out << "Statement: " << visible(file) << '\n' << statements.back().text << '\n' << std::flush;
  }

  void add_result(const Result& result) {
    results.emplace_back(result).file = statements.back().file;
    out << visible(join(result.proved ? "proved " : "REFUTED ", result.label, ": ", result.outcome)) << ".\n"
        << "  evidence: " << visible(result.evidence) << '\n';
  }

  void add_skipped(const std::string& name, const std::string& label) {
    skipped.push_back(name);
    out << "NOT CHECKED " << visible(label) << ": --claim leaves it out.\n";
  }
};

}  // namespace checker
