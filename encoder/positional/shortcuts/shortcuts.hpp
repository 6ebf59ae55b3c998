// What may spare a search of the whole game: its reduction, the plane, a packing of grids, and the parts of its
// board. They are tried in stages, each with four times the work of the last.
#pragma once

#include "encoder/positional/blocks/grid_packing.hpp"
#include "encoder/positional/shortcuts/board_on_plane.hpp"
#include "encoder/positional/shortcuts/part_search.hpp"

namespace pairproof::positional {

// A strategy that blocks every line may ignore O's own. But its nodes must state X's stones, and answer
// openings.
bool may_ignore_race(const Game& game);

class Shortcuts {
 public:
  // All three must outlive this.
  Shortcuts(const Game& game, const Deadline& deadline, const SearchPlan& plan);

  // Each returns whether there is a proof. They run the stages that are due before the search; those that are
  // due by now; and all that are left.
  bool take_head_start();
  bool keep_up_with(const SearchStanding& search);
  bool go_on_alone();

  std::optional<Proof> proof;

 private:
  [[nodiscard]] std::size_t stage_work() const;
  std::optional<Proof> begin();
  std::optional<Proof> try_for_o();
  std::optional<Proof> try_for_x(const SearchStanding& search);

  const Game& game_;
  const Deadline& deadline_;
  const SearchPlan& plan_;
  bool may_help_;
  std::size_t stage_ = 0;
  std::optional<BoardOnPlane> plane_;
  std::optional<GridPacking> packing_;
  std::optional<PartSearch> parts_;
};

}  // namespace pairproof::positional
