#include "app/pipeline/job.hpp"

#include <algorithm>

namespace pairproof {
namespace {

// It has no evidence of its own: the checker draws it from its parts, once all of them are there.
struct Conclusion : Claim {
  using Claim::Claim;

  [[nodiscard]] Finding run_engine(const Context& /*context*/) const override {
    throw ToolError("only the checker concludes " + name());
  }
};

std::string why_split_is_open(const Results& results, const std::string& whole) {
  std::vector<std::string> lost;
  std::size_t unknown = 0;
  for (const Result& part : results) {
    if (part.claim->part_of() != whole) continue;
    if (part.status() == Status::refuted) lost.push_back(part.claim->name());
    if (part.status() == Status::unknown) ++unknown;
  }
  if (!lost.empty()) {
    return fmt::format(
        "the split fails at {}{}, which does not say who wins; give the winner another move under plays in "
        "[split]",
        lost[0], lost.size() == 1 ? "" : fmt::format(" and {} more", lost.size() - 1));
  }
  return unknown == 0 ? out_of_time
                      : fmt::format("{} of its parts {} unknown", unknown, unknown == 1 ? "is" : "are");
}

}  // namespace

void Job::choose(const std::set<std::string>& names) {
  std::set<std::string> incomplete;
  for (const SharedClaim& claim : statement.claims) {
    const std::string whole = claim->part_of().value_or(claim->name());
    if (names.empty() || names.contains(claim->name()) || names.contains(whole)) {
      results.push_back({claim});
    } else {
      incomplete.insert(whole);
    }
  }
  for (const std::string& whole : statement.conclusions()) {
    if (incomplete.contains(whole)) continue;
    const Claim* split = (*std::ranges::find(statement.claims, whole, &Claim::part_of))->split_claim();
    results.push_back({std::make_shared<Conclusion>(whole, split == nullptr || split->expected()),
                       {.remark = split == nullptr ? "a step is unknown" : ""}});
  }
}

std::vector<std::string> Job::skipped() const {
  std::set<std::string> chosen;
  for (const Result& result : results) chosen.insert(result.claim->name());
  std::vector<std::string> names = statement.names();
  std::erase_if(names, [&](const std::string& one) { return chosen.contains(one); });
  return names;
}

void Job::explain_unknowns() {
  for (Result& result : results) {
    if (result.checked || !result.finding.remark.empty()) continue;
    result.finding.remark =
        is_conclusion(result) ? why_split_is_open(results, result.claim->name()) : out_of_time;
  }
}

// Where a claim is split and all its parts are chosen, only the claim counts: a lost subgame need not refute
// it.
Status Job::status() const {
  std::set<std::string> wholes;
  for (const Result& result : results) {
    if (is_conclusion(result)) wholes.insert(result.claim->name());
  }
  std::vector<Status> statuses;
  for (const Result& result : results) {
    const Claim* split = result.claim->split_claim();
    if (split == nullptr || !wholes.contains(split->name())) statuses.push_back(result.status());
  }
  return overall(statuses);
}

bool Job::is_decided() const { return std::ranges::count(results, Status::unknown, &Result::status) == 0; }

bool is_conclusion(const Result& result) {
  return dynamic_cast<const Conclusion*>(result.claim.get()) != nullptr;
}

Status status_of(const std::vector<Job>& jobs) {
  std::vector<Status> statuses;
  std::ranges::transform(jobs, std::back_inserter(statuses), &Job::status);
  return overall(statuses);
}

}  // namespace pairproof
