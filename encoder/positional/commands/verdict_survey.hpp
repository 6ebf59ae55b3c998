// `find` where it gives a verdict and perhaps the fewest stones, but shows no strategy: with a bias, with
// --fewest, and in a row of a table.
#pragma once

#include "encoder/positional/claims/subject.hpp"

namespace pairproof::positional {

std::unique_ptr<Survey> verdict_survey(SharedSubject subject, bool wants_fewest);

// Whether the ordinary game is drawn, and if not, who wins it.
std::unique_ptr<Survey> drawn_survey(SharedSubject subject);

}  // namespace pairproof::positional
