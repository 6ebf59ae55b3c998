#include "encoder/core/case_tree.hpp"

#include <algorithm>

#include "encoder/support/text.hpp"

namespace pairproof {
namespace {

// docs/explain.md states these too.
constexpr std::size_t most_cases_kept = 5000;
constexpr std::size_t most_cells_kept = 500'000;  // in all figures together
constexpr std::size_t most_figures_printed = 60;
constexpr std::size_t most_cases_printed = 250;
constexpr std::size_t most_cases_of_a_top = 12;

}  // namespace

bool CaseTree::has_room(std::size_t more, std::size_t cells) const {
  const std::size_t all = cases.size() + more;
  return !is_cut && all <= most_cases_kept && all * cells <= most_cells_kept;
}

void CaseTree::cut(std::size_t index) {
  is_cut = true;
  cases[index].text += " The certificate goes on with cases that are not shown here.";
}

std::size_t CaseTree::add_within(std::size_t parent) {
  Case& outer = cases[parent];
  outer.within.push_back(cases.size());
  const std::string number =
      fmt::format("{}{}{}", outer.number, outer.number.empty() ? "" : ".", outer.within.size());
  cases.push_back({number});
  return cases.size() - 1;
}

std::size_t CaseTree::figures() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(cases, [](const Case& one) { return one.figure.has_value(); }));
}

bool CaseTree::is_small() const {
  return !is_cut && cases.size() <= most_cases_printed && figures() <= most_figures_printed;
}

std::vector<std::size_t> CaseTree::printed() const {
  std::vector<std::size_t> order;
  if (!is_small()) {
    order = cases[0].within;
    order.resize(std::min(order.size(), most_cases_of_a_top));
    order.insert(order.begin(), 0);
    return order;
  }
  for (std::vector<std::size_t> due{0}; !due.empty();) {
    order.push_back(due.back());
    due.pop_back();
    const std::vector<std::size_t>& within = cases[order.back()].within;
    due.insert(due.end(), within.rbegin(), within.rend());
  }
  return order;
}

std::string CaseTree::size_text() const {
  const std::string count = with_grouped_counts(counted(cases.size() - 1, "case"));
  if (is_cut) return "more than " + count;
  const std::string drawn = with_grouped_counts(counted(figures(), "figure"));
  if (figures() == 0) return cases.size() == 1 ? "no cases" : count;
  return cases.size() == 1 ? drawn : count + " and " + drawn;
}

}  // namespace pairproof
