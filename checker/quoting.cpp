#include "checker/quoting.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iomanip>
#include <vector>

#include "checker/failure.hpp"

namespace checker {
namespace {

constexpr std::string_view plain_in_a_path =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-";

struct Character {
  std::string_view bytes;
  unsigned code = 0;
  bool is_utf8 = true;  // or else it is one stray byte
};

Character first_character(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  const Character stray{bytes.substr(0, 1), lead, false};
  if (lead < 0x80) return {bytes.substr(0, 1), lead};
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > bytes.size()) return stray;
  unsigned code = lead & (0x7FU >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return stray;
    code = code << 6 | static_cast<unsigned>(byte & 0x3F);
  }
  const bool is_shortest = code >= (length == 2 ? 0x80U : length == 3 ? 0x800U : 0x10000U);
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return is_shortest && !is_surrogate && code <= 0x10FFFF ? Character{bytes.substr(0, length), code} : stray;
}

std::string hexadecimal(unsigned number, int digits) {
  return join(std::hex, std::uppercase, std::setfill('0'), std::setw(digits), number);
}

std::string spelt_out(const Character& one) {
  return one.is_utf8 ? "<U+" + hexadecimal(one.code, 4) + ">" : "<0x" + hexadecimal(one.code, 2) + ">";
}

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

// Those with a shape of their own, in writing that runs from the left.
bool is_legible(const Character& one) {
  constexpr std::array<std::pair<unsigned, unsigned>, 7> ranges{{{0xC0, 0x17E},       // Latin, with accents
                                                                 {0x386, 0x3CE},      // Greek
                                                                 {0x400, 0x45F},      // Cyrillic
                                                                 {0x3041, 0x3096},    // hiragana
                                                                 {0x30A1, 0x30FC},    // katakana
                                                                 {0x4E00, 0x9FFF},    // Chinese
                                                                 {0xAC00, 0xD7A3}}};  // Korean
  return one.is_utf8 && std::ranges::any_of(ranges, [&](const auto& range) {
           return range.first <= one.code && one.code <= range.second;
         });
}

bool looks_latin(const Character& one) {
  constexpr std::string_view greek_and_cyrillic = "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧνοАВЕЗКМНОРСТУХЅІЈаеорсухѕіј";
  return greek_and_cyrillic.find(one.bytes) != std::string_view::npos;
}

// A run has no ASCII. One such as the Russian for "row" is plainly no Latin word, though its first letter is.
std::string visible_run(std::string_view bytes) {
  std::vector<Character> run;
  for (; !bytes.empty(); bytes.remove_prefix(run.back().bytes.size())) run.push_back(first_character(bytes));
  const bool is_plain = std::ranges::all_of(run, is_legible) && !std::ranges::all_of(run, looks_latin);
  std::string text;
  for (const Character& one : run) text += is_plain ? std::string(one.bytes) : spelt_out(one);
  return text;
}

}  // namespace

std::string visible(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const auto run = static_cast<std::size_t>(std::ranges::find_if(bytes, is_ascii) - bytes.begin());
    const bool imitates_spelling = bytes.starts_with("<U+") || bytes.starts_with("<0x");
    if (run > 0) {
      text += visible_run(bytes.substr(0, run));
    } else if (bytes[0] < ' ' || bytes[0] == '\x7F' || imitates_spelling) {
      text += spelt_out(first_character(bytes));
    } else {
      text += bytes[0];
    }
    bytes.remove_prefix(std::max<std::size_t>(run, 1));
  }
  return text;
}

std::string visible_lines(std::string_view text) {
  std::istringstream lines{std::string(text)};
  std::string shown;
  for (std::string line; std::getline(lines, line);) shown += visible(line) + '\n';
  return shown;
}

std::string json_string(std::string_view bytes) {
  std::string text = "\"";
  while (!bytes.empty()) {
    const Character one = first_character(bytes);
    const bool is_control = one.code < ' ' || (one.code >= 0x7F && one.code < 0xA0);
    if (!one.is_utf8) {
      text += "\\uFFFD";
    } else if (one.code == '\n') {
      text += "\\n";
    } else if (is_control || one.code == '"' || one.code == '\\') {
      text += "\\u" + hexadecimal(one.code, 4);
    } else {
      text += one.bytes;
    }
    bytes.remove_prefix(one.bytes.size());
  }
  return text + '"';
}

std::string json_identifier(const std::string& path) {
  std::string text;
  for (const char byte : path) {
    const bool is_plain = plain_in_a_path.find(byte) != std::string_view::npos;
    text += is_plain ? std::string{byte} : "%" + hexadecimal(static_cast<unsigned char>(byte), 2);
  }
  return json_string(text);
}

std::string shell_word(const std::string& path) {
  if (path.find_first_not_of(plain_in_a_path) == std::string::npos) return path;
  std::string word = "'";
  for (const char byte : path) word += byte == '\'' ? "'\\''" : std::string{byte};
  return word + "'";
}

}  // namespace checker
