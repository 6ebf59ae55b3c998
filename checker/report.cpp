#include "checker/report.hpp"

#include <algorithm>

#include "checker/quoting.hpp"

namespace checker {
namespace {

std::string json_list(const std::vector<std::string>& items) {
  return items.empty() ? "[]" : "[\n  " + joined(items, ",\n  ") + "]";
}

}  // namespace

void Report::add_statement(const std::string& file, const std::string& words) {
  sections_.push_back({file, visible_lines(words), {}});
  text_ << "Statement: " << visible(file) << '\n' << sections_.back().words << '\n' << std::flush;
}

void Report::add_result(const Result& result) {
  sections_.back().results.push_back(result);
  text_ << visible(join(result.proved ? "proved " : "REFUTED ", result.label, ": ", result.outcome)) << ".\n"
        << "  evidence: " << visible(result.evidence) << '\n';
}

void Report::add_skipped(const std::string& name, const std::string& label) {
  skipped_.push_back(name);
  text_ << "NOT CHECKED " << visible(label) << ": --claim leaves it out.\n";
}

void Report::end_statement() { text_ << '\n'; }

std::vector<Result> Report::results() const {
  std::vector<Result> all;
  for (const Section& section : sections_)
    all.insert(all.end(), section.results.begin(), section.results.end());
  return all;
}

void Report::print_summary() const {
  const auto refuted = std::ranges::count(results(), false, &Result::proved);
  if (refuted > 0) text_ << "The evidence is valid, and it REFUTES " << refuted << " of the claims.\n";
  if (!skipped_.empty())
    text_ << "Only what --claim names was checked. That leaves " << skipped_.size()
          << " of the claims NOT CHECKED.\n";
}

void Report::print_json(std::ostream& out, bool verified) const {
  std::vector<std::string> statements;
  std::vector<std::string> results;
  std::vector<std::string> skipped;
  std::vector<std::string> messages;
  for (const Section& section : sections_) {
    const std::string id = json_identifier(section.file);
    statements.push_back(join(R"({"id": )", id, R"(, "file": )", json_string(section.file),
                              R"(, "statement": )", json_string(section.words), '}'));
    for (const Result& result : section.results) {
      results.push_back(join(R"({"statement": )", id, R"(, "name": )", json_string(result.name),
                             R"(, "status": )", json_string(result.proved ? "proved" : "refuted"),
                             R"(, "holds": )", std::boolalpha, result.holds, R"(, "outcome": )",
                             json_string(visible(result.outcome) + "."), R"(, "evidence": )",
                             json_string(visible(result.evidence)), '}'));
    }
  }
  for (const Failure& failure : failures_) messages.push_back(visible(failure.what()));
  for (const std::string& name : skipped_) skipped.push_back(json_string(name));
  out << "{\"verified\": " << (verified ? "true" : "false") << ",\n \"statements\": " << json_list(statements)
      << ",\n \"results\": " << json_list(results) << ",\n \"skipped\": " << json_list(skipped);
  if (!verified) out << ",\n \"error\": " << json_string(joined(messages, "\n"));
  out << "}\n";
}

}  // namespace checker
