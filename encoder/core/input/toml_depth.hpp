// toml++ limits the nesting of values, but follows a dotted key as deep as it goes, until the stack overflows.
// So the depth of a text is measured before toml++ sees it.
#pragma once

#include <optional>
#include <string_view>

namespace pairproof {

inline constexpr std::size_t max_toml_depth = 1000;

// The place after the string whose opening quote is at `at`.
std::size_t end_of_toml_string(std::string_view toml, std::size_t at);

// The first line, counted from 1, on which a table header, the dotted keys and the brackets around a value add
// up to more than that many levels. The text need not be valid: toml++ stops at its first fault, and up to
// there the two agree on what is a string, a comment or a key.
std::optional<std::size_t> line_nested_too_deeply(std::string_view toml);

}  // namespace pairproof
