#include "encoder/quarto/rules/fraction.hpp"

#include <numeric>

#include "encoder/support/format.hpp"

namespace pairproof::quarto {
namespace {
using Wide = __uint128_t;
}

Fraction Fraction::reduced() const {
  const std::uint64_t common = std::gcd(numerator, denominator);
  return {numerator / common, denominator / common};
}

bool Fraction::at_least(const Fraction& other) const {
  return Wide{numerator} * other.denominator >= Wide{other.numerator} * denominator;
}

std::string Fraction::text() const { return fmt::format("{}/{}", numerator, denominator); }

std::string Fraction::percent() const {
  if (numerator == denominator) return "100%";
  const auto millionths = static_cast<std::uint64_t>(Wide{numerator} * 1'000'000 / denominator);
  return fmt::format("{}.{:04}%", millionths / 10'000, millionths % 10'000);
}

}  // namespace pairproof::quarto
