// One figure of a proof: a position of the strategy, the threats that follow from it, and how they end.
//
// A node serves for positions other than its own. So a figure shows the node's position, which is the worst for
// the winner that it serves. Of the loser's stones there, those that were not played on the way are shaded.
#pragma once

#include "encoder/core/picture.hpp"
#include "encoder/positional/proof/strategy.hpp"

namespace pairproof::positional {

// A race, and how its players are shown.
struct Sides {
  const Game& race;
  char winner = 'O';
  bool is_swapped = false;  // its X is shown as O

  [[nodiscard]] char loser() const { return winner == 'X' ? 'O' : 'X'; }
  [[nodiscard]] char letter(char player) const { return (player == 'X') != is_swapped ? 'X' : 'O'; }
  [[nodiscard]] std::string called(char player) const { return race.called(letter(player)); }
};

// Where a reader is in a strategy. Both positions are as they are drawn.
struct Viewpoint {
  Position position;                  // that of the strategy
  Position played;                    // the stones that led here
  std::optional<std::size_t> stones;  // that X has left
  Permutation drawn;                  // the cell on which each cell of the node is drawn
  std::size_t moves = 0;              // of both players
  bool has_pairs = false;             // whether O has taken any up on the way

  void turn(const Permutation& symmetry);  // by that of a link
  [[nodiscard]] Position as_drawn(const Position& of_node) const;
  [[nodiscard]] Cells as_drawn(Cells of_node) const;
};

// All its cells are as they are drawn.
struct Sketch {
  struct Stone {
    Cell cell;
    char player;
    std::size_t number;  // of its move
  };

  // Starts at the root, or else at the link of an answer to `moves`, the first of which is drawn.
  Sketch(const Sides& sides, const Strategy& strategy);
  Sketch(const Sides& sides, const Strategy& strategy, Viewpoint before, const Cells& moves,
         std::optional<Cell> reply, Link link);

  [[nodiscard]] bool is_shaded(Cell cell) const;
  // The stones that the figure has although they were not played, or lacks although they were.
  [[nodiscard]] Cells needless_differences() const;
  [[nodiscard]] Picture picture() const;  // without labels

  Sides sides;
  Viewpoint view;             // at the end
  Position base;              // with the stones of `entry`
  std::vector<Stone> entry;   // the moves that lead here
  std::vector<Stone> run;     // those that follow, as long as the loser's are forced
  std::string key;            // the same for two sketches that start with the same node; empty for a leaf
  Permutation drawn_at_base;  // of that node
  Pairs pairs;
  Rule rule = Rule::branch;  // of the end
  Sets sets;
  Sets counted_lines;           // of a potential: the free cells of X's live lines
  std::vector<Answer> answers;  // with the cells of the last node
  Cells other_moves;            // of those that it was made for, the ones that need a figure of their own

 private:
  void follow(const Strategy& strategy, const Node& first, std::uint32_t symmetry);
  // Returns where the figure goes on, if it does.
  std::optional<Link> step(const Strategy& strategy, const Node& node, std::uint32_t symmetry);
  void enter(const Node& node);
  void put(Cell cell, char player, bool is_chosen = false);
  void take_up_pairs(const Pairs& of_node);
  [[nodiscard]] std::vector<bool> cells_that_matter() const;
  [[nodiscard]] bool is_out_of_moves() const;
  [[nodiscard]] std::optional<Cell> forced_move(const Answer& answer) const;
};

}  // namespace pairproof::positional
