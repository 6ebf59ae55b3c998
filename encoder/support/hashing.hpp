// The mixing function behind the keys of positions and the random choices of searches.
#pragma once

#include <cstdint>

namespace pairproof {

constexpr std::uint64_t scrambled(std::uint64_t number) {
  constexpr std::uint64_t odd = 0xd6e8feb86659fd93U;
  number = (number + 1) * odd;
  number = (number ^ number >> 32) * odd;
  return number ^ number >> 32;
}

}  // namespace pairproof
