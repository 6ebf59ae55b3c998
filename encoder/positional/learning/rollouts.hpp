// Plays single lines of a game, to find what a value network should have said. O mostly takes the move with the
// least size. X takes moves in proportion to theirs, as the nodes of a proof do, and tries again while O has a
// leaf. On the way back each position gets the size that follows from those of its moves.
#pragma once

#include <random>

#include "encoder/positional/learning/pairing_pool.hpp"
#include "encoder/positional/search/cell_facts.hpp"
#include "encoder/positional/search/threat_search.hpp"

namespace pairproof::positional {

struct Sample {
  Inputs inputs;
  float size = 0;
};

using Samples = ByPlayer<std::vector<Sample>>;  // by the mover

class Rollouts {
 public:
  Rollouts(const SearchContext& shared, const ValueNetwork& network, std::uint32_t seed);

  // Adds at least so many to `samples`.
  void play(const NetworkState& start, std::size_t count);

  Samples samples;

 private:
  // These three return the size of the position.
  float visit(const NetworkState& state);
  float move_x(const NetworkState& state);
  float move_o(const NetworkState& state);

  bool wins_by_threats(const NetworkState& state);
  bool happens(unsigned percent) { return random_() % 100 < percent; }
  std::size_t draw(const std::vector<float>& merits, float temperature);

  const SearchContext& shared_;
  const ValueNetwork& network_;
  PairingPool pool_;
  ThreatSearch<NetworkSet> threats_;
  CellFacts<NetworkSet> facts_;
  std::mt19937 random_;
};

}  // namespace pairproof::positional
