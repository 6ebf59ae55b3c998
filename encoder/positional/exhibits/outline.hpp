// What `find` says of a strategy, whether it has just found it or reads it from an earlier run.
#pragma once

#include "encoder/core/survey.hpp"
#include "encoder/positional/proof/strategy.hpp"

namespace pairproof::positional {

class StrategyOutline {
 public:
  StrategyOutline() = default;
  StrategyOutline(const Game& game, const Strategy& strategy, bool breaker_wins);

  // Its depth as a detail, and how it begins.
  void add_to(Summary& summary) const;
  // Such as "X makes at most 3 moves before a line is complete."
  [[nodiscard]] std::string depth_text() const;
  [[nodiscard]] std::size_t depth() const { return depth_; }

 private:
  void measure(const Strategy& strategy);
  void describe_start(const Game& game, const Strategy& strategy);

  bool breaker_wins_ = false, has_blocks_ = false;
  std::string maker_;
  std::size_t depth_ = 0;  // the most moves of X before its line, or O's leaf
  std::string first_moves_;
  Json details_ = Json::object();
};

// If the strategy is nothing but sets. They are sorted, and a set that stands alone is cut down to a pair, so
// that they are the same when the certificate is read back.
Sets whole_sets(const Strategy& strategy);

}  // namespace pairproof::positional
