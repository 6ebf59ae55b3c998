// Finds O a reply and a pairing, and keeps the latest pairings. One of those often serves the next position as
// it is, and so costs the proof no node. Otherwise the nearest is where the walk starts.
#pragma once

#include <memory>
#include <utility>

#include "encoder/positional/learning/value_network.hpp"
#include "encoder/positional/proof/node_log.hpp"

namespace pairproof::positional {

class PairingPool {
 public:
  using Found = std::optional<Win<NetworkSet>>;

  // What is known of the position, in which O is to move.
  struct Hints {
    Cell reply;      // the one that looks best
    float size = 0;  // after it
    Cells to_spare;  // the leaf is the better for each of these outside its zone; the likeliest is first
  };

  // Without a log, a win has no link.
  PairingPool(const Board& board, NodeLog* log);

  Found find(const NetworkState& state, const Hints& hints);
  std::size_t take_work() { return std::exchange(work_, 0); }

 private:
  using Set = NetworkSet;
  using LineSet = CellSet<PairWalk::max_leaf_lines / 64>;

  struct Kept {
    Pairs pairs;
    Set cells;
    LineSet unblocked;
    std::vector<LineSet> only_by;  // by pair: the lines that no other blocks
    std::array<std::uint8_t, Set::capacity> pair_of{};
    std::optional<Link> link;  // once a win has used it
  };

  void look_at(const NetworkState& state);
  [[nodiscard]] Set replies_blocking(const LineSet& lines) const;
  [[nodiscard]] Found win_by(const Kept& kept, const Set& to_spare) const;
  Found among_kept(const NetworkState& state, const Set& to_spare, const Kept*& nearest);
  void spare_cells(const Cells& to_spare, PairWalk::Attempt& attempt);
  void keep(const Pairs& pairs);
  Win<Set> linked(Win<Set> win);  // to the first that is kept

  NodeLog* log_;
  std::vector<LineSet> through_;  // by cell
  LineSet all_lines_;
  std::vector<std::unique_ptr<Kept>> kept_;  // the last that was used is first
  PairWalk walk_;
  WalkBudget budget_;
  std::size_t work_ = 0;
  // Of the position at hand:
  LineSet live_lines_;
  Set live_cells_;
  std::vector<Set> free_;  // by live line
};

}  // namespace pairproof::positional
