// LaTeX matrices and tables, reduced to their entries. Line breaks stay where they are, so that an error can
// name its line. Macros are not expanded: an unknown command, such as \alpha, stays a part of its word.
#pragma once

#include "encoder/support/text.hpp"

namespace pairproof {

// If the text has environments, only the bodies of the innermost ones are left. Rules, colours, fonts and
// spacing are dropped, "&" and braces stay, and the end of a row becomes "/".
std::string without_latex(const Source& source);

// The same text, in which a font such as \underline is no longer dropped, and so tells two labels apart.
Source with_fonts_in_labels(Source source);

// What `read` makes of the text without its fonts, or else with them. The error is that of the first reading.
template <class Read>
auto without_or_with_fonts(const Read& read) {
  try {
    return read([](const Source& source) { return source; });
  } catch (const InputError& error) {
    try {
      return read(with_fonts_in_labels);
    } catch (const InputError&) {
      throw InputError(error);
    }
  }
}

}  // namespace pairproof
