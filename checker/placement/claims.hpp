// What statements about placement games are about, and the parts that read and check them.
#pragma once

#include <memory>

#include "checker/book.hpp"
#include "checker/placement/game.hpp"
#include "checker/replay.hpp"

namespace checker::placement {

struct Subject {
  Rules rules;
  std::optional<Game> small;  // if the board allows trees and books
  Strategy strategy;
  std::vector<std::string> text;  // the lines of the statement so far
  std::string words;              // the same for a referee

  [[nodiscard]] const Game& game(const Place& where) const {
    require<Exit::limit>(small.has_value(), where, "a tree or a book has a limit of ", max_board, " cells and ",
                         max_spots, " spots");
    return small.value();
  }
  Line kept(Line line) {
    text.push_back(line.text);
    return line;
  }
};

void read_rules(Subject& subject, const Line& game_line, Reader& in);
Claim read_winner(const Line& line, const std::shared_ptr<const Subject>& subject);
// Requires that the strategy can answer every move. Returns the fate with which every play then ends, and a
// bound on its length.
Ending test_mirror(const Rules& rules, const Strategy& strategy, const Place& where);
Claim read_census(const std::shared_ptr<const Subject>& subject, const Line& line);

// A map of the cells and one of the kinds, which together keep the rules.
struct GameSymmetry : Symmetry {
  std::vector<Move> moves;  // the image of each
};

// `read_so_far` counts the identity, which needs no line.
GameSymmetry read_symmetry(const Game& game, const Line& line, std::size_t read_so_far);

// Returns the number of its positions.
std::size_t check_tree(const Game& game, const Strategy& strategy, Reader& in, const Observer& observer);

}  // namespace checker::placement
