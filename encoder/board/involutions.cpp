#include "encoder/board/involutions.hpp"

namespace pairproof {

InvolutionClasses::InvolutionClasses(const Group& group, const Deadline& deadline)
    : elements_(group[0].size()) {
  for (const Permutation& element : group) inverses_.push_back(inverse(element));
  Permutation map(elements_);
  enumerate(group, map, bit(elements_) - 1, deadline);
  pairing_.assign(elements_ * elements_, Bits(words()));
  for (std::size_t index = 0; index < size(); ++index) {
    for (std::size_t a = 0; a < elements_; ++a)
      pairing_[a * elements_ + firsts_[index][a]][index / 64] |= bit(index % 64);
  }
}

void InvolutionClasses::enumerate(const Group& group, Permutation& map, Mask unpaired,
                                  const Deadline& deadline) {
  if (unpaired == 0) {
    constexpr std::uint64_t between_polls = 4096;
    ++involutions_;
    if (involutions_ % between_polls == 0) deadline.check();
    return add_if_first(group, map);
  }
  const std::size_t a = first(unpaired);
  for (const std::size_t b : Members<>{unpaired & ~bit(a)}) {
    map[a] = b;
    map[b] = a;
    enumerate(group, map, unpaired & ~bit(a) & ~bit(b), deadline);
  }
}

// Most involutions are beaten by one of the first few renamings, at their first or second element.
void InvolutionClasses::add_if_first(const Group& group, const Permutation& map) {
  std::uint64_t stabilizer = 0;
  for (std::size_t g = group.size(); g-- > 0;) {
    std::size_t i = 0;
    while (i < elements_ && group[g][map[inverses_[g][i]]] == map[i]) ++i;
    if (i == elements_) {
      ++stabilizer;
    } else if (group[g][map[inverses_[g][i]]] < map[i]) {
      return;
    }
  }
  firsts_.push_back(map);
  members_.push_back(group.size() / std::max<std::uint64_t>(stabilizer, 1));
}

}  // namespace pairproof
