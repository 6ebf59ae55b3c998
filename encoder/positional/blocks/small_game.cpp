#include "encoder/positional/blocks/small_game.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {
namespace {

// A position is its free cells and its open sets, which are those without an O.
class SmallGame {
 public:
  explicit SmallGame(std::span<const Mask> sets) : sets_(sets) {
    for (std::size_t set = 0; set < sets.size(); ++set) {
      for (const std::size_t cell : Members<>{sets[set]}) through_.at(cell) |= bit(set);
    }
  }

  // X is to move.
  bool is_safe(Mask free, Mask open) {
    Mask live = 0;
    Mask crossings = 0;
    std::uint64_t potential = 0;
    for (const std::size_t set : Members<>{open}) {
      const Mask left = sets_[set] & free;
      if (at_most_one(left)) return false;
      crossings |= live & left;
      live |= left;
      potential += potential_weight(count(left));
    }
    if (potential < potential_weight(1)) return true;  // by Erdős and Selfridge
    if (const auto known = safe_.find({live, open}); known != safe_.end()) return known->second;
    // A cell of one set is no better for X than a crossing on that set, and a set without one is as good as a
    // pair.
    bool is_answered = true;
    for (const std::size_t move : Members<>{crossings})
      is_answered = is_answered && has_reply(move, live & ~bit(move), open);
    safe_.emplace(Key{live, open}, is_answered);
    return is_answered;
  }

 private:
  using Key = std::pair<Mask, Mask>;
  struct Hash {
    std::size_t operator()(const Key& key) const { return key.first << max_small_game | key.second; }
  };

  // The sets that X has played in are the likeliest to hold it.
  bool has_reply(std::size_t move, Mask free, Mask open) {
    Mask near = 0;
    for (const std::size_t set : Members<>{open & through_.at(move)}) near |= sets_[set];
    for (const Mask replies : {free & near, free & ~near}) {
      for (const std::size_t reply : Members<>{replies}) {
        if (is_safe(free & ~bit(reply), open & ~through_.at(reply))) return true;
      }
    }
    return false;
  }

  std::span<const Mask> sets_;
  std::array<Mask, max_small_game> through_{};  // by cell: its sets
  std::unordered_map<Key, bool, Hash> safe_;
};

}  // namespace

bool o_wins_small_game(std::span<const Mask> sets) {
  ensure(sets.size() <= max_small_game, "a small game has few sets");
  return SmallGame(sets).is_safe(bit(max_small_game) - 1, bit(sets.size()) - 1);
}

}  // namespace pairproof::positional
