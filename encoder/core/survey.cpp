#include "encoder/core/survey.hpp"

namespace pairproof {

Finding investigate(const Claim& claim, const Context& context) {
  context.report("deciding " + claim.name());
  return decide(claim, context);
}

std::optional<Finding> earlier_finding(Notebook& notebook, const SharedClaim& claim,
                                       const std::function<void(const Finding&)>& read) {
  std::optional<Finding> finding = notebook.earlier_finding(claim);
  if (!finding || !finding->once_checked) return finding;
  finding->once_checked = [read, recall = finding->once_checked](Finding& checked) {
    recall(checked);
    read(checked);
  };
  return finding;
}

void show(std::vector<Passage>& body, const Results& results, std::string_view name) {
  const Result* result = find_checked(results, name);
  if (result == nullptr) return;
  for (const Exhibit& exhibit : result->exhibits()) body.emplace_back(exhibit);
}

}  // namespace pairproof
