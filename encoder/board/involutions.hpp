// The classes of involutions without fixed points, on at most 16 cells or pieces.
#pragma once

#include "encoder/board/permutation.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof {

using Bits = std::vector<Mask>;

class InvolutionClasses {
 public:
  // Two involutions are in one class if renaming by an element of `group` turns one into the other.
  InvolutionClasses(const Group& group, const Deadline& deadline);

  [[nodiscard]] std::size_t size() const { return firsts_.size(); }
  [[nodiscard]] std::size_t words() const { return (size() + 63) / 64; }
  [[nodiscard]] std::uint64_t involutions() const { return involutions_; }
  // Classes are ordered by their lexicographically first members.
  [[nodiscard]] const Permutation& first_member(std::size_t index) const { return firsts_[index]; }
  [[nodiscard]] std::uint64_t members(std::size_t index) const { return members_[index]; }
  // The classes whose first member pairs `a` with `b`.
  [[nodiscard]] const Bits& pairing(std::size_t a, std::size_t b) const { return pairing_[a * elements_ + b]; }

 private:
  void enumerate(const Group& group, Permutation& map, Mask unpaired, const Deadline& deadline);
  void add_if_first(const Group& group, const Permutation& map);

  std::size_t elements_;
  std::uint64_t involutions_ = 0;
  Group inverses_;
  std::vector<Permutation> firsts_;
  std::vector<std::uint64_t> members_;
  std::vector<Bits> pairing_;
};

}  // namespace pairproof
