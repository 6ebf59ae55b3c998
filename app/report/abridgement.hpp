// The checker's words, cut to what a screen holds. Only lists and pictures are cut, and each cut is owned up
// to. Every sentence on the game, its rules and the claims stays, as does any line that is not known here.
#pragma once

#include <string>

namespace pairproof {

// `pictures` is the number of those that the reader will see next. Diagrams are not shown twice.
std::string abridged(const std::string& words, std::size_t pictures);

}  // namespace pairproof
