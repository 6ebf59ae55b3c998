#include "encoder/positional/plane/region_position.hpp"

namespace pairproof::positional {

RegionPosition::RegionPosition(const std::vector<Shape>& lines, const std::vector<Isometry>& symmetries) {
  for (const Player player : {Player::x, Player::o}) {
    for (const RegionCell cell : Below<RegionCell>{region_cells}) {
      Keys& keys = stone_keys_[player].emplace_back();
      for (std::size_t i = 0; i < keys.size(); ++i)
        keys[i] = scrambled(image_of(symmetries[i % symmetries.size()], cell) +
                            (player == Player::x ? 0 : region_cells));
    }
  }
  for (const Shape& line : lines) {
    Kind& kind = kinds_.emplace_back();
    for (const Point point : line) kind.steps.push_back(cell_at(point));
    for (int& count : empty_lines_) count += static_cast<int>(line.size());
  }
}

void RegionPosition::change(Player player, RegionCell cell, int stones) {
  keys_ = keys_after(player, cell);
  if (player == Player::x) {
    stones_.x = stones > 0 ? stones_.x | RegionSet(cell) : stones_.x - RegionSet(cell);
  } else if (stones > 0) {
    stones_.o.push_back(cell);
  } else {
    stones_.o.pop_back();
  }
  recount(player, cell, stones);
}

void RegionPosition::recount(Player player, RegionCell cell, int stones) {
  const auto weight_of = [](ByPlayer<std::uint8_t> count) {
    return count.o == 0 && count.x > 0 ? 1 << count.x : 0;
  };
  const auto emptiness_of = [](ByPlayer<std::uint8_t> count) { return count.o == 0 && count.x == 0 ? 1 : 0; };
  for (Kind& kind : kinds_) {
    for (const RegionCell inside : kind.steps) {
      const RegionCell shift = minus(cell, inside);
      ByPlayer<std::uint8_t>& count = kind.counts[shift];
      const ByPlayer<std::uint8_t> before = count;
      count[player] = static_cast<std::uint8_t>(count[player] + stones);
      if (before.o > 0 && count.o > 0) continue;
      const int gain = weight_of(count) - weight_of(before);
      const int emptied = emptiness_of(count) - emptiness_of(before);
      weight_ += gain;
      for (const RegionCell step : kind.steps) {
        weights_[plus(shift, step)] += gain;
        empty_lines_[plus(shift, step)] += emptied;
      }
    }
  }
}

}  // namespace pairproof::positional
