// Blocks up to the names of their cells, so that O's win of one is told once for all its copies.
#pragma once

#include "encoder/board/symmetry.hpp"
#include "encoder/positional/exhibits/sets.hpp"

namespace pairproof::positional {

class BlockKinds {
 public:
  // The board must outlive it.
  BlockKinds(const Layout& board, Places places) : board_(board), places_(std::move(places)) {}

  // Says which kind the block is of, and where that kind's cells lie, in a sentence.
  std::string introduce(const Block& block, const std::string& name);
  [[nodiscard]] std::size_t size() const { return kinds_.size(); }
  // One for each kind: its figure, and O's strategy, which is among those of a certificate.
  [[nodiscard]] std::vector<Section> sections(const std::vector<WonBlock>& won) const;

 private:
  struct Kind {
    Block first;  // its cells are in the order of their letters
    CanonicalForm form;
  };

  const Layout& board_;
  Places places_;
  std::vector<Kind> kinds_;
};

// For a strategy that is nothing but `sets`, of which a certificate has proved the blocks. `open` has the free
// cells of those without an O.
std::vector<Section> sections_of_blocks(const Layout& board, const Places& places, const Sets& sets,
                                        const Sets& open, const std::vector<WonBlock>& won);

}  // namespace pairproof::positional
