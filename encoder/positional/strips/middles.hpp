// Sets that repeat along a strip, so that each line that is far from the ends contains one, and in which O can
// get a stone.
#pragma once

#include "encoder/positional/strips/trial.hpp"

namespace pairproof::positional {

struct Middle {
  std::size_t period = 1;
  NameSets sets;
  std::size_t start = 1, span = 1;  // the first of their columns, and the number of those
};

// Each visits what it finds, the simplest first, while the ledger wants more.
using VisitMiddle = std::function<void(const Middle&)>;
void for_each_periodic_pairing(Trial& trial, const VisitMiddle& visit);
// Cuts the strip into equal tiles, with a straight or a jagged border. A line is left to the tile that has most
// of it.
void for_each_tile(Trial& trial, const VisitMiddle& visit);

}  // namespace pairproof::positional
