// The symmetries by which a tree is reduced. Each one that a certificate lists is tested: it keeps the
// lines and traits that win and it commutes with the strategy, so it maps plays to plays with the same
// ending. So do the products of such symmetries.
#pragma once

#include <functional>

#include "checker/quarto/rules.hpp"

namespace checker::quarto {

struct Symmetry {
  Permutation cells, pieces;
};

Permutation identity(std::size_t size);
Set image(const Permutation& map, Set set);
bool commute(const Permutation& a, const Permutation& b);
// The renaming that sends a, b, ... to the traits `letters` (0 for a), and then flips the traits `flips`.
Permutation rename_traits(const Permutation& letters, Set flips);
bool keeps_ignored_traits(const Game& game, const Permutation& pieces);

struct Key {
  std::uint32_t pairs;   // the set of filled pairs
  std::uint32_t pieces;  // a hexadecimal digit for each of them: the piece on its first cell
  friend auto operator<=>(const Key&, const Key&) = default;
};

// Reduces a mirrored position of at most 16 cells to a key. Two positions have one key only if a
// product of the listed symmetries maps one to the other, or they differ in nothing that matters.
class Reducer {
 public:
  // Reads the `symmetry` lines. `also_test` may refuse a symmetry for reasons of its own.
  Reducer(const Game& game, const Strategy& strategy, Reader& in,
          const std::function<void(const Symmetry&, const Place&)>& also_test);

  [[nodiscard]] const Cells& first_cells() const { return first_cells_; }
  [[nodiscard]] Key key(const Position& position) const;

 private:
  Cells first_cells_;
  std::vector<Cells> views_;                     // the images of `first_cells_`
  std::vector<std::vector<Permutation>> lower_;  // for each piece, the renamings that make it least
};

}  // namespace checker::quarto
