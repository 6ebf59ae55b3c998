// What statements about placement games are about, and the parts that read and check them.
#pragma once

#include <memory>

#include "checker/placement/rules.hpp"
#include "checker/statement.hpp"

namespace checker::placement {

struct Subject {
  Game game;
  Strategy strategy;
  std::vector<std::string> text;  // the lines of the statement so far
  std::string words;              // the same for a referee

  Line kept(Line line) {
    text.push_back(line.text);
    return line;
  }
};

void read_rules(Subject& subject, const Line& game_line, Reader& in);
Claim read_census(const std::shared_ptr<const Subject>& subject, const Line& line);

// A map of the cells and one of the kinds, which together keep the rules.
struct Symmetry {
  Permutation cells, kinds;
  std::vector<Move> moves;  // the image of each
};

inline constexpr std::size_t max_symmetries = 1024;

// `read_so_far` counts the identity, which needs no line.
Symmetry read_symmetry(const Game& game, const Line& line, std::size_t read_so_far);

// How the plays against a strategy end.
struct Tree {
  std::optional<Place> loss, draw;  // of a position from which the opponent can bring one about
  std::size_t latest_win = 0;
  std::uint64_t positions = 0;

  void require_no_loss() const;
  void require_no_draw() const;
};

Tree check_tree(const Game& game, const Strategy& strategy, Reader& in);

}  // namespace checker::placement
