// Sets of up to 64 numbered things, such as cells, with a bit for each.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace checker {

using Set = std::uint64_t;

inline bool has(Set set, std::size_t element) { return (set >> element & 1U) != 0; }
inline Set only(std::size_t element) { return Set{1} << element; }
inline std::size_t size_of(Set set) { return static_cast<std::size_t>(std::popcount(set)); }
inline std::size_t lowest(Set set) { return static_cast<std::size_t>(std::countr_zero(set)); }

template <class Elements>
Set set_of(const Elements& elements) {
  Set set = 0;
  for (const std::size_t element : elements) set |= only(element);
  return set;
}

// The members of a set, lowest first, for a loop.
template <class Element = std::size_t>
struct Members {
  Set rest;
  [[nodiscard]] Members begin() const { return *this; }
  [[nodiscard]] Members end() const { return {0}; }
  Element operator*() const { return Element{lowest(rest)}; }
  void operator++() { rest &= rest - 1; }
  friend bool operator==(Members, Members) = default;
};

template <class Map>
Set image_of(const Map& map, Set set) {
  Set image = 0;
  for (const std::size_t element : Members<>{set}) image |= only(map[element]);
  return image;
}

}  // namespace checker
