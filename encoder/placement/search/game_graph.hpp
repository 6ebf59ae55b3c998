// A placement game for the solver of encoder/game_graph/.
#pragma once

#include <algorithm>

#include "encoder/core/input/rows.hpp"
#include "encoder/placement/search/keys.hpp"
#include "encoder/placement/search/room.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::placement {

class GameGraph {
 public:
  using Position = SmallPosition;
  using Move = placement::Move;

  explicit GameGraph(const SmallGame& game);  // which must outlive it

  static Position start() { return {}; }
  static std::size_t mover(const Position& position) { return position.mover; }
  [[nodiscard]] Position after(const Position& position, Move move) const {
    return game_.after(position, move);
  }
  [[nodiscard]] Fate fate(const Position& position, std::size_t player) const {
    return game_.fate(position, player);
  }
  [[nodiscard]] bool can_draw() const { return game_.stuck == Outcome::draws; }

  template <class Visit>
  bool any_move(const Position& position, Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    const Moves& moves = game_.moves_of(position.mover);
    for (std::size_t from = 0; from < moves.size() && !position.is_completed; from += 64) {
      Mask free = 0;  // found without a branch, since none could be foreseen
      for (std::size_t i = from; i < std::min(from + 64, moves.size()); ++i)
        free |= static_cast<Mask>((game_.cells(moves[i]) & position.filled) == 0) << (i - from);
      for (const std::size_t i : Members<>{free}) {
        const Move move = moves[from + i];
        if (game_.allows(position, move) && visit(move, game_.after(position, move))) return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::size_t count_moves(const Position& position) const;
  static bool is_worth_ordering(const Position& /*position*/) { return true; }
  [[nodiscard]] std::size_t search_limit() const {
    return 100'000'000 / std::max<std::size_t>(game_.moves().count, 1);
  }

  [[nodiscard]] std::uint64_t key(const Position& position) const;
  [[nodiscard]] std::uint64_t hash(const Position& position) const {
    return sees_only_room_ ? hash_of_room(position) : key(position);
  }
  [[nodiscard]] auto hashes_after(const Position& position) const {
    return [this, sums = sees_only_room_ ? Keys::Sums() : sums_of(position), player = position.mover](
               Move move, const Position& next) {
      return sees_only_room_ ? hash_of_room(next) : finished_key(keys_[player].after(sums, move), next);
    };
  }
  [[nodiscard]] std::size_t rank(const Position& position, Move move, const Position& next) const;
  static bool is_opening(const Position& /*position*/) { return false; }
  static bool is_endgame(const Position& /*position*/) { return false; }
  static std::size_t easy_positions() { return 200; }  // with more, a book is shorter and its check longer

  [[nodiscard]] std::string word(Move move) const { return words_[move]; }
  [[nodiscard]] Move move_of(const Word& word) const;
  [[nodiscard]] std::string symmetry_lines() const;

 private:
  [[nodiscard]] std::uint64_t hash_of_room(const Position& position) const;
  [[nodiscard]] Keys::Sums sums_of(const Position& position) const;
  static std::uint64_t finished_key(std::uint64_t least_sum, const Position& position);
  [[nodiscard]] long promise_of_lines(const Position& position, Move move) const;

  const SmallGame& game_;
  Symmetries symmetries_;
  std::array<Keys, 2> keys_;  // for the moves of each player
  std::vector<std::string> words_;
  Room room_;
  bool needs_only_room_, sees_only_room_;  // to tell the legal moves, and the winner
};

}  // namespace pairproof::placement
