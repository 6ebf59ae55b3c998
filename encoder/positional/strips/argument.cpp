#include "encoder/positional/strips/argument.hpp"

#include <sstream>

#include "encoder/every_n/wording.hpp"

namespace pairproof::positional {

Argument argument_of(const Lemma& lemma, const std::optional<Caps>& own) {
  std::istringstream text(lemma.evidence);
  PlainReader in(text, "a lemma");
  const Progression lengths = in.at("within") ? progression_in(in.take("within").words.at(0)) : lemma.sizes.n;
  Argument argument;
  if (in.at("window")) argument.kind = Argument::Kind::window;
  if (in.at("induction")) argument.kind = Argument::Kind::induction;
  while (!in.at_end()) {
    const PlainLine line = in.next();
    in.skip();
    if (is_among(line.keyword, "caps window induction"))
      argument.caps.emplace_back(take_caps(lengths, in)).moves = split(line.rest.text, " ");
  }
  if (argument.caps.empty()) argument.caps.push_back(own.value());
  return argument;
}

}  // namespace pairproof::positional
