#include "encoder/positional/split/cover.hpp"

#include <map>

#include "encoder/positional/proof/proof_text.hpp"
#include "encoder/positional/proof/strategy_text.hpp"

namespace pairproof::positional {
namespace {

class CoverWriter {
 public:
  explicit CoverWriter(const Split& split) : split_(split), race_(split.race) {
    images_.insert(images_.begin(), identity(race_.board.size()));
    for (const Subgame& subgame : split.subgames)
      won_.emplace(position_after(race_, subgame.play), Way{node_count_++});
  }

  // A node has X to move. So X's last move is a part of it, and O's comes before it.
  void add_fork(Cells play) {
    const Game rest = rest_after(race_, play);
    Reason branch;
    for (const Cell move : legal_moves(rest)) branch.answers.push_back(answer_to(rest, move));
    if (play.empty()) {
      start_ = branch;
      return;
    }
    const Cell move = play.back();
    play.pop_back();
    const Game before = rest_after(race_, play);
    if (split_.winner == 'O') {
      const std::uint32_t node = add_node(rest, branch);
      won_.emplace(before.start, Way{node, move});
      if (play.empty()) start_ = {.then = Link{node}, .move = move};
      return;
    }
    branch.move = move;
    if (play.empty()) {
      start_ = branch;
    } else {
      won_.emplace(before.start, Way{add_node(before, branch)});
    }
  }

  [[nodiscard]] std::string text() const { return symmetries_ + nodes_ + start_lines(race_, start_); }

 private:
  // How the winner goes on from a position in which the winner is to move.
  struct Way {
    std::uint32_t node = 0;
    std::optional<Cell> move;  // O's, unless the node is a subgame
  };

  Answer answer_to(const Game& rest, Cell move) {
    const Position position = position_after(rest, {move});
    Position image = position;
    for (const Permutation& map : images_) {
      for (const Cell cell : race_.board.cells()) image[map[cell]] = position[cell];
      const auto found = won_.find(image);
      if (found == won_.end()) continue;
      const Way& way = found->second;
      Answer answer{{way.node, number_of(map)}, {move}};
      if (way.move) answer.reply = Cell(inverse(map)[*way.move]);
      return answer;
    }
    throw ToolError("nothing covers the move " + visible(race_.board.names[move]));
  }

  std::uint32_t number_of(const Permutation& map) {
    if (map == images_[0]) return 0;
    const auto [entry, is_new] = numbers_.try_emplace(map, numbers_.size() + 1);
    if (is_new) symmetries_ += race_.symmetry_line(map);
    return entry->second;
  }

  std::uint32_t add_node(const Game& rest, const Reason& reason) {
    nodes_ += node_lines(race_, node_count_, {rest.start, reason, rest.race.stones});
    return node_count_++;
  }

  const Split& split_;
  const Game& race_;
  std::vector<Permutation> images_ = split_.symmetries;  // after the identity
  std::map<Position, Way> won_;
  std::map<Permutation, std::uint32_t> numbers_;  // of the symmetries that are used
  std::string symmetries_, nodes_;
  Reason start_;
  std::uint32_t node_count_ = 0;
};

// The first nodes are the starts of the subgames, as in the cover. The nodes and the symmetries of each
// certificate are numbered on from those of the one before.
class JoinedStrategy : public Strategy {
 public:
  JoinedStrategy(const Split& split, const fs::path& folder) {
    const auto subgames = static_cast<std::uint32_t>(split.subgames.size());
    parts_.push_back({{split.race.board, folder / "cover.cert"}, subgames, 0});
    for (const Subgame& subgame : split.subgames) {
      const Part& last = parts_.back();
      parts_.push_back({{split.race.board, folder / (subgame.name + ".cert")},
                        last.first_node + last.text.nodes(),
                        last.symmetries_before + last.text.symmetries()});
      const Game rest = rest_after(split.race, subgame.play);
      starts_.push_back(renumbered({rest.start, parts_.back().text.start(), rest.race.stones}, parts_.back()));
    }
  }

  [[nodiscard]] Reason start() const override { return parts_[0].text.start(); }

  [[nodiscard]] Node node(std::uint32_t number) const override {
    if (number < starts_.size()) return starts_[number];
    const auto part = std::ranges::upper_bound(parts_, number, {}, &Part::first_node) - 1;
    const Node node = part->text.node(number - part->first_node);
    return part == parts_.begin() ? node : renumbered(node, *part);
  }

  [[nodiscard]] Permutation symmetry(std::uint32_t number) const override {
    const auto part = std::ranges::lower_bound(parts_, number, {}, &Part::symmetries_before) - 1;
    return part->text.symmetry(number - part->symmetries_before);
  }

  [[nodiscard]] std::vector<WonBlock> won_blocks() const override {
    std::vector<WonBlock> won;
    for (const Part& part : parts_) std::ranges::move(part.text.won_blocks(), std::back_inserter(won));
    return won;
  }

 private:
  struct Part {
    StrategyText text;
    std::uint32_t first_node, symmetries_before;
  };

  static Node renumbered(Node node, const Part& part) {
    node.reason.for_each_link([&](Link& link) {
      link.node += part.first_node;
      if (link.symmetry != 0) link.symmetry += part.symmetries_before;
    });
    return node;
  }

  std::vector<Part> parts_;  // the cover, and then the subgames
  std::vector<Node> starts_;
};

}  // namespace

std::string cover_text(const Split& split) {
  CoverWriter writer(split);
  for (const Cells& play : split.forks) writer.add_fork(play);
  return writer.text();
}

SharedStrategy read_whole_strategy(const Split& split, const fs::path& folder) {
  return std::make_shared<JoinedStrategy>(split, folder);
}

}  // namespace pairproof::positional
