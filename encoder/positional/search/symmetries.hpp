// The symmetries that a search uses: to know a position by an image that is proved, and to try only one of
// several moves that are alike.
#pragma once

#include "encoder/board/stabiliser_chain.hpp"
#include "encoder/positional/search/state.hpp"

namespace pairproof::positional {

class SearchSymmetries {
 public:
  // How a position looks under all the symmetries.
  struct View {
    std::uint64_t key = 0;                  // the same for all its images
    std::uint32_t to_least = 0;             // maps it to the image that has that key as its own
    std::vector<std::uint32_t> stabiliser;  // they generate those that keep it; the identity is not one
  };

  // All that keep the lines of both players, or else only the identity: they must not cost more than they save.
  SearchSymmetries(const Game& game, bool is_wanted);

  // They are numbered from 0, which is the identity.
  [[nodiscard]] std::uint64_t size() const { return chain_.order(); }
  [[nodiscard]] Permutation map(std::uint32_t number) const;
  [[nodiscard]] std::uint32_t inverse_of(std::uint32_t symmetry) const;
  // Only the identity, if they are too many to list.
  [[nodiscard]] const Group& group() const { return group_; }

  [[nodiscard]] bool is_worth_it(std::size_t ply) const;
  void look(const ByPlayer<Cells>& stones, View& view) const;
  // Those of the moves that the stabiliser takes to an earlier one.
  template <class Set>
  [[nodiscard]] Set repeats(const Set& moves, const View& view) const {
    if (view.stabiliser.empty()) return {};
    std::vector<Permutation> maps;
    for (const std::uint32_t symmetry : view.stabiliser) maps.push_back(map(symmetry));
    const Orbits orbits(std::move(maps), board_.size());
    Set met;  // the least cells of orbits
    Set later;
    for (const Cell move : moves) {
      const auto least = Cell(orbits.least(move));
      if (met.has(least)) later |= Set(move);
      met |= Set(least);
    }
    return later;
  }

  // The win of the position that `symmetry` maps this win's position to.
  template <class Set>
  [[nodiscard]] Win<Set> moved(const Win<Set>& win, std::uint32_t symmetry) const {
    if (symmetry == 0) return win;
    const Permutation images = map(symmetry);
    Win<Set> image = win;
    image.zone = Set();
    for (const Cell cell : win.zone) image.zone |= Set(Cell(images[cell]));
    if (win.reply) image.reply = Cell(images[*win.reply]);
    image.link.symmetry = number_of(compose(map(win.link.symmetry), inverse(images)));
    return image;
  }

 private:
  [[nodiscard]] bool is_listed() const { return group_.size() == size(); }
  [[nodiscard]] std::uint32_t number_of(const Permutation& map) const;
  [[nodiscard]] std::uint64_t key_of_image(const ByPlayer<Cells>& stones, const Permutation& map) const;
  void look_at_all(const ByPlayer<Cells>& stones, View& view) const;

  const Board& board_;
  StabiliserChain chain_;
  Group group_;
  ByPlayer<std::vector<std::uint64_t>> weights_;  // of a stone on each cell
};

}  // namespace pairproof::positional
