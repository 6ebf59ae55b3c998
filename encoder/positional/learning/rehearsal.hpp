// Plays single lines of a game, to find what a forecast should have said. O mostly takes the move with the
// least size. X takes moves in proportion to theirs, as the nodes of a proof do, and tries again while O has a
// leaf. On the way back each position gets the size that follows from those of its moves.
#pragma once

#include <random>

#include "encoder/positional/learning/pairing_pool.hpp"
#include "encoder/positional/search/cell_facts.hpp"
#include "encoder/positional/search/threat_search.hpp"

namespace pairproof::positional {

struct Lesson {
  Inputs inputs;
  float size = 0;
};

using Lessons = ByPlayer<std::vector<Lesson>>;  // by the mover

class Rehearsal {
 public:
  Rehearsal(const Arena& arena, const Forecast& forecast, std::uint32_t seed);

  // Adds at least so many to `lessons`.
  void play(const ForecastState& start, std::size_t count);

  Lessons lessons;

 private:
  // These three return the size of the position.
  float visit(const ForecastState& state);
  float move_x(const ForecastState& state);
  float move_o(const ForecastState& state);

  bool wins_by_threats(const ForecastState& state);
  bool happens(unsigned percent) { return random_() % 100 < percent; }
  std::size_t draw(const std::vector<float>& merits, float heat);

  const Arena& arena_;
  const Forecast& forecast_;
  PairingPool pool_;
  ThreatSearch<ForecastSet> threats_;
  CellFacts<ForecastSet> facts_;
  std::mt19937 random_;
};

}  // namespace pairproof::positional
