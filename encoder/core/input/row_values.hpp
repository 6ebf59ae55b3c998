// The values of n that make the rows of a table, such as "3..9" or "3, 5, 7". They are kept as progressions, so
// a million take no more room than two.
#pragma once

#include <set>

#include "encoder/core/input/sizes.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

inline constexpr std::size_t max_row_number = 100'000'000;

class RowValues {
 public:
  RowValues() = default;
  // Throws InputError unless the text has just one reading, which is a finite set that is not empty.
  explicit RowValues(const Source& source);
  explicit RowValues(const std::set<std::size_t>& values);
  static RowValues from_one_to(std::size_t last);

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::size_t at(std::size_t index) const;  // they ascend
  [[nodiscard]] std::size_t last() const { return pieces_.back().last; }
  [[nodiscard]] bool contains(std::size_t n) const;
  [[nodiscard]] std::string text() const;

 private:
  struct Piece {
    std::size_t first = 0, last = 0, step = 1;

    [[nodiscard]] std::size_t size() const { return (last - first) / step + 1; }
  };

  void extend_to(std::size_t last, bool may_be_progression, const Source& source);
  void continue_to(std::size_t last, const Source& source);

  std::vector<Piece> pieces_;
};

// Such as "4, 6, ..." or "2..". Nothing if the text has a last value. Throws InputError if it has no equal
// steps.
std::optional<Progression> endless_values(const Source& source);

// "n7", which names both the row's evidence folder and the row for --claim.
std::string row_name(std::size_t n);
std::optional<std::size_t> row_number(std::string_view name);

}  // namespace pairproof
