// Looks for a part of the board on which X wins a Maker-Breaker game.
#pragma once

#include "encoder/positional/proof/proof.hpp"
#include "encoder/positional/search/plan.hpp"
#include "encoder/positional/shortcuts/greedy_plays.hpp"

namespace pairproof::positional {

// On such a board a search is slow, since a set of cells takes many words.
inline bool is_large(std::size_t cells) { return cells > 128; }
inline bool is_large(const Game& game) { return is_large(game.board.size()); }

class PartSearch {
 public:
  explicit PartSearch(const Game& game);  // which must outlive this

  [[nodiscard]] Outlook outlook() const { return parts_.empty() ? Outlook::unlikely : parts_.front().outlook; }
  // In a long search, a short proof counts for more than a quick step.
  void rank_parts(bool is_long);
  // The parts share the plan's work. One that O wins is dropped, and so is one that needs more than its memory.
  std::optional<Proof> go_on(const SearchPlan& plan, const Deadline& deadline);

 private:
  struct Part {
    Block block;
    Outlook outlook = Outlook::unlikely;
  };

  const Game& game_;
  std::vector<Part> parts_;  // that are undecided, the likeliest first
};

}  // namespace pairproof::positional
