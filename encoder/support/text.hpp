// Text as people save and paste it. This is the one place that knows about encodings and typography.
// Case, trimming and replacing are left to Boost. No locale is ever set, so they touch ASCII alone.
#pragma once

#include <boost/algorithm/string.hpp>
#include <optional>
#include <string>
#include <vector>

#include "encoder/support/errors.hpp"
#include "encoder/support/files.hpp"

namespace pairproof {

// Some text, and where its first line came from.
struct Source {
  std::string text;
  Origin origin;
};

inline constexpr std::size_t max_input_bytes = std::size_t{16} << 20;

// The characters of valid UTF-8, as numbers and as text.
std::u32string code_points(std::string_view text);
std::vector<std::string> characters_of(const std::string& text);

// UTF-8 with \n, from UTF-8, or from UTF-16 with its byte-order mark, and with any line ends.
Source decode(std::string bytes, const std::string& name);
Source read_source(const fs::path& path);

// Turns no-break and other odd spaces into plain ones, and drops invisible characters.
std::string plain_spaces(std::string_view text);
// Also turns curly quotes, primes, dashes, times signs and table rules into their ASCII forms.
std::string plain_signs(std::string_view text);
// Valid UTF-8 without control characters, a single space between words.
std::string one_line(std::string_view text);

std::vector<std::string> fields_of(std::string_view text, std::string_view separators);  // with the empty ones
std::vector<std::string> split(std::string_view text, std::string_view separators);      // without them
inline std::vector<std::string> lines_of(std::string_view text) { return fields_of(text, "\n"); }
std::optional<std::uint64_t> to_number(std::string_view digits);
inline bool is_number(std::string_view word) { return to_number(word).has_value(); }
// Whether `word` is one of `choices`, which have spaces between them.
bool is_among(std::string_view word, std::string_view choices);
// A part of the input as a message quotes it: on one line, and not too long.
std::string cite(std::string_view text);

// "1 move", "2 moves".
std::string counted(std::size_t count, std::string_view noun);
// "12,345".
std::string with_commas(std::uint64_t number);
// The same for each count in a text of ours: a number that stands alone, or before a word.
std::string with_grouped_counts(std::string_view text);
// "a, b or c", if the conjunction is "or".
std::string listing(const std::vector<std::string>& items, std::string_view conjunction);
// "; did you mean 'x'?" if one of the choices is near, and else a list of them.
std::string suggestion(const std::string& word, const std::vector<std::string>& choices);

}  // namespace pairproof
