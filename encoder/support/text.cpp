#include "encoder/support/text.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <charconv>
#include <numeric>
#include <utility>

namespace pairproof {
namespace {

using boost::locale::conv::utf_to_utf;

bool is_one_of(char32_t c, std::u32string_view some) { return some.find(c) != std::u32string_view::npos; }

std::size_t edit_distance(const std::string& a, const std::string& b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      diagonal = std::exchange(row[j],
                               std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
  }
  return row.back();
}

}  // namespace

std::u32string code_points(std::string_view text) {
  return utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

std::vector<std::string> characters_of(const std::string& text) {
  std::vector<std::string> characters;
  for (const char byte : text) {
    if (characters.empty() || (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) characters.emplace_back();
    characters.back() += byte;
  }
  return characters;
}

Source decode(std::string bytes, const std::string& name) {
  const bool is_marked_utf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
  std::string text(2 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv_t converter = iconv_open("UTF-8", is_marked_utf16 ? "UTF-16" : "UTF-8");
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  boost::replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  if (const std::size_t zero = text.find('\0'); unread > 0 || zero != std::string::npos) {
    const auto lines = std::ranges::count(std::string_view(text).substr(0, zero), '\n');
    throw InputError({name, 1 + static_cast<std::size_t>(lines)},
                     "this is not text in UTF-8; save it as UTF-8");
  }
  if (text.starts_with("\ufeff")) text.erase(0, 3);
  if (text.ends_with('\x1a')) text.pop_back();  // the end-of-file mark of DOS
  return {std::move(text), {name, 1}};
}

Source read_source(const fs::path& path) { return decode(read_file(path, max_input_bytes), path.string()); }

std::string plain_spaces(std::string_view text) {
  std::u32string result;
  for (const char32_t c : code_points(text)) {
    if (is_one_of(c, U"\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")) continue;
    const bool is_space = is_one_of(c, U"\f\v\u00a0\u202f\u205f\u3000") || (c >= 0x2000 && c <= 0x200a);
    result += is_space ? U' ' : c;
  }
  return utf_to_utf<char>(result);
}

std::string plain_signs(std::string_view text) {
  static constexpr std::array<std::pair<std::u32string_view, char32_t>, 9> signs{
      {{U"’‘′ʹʼ´‵＇", U'\''},
       {U"“”„", U'"'},
       {U"‐‑‒–—−", U'-'},
       {U"│┃║¦｜", U'|'},
       {U"·⋅∙•", U'.'},
       {U"∗＊", U'*'},
       {U"✕✖⨯", U'×'},
       {U"％", U'%'},
       {U"\u2028\u2029\u0085", U'\n'}}};
  std::u32string result = code_points(plain_spaces(text));
  for (char32_t& c : result) {
    if (c < 128) continue;
    for (const auto& [forms, plain] : signs) c = is_one_of(c, forms) ? plain : c;
    if (c >= 0x2500 && c <= 0x257f) c = U'-';  // the other box-drawing characters
    if (c >= U'₀' && c <= U'₉') c = c - U'₀' + U'0';
  }
  return utf_to_utf<char>(result);
}

std::string one_line(std::string_view text) {
  std::u32string result = code_points(plain_spaces(text));
  std::ranges::replace_if(
      result, [](char32_t c) { return c < 32 || (c >= 127 && c < 160) || c == 0xfffe || c == 0xffff; }, U' ');
  return boost::join(split(utf_to_utf<char>(result), " "), " ");
}

std::vector<std::string> fields_of(std::string_view text, std::string_view separators) {
  std::vector<std::string> fields;
  boost::split(fields, text, [&](char c) { return separators.find(c) != std::string_view::npos; });
  return fields;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts = fields_of(text, separators);
  std::erase(parts, "");
  return parts;
}

std::optional<std::uint64_t> to_number(std::string_view digits) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return value;
}

bool is_among(std::string_view word, std::string_view choices) {
  for (std::size_t at = 0; at < choices.size();) {
    const std::size_t end = std::min(choices.find(' ', at), choices.size());
    if (choices.substr(at, end - at) == word) return true;
    at = end + 1;
  }
  return false;
}

std::string cite(std::string_view text) {
  constexpr std::size_t longest = 60;
  return fmt::format("\"{}{}\"", one_line(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

std::string with_commas(std::uint64_t number) {
  constexpr std::uint64_t group = 1000;
  return number < group ? std::to_string(number)
                        : fmt::format("{},{:03}", with_commas(number / group), number % group);
}

std::string with_grouped_counts(std::string_view text) {
  std::vector<std::string> words = fields_of(text, " ");
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::optional<std::uint64_t> number = to_number(*word);
    const bool is_count = words.size() == 1 || (word + 1 != words.end() &&
                                                std::islower(static_cast<unsigned char>(word[1][0])) != 0);
    if (number && is_count && !word->starts_with('0')) *word = with_commas(*number);
  }
  return boost::join(words, " ");
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listing(const std::vector<std::string>& items, std::string_view conjunction) {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), conjunction, items.back());
}

std::string suggestion(const std::string& word, const std::vector<std::string>& choices) {
  const auto distance = [&](const std::string& choice) {
    return edit_distance(boost::to_lower_copy(word.substr(0, 100)), choice);
  };
  const auto nearest = std::ranges::min_element(choices, {}, distance);
  if (nearest != choices.end() && distance(*nearest) <= std::max<std::size_t>(2, nearest->size() / 3)) {
    return fmt::format("; did you mean \"{}\"?", *nearest);
  }
  return choices.empty() || choices.size() > 30 ? ""
                                                : fmt::format("; the choices are {}", fmt::join(choices, ", "));
}

}  // namespace pairproof
