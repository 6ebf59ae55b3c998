// A race on at most 64 cells, without a limit or openings, as its winner sees it.
#pragma once

#include "encoder/positional/rules/game.hpp"
#include "encoder/support/hashing.hpp"

namespace pairproof::positional {

struct MaskPosition {
  Mask own = 0;    // the winner's
  Mask given = 0;  // the loser's

  bool operator==(const MaskPosition&) const = default;
  [[nodiscard]] MaskPosition with_own(Cell cell) const { return {own | bit(cell), given}; }
  [[nodiscard]] MaskPosition with_given(Mask cells) const { return {own, given | cells}; }

  struct Hash {
    std::size_t operator()(const MaskPosition& stones) const {
      return scrambled(scrambled(stones.own) ^ stones.given);
    }
  };
};

class MaskRace {
 public:
  static constexpr std::size_t max_board = 64;  // cells

  static bool suits(const Game& race);
  MaskRace(const Game& whole, char who_wins);

  [[nodiscard]] MaskPosition start() const;
  [[nodiscard]] Position position(MaskPosition stones) const;
  [[nodiscard]] Mask free(MaskPosition stones) const { return all_ & ~stones.own & ~stones.given; }
  [[nodiscard]] MaskPosition image_of(MaskPosition stones, std::size_t symmetry) const;

  [[nodiscard]] bool winner_owns_line(MaskPosition stones) const;
  [[nodiscard]] bool loser_owns_line(MaskPosition stones) const;
  // The cells with which a player completes a line.
  [[nodiscard]] Mask threats_of_winner(MaskPosition stones) const;
  [[nodiscard]] Mask threats_of_loser(MaskPosition stones) const;
  // Those with which the winner makes a threat.
  [[nodiscard]] Mask threatening_moves(MaskPosition stones) const;
  // The free cells of each of the loser's live lines.
  [[nodiscard]] std::vector<Mask> lines_left(MaskPosition stones) const;

  // The loser's moves that a Branch must answer. Nothing if no Branch can win.
  [[nodiscard]] std::optional<Mask> moves_to_answer(MaskPosition stones) const;
  // The winner's moves that are worth a try, the most promising first.
  [[nodiscard]] Cells likely_replies(MaskPosition stones, std::size_t most) const;

  const Game& race;
  char winner;
  // Rotations and reflections come before other symmetries, and the identity is first.
  std::vector<Permutation> symmetries;
  std::vector<Permutation> inverses;

 private:
  Mask all_;
  std::vector<Mask> winner_lines_, loser_lines_;
};

}  // namespace pairproof::positional
