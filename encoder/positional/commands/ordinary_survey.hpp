// find --ordinary.
#pragma once

#include "encoder/positional/claims/subject.hpp"

namespace pairproof::positional {

// Throws InputError for --moves without --ordinary.
bool asks_ordinary(const Options& options);
// The subject must state the ordinary game.
std::unique_ptr<Survey> ordinary_survey(SharedSubject subject);
Summary ordinary_summary(const Subject& subject, const Results& results);

}  // namespace pairproof::positional
