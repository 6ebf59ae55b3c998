// How a strategy begins, as `find` shows it.
#pragma once

#include "encoder/core/survey.hpp"
#include "encoder/positional/proof/proof.hpp"

namespace pairproof::positional {

class FirstMoves {
 public:
  FirstMoves() = default;
  FirstMoves(const Game& game, const Proof& proof);

  void add_to(Summary& summary) const;

 private:
  std::string text_;
  Json details_ = Json::object();
};

}  // namespace pairproof::positional
