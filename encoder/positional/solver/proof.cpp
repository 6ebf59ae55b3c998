#include "encoder/positional/solver/proof.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace pairproof::positional {
namespace {

class Writer {
 public:
  Writer(const Game& game, const Proof& proof) : game_(game), proof_(proof) {}

  std::string write() {
    std::string body;
    for (std::size_t node = 0; node < proof_.nodes.size(); ++node) {
      const auto& [position, reason] = proof_.nodes[node];
      body += fmt::format("node {} {}\n", node + 1, position);
      if (reason.pairs) body += game_.pairs_line(*reason.pairs);
      if (reason.then) body += fmt::format("then {}\n", link_text(*reason.then));
      if (reason.potential) body += fmt::format("potential {}\n", *reason.potential);
      body += moves_text(reason);
    }
    body += proof_.start.then ? fmt::format("start {}\n", link_text(*proof_.start.then)) : "start\n";
    body += moves_text(proof_.start);
    return symmetries_ + body;
  }

 private:
  // Symmetries are numbered as they are first used.
  std::string link_text(Link link) {
    if (link.symmetry == 0) return std::to_string(link.node + 1);
    const auto [entry, is_new] = numbers_.emplace(link.symmetry, numbers_.size() + 1);
    const Permutation& map = proof_.symmetries[link.symmetry];
    if (is_new) symmetries_ += fmt::format("symmetry {}\n", game_.board.list(Cells(map.begin(), map.end())));
    return fmt::format("{} {}", link.node + 1, entry->second);
  }

  std::string moves_text(const Reason& reason) {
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
  std::string symmetries_;
};

}  // namespace

std::string Proof::text(const Game& game) const { return Writer(game, *this).write(); }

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
