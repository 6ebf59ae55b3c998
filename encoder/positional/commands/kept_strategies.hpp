// Which certificates of a folder hold a strategy, and in which game. `play` and a report both offer these.
#pragma once

#include "encoder/positional/claims/plane_subject.hpp"
#include "encoder/positional/claims/subject.hpp"
#include "encoder/positional/play/strategy_match.hpp"

namespace pairproof::positional {

struct KeptStrategy {
  enum class Form { own, nodes, pairing, tiling };  // the statement's, or what the body of a certificate has

  Form form = Form::own;
  const Result* result = nullptr;       // unless it is the statement's own
  std::optional<MatchSetting> setting;  // for nodes
  const Split* split = nullptr;  // if the result is its whole claim, so that several files hold the nodes
  std::string after;             // if the result is one of its subgames: " after" and the moves

  [[nodiscard]] StrategyText text() const;  // for nodes; the subject and the result must still be there
};

// The one to offer first comes first.
std::vector<KeptStrategy> kept_strategies(const Subject& subject, const Results& results);
std::vector<KeptStrategy> kept_strategies(const PlaneSubject& subject, const Results& results);

fs::path certificate_of(const Result& result);
}  // namespace pairproof::positional
