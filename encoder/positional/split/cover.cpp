#include "encoder/positional/split/cover.hpp"

#include <map>

#include "encoder/core/plain_text.hpp"

namespace pairproof::positional {
namespace {

class CoverWriter {
 public:
  explicit CoverWriter(const Split& split) : split_(split), board_(split.race.board) {
    images_.insert(images_.begin(), identity(board_.size()));
    for (const Subgame& subgame : split.subgames)
      won_.emplace(position_after(split.race, subgame.play), Way{++node_count_});
  }

  // A node has X to move. So X's last move is a part of it, and O's comes before it.
  void add_fork(Cells play) {
    const Game rest = rest_after(split_.race, play);
    std::string answers;
    for (const Cell move : legal_moves(rest)) answers += answer_to(rest, move);
    if (play.empty()) {
      start_ = "start\n" + answers;
      return;
    }
    const Cell move = play.back();
    play.pop_back();
    const Game before = rest_after(split_.race, play);
    if (split_.winner == 'O') {
      add_node(rest, answers);
      won_.emplace(before.start, Way{node_count_, move});
      if (play.empty()) start_ = fmt::format("start {}\n{}", node_count_, move_line(move));
    } else if (play.empty()) {
      start_ = "start\n" + move_line(move) + answers;
    } else {
      add_node(before, move_line(move) + answers);
      won_.emplace(before.start, Way{node_count_});
    }
  }

  [[nodiscard]] std::string text() const { return symmetries_ + nodes_ + start_; }

 private:
  // How the winner goes on from a position in which the winner is to move.
  struct Way {
    std::size_t node = 0;
    std::optional<Cell> move;  // O's, unless the node is a subgame
  };

  std::string answer_to(const Game& rest, Cell move) {
    const Position position = position_after(rest, {move});
    Position image = position;
    for (const Permutation& map : images_) {
      for (const Cell cell : board_.cells()) image[map[cell]] = position[cell];
      const auto found = won_.find(image);
      if (found == won_.end()) continue;
      const Way& way = found->second;
      return fmt::format("answer {}{} to {}\n{}", way.node, symmetry_word(map), board_.names[move],
                         way.move ? move_line(Cell(inverse(map)[*way.move])) : "");
    }
    throw ToolError("nothing covers the move " + visible(board_.names[move]));
  }

  std::string symmetry_word(const Permutation& map) {
    if (map == images_[0]) return "";
    const auto [entry, is_new] = numbers_.try_emplace(map, numbers_.size() + 1);
    if (is_new) symmetries_ += plain_line("symmetry", board_.list(Cells(map.begin(), map.end())));
    return fmt::format(" {}", entry->second);
  }

  void add_node(const Game& rest, const std::string& reason) {
    nodes_ += fmt::format("node {} {}{}\n{}", ++node_count_, rest.start,
                          rest.race.stones ? fmt::format(" {}", *rest.race.stones) : "", reason);
  }

  [[nodiscard]] std::string move_line(Cell move) const { return plain_line("move", board_.names[move]); }

  const Split& split_;
  const Board& board_;
  std::vector<Permutation> images_ = split_.symmetries;  // after the identity
  std::map<Position, Way> won_;
  std::map<Permutation, std::size_t> numbers_;  // of the symmetries that are used
  std::string symmetries_, nodes_, start_;
  std::size_t node_count_ = 0;
};

}  // namespace

std::string cover_text(const Split& split) {
  CoverWriter writer(split);
  for (const Cells& play : split.forks) writer.add_fork(play);
  return writer.text();
}

}  // namespace pairproof::positional
