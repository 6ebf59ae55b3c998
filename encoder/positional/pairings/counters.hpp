// A small number for each line, a bit to a plane, so that one operation counts for 64 lines. It wraps around.
#pragma once

#include <array>

#include "encoder/support/index.hpp"

namespace pairproof::positional {

template <std::size_t Words, std::size_t Planes>
struct Counters {
  std::array<std::array<Mask, Planes>, Words> planes{};

  void add(std::size_t word, Mask lines) {
#pragma GCC unroll 4
    for (Mask& plane : planes[word]) {
      plane ^= lines;
      lines &= ~plane;
    }
  }
  void subtract(std::size_t word, Mask lines) {
#pragma GCC unroll 4
    for (Mask& plane : planes[word]) {
      plane ^= lines;
      lines &= plane;
    }
  }
  [[nodiscard]] Mask above_one(std::size_t word) const {
    Mask lines = 0;
#pragma GCC unroll 4
    for (std::size_t plane = 1; plane < Planes; ++plane) lines |= planes[word][plane];
    return lines;
  }
  [[nodiscard]] Mask one(std::size_t word) const { return planes[word][0] & ~above_one(word); }
  [[nodiscard]] Mask zero(std::size_t word) const { return ~(planes[word][0] | above_one(word)); }
  [[nodiscard]] Mask full(std::size_t word) const {
    Mask lines = ~Mask{0};
#pragma GCC unroll 4
    for (const Mask plane : planes[word]) lines &= plane;
    return lines;
  }
  [[nodiscard]] std::int64_t sum(std::size_t word, Mask lines) const {
    std::size_t total = 0;
#pragma GCC unroll 4
    for (std::size_t plane = 0; plane < Planes; ++plane) total += count(lines & planes[word][plane]) << plane;
    return static_cast<std::int64_t>(total);
  }
};

}  // namespace pairproof::positional
