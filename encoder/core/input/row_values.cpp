#include "encoder/core/input/row_values.hpp"

#include <algorithm>

namespace pairproof {
namespace {

constexpr const char* decimal_digits = "0123456789";

[[noreturn]] void refuse_values(const Source& source) {
  throw InputError(
      source.origin,
      R"(expected values of n such as 3..9, or "3, 5, 7", or "3, 5, ..., 11", or "3, 5, ...", not {})",
      cite(source.text));
}

// With ".." for any ellipsis, and without what may stand around the values.
std::string plain_values(const std::string& typed) {
  std::string text = one_line(boost::to_lower_copy(plain_signs(typed)));
  for (const char* dots : {"…", "⋯", "‥", "\\ldots", "\\cdots", "\\dots", ". . .", "..."})
    boost::replace_all(text, dots, "..");
  boost::trim_if(text, boost::is_any_of("{}$ "));
  for (const std::string_view start : {"n=", "n ="}) {
    if (text.starts_with(start)) text.erase(0, start.size());
  }
  return boost::trim_copy(text);
}

std::size_t take_value(std::string& text, const Source& source) {
  const std::string digits = text.substr(0, text.find_first_not_of(decimal_digits));
  // A zero in front may be that of 1,000.
  if (digits.empty() || (digits.size() > 1 && digits[0] == '0')) refuse_values(source);
  const std::size_t value = to_number(digits).value_or(max_row_number + 1);
  if (value > max_row_number) throw InputError(source.origin, "n exceeds the limit of {}", max_row_number);
  text.erase(0, digits.size());
  return value;
}

// What stands before the next number, without its spaces.
std::string take_gap(std::string& text) {
  const std::string gap = text.substr(0, text.find_first_of(decimal_digits));
  text.erase(0, gap.size());
  return boost::erase_all_copy(gap, " ");
}

}  // namespace

RowValues::RowValues(const Source& source) {
  std::string text = plain_values(source.text);
  for (std::string gap; !text.empty() || pieces_.empty();) {
    const std::size_t value = take_value(text, source);
    if (gap.empty() || gap == ",") {
      pieces_.push_back({value, value});
    } else if (is_among(gap, ".. - -- to")) {
      extend_to(value, gap == "..", source);
    } else if (is_among(gap, ",.., ,.. ..,")) {
      continue_to(value, source);
    } else {
      refuse_values(source);
    }
    gap = take_gap(text);
    if (!text.empty() || gap.empty() || gap == ",") continue;
    if (!is_among(gap, ".. ,.. -")) refuse_values(source);
    throw InputError(source.origin,
                     R"({} has no end, and a table needs a last row, as in 3..9 or "4, 6, ..., 12")",
                     cite(source.text));
  }
  std::ranges::sort(pieces_, {}, &Piece::first);
  const auto overlap = std::ranges::adjacent_find(
      pieces_, [](const Piece& one, const Piece& next) { return next.first <= one.last; });
  if (overlap != pieces_.end())
    throw InputError(source.origin, "the parts of {} overlap at {}", cite(source.text), overlap[1].first);
}

void RowValues::extend_to(std::size_t last, bool may_be_progression, const Source& source) {
  Piece& piece = pieces_.back();
  if (piece.size() > 1) refuse_values(source);
  if (last < piece.first)
    throw InputError(source.origin, "{0}..{1} has no values; write {1}..{0}", piece.first, last);
  const Piece& start = pieces_.front();
  if (may_be_progression && pieces_.size() == 2 && start.size() == 1 && start.first + 1 < piece.first) {
    throw InputError(source.origin, R"({0} has two readings; write "{1}, {2}, ..., {3}" or "{1}, {2}-{3}")",
                     cite(source.text), start.first, piece.first, last);
  }
  piece.last = last;
}

void RowValues::continue_to(std::size_t last, const Source& source) {
  const std::size_t first = pieces_[0].first;
  const std::size_t second = pieces_.size() > 1 ? pieces_[1].first : first + 1;
  bool is_regular = second > first && last >= pieces_.back().last && (last - first) % (second - first) == 0;
  for (std::size_t i = 0; is_regular && i < pieces_.size(); ++i)
    is_regular = pieces_[i].size() == 1 && pieces_[i].first == first + i * (second - first);
  if (!is_regular)
    throw InputError(source.origin, "{} does not rise in equal steps to {}", cite(source.text), last);
  pieces_ = {{first, last, second - first}};
}

RowValues::RowValues(const std::set<std::size_t>& values) {
  for (const std::size_t value : values) {
    if (pieces_.empty() || last() + 1 != value) pieces_.push_back({value, value});
    pieces_.back().last = value;
  }
}

RowValues RowValues::from_one_to(std::size_t last) {
  RowValues values;
  values.pieces_.push_back({1, last});
  return values;
}

std::size_t RowValues::size() const {
  std::size_t count = 0;
  for (const Piece& piece : pieces_) count += piece.size();
  return count;
}

std::size_t RowValues::at(std::size_t index) const {
  for (const Piece& piece : pieces_) {
    if (index < piece.size()) return piece.first + index * piece.step;
    index -= piece.size();
  }
  throw ToolError("internal error: a row is past the end of its table");
}

bool RowValues::contains(std::size_t n) const {
  return std::ranges::any_of(pieces_, [&](const Piece& piece) {
    return piece.first <= n && n <= piece.last && (n - piece.first) % piece.step == 0;
  });
}

std::string RowValues::text() const {
  constexpr std::size_t most_named = 12;
  std::string text;
  for (std::size_t i = 0; i < std::min(pieces_.size(), most_named); ++i) {
    const auto& [first, last, step] = pieces_[i];
    text += fmt::format("{}{}", i == 0 ? "" : ", ", first);
    if (last == first) continue;
    text += step == 1 ? fmt::format("..{}", last) : fmt::format(", {}, ..., {}", first + step, last);
  }
  return pieces_.size() > most_named ? text + " and more" : text;
}

std::optional<Progression> endless_values(const Source& source) {
  std::string text = plain_values(source.text);
  for (const std::string start : {"≥", "⩾", ">=", "\\geq", "\\ge"}) {
    const std::size_t at = text.find(start);
    if (at != std::string::npos && is_among(boost::trim_copy("n" + text.substr(0, at)), "n nn"))
      text = boost::trim_copy(text.substr(at + start.size())) + "..";
  }
  const std::size_t last_digit = text.find_last_of(decimal_digits);
  if (last_digit == std::string::npos) return std::nullopt;
  const std::string ending = boost::erase_all_copy(text.substr(last_digit + 1), " ");
  if (!is_among(ending, ".. ,.. -")) return std::nullopt;
  text.erase(last_digit + 1);
  std::vector<std::size_t> terms{take_value(text, source)};
  while (!text.empty()) {
    if (const std::string gap = take_gap(text); !gap.empty() && gap != ",") refuse_values(source);
    terms.push_back(take_value(text, source));
  }
  const Progression values{terms[0], terms.size() == 1 ? 1 : terms[1] - std::min(terms[0], terms[1])};
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (!values.is_endless() || terms[i] != values.term(i))
      throw InputError(source.origin, "{} does not rise in equal steps", cite(source.text));
  }
  if (values.step > 1 && ending != ",..") {
    throw InputError(
        source.origin,
        R"({0} has two readings; write "{1}, ..." for equal steps, or in a statement file [{1}, "{2}, ..."] for all from there on)",
        cite(source.text), fmt::join(terms, ", "), terms.back() + 1);
  }
  return values;
}

std::string row_name(std::size_t n) { return fmt::format("n{}", n); }

std::optional<std::size_t> row_number(std::string_view name) {
  const std::optional<std::size_t> n = name.starts_with('n') ? to_number(name.substr(1)) : std::nullopt;
  return n && row_name(*n) == name ? n : std::nullopt;
}

}  // namespace pairproof
