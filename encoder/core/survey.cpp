#include "encoder/core/survey.hpp"

namespace pairproof {

void Discovery::adopt(SharedClaim claim, Finding finding) {
  if (finding.verdict == Verdict::unknown) {
    why_unknown = finding.remark;
    return;
  }
  ensure(finding.verdict == verdict_of(claim->expected()), "a survey states what it found");
  results.push_back({std::move(claim), std::move(finding), std::nullopt});
}

Finding investigate(const Claim& claim, const Context& context) {
  context.report("deciding " + claim.name());
  return decide(claim, context);
}

void show(std::vector<Passage>& body, const Results& results, std::string_view name) {
  const Result* result = find_checked(results, name);
  if (result == nullptr) return;
  for (const Exhibit& exhibit : result->exhibits()) body.emplace_back(exhibit);
}

}  // namespace pairproof
