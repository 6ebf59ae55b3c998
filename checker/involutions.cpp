#include "checker/involutions.hpp"

namespace checker {
namespace {

// An involution is a sequence of choices: which of the other unpaired elements the lowest one is paired with.
// Read as the digits of one number, they give its place in lexicographic order.
std::uint64_t rank_of(const Permutation& map) {
  std::uint64_t rank = 0;
  Set unpaired = only(map.size()) - 1;
  for (std::size_t left = map.size(); left > 0; left -= 2) {
    const Set partner = only(map[lowest(unpaired)]);
    unpaired &= unpaired - 1;
    rank = rank * (left - 1) + static_cast<std::uint64_t>(std::popcount(unpaired & (partner - 1)));
    unpaired &= ~partner;
  }
  return rank;
}

Permutation with_rank(std::uint64_t rank, std::size_t size) {
  Permutation map(size);
  Set unpaired = only(size) - 1;
  for (std::size_t left = size; left > 0; left -= 2) {
    const std::size_t first = lowest(unpaired);
    unpaired &= unpaired - 1;
    Set others = unpaired;
    for (std::uint64_t skip = rank / involution_count(left - 2) % (left - 1); skip > 0; --skip)
      others &= others - 1;
    map[first] = lowest(others);
    map[lowest(others)] = first;
    unpaired &= ~only(lowest(others));
  }
  return map;
}

}  // namespace

std::vector<InvolutionClass> involution_classes(const std::vector<Permutation>& group) {
  const std::size_t size = group.front().size();
  std::vector<InvolutionClass> classes;
  std::vector<bool> seen(involution_count(size));
  Permutation disguised(size);
  for (std::uint64_t rank = 0; rank < seen.size(); ++rank) {
    if (seen[rank]) continue;
    InvolutionClass& next = classes.emplace_back(InvolutionClass{with_rank(rank, size), 0});
    for (const Permutation& symmetry : group) {
      for (std::size_t i = 0; i < size; ++i) disguised[symmetry[i]] = symmetry[next.least[i]];
      auto member = seen[rank_of(disguised)];
      next.size += member ? 0U : 1U;
      member = true;
    }
  }
  return classes;
}

}  // namespace checker
