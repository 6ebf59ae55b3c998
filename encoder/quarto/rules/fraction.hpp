// Exact win rates.
#pragma once

#include <cstdint>
#include <string>

namespace pairproof::quarto {

struct Fraction {
  std::uint64_t numerator = 0;
  std::uint64_t denominator = 1;

  [[nodiscard]] Fraction reduced() const;
  [[nodiscard]] bool at_least(const Fraction& other) const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string percent() const;  // rounded down, so that only certainty reads as 100%
};

}  // namespace pairproof::quarto
