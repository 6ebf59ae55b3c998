// Small value types for numbered things, and sets of up to 64 of them.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace pairproof {

// Serves as an array index, but must be made on purpose, so a piece cannot be passed for a cell.
template <class Tag>
class Index {
 public:
  constexpr Index() = default;
  constexpr explicit Index(std::size_t value) : value_(static_cast<std::uint32_t>(value)) {}
  constexpr operator std::size_t() const { return value_; }

 private:
  std::uint32_t value_ = 0;
};

// For loops: Id(0), ..., Id(count - 1).
template <class Id>
struct Below {
  struct Iterator {
    std::size_t at;
    Id operator*() const { return Id(at); }
    void operator++() { ++at; }
    bool operator==(const Iterator&) const = default;
  };
  std::size_t count;
  [[nodiscard]] Iterator begin() const { return {0}; }
  [[nodiscard]] Iterator end() const { return {count}; }
};

using Mask = std::uint64_t;

constexpr Mask bit(std::size_t index) { return Mask{1} << index; }
constexpr bool contains(Mask mask, std::size_t index) { return (mask >> index & 1U) != 0; }
constexpr std::size_t count(Mask mask) { return static_cast<std::size_t>(std::popcount(mask)); }
constexpr bool at_most_one(Mask mask) { return (mask & (mask - 1)) == 0; }
constexpr std::size_t first(Mask mask) { return static_cast<std::size_t>(std::countr_zero(mask)); }

// For loops: the members of a mask, lowest first.
template <class Id = std::size_t>
struct Members {
  struct Iterator {
    Mask rest;
    Id operator*() const { return Id(first(rest)); }
    void operator++() { rest &= rest - 1; }
    bool operator==(const Iterator&) const = default;
  };
  Mask mask;
  [[nodiscard]] Iterator begin() const { return {mask}; }
  [[nodiscard]] Iterator end() const { return {0}; }
};

}  // namespace pairproof
