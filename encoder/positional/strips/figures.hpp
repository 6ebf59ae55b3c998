// An argument for every n as figures, with dots for the columns that repeat.
#pragma once

#include "encoder/core/exhibit.hpp"
#include "encoder/positional/strips/argument.hpp"

namespace pairproof::positional {

std::vector<Exhibit> argument_exhibits(StripBoards& boards, const Argument& argument);

}  // namespace pairproof::positional
