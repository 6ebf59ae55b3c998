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
    if (!incomplete.contains(whole))
      results.push_back({std::make_shared<Conclusion>(whole), {.remark = "a step is unknown"}});
  }
}

Status Job::status() const {
  std::vector<Status> statuses;
  std::ranges::transform(results, std::back_inserter(statuses), &Result::status);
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
