// Streams the numbers of a formula or proof through a fixed buffer. Every number is bounded.
#pragma once

#include <algorithm>
#include <cstdint>
#include <istream>
#include <string>
#include <vector>

#include "checker/failure.hpp"

namespace checker::clausal {

inline constexpr std::int64_t max_variable = 2'147'483'647;
inline constexpr std::int64_t max_id = 100'000'000'000'000'000;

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
  static constexpr int end = -1;

  Scanner(std::istream& in, std::string file) : in_(in), file_(std::move(file)), buffer_(1 << 17) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (ahead().starts_with(byte_order_mark)) next_ += byte_order_mark.size();
  }
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;

  // The unread bytes in the buffer: a few at least, unless the file ends sooner.
  std::string_view ahead() {
    if (last_ - next_ < lookahead) refill();
    return {next_, static_cast<std::size_t>(last_ - next_)};
  }
  void set_binary(bool binary) { binary_ = binary; }
  [[nodiscard]] bool binary() const { return binary_; }

  int peek() { return next_ != last_ || refill() ? static_cast<unsigned char>(*next_) : end; }
  void skip() { ++next_; }
  void skip_line() {
    while (peek() != '\n' && peek() != end) skip();
    if (peek() == end) return;
    skip();
    ++line_;
  }

  // The first character of the next word, past white space and comments. A comment runs to the end of its line.
  int peek_word() {
    for (int c = peek();; c = peek()) {
      if (binary_ || (c != 'c' && !is_space(c))) return c;
      if (c == '\n') ++line_;
      skip();
      while (c == 'c' && peek() != '\n' && peek() != end) skip();
    }
  }

  bool take(char letter) {
    if (peek_word() != letter) return false;
    skip();
    return true;
  }

  // Whether the next step of a proof is a deletion. In a binary proof the others start with 'a'.
  bool take_deletion() {
    if (take('d')) return true;
    require<malformed>(!binary_ || take('a'), *this, "expected 'a' or 'd'");
    return false;
  }

  [[gnu::always_inline]] std::int64_t number(std::int64_t bound) {
    if (last_ - next_ < lookahead || (!binary_ && !is_digit(*next_) && *next_ != '-')) prepare_number();
    const auto [negative, magnitude] = binary_ ? binary_number() : text_number();
    require<malformed>(magnitude <= bound, *this, "a number exceeds the limit of ", bound);
    require<malformed>(!negative || magnitude > 0, *this, "minus zero is not a number here");
    return negative ? -magnitude : magnitude;
  }

  [[nodiscard]] Place place() const { return {file_, binary_, binary_ ? offset_ - (last_ - next_) : line_}; }
  friend std::ostream& operator<<(std::ostream& out, const Scanner& at) { return out << at.place(); }

 private:
  static constexpr std::ptrdiff_t lookahead = 32;  // more than the longest number

  static bool is_space(int c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
  static bool is_digit(int c) { return c >= '0' && c <= '9'; }

  void prepare_number() {
    require<malformed>(peek_word() != end, *this, "the file ends inside a clause");
    if (last_ - next_ < lookahead) refill();
  }

  // Keeps the unread bytes, and puts a zero after the last one, at which every number stops.
  bool refill() {
    char* const free = std::copy(next_, last_, buffer_.data());
    in_.read(free, buffer_.data() + buffer_.size() - 1 - free);
    require<Exit::bad_input>(!in_.bad(), file_, "cannot read the file");
    offset_ += in_.gcount();
    free[in_.gcount()] = '\0';
    next_ = buffer_.data();
    last_ = free + in_.gcount();
    return next_ != last_;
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
    std::uint64_t value = 0;
    const char* at = next_;
    for (unsigned shift = 0; shift <= 56; shift += 7) {
      require<malformed>(at != last_, *this, "the file ends inside a number");
      const auto byte = static_cast<unsigned char>(*at++);
      value |= static_cast<std::uint64_t>(byte & 127U) << shift;
      if (byte >= 128) continue;
      next_ = at;
      return {value % 2 == 1, static_cast<std::int64_t>(value / 2)};
    }
    return {false, max_id + 1};
  }

  std::istream& in_;
  std::string file_;
  std::vector<char> buffer_;
  const char *next_ = nullptr, *last_ = nullptr;
  std::int64_t line_ = 1, offset_ = 0;
  bool binary_ = false;
};

using FormulaScanner = Scanner<Exit::bad_input>;
using ProofScanner = Scanner<Exit::rejected>;

}  // namespace checker::clausal
