// Judges every f without a fixed cell with every theta, for a mirror player who is second.
#pragma once

#include "encoder/board/involutions.hpp"
#include "encoder/game_graph/census.hpp"
#include "encoder/placement/search/search.hpp"

namespace pairproof::placement {

inline constexpr std::size_t max_census_cells = 16;

// The strategies up to a group of the board and the renamings of kinds, in the order of a certificate.
class StrategyClasses {
 public:
  StrategyClasses(const SmallGame& game, const Group& group, const Deadline& deadline)
      : kinds_(game.kinds.size()), of_cells_(group, deadline) {}

  [[nodiscard]] std::size_t size() const { return (kinds_ / 2 + 1) * of_cells_.size(); }
  [[nodiscard]] Strategy first_member(std::size_t index) const;
  [[nodiscard]] std::uint64_t members(std::size_t index) const;

 private:
  std::size_t kinds_;
  InvolutionClasses of_cells_;
};

struct SafeClass : SafeCount {
  Strategy strategy;  // its first member
};

struct Census {
  // A tree for the next class, or the opponent's moves that beat the next few.
  struct Entry {
    std::optional<Tree> tree;
    Moves opposing;
    std::size_t classes = 1;
  };

  Group symmetries;
  std::vector<Entry> entries;
  std::vector<SafeClass> safe;
  Tally pairs;
};

// Throws OutOfBudget past a limit.
Census take_census(const SmallGame& game, const Context& context);

}  // namespace pairproof::placement
