// All involutions without fixed points on at most 16 elements, sorted into the classes of a group.
#pragma once

#include "checker/board.hpp"
#include "checker/small_set.hpp"

namespace checker {

struct InvolutionClass {
  Permutation least;  // its first member, in lexicographic order
  std::uint64_t size = 0;
};

// The classes under g -> s g s^-1 for s in `group`, in the order of their first members.
std::vector<InvolutionClass> involution_classes(const std::vector<Permutation>& group);

// How many such involutions there are: 1 * 3 * ... * (size - 1).
constexpr std::uint64_t involution_count(std::size_t size) {
  return size == 0 ? 1 : (size - 1) * involution_count(size - 2);
}

}  // namespace checker
