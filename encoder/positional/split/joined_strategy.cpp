#include "encoder/positional/split/joined_strategy.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include "encoder/positional/play/kept_strategies.hpp"
#include "encoder/positional/split/notation.hpp"

namespace pairproof::positional {
namespace {

// The nodes of each subgame are copied with new numbers, and each fork becomes a node that answers every move.
class StrategyJoiner {
 public:
  explicit StrategyJoiner(const Split& split) : split_(split), board_(split.race.board) {
    images_.insert(images_.begin(), identity(board_.size()));
  }

  void add_subgame(const Subgame& subgame, const fs::path& certificate) {
    Source body = body_of(certificate);
    copy_nodes(body.text);
    const StrategyText text(board_, std::move(body), false);
    const ListedNode start = text.start();
    const ListedLink link = start.link.value();
    won_[position_after(split_.race, subgame.play)] = {
        link.node + nodes_before_, link.symmetry ? text.symmetry(*link.symmetry) : images_[0], start.move};
  }

  void add_fork(Cells play) {
    const Game rest = rest_after(split_.race, play);
    std::string answers;
    for (const Cell move : legal_moves(rest)) {
      const Way way = way_from(position_after(rest, {move}));
      answers += fmt::format("answer {} to {}\n{}", link_to(way), board_.names[move], move_line(way.move));
    }
    if (play.empty()) {
      start_ = "start\n" + answers;
      return;
    }
    // A node has X to move. So X's move is a part of it, and O's comes before it.
    const Cell move = play.back();
    play.pop_back();
    const Game before = rest_after(split_.race, play);
    const bool for_o = split_.winner == 'O';
    const Game& node = for_o ? rest : before;
    nodes_ += fmt::format("node {} {}{}\n{}{}", ++node_count_, node.start,
                          node.race.stones ? fmt::format(" {}", *node.race.stones) : "",
                          for_o ? "" : move_line(move), answers);
    const Way way{node_count_, images_[0], for_o ? std::optional(move) : std::nullopt};
    won_.emplace(before.start, way);
    if (play.empty()) start_ = fmt::format("start {}\n{}", link_to(way), move_line(way.move));
  }

  // The symmetries follow the nodes, since to move those would take twice the memory.
  std::string text() && { return std::move(nodes_.append(symmetries_).append(start_).append("end\n")); }

 private:
  // How the winner goes on from a position in which the winner is to move.
  struct Way {
    std::size_t node = 0;
    Permutation to_node;
    std::optional<Cell> move;  // O's
  };

  [[nodiscard]] Way way_from(const Position& position) const {
    Position image = position;
    for (const Permutation& map : images_) {
      for (const Cell cell : board_.cells()) image[map[cell]] = position[cell];
      const auto found = won_.find(image);
      if (found == won_.end()) continue;
      const Way& way = found->second;
      return {way.node, compose(way.to_node, map),
              way.move ? std::optional(Cell(inverse(map)[*way.move])) : std::nullopt};
    }
    throw ToolError("this is not the cover that was checked; has the file changed?");
  }

  std::string link_to(const Way& way) {
    if (way.to_node == images_[0]) return std::to_string(way.node);
    const auto [entry, is_new] = numbers_.try_emplace(way.to_node, symmetry_count_ + 1);
    if (is_new) {
      ++symmetry_count_;
      symmetries_ += plain_line("symmetry", board_.list(Cells(way.to_node.begin(), way.to_node.end())));
    }
    return fmt::format("{} {}", way.node, entry->second);
  }

  [[nodiscard]] std::string move_line(std::optional<Cell> move) const {
    return move ? plain_line("move", board_.names[*move]) : "";
  }

  // The lines after the last block, and before the start.
  void copy_nodes(std::string_view body) {
    body = body.substr(0, body.rfind("\nstart") + 1);
    if (const std::size_t last_block = body.rfind("\nstart"); last_block != std::string_view::npos)
      body.remove_prefix(std::min(body.find("\nsymmetry ", last_block), body.find("\nnode ", last_block)) + 1);
    nodes_before_ = node_count_;
    const std::size_t symmetries_before = symmetry_count_;
    while (!body.empty()) {
      std::string_view line = body.substr(0, body.find('\n') + 1);
      body.remove_prefix(line.size());
      if (line.starts_with("symmetry ")) {
        ++symmetry_count_;
        symmetries_ += line;
        continue;
      }
      const bool is_node = line.starts_with("node ");
      const bool is_link = line.starts_with("answer ") || line.starts_with("then ");
      node_count_ += is_node ? 1 : 0;
      if (is_node || is_link) {
        nodes_ += line.substr(0, line.find(' '));
        line.remove_prefix(line.find(' '));
        copy_number(line, nodes_before_);
      }
      if (is_link) copy_number(line, symmetries_before);
      nodes_ += line;
    }
  }

  // If the rest of the line starts with a space and a number, takes them, and writes a number that is greater.
  void copy_number(std::string_view& rest, std::size_t increase) {
    const std::size_t end = rest.find_first_not_of("0123456789", 1);
    if (!rest.starts_with(' ') || end == 1) return;
    nodes_ += ' ' + std::to_string(to_number(rest.substr(1, end - 1)).value() + increase);
    rest.remove_prefix(end);
  }

  const Split& split_;
  const Board& board_;
  std::vector<Permutation> images_ = split_.symmetries;  // after the identity
  std::map<Position, Way> won_;
  std::map<Permutation, std::size_t> numbers_;  // of the symmetries that the forks use
  std::string symmetries_, nodes_, start_;
  std::size_t symmetry_count_ = 0, node_count_ = 0, nodes_before_ = 0;
};

}  // namespace

Source joined_strategy(Split split, const fs::path& folder) {
  const Source cover = body_of(folder / "cover.cert");
  std::istringstream lines(cover.text);
  PlainReader in(lines, cover.origin.name);
  take_cover(split, in);
  StrategyJoiner joiner(split);
  for (const Subgame& subgame : split.subgames) joiner.add_subgame(subgame, folder / (subgame.name + ".cert"));
  for (const Cells& play : split.forks) joiner.add_fork(play);
  return {std::move(joiner).text(), {folder.string()}};
}

}  // namespace pairproof::positional
