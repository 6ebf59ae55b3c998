// What an audit says of f and theta themselves. None of it is evidence.
#pragma once

#include "encoder/core/survey.hpp"
#include "encoder/quarto/subject.hpp"

namespace pairproof::quarto {

struct Description {
  std::vector<Passage> text;
  Json details = Json::object();
};

// Whether f keeps lines, whether theta flips traits, and which bundled strategy this is, up to symmetry.
Description description_of(const Subject& subject, const std::map<std::string, Statement>& bundled);

}  // namespace pairproof::quarto
