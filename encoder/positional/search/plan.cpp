#include "encoder/positional/search/plan.hpp"

#include "encoder/support/format.hpp"

namespace pairproof::positional {

SearchPlan search_plan(const Context& context, const std::string& what) {
  SearchPlan plan;
  plan.threads = context.threads;
  plan.memory = context.memory_share();
  plan.journals = context.journals;
  plan.report = [context, what](const std::string& settled) {
    context.report(fmt::format("deciding {}: {}", what, settled));
  };
  return plan;
}

std::string out_of_memory(const SearchPlan& plan) {
  return fmt::format("the search needs more than its {:.4g} MiB of memory; see --memory",
                     static_cast<double>(plan.memory) / (1 << 20));
}

}  // namespace pairproof::positional
