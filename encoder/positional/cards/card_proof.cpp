#include "encoder/positional/cards/card_proof.hpp"

#include <map>

namespace pairproof::positional {
namespace {

// The window has the symmetries of the plane, so a node is a card that is shifted, and its links do the
// twisting.
class CardWriter {
 public:
  CardWriter(const Deck& deck, long side, const Deadline& deadline)
      : deck_(deck), window_{{-side / 2, -side / 2}, side, side}, deadline_(deadline) {}

  Link link_to(Laid laid) {
    const Laid untwisted{laid.card, 0, deck_.twists()[laid.twist].undone().of(laid.shift)};
    const std::pair key(untwisted.card, std::size_t{untwisted.shift});
    if (!nodes_.contains(key)) {
      const Node node = node_of(untwisted);
      nodes_[key] = log.add(node).node;
    }
    return {nodes_.at(key), laid.twist};
  }

  [[nodiscard]] std::vector<Permutation> symmetries() const {
    std::vector<Permutation> all;
    for (const Twist& twist : deck_.twists()) {
      Permutation& map = all.emplace_back();
      for (const Point point : window_.points()) map.push_back(window_.index(twist.undone().of(point)));
    }
    return all;
  }

  NodeLog log;

 private:
  [[nodiscard]] Cell cell_of(Spot spot) const { return Cell(window_.index(point_at(spot))); }

  Node node_of(Laid laid) {
    deadline_.check();
    const Card::Face face = deck_.face_of(laid);
    const Gambit& gambit = deck_[laid.card].gambit;
    const Spot move = plus(gambit.move, laid.shift);
    Node node{Position(window_.size(), 'O'), {.move = cell_of(move)}};
    for (const Spot spot : face.zone) node.position[cell_of(spot)] = face.stones.has(spot) ? 'X' : '.';
    Spots replies = face.zone - face.stones - Spots(move);
    for (Laid threat : gambit.threats) {
      threat.shift = plus(threat.shift, laid.shift);
      const Spots answered = replies - deck_.zone_of(threat);
      if (answered.empty()) continue;
      Answer answer{link_to(threat)};
      for (const Spot spot : answered) answer.moves.push_back(cell_of(spot));
      std::sort(answer.moves.begin(), answer.moves.end());
      node.reason.answers.push_back(std::move(answer));
      replies = replies - answered;
    }
    return node;
  }

  const Deck& deck_;
  Box window_;
  const Deadline& deadline_;
  std::map<std::pair<std::uint32_t, std::size_t>, std::uint32_t> nodes_;  // by card and shift
};

}  // namespace

long window_side(const Card& card) {
  long radius = 0;
  for (const Spot spot : card.faces[0].zone) radius = std::max(radius, radius_of(spot));
  return 2 * radius + 1;
}

Proof proof_by_card(const Deck& deck, std::uint32_t card, const Deadline& deadline) {
  CardWriter writer(deck, window_side(deck[card]), deadline);
  const Link start = writer.link_to({card});
  return {false, writer.log, writer.symmetries(), {.then = start}};
}

}  // namespace pairproof::positional
