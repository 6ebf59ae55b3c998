// The symmetries that a search uses: to know a position by an image that is proved, and to try only one of
// several moves that are alike.
#pragma once

#include "encoder/board/permutation.hpp"
#include "encoder/positional/search/state.hpp"

namespace pairproof::positional {

class SearchSymmetries {
 public:
  // How a position looks under all the symmetries.
  struct View {
    std::uint64_t key = 0;                  // the same for all its images
    std::uint32_t to_least = 0;             // maps it to the image that has that key as its own
    std::vector<std::uint32_t> stabiliser;  // those that keep it, without the identity
  };

  // All that keep the lines of both players, or else only the identity: they must not cost more than they save.
  SearchSymmetries(const Game& game, bool is_wanted);

  [[nodiscard]] const Group& group() const { return group_; }
  [[nodiscard]] bool is_worth_it(std::size_t ply) const;
  void look(const ByPlayer<Cells>& stones, View& view) const;
  [[nodiscard]] std::uint32_t inverse_of(std::uint32_t symmetry) const { return inverses_[symmetry]; }

  // The win of the position that `symmetry` maps this win's position to.
  template <class Set>
  [[nodiscard]] Win<Set> moved(const Win<Set>& win, std::uint32_t symmetry) const {
    const Permutation& map = group_[symmetry];
    Win<Set> image = win;
    image.zone = Set();
    for (const Cell cell : win.zone) image.zone |= Set(Cell(map[cell]));
    if (win.reply) image.reply = Cell(map[*win.reply]);
    image.link.symmetry = product(win.link.symmetry, inverses_[symmetry]);
    return image;
  }

 private:
  [[nodiscard]] std::uint32_t number_of(const Permutation& map) const;
  [[nodiscard]] std::uint32_t product(std::uint32_t outer, std::uint32_t inner) const;

  Group group_;
  std::vector<std::uint32_t> inverses_;
  ByPlayer<std::vector<std::uint64_t>> weights_;  // of a stone on each cell
};

}  // namespace pairproof::positional
