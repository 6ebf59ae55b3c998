// LaTeX matrices and tables, reduced to their entries. Line breaks stay where they are, so that an error can
// name its line. Macros are not expanded: an unknown command, such as \alpha, stays a part of its word.
#pragma once

#include "encoder/support/text.hpp"

namespace pairproof {

// If the text has environments, only the bodies of the innermost ones are left. Rules, colours, fonts and
// spacing are dropped, "&" and braces stay, and the end of a row becomes "/".
std::string without_latex(const Source& source);

// A font that may tell two labels apart, such as \underline, leaves its name between two of these.
inline constexpr char font_mark = '\x01';

}  // namespace pairproof
