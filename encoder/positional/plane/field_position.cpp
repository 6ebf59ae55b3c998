#include "encoder/positional/plane/field_position.hpp"

namespace pairproof::positional {

FieldPosition::FieldPosition(const std::vector<Shape>& lines) {
  for (const Shape& line : lines) {
    Kind& kind = kinds_.emplace_back();
    for (const Point point : line) kind.steps.push_back(spot_at(point));
  }
}

void FieldPosition::change(Player player, Spot spot, int stones) {
  key_ = key_after(player, spot);
  if (player == Player::x) {
    stones_.x = stones > 0 ? stones_.x | Spots(spot) : stones_.x - Spots(spot);
  } else if (stones > 0) {
    stones_.o.push_back(spot);
  } else {
    stones_.o.pop_back();
  }
  const auto weight_of = [](ByPlayer<std::uint8_t> count) {
    return count.o == 0 && count.x > 0 ? 1 << count.x : 0;
  };
  for (Kind& kind : kinds_) {
    for (const Spot inside : kind.steps) {
      const Spot shift = minus(spot, inside);
      ByPlayer<std::uint8_t>& count = kind.counts[shift];
      const int before = weight_of(count);
      count[player] = static_cast<std::uint8_t>(count[player] + stones);
      const int gain = weight_of(count) - before;
      if (gain == 0) continue;
      weight_ += gain;
      for (const Spot step : kind.steps) weights_[plus(shift, step)] += gain;
    }
  }
}

}  // namespace pairproof::positional
