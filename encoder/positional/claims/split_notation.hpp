// A split as a statement file has it, and as the checker's format does.
#pragma once

#include "encoder/positional/claims/subject.hpp"
#include "encoder/positional/split/split.hpp"

namespace pairproof::positional {

// `value` is that of the key `split`, and `claims` are those of the file. The subject must have its rules.
std::shared_ptr<const Split> read_split(const Subject& subject, const TomlValue& value,
                                        const std::vector<TomlValue>& claims);
std::shared_ptr<const Split> take_split(const Subject& subject, PlainReader& in);

std::string split_line(const Split& split);
std::string subgame_line(const Split& split, const Subgame& subgame);

}  // namespace pairproof::positional
