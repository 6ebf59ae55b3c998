#include "encoder/core/input/toml_typography.hpp"

#include <algorithm>

#include "encoder/core/input/toml_depth.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {
namespace {

class TomlMender {
 public:
  explicit TomlMender(std::string_view text) : rest_(text) {}

  std::string mend() {
    while (!rest_.empty()) {
      const bool is_fence = rest_.starts_with("```") && (plain_.empty() || plain_.ends_with('\n'));
      if (is_fence) plain_ += '#';
      if (is_fence || rest_[0] == '#') {
        copy(rest_.find('\n'));
      } else if (rest_[0] == '"' || rest_[0] == '\'') {
        copy(end_of_toml_string(rest_, 0));
      } else if (const std::string sign = next_sign(rest_); sign == "\"" || sign == "'") {
        mend_curly_string(sign);
      } else if (std::isalpha(static_cast<unsigned char>(rest_[0])) != 0) {
        mend_word();
      } else {
        plain_ += sign;
        rest_.remove_prefix(character_length(rest_));
      }
    }
    return plain_;
  }

 private:
  static std::size_t character_length(std::string_view text) {
    const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return static_cast<std::size_t>(std::find_if(text.begin() + 1, text.end(), starts_character) -
                                    text.begin());
  }

  static std::string next_sign(std::string_view text) {
    if (text.empty()) return "";
    const std::size_t length = character_length(text);
    return length == 1 && text[0] >= ' ' ? std::string(1, text[0]) : plain_signs(text.substr(0, length));
  }

  void copy(std::size_t bytes) {
    plain_ += rest_.substr(0, bytes);
    rest_.remove_prefix(std::min(bytes, rest_.size()));
  }

  // Takes that many quotes of any shape, if they come next, and writes them straight.
  bool take_quotes(const std::string& quote, std::size_t count) {
    std::string_view after = rest_;
    for (std::size_t i = 0; i < count; ++i) {
      if (next_sign(after) != quote) return false;
      after.remove_prefix(character_length(after));
    }
    rest_ = after;
    plain_.append(count, quote[0]);
    return true;
  }

  void mend_curly_string(const std::string& quote) {
    constexpr std::size_t triple = 3;
    const std::size_t quotes = take_quotes(quote, triple) ? triple : 1;
    if (quotes == 1) take_quotes(quote, 1);
    while (!rest_.empty() && (quotes == triple || rest_[0] != '\n') && !take_quotes(quote, quotes)) {
      if (rest_[0] == '\\' && quote == "\"" && rest_.size() > 1) copy(1);
      copy(character_length(rest_));
    }
    while (quotes == triple && take_quotes(quote, 1)) {  // the string may itself end in a prime
    }
  }

  void mend_word() {
    const auto is_letter = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; };
    const std::string word(rest_.begin(), std::ranges::find_if_not(rest_, is_letter));
    plain_ += is_among(boost::to_lower_copy(word), "true false") ? boost::to_lower_copy(word) : word;
    rest_.remove_prefix(word.size());
  }

  std::string_view rest_;
  std::string plain_;
};

}  // namespace

std::string plain_toml(const std::string& text) { return TomlMender(text).mend(); }

}  // namespace pairproof
