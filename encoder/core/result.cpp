#include "encoder/core/result.hpp"

#include <algorithm>

namespace pairproof {

const char* status_name(Status status) {
  if (status == Status::unknown) return "unknown";
  return status == Status::proved ? "proved" : "refuted";
}

Status Result::status() const {
  if (!checked) return Status::unknown;
  return checked->proved ? Status::proved : Status::refuted;
}

Verdict Result::verdict() const {
  return checked ? verdict_of(checked->proved == claim->expected()) : Verdict::unknown;
}

std::vector<Exhibit> Result::exhibits() const {
  return checked ? finding.shown.exhibits : std::vector<Exhibit>();
}

fs::path Result::certificate() const { return checked.value().folder / (claim->name() + ".cert"); }

const Result* find_checked(const Results& results, std::string_view name) {
  const auto found = std::ranges::find_if(
      results, [&](const Result& result) { return result.checked && result.claim->name() == name; });
  return found == results.end() ? nullptr : &*found;
}

Verdict checked_verdict(const Results& results, std::string_view name) {
  const Result* result = find_checked(results, name);
  return result == nullptr ? Verdict::unknown : result->verdict();
}

Status overall(const std::vector<Status>& statuses) {
  if (std::ranges::count(statuses, Status::refuted) > 0) return Status::refuted;
  const bool is_open = statuses.empty() || std::ranges::count(statuses, Status::unknown) > 0;
  return is_open ? Status::unknown : Status::proved;
}

}  // namespace pairproof
