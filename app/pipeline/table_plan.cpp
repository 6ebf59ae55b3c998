#include "app/pipeline/table_plan.hpp"

namespace pairproof {

std::vector<std::string> TablePlan::skipped() const {
  std::vector<std::string> names;
  const RowValues& all = source->values();
  for (std::size_t index = 0; index < all.size(); ++index) {
    const std::size_t n = all.at(index);
    if (!chosen.contains(n)) {
      names.push_back(row_name(n));
      continue;
    }
    for (const std::string& claim : unread(n).skipped()) names.push_back(row_name(n) + "/" + claim);
  }
  return names;
}

}  // namespace pairproof
