#include "encoder/positional/cards/deck.hpp"

#include <algorithm>

#include "encoder/board/permutation.hpp"

namespace pairproof::positional {

bool Deck::suits(const std::vector<Shape>& lines) {
  constexpr std::size_t longest_line = 16;  // so that the weights of lines fit an int
  return std::ranges::all_of(lines, [](const Shape& line) {
    const Box box = box_around(line);
    return line.size() <= longest_line && std::max(box.rows, box.columns) <= border_width;
  });
}

Deck::Deck(const std::vector<Shape>& lines) : twists_(Twist::all_keeping(lines)) {
  Permutation spots = identity(field_spots);
  std::ranges::stable_sort(spots, {}, [](std::size_t spot) {
    const Point point = point_at(Spot(spot));
    return point.row * point.row + point.column * point.column;
  });
  for (std::size_t rank = 0; rank < field_spots; ++rank) {
    const Spot spot(spots[rank]);
    ranks_[spot] = rank;
    if (rank >= 1 && rank <= 64) near_bits_[spot] = bit(rank - 1);
    if (radius_of(spot) > field_radius) border_ |= Spots(spot);
  }
  for (const Shape& line : lines) {
    Spots cells;
    for (const Point point : line) cells |= Spots(spot_at(point));
    add({}, {cells, cells});
  }
}

Spots Deck::zone_of(Laid laid) const { return cards_[laid.card].faces[laid.twist].zone.rotated(laid.shift); }

Card::Face Deck::face_of(Laid laid) const {
  return {cards_[laid.card].faces[laid.twist].stones.rotated(laid.shift), zone_of(laid)};
}

Card::Face Deck::combine(const Gambit& gambit) const {
  Card::Face all = face_of(gambit.threats.front());
  Spots common = all.zone;
  for (const Laid threat : gambit.threats) {
    const Card::Face face = face_of(threat);
    all = {all.stones | face.stones, all.zone | face.zone};
    common &= face.zone;
  }
  return {(all.stones | common) - Spots(gambit.move), all.zone};
}

bool Deck::is_sound(const Gambit& gambit) const {
  const auto fits = [&](Laid threat) {
    return threat.card < size() && threat.twist < twists_.size() && threat.shift < field_spots &&
           face_of(threat).stones.has(gambit.move) && (zone_of(threat) & border_).empty();
  };
  return gambit.move < field_spots && !gambit.threats.empty() && std::ranges::all_of(gambit.threats, fits);
}

Laid Deck::add(Gambit gambit) {
  const Card::Face face = combine(gambit);
  return add(std::move(gambit), face);
}

Laid Deck::add(Gambit gambit, const Card::Face& face) {
  const auto number = static_cast<std::uint32_t>(size());
  Card& card = cards_.emplace_back(Card{std::move(gambit), {}, face.zone.size()});
  for (const Twist& twist : twists_) card.faces.push_back({twist.of(face.stones), twist.of(face.zone)});
  bytes_ += card.faces.size() * sizeof(Card::Face) + card.gambit.threats.size() * sizeof(Laid);
  for (std::uint32_t twist = 0; twist < twists_.size(); ++twist) {
    for (const Spot stone : card.faces[twist].stones) index({number, twist, minus(Spot(), stone)});
  }
  return {number};
}

void Deck::index(Laid laid) {
  const Card::Face face = face_of(laid);
  Mask near = 0;
  for (const Spot spot : face.zone) near |= near_bits_[spot];
  Cells steps;
  for (const Spot stone : Spots(face.stones - Spots(Spot()))) steps.push_back(stone);
  std::ranges::sort(steps, {}, [&](Spot step) { return ranks_[step]; });

  std::uint32_t fork = 0;
  for (const Spot step : steps) {
    std::vector<Branch>& branches = forks_[fork].branches;
    auto branch = std::ranges::find(branches, step, &Branch::step);
    if (branch == branches.end())
      branch = branches.insert(branch, {.step = step, .fork = static_cast<std::uint32_t>(forks_.size())});
    branch->near &= near;
    fork = branch->fork;
    if (fork < forks_.size()) continue;
    forks_.emplace_back();
    bytes_ += sizeof(Fork) + sizeof(Branch);
  }
  // A card with the same stones and a larger zone has no more use.
  std::erase_if(forks_[fork].leaves, [&](const Leaf& leaf) {
    return (near & ~leaf.near) == 0 && zone_of(leaf.laid).includes(face.zone);
  });
  forks_[fork].leaves.push_back({near, laid});
  bytes_ += sizeof(Leaf);
}

struct Deck::Query {
  const Stones& stones;
  Spot stone;
  Spots x;  // as they are seen from that stone
  std::vector<Laid>& found;
  Mask near_o = 0;
  Spots common;
};

Spots Deck::find(const Stones& stones, Spot stone, std::vector<Laid>& found) const {
  found.clear();
  Query query{stones, stone, stones.x.rotated(minus(Spot(), stone)), found};
  for (const Spot spot : stones.o) query.near_o |= near_bits_[minus(spot, stone)];
  collect(forks_[0], query);
  return query.common;
}

void Deck::collect(const Fork& fork, Query& query) const {
  for (const Leaf& leaf : fork.leaves) {
    if ((leaf.near & query.near_o) != 0) continue;
    const Laid laid{leaf.laid.card, leaf.laid.twist, plus(leaf.laid.shift, query.stone)};
    const Spots& unshifted = cards_[laid.card].faces[laid.twist].zone;
    if (std::ranges::any_of(query.stones.o, [&](Spot o) { return unshifted.has(minus(o, laid.shift)); }))
      continue;
    const Spots zone = unshifted.rotated(laid.shift);
    if (!(zone & border_).empty()) continue;
    query.common = query.found.empty() ? zone : query.common & zone;
    query.found.push_back(laid);
  }
  for (const Branch& branch : fork.branches) {
    if (query.x.has(branch.step) && (branch.near & query.near_o) == 0) collect(forks_[branch.fork], query);
  }
}

}  // namespace pairproof::positional
