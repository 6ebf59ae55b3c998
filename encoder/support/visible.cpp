#include "encoder/support/visible.hpp"

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>

#include "encoder/support/text.hpp"

namespace pairproof {

bool is_hidden(char32_t character) {
  // Unicode's controls, separators and default-ignorable code points, and the blank of Braille.
  constexpr std::array<std::pair<char32_t, char32_t>, 21> ranges{
      {{0x0, 0x1F},       {0x7F, 0xA0},     {0xAD, 0xAD},     {0x34F, 0x34F},   {0x61C, 0x61C},
       {0x115F, 0x1160},  {0x1680, 0x1680}, {0x17B4, 0x17B5}, {0x180B, 0x180F}, {0x2000, 0x200F},
       {0x2028, 0x202F},  {0x205F, 0x206F}, {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},
       {0xFE00, 0xFE0F},  {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}, {0xFFF0, 0xFFFB}, {0x1D173, 0x1D17A},
       {0xE0000, 0xE0FFF}}};
  return std::ranges::any_of(
      ranges, [&](const auto& range) { return range.first <= character && character <= range.second; });
}

std::string visible(std::string_view text) {
  namespace utf = boost::locale::utf;
  std::string shown;
  for (const char* at = text.begin(); at != text.end();) {
    const char* const start = at;
    const utf::code_point character = utf::utf_traits<char>::decode(at, text.end());
    if (character == utf::illegal || character == utf::incomplete) {
      shown += fmt::format("<0x{:02X}>", static_cast<unsigned char>(*start));
      at = start + 1;
    } else {
      shown += is_hidden(character) ? fmt::format("<U+{:04X}>", character) : std::string(start, at);
    }
  }
  return shown;
}

std::string visible_lines(std::string_view text, std::string_view indent) {
  std::vector<std::string> lines = lines_of(text);
  for (std::string& line : lines) line = visible(line);
  return fmt::format("{}", fmt::join(lines, fmt::format("\n{}", indent)));
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./_-";
  if (word.find_first_not_of(plain) == std::string::npos) return word;
  if (visible(word) == word) return "'" + boost::replace_all_copy(word, "'", "'\\''") + "'";
  std::string escaped;
  for (const char byte : word) {
    const bool is_plain = plain.find(byte) != std::string_view::npos;
    escaped += is_plain ? std::string{byte} : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  }
  return "$'" + escaped + "'";
}

}  // namespace pairproof
