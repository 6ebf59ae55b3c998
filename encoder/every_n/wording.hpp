// Sets of sizes in words, in a statement file and in the checker's format.
#pragma once

#include <functional>

#include "encoder/core/input/sizes.hpp"
#include "encoder/core/plain_text.hpp"

namespace pairproof {

// "every n ≥ 2", "n = 1 and every even n ≥ 4", "n = 4 to 7".
std::string sizes_in_words(const std::vector<Sizes>& all, bool has_m = false);
// The lines of the keys n, m and except.
std::string scope_keys(const Scope& scope);
// "4, 6, ...", as --n takes it.
std::string typed_values(Progression values);

std::string progression_word(Progression values);  // "4,6,..."
Progression progression_in(const Word& word);
std::string sizes_line(std::string_view keyword, const Sizes& sizes, bool has_m);
Sizes sizes_in(const PlainLine& line);

// The fewest progressions and single values that make up a set of lengths. Past `start` the set must repeat
// with that period.
std::vector<Sizes> as_progressions(const std::function<bool(std::size_t)>& has, std::size_t start,
                                   std::size_t period);

}  // namespace pairproof
