// Tables in the markup of MediaWiki, from "{|" to "|}".
#pragma once

#include "encoder/support/text.hpp"

namespace pairproof {

// The tables as LaTeX has its rows, with "&" and "\\", and each entry on the line where it was. What stands
// around them is dropped. A text without such a table is returned as it is.
std::string wiki_tables_as_rows(const Source& source);

}  // namespace pairproof
