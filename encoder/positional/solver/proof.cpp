#include "encoder/positional/solver/proof.hpp"

#include <algorithm>
#include <map>

#include "encoder/support/errors.hpp"

namespace pairproof::positional {
namespace {

class Writer {
 public:
  // Symmetries are listed first, and numbered as they are first used.
  Writer(const Game& game, const Proof& proof) : game_(game), proof_(proof) {
    for (std::size_t node = 0; node < proof.nodes.size(); ++node) note_links(proof.nodes[node].second, node);
    note_links(proof.start, proof.nodes.size());
  }

  void write(const Sink& sink) const {
    sink(proof_.blocks);
    for (const std::uint32_t symmetry : used_) {
      const Permutation& map = proof_.symmetries[symmetry];
      sink(fmt::format("symmetry {}\n", game_.board.list(Cells(map.begin(), map.end()))));
    }
    for (std::size_t node = 0; node < proof_.nodes.size(); ++node) {
      const auto& [position, reason] = proof_.nodes[node];
      std::string text = fmt::format("node {} {}\n", node + 1, position);
      if (reason.pairs) text += game_.pairs_line(*reason.pairs);
      if (reason.then) text += fmt::format("then {}\n", link_text(*reason.then));
      text += set_lines(game_.board, reason.sets);
      if (reason.potential) text += fmt::format("potential {}\n", *reason.potential);
      sink(text + moves_text(reason));
    }
    sink(proof_.start.then ? fmt::format("start {}\n", link_text(*proof_.start.then)) : "start\n");
    sink(moves_text(proof_.start));
  }

 private:
  void note_links(const Reason& reason, std::size_t earlier_nodes) {
    const auto note = [&](Link link) {
      ensure(link.node < earlier_nodes, "a node refers to earlier ones only");
      if (link.symmetry == 0 || numbers_.contains(link.symmetry)) return;
      used_.push_back(link.symmetry);
      numbers_[link.symmetry] = used_.size();
    };
    if (reason.then) note(*reason.then);
    for (const Answer& answer : reason.answers) note(answer.link);
  }

  [[nodiscard]] std::string link_text(Link link) const {
    if (link.symmetry == 0) return std::to_string(link.node + 1);
    return fmt::format("{} {}", link.node + 1, numbers_.at(link.symmetry));
  }

  [[nodiscard]] std::string moves_text(const Reason& reason) const {
    const auto move_line = [&](std::optional<Cell> cell) {
      return cell ? "move " + game_.board.names[*cell] + "\n" : "";
    };
    std::string text = move_line(reason.move);
    for (const Answer& answer : reason.answers) {
      text += fmt::format("answer {} to {}\n{}", link_text(answer.link), game_.board.list(answer.moves),
                          move_line(answer.reply));
    }
    return text;
  }

  const Game& game_;
  const Proof& proof_;
  std::map<std::uint32_t, std::size_t> numbers_;
  std::vector<std::uint32_t> used_;
};

}  // namespace

void Proof::write(const Game& game, const Sink& sink) const { Writer(game, *this).write(sink); }

Cell Proof::first_move() const {
  if (breaker_wins) return start.move.value();
  const Link link = start.then.value();
  return Cell(inverse(symmetries[link.symmetry])[nodes[link.node].second.move.value()]);
}

int Proof::format() const {
  return std::ranges::all_of(nodes, [](const auto& node) { return node.second.sets.empty(); }) ? 1 : 2;
}

std::size_t Proof::depth() const {
  std::vector<std::size_t> depths;
  const auto depth_of = [&](const Reason& reason) {
    std::size_t deepest = reason.then ? depths[reason.then->node] : 0;
    for (const Answer& answer : reason.answers)
      deepest = std::max(deepest, depths[answer.link.node] + (breaker_wins ? 1 : 0));
    return deepest + (!breaker_wins && reason.move ? 1 : 0);
  };
  for (const auto& [position, reason] : nodes) depths.push_back(depth_of(reason));
  return depth_of(start);
}

}  // namespace pairproof::positional
