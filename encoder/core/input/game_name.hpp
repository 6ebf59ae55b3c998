// What `game` or --game says: a name in any of its spellings, or the path of a file.
#pragma once

#include "encoder/core/input/sizes.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

struct GameName {
  GameName(const Source& text, fs::path base);  // a path is relative to `base`

  Source source;
  std::vector<std::string> words;  // in lower case, with "4 × 4" as "4x4", "6, 6, 5" as "6,6,5", and so on
  fs::path folder;
  fs::path path;
  std::string extension;        // of the path, in lower case
  bool may_be_trivial = false;  // as a row of a table may be: too small for a line, or for a piece
  std::optional<Size> size;     // in a family, what n and m stand for if they are inside its file

  [[nodiscard]] Source read_file() const;
};

// The numbers of a word such as "4x4x4", if it has at least two. One too large for any board is capped.
std::optional<std::vector<std::size_t>> numbers_of(const std::string& word, char separator);

}  // namespace pairproof
