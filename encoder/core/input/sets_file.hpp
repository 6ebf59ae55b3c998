// A board from a file that lists its winning sets.
#pragma once

#include "encoder/board/board.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

struct SetList {
  Board board;
  std::vector<std::string> notes;  // for the user, on how the file was read
  std::vector<Origin> origins;     // of each set
};

// Of the files that list sets, with the dot.
const std::vector<std::string>& set_list_extensions();

SetList read_set_list(const Source& source);    // in any form of docs/input.md
SetList read_hypergraph(const Source& source);  // hMETIS, or PACE if it has that header

}  // namespace pairproof
