#include "encoder/quarto/search/win_rate.hpp"

#include <atomic>
#include <mutex>

#include "encoder/support/parallel.hpp"
#include "encoder/support/position_table.hpp"

namespace pairproof::quarto {
namespace {

// The positions with one set of filled pairs, and how many sequences of moves reach each. A key has four
// bits for each pair: the piece on its first cell. One such table is small enough to stay in the cache.
struct Shelf {
  PositionTable<std::uint64_t> ways;
  std::mutex mutex;
};

class Counter {
 public:
  Counter(const Game& game, const Strategy& strategy)
      : game_(game),
        strategy_(strategy),
        first_cells_(strategy.first_cells()),
        shelves_(bit(first_cells_.size())) {
    shelves_[0].ways[0] = 1;
  }

  Fraction run(std::size_t jobs, const Deadline& deadline) {
    for (std::size_t layer = 0; layer < first_cells_.size(); ++layer) {
      run_in_parallel(shelves_.size(), jobs, [&](Mask pairs) {
        deadline.check();
        if (count(pairs) == layer) clear_shelf(pairs);
      });
    }
    return Fraction{wins_, ways_to_fill(game_.size())}.reduced();
  }

 private:
  [[nodiscard]] Position position_of(Mask pairs, std::uint64_t key) const {
    Position position;
    for (const std::size_t pair : Members<>{pairs}) {
      const Move move{first_cells_[pair], Piece(key >> 4 * pair & 15U)};
      position.put(move);
      position.put(strategy_.reply(move));
    }
    return position;
  }

  void clear_shelf(Mask pairs) {
    const Mask open = (shelves_.size() - 1) & ~pairs;
    std::vector<std::vector<std::pair<std::uint64_t, std::uint64_t>>> successors(first_cells_.size());
    std::uint64_t wins = 0;
    shelves_[pairs].ways.for_each([&](std::uint64_t key, std::uint64_t ways) {
      const Position position = position_of(pairs, key);
      const Moves moves(game_, position);
      for (const std::size_t pair : Members<>{open}) {
        const Cell cell = first_cells_[pair];
        for (const Cell either : {cell, strategy_.partner(cell)}) {
          wins += ways * count(game_.all() & ~position.used & ~moves.winning[either] & ~moves.quiet[either]);
        }
        const Mask here = moves.quiet[cell];
        const Mask there = image(strategy_.theta, moves.quiet[strategy_.partner(cell)]);
        for (const Piece piece : Members<Piece>{at_most_one(open) ? 0 : here | there}) {
          successors[pair].emplace_back(key | piece << 4 * pair,
                                        contains(here & there, piece) ? 2 * ways : ways);
        }
      }
    });
    wins_ += wins * ways_to_fill(2 * count(open) - 2);
    shelves_[pairs].ways = {};
    for (const std::size_t pair : Members<>{open}) {
      Shelf& next = shelves_[pairs | bit(pair)];
      const std::lock_guard lock(next.mutex);
      for (const auto& [key, ways] : successors[pair]) next.ways[key] += ways;
    }
  }

  const Game& game_;
  const Strategy& strategy_;
  Cells first_cells_;
  std::vector<Shelf> shelves_;
  std::atomic<std::uint64_t> wins_ = 0;
};

}  // namespace

Fraction win_rate(const Game& game, const Strategy& strategy, std::size_t jobs, const Deadline& deadline) {
  return Counter(game, strategy).run(jobs, deadline);
}

}  // namespace pairproof::quarto
