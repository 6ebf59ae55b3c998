// Lists of winning sets, hMETIS and .pg files. A game that is accepted must read back from the file written for
// it.
#include <cstdlib>

#include "encoder/positional/input/game_reader.hpp"
#include "tests/fuzz/harness.hpp"

void fuzz(const std::string& input) {
  for (const auto read : {pairproof::positional::read_sets_file, pairproof::positional::read_hgr_file,
                          pairproof::positional::read_pg_file}) {
    std::string written;
    try {
      written = pg_text(read(pairproof::decode(input, "fuzz")));
    } catch (const pairproof::InputError&) {
      continue;
    }
    if (pg_text(pairproof::positional::read_pg_file({written, {"again", 1}})) != written) std::abort();
  }
}
