// Predicts how many nodes O's proof of a position will have, as a natural logarithm: its size. It sees what
// each live line lacks, and is learnt anew for each game. It only orders a search, and affects no verdict.
#pragma once

#include "encoder/positional/learning/network.hpp"
#include "encoder/positional/pairings/pair_walk.hpp"
#include "encoder/positional/search/state.hpp"

namespace pairproof::positional {

// A game with more cells is out of reach, so all that uses a value network is built for one width.
using NetworkSet = CellSet<2>;
using NetworkState = State<NetworkSet>;

inline constexpr float size_of_a_leaf = -1.5F;  // below 0, since a leaf answers several moves
inline constexpr float size_of_a_node = 2.3F;   // with its leaves, which is the least that any other proof has
inline constexpr float size_of_a_loss = 22;

class ValueNetwork {
 public:
  explicit ValueNetwork(const Board& board);

  // Whether it is a Maker-Breaker game that is small enough.
  static bool suits(const Game& game);

  [[nodiscard]] Inputs inputs_of(const NetworkState& state) const;
  [[nodiscard]] float size_of(const NetworkState& state) const;
  [[nodiscard]] std::vector<float> sizes_after(const NetworkState& state, const Cells& moves) const;
  // Of the position in which each line is as the one that `line_map` takes to it.
  void move(const Inputs& inputs, const std::vector<std::size_t>& line_map, Inputs& moved) const;

  Network& network(Player mover) { return networks_[mover]; }

 private:
  std::size_t stride_;       // a line has so many inputs: one for each number of cells that it may lack
  Incidence lines_through_;  // by cell
  std::size_t lines_;
  ByPlayer<Network> networks_;
};

}  // namespace pairproof::positional
