// The sizes of the boards of a family of games: a length n, and perhaps a width m.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

namespace pairproof {

inline constexpr std::size_t max_endless_start = 100'000;

struct Size {
  std::size_t n = 1, m = 1;  // m is 1 if the game has none

  auto operator<=>(const Size&) const = default;
};

struct Progression {
  std::size_t first = 1, step = 0;  // 0 for a single value

  [[nodiscard]] bool is_endless() const { return step > 0; }
  [[nodiscard]] bool has(std::size_t value) const {
    return is_endless() ? value >= first && (value - first) % step == 0 : value == first;
  }
  [[nodiscard]] std::size_t term(std::size_t index) const { return first + index * step; }
  bool operator==(const Progression&) const = default;
};

struct Sizes {
  Progression n, m;

  [[nodiscard]] bool is_endless() const { return n.is_endless() || m.is_endless(); }
  [[nodiscard]] bool has(Size size) const { return n.has(size.n) && m.has(size.m); }
  [[nodiscard]] Size first() const { return {n.first, m.first}; }
};

// The boards that a statement is about. Of the excepted ones it claims the opposite.
struct Scope {
  std::vector<Sizes> stated, excepted;
  bool has_m = false;

  // What a claim that expects this value says of the board; nothing if it is not about it.
  [[nodiscard]] std::optional<bool> claimed(Size size, bool expected) const {
    for (const Sizes& sizes : excepted) {
      if (sizes.has(size)) return !expected;
    }
    for (const Sizes& sizes : stated) {
      if (sizes.has(size)) return expected;
    }
    return std::nullopt;
  }
};

}  // namespace pairproof
