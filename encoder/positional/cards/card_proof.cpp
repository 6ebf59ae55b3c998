#include "encoder/positional/cards/card_proof.hpp"

#include <map>

namespace pairproof::positional {
namespace {

// The window has the symmetries of the plane, so a node is a card that is shifted, and its links turn
// and reflect it.
class CardWriter {
 public:
  CardWriter(const CardLibrary& library, long side, const Deadline& deadline)
      : library_(library), window_{{-side / 2, -side / 2}, side, side}, deadline_(deadline) {}

  Link link_to(PlacedCard placed) {
    const PlacedCard upright{placed.card, 0,
                             image_of(library_.isometries()[placed.isometry].inverse(), placed.shift)};
    const std::pair key(upright.card, std::size_t{upright.shift});
    if (!nodes_.contains(key)) {
      const Node node = node_of(upright);
      nodes_[key] = log.add(node).node;
    }
    return {nodes_.at(key), placed.isometry};
  }

  [[nodiscard]] std::vector<Permutation> symmetries() const {
    std::vector<Permutation> all;
    for (const Isometry& isometry : library_.isometries()) {
      Permutation& map = all.emplace_back();
      for (const Point point : window_.points()) map.push_back(window_.index(isometry.inverse()(point)));
    }
    return all;
  }

  NodeLog log;

 private:
  [[nodiscard]] Cell cell_of(RegionCell cell) const { return Cell(window_.index(point_at(cell))); }

  Node node_of(PlacedCard placed) {
    deadline_.check();
    const Card::Pattern pattern = library_.pattern_of(placed);
    const Derivation& derivation = library_[placed.card].derivation;
    const RegionCell move = plus(derivation.move, placed.shift);
    Node node{Position(window_.size(), 'O'), {.move = cell_of(move)}};
    for (const RegionCell cell : pattern.zone)
      node.position[cell_of(cell)] = pattern.stones.has(cell) ? 'X' : '.';
    RegionSet replies = pattern.zone - pattern.stones - RegionSet(move);
    for (PlacedCard threat : derivation.threats) {
      threat.shift = plus(threat.shift, placed.shift);
      const RegionSet answered = replies - library_.zone_of(threat);
      if (answered.empty()) continue;
      Answer answer{link_to(threat)};
      for (const RegionCell cell : answered) answer.moves.push_back(cell_of(cell));
      std::sort(answer.moves.begin(), answer.moves.end());
      node.reason.answers.push_back(std::move(answer));
      replies = replies - answered;
    }
    return node;
  }

  const CardLibrary& library_;
  Box window_;
  const Deadline& deadline_;
  std::map<std::pair<std::uint32_t, std::size_t>, std::uint32_t> nodes_;  // by card and shift
};

}  // namespace

long window_side(const Card& card) {
  long radius = 0;
  for (const RegionCell cell : card.patterns[0].zone) radius = std::max(radius, radius_of(cell));
  return 2 * radius + 1;
}

Proof proof_by_card(const CardLibrary& library, std::uint32_t card, const Deadline& deadline) {
  CardWriter writer(library, window_side(library[card]), deadline);
  const Link start = writer.link_to({card});
  return {false, writer.log, writer.symmetries(), {.then = start}};
}

}  // namespace pairproof::positional
