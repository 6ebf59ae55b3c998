// Streams the numbers of a formula or proof through a fixed buffer. Every number is bounded.
#pragma once

#include <algorithm>
#include <istream>

#include "checker/failure.hpp"

namespace checker::clausal {

inline constexpr std::int64_t max_variable = 2'147'483'647;
inline constexpr std::int64_t max_id = 100'000'000'000'000'000;
inline constexpr std::ptrdiff_t buffer_bytes = 1 << 17;
inline constexpr std::ptrdiff_t word_bytes = 32;  // more than the longest number

// A line of a text file, or a byte of a binary one.
struct Place {
  std::string_view file;
  bool binary = false;
  std::int64_t number = 0;

  friend std::ostream& operator<<(std::ostream& out, const Place& place) {
    return out << place.file << (place.binary ? ": byte " : ":") << place.number;
  }
};

// A syntax error is `malformed`: bad input in a formula, but wrong evidence in a proof.
template <Exit malformed>
class Scanner {
 public:
  bool binary = false;

  Scanner(std::istream& in, std::string file) : in_(in), file_(std::move(file)), buffer_(buffer_bytes + 1) {
    take("\xEF\xBB\xBF");  // a byte-order mark
  }
  Scanner(const Scanner&) = delete;

  // Unread bytes: at least so many, unless the file ends sooner.
  std::string_view ahead(std::ptrdiff_t wanted = word_bytes) {
    if (last_ - next_ < wanted) refill();
    return {next_, last_};
  }

  // Moves past these characters if they come next, and returns whether they do.
  bool take(std::string_view word) {
    if (!ahead().starts_with(word)) return false;
    next_ += word.size();
    if (word == "\n") ++line_;
    return true;
  }

  void skip_line() {
    while (!ahead().empty() && *next_ != '\n') ++next_;
    take("\n");
  }

  // In text, moves past white space and comments. Returns whether anything is left.
  bool find_word() {
    while (!ahead().empty()) {
      if (binary || (*next_ != 'c' && !is_space(*next_))) return true;
      if (*next_ == 'c' || *next_ == '\n') {
        skip_line();
      } else {
        ++next_;
      }
    }
    return false;
  }

  [[gnu::always_inline]] std::int64_t number(std::int64_t bound) {
    if (last_ - next_ < word_bytes || (!binary && !is_digit(*next_) && *next_ != '-')) find_word();
    require<malformed>(next_ != last_, *this, "the file ends inside a clause");
    const auto [negative, magnitude] = binary ? binary_number() : text_number();
    require<malformed>(magnitude <= bound, *this, "a number exceeds the limit of ", bound);
    require<malformed>(!negative || magnitude > 0, *this, "minus zero is not a number here");
    return negative ? -magnitude : magnitude;
  }

  [[nodiscard]] Place place() const { return {file_, binary, binary ? offset_ - (last_ - next_) : line_}; }
  friend std::ostream& operator<<(std::ostream& out, const Scanner& at) { return out << at.place(); }

 private:
  static bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
  static bool is_digit(char c) { return c >= '0' && c <= '9'; }

  // Keeps the unread bytes, and puts a zero after the last one, at which every number stops.
  void refill() {
    char* const free = std::copy(next_, last_, buffer_.data());
    in_.read(free, buffer_bytes - (last_ - next_));
    require<Exit::bad_input>(!in_.bad(), file_, "cannot read the file");
    offset_ += in_.gcount();
    free[in_.gcount()] = '\0';
    next_ = buffer_.data();
    last_ = free + in_.gcount();
  }

  // Both read no more digits than 63 bits hold, and return a larger number than any bound if there are more.
  std::pair<bool, std::int64_t> text_number() {
    const bool negative = *next_ == '-';
    const char* const first = next_ + (negative ? 1 : 0);
    const char* at = first;
    std::int64_t value = 0;
    for (; is_digit(*at); ++at) {
      if (at - first == 18) return {false, max_id + 1};
      value = value * 10 + (*at - '0');
    }
    require<malformed>(at != first && (is_space(*at) || at == last_), *this, "expected a number");
    next_ = *at == ' ' ? at + 1 : at;
    return {negative, value};
  }

  std::pair<bool, std::int64_t> binary_number() {
    std::int64_t value = 0;
    const char* at = next_;
    for (int shift = 0; shift <= 56; shift += 7) {
      require<malformed>(at != last_, *this, "the file ends inside a number");
      const std::int64_t byte = static_cast<unsigned char>(*at++);
      value |= (byte & 127) << shift;
      if (byte >= 128) continue;
      next_ = at;
      return {(value & 1) == 1, value >> 1};
    }
    return {false, max_id + 1};
  }

  std::istream& in_;
  std::string file_;
  std::vector<char> buffer_;
  const char *next_ = nullptr, *last_ = nullptr;
  std::int64_t line_ = 1, offset_ = 0;
};

using FormulaScanner = Scanner<Exit::bad_input>;
using ProofScanner = Scanner<Exit::rejected>;

}  // namespace checker::clausal
