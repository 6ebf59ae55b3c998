// A game and a strategy as the JSON that follower.js reads.
#pragma once

#include "encoder/positional/play/strategy_match.hpp"

namespace pairproof::positional {

// A node of a strategy, with what a page says when a play comes to it.
struct ScriptNode {
  ListedNode node;
  std::vector<std::string> labels;  // of its pairs, if they have any
  std::string note;
};

struct ScriptStrategy {
  std::map<std::size_t, ScriptNode> nodes;  // by number; 0 is the start
  std::map<std::size_t, Permutation> symmetries;
  bool spares_first_cell = false;  // where any move will do; or else it takes the most pressing one

  [[nodiscard]] std::size_t largest_block() const;  // in cells, of those with more than one set
};

ScriptStrategy script_strategy(const StrategyText& text);
ScriptStrategy script_strategy(const Sets& sets);
ScriptStrategy script_strategy(const Game& game, const Pairs& pairs);
// Every opening, as far as the pairs. Nothing if that takes more than `max_positions`.
std::optional<ScriptStrategy> script_strategy(const Game& game, const std::vector<Diagram>& diagrams,
                                              std::size_t max_positions);

// Only the first `shown` cells are on the page.
std::string script_data(const MatchSetting& setting, const ScriptStrategy& strategy, std::size_t shown);

}  // namespace pairproof::positional
