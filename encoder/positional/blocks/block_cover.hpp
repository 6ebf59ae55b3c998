// Covers the open lines of a position with disjoint blocks and pairs, by a local search.
//
// A step takes a few blocks out, and puts in those that lower the shortage of the pairs most. It takes some
// tens of microseconds. Each search starts from the blocks of the last one, since a solver asks about similar
// positions. The blocks are grids, until those have failed for a while; then denser ones are discovered.
#pragma once

#include <array>
#include <random>
#include <utility>

#include "encoder/board/permutation.hpp"
#include "encoder/positional/blocks/block_catalogue.hpp"
#include "encoder/positional/pairings/line_matching.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

class BlockCover {
 public:
  // `group` keeps the lines of the board. All three must outlive this.
  BlockCover(const Board& board, const Group& group, const Deadline& deadline);

  // Whether so many free cells could be enough. Denser blocks exist, but have not been seen to fill a board.
  static bool has_room(std::size_t lines, std::size_t cells) { return 3 * lines <= 2 * cells; }

  // Sets, one in each line without an O, whose blocks O wins. Nothing does not mean that there are none.
  // Denser blocks are discovered only if it `may_grow`: on a board with little symmetry that takes seconds.
  std::optional<Sets> find(const Position& position, bool may_grow);

  std::size_t take_steps() { return std::exchange(steps_, 0); }  // since this was last asked

 private:
  static constexpr std::size_t degrees_of_crowding = 24;

  struct Attempt {
    LineMatching matching;
    std::vector<std::uint32_t> blocks;  // in the catalogue
  };

  std::optional<Attempt> try_cover(const Position& position);
  std::size_t& credit_for(const Position& position);
  BlockCatalogue& catalogue() { return catalogue_.value(); }
  void grow_catalogue();
  Attempt resume(const Position& position);
  bool search(Attempt& attempt, std::size_t patience);
  void drop_block(Attempt& attempt, std::size_t place);
  void refill(Attempt& attempt);
  bool add_best_block(Attempt& attempt);
  std::size_t below(std::size_t bound) { return random_() % bound; }  // alike in every library

  const Board& board_;
  const Group& group_;
  const Deadline& deadline_;
  std::optional<BlockCatalogue> catalogue_;  // made when it is first needed
  bool is_grown_ = false;
  std::vector<std::uint32_t> last_blocks_;
  std::array<std::size_t, degrees_of_crowding> credits_{};
  std::size_t steps_ = 0, wasted_steps_ = 0;
  std::mt19937 random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): a search must repeat

  // For the position at hand:
  BlockCatalogue::Subset unusable_, ruled_out_;  // by stones, and by the attempt's blocks too
  std::vector<std::uint32_t> candidates_;
  std::vector<std::pair<std::size_t, std::uint32_t>> ranking_;  // the merits of candidates
};

}  // namespace pairproof::positional
