// Maker's lemmas: a win in a window at the ends, and an induction by threats.
#pragma once

#include "encoder/positional/strips/trial.hpp"

namespace pairproof::positional {

void add_window(Trial& trial);
void add_inductions(Trial& trial);

}  // namespace pairproof::positional
