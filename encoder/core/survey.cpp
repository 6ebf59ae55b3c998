#include "encoder/core/survey.hpp"

namespace pairproof {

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
