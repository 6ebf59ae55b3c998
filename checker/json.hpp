// A report as one JSON object.
#pragma once

#include "checker/report.hpp"

namespace checker {

inline std::string as_json(const Report& report, bool verified) {
  const auto list = [](const std::vector<std::string>& items) {
    return items.empty() ? "[]" : "[\n  " + joined(items, ",\n  ") + "]";
  };
  std::vector<std::string> statements, results, skipped, messages;
  for (const auto& [file, words] : report.statements) {
    statements.push_back(join(R"({"id": )", json_identifier(file), R"(, "file": )", json_string(file),
                              R"(, "statement": )", json_string(words), '}'));
  }
  for (const Result& result : report.results) {
    results.push_back(join(R"({"statement": )", json_identifier(result.file), R"(, "name": )",
                           json_string(result.name), R"(, "status": )",
                           json_string(result.proved ? "proved" : "refuted"), R"(, "holds": )", std::boolalpha,
                           result.holds, R"(, "outcome": )", json_string(visible(result.outcome) + "."),
                           R"(, "evidence": )", json_string(visible(result.evidence)), '}'));
  }
  for (const std::string& name : report.skipped) skipped.push_back(json_string(name));
  for (const Failure& failure : report.failures) messages.push_back(visible(failure.what()));
  return join("{\"verified\": ", std::boolalpha, verified, ",\n \"statements\": ", list(statements),
              ",\n \"results\": ", list(results), ",\n \"skipped\": ", list(skipped),
              verified ? "" : ",\n \"error\": " + json_string(joined(messages, "\n")), "}\n");
}

}  // namespace checker
