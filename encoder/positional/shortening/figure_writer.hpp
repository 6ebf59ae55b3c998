// A set of figures as the nodes of a certificate.
#pragma once

#include "encoder/positional/proof/proof.hpp"
#include "encoder/positional/shortening/endings.hpp"
#include "encoder/positional/shortening/figure_set.hpp"

namespace pairproof::positional {

// No position may be left unserved.
Proof proof_of_figures(const MaskRace& race, const FigureSet& set, Endings& endings);

}  // namespace pairproof::positional
