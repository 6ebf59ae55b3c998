// The stones in the region, and the weights of the lines that X has begun and O has not blocked. Each of X's
// stones doubles a line's weight, and a whole line weighs 1. Lines without a stone are only counted.
#pragma once

#include "encoder/positional/cards/card_library.hpp"
#include "encoder/positional/search/state.hpp"

namespace pairproof::positional {

class RegionPosition {
 public:
  // Positions have the same key if one of `symmetries`, which must be a group, maps one to the other.
  RegionPosition(const std::vector<Shape>& lines, const std::vector<Isometry>& symmetries);

  void put(Player player, RegionCell cell) { change(player, cell, 1); }
  void take_back(Player player, RegionCell cell) { change(player, cell, -1); }  // the player's last
  void wall_off(RegionCell cell) { recount(Player::o, cell, 1); }               // no line through it will count

  [[nodiscard]] const Stones& stones() const { return stones_; }
  [[nodiscard]] std::uint64_t key() const { return std::ranges::min(keys_); }
  [[nodiscard]] std::uint64_t key_after(Player player, RegionCell cell) const {
    return std::ranges::min(keys_after(player, cell));
  }
  // These two are in units of which a whole line has `full_weight`.
  [[nodiscard]] int weight() const { return weight_; }
  [[nodiscard]] int weight_at(RegionCell cell) const { return weights_[cell]; }
  [[nodiscard]] int full_weight() const { return 1 << kinds_[0].steps.size(); }
  [[nodiscard]] int empty_lines_at(RegionCell cell) const { return empty_lines_[cell]; }

 private:
  using Keys = std::array<std::uint64_t, 8>;  // one for each symmetry, over and over

  // The lines of one shape.
  struct Kind {
    Cells steps;
    std::array<ByPlayer<std::uint8_t>, region_cells> counts{};  // of stones, by the shift of the line
  };

  [[nodiscard]] Keys keys_after(Player player, RegionCell cell) const {
    Keys keys;
    std::ranges::transform(keys_, stone_keys_[player][cell], keys.begin(), std::bit_xor());
    return keys;
  }
  void change(Player player, RegionCell cell, int stones);
  void recount(Player player, RegionCell cell, int stones);

  std::vector<Kind> kinds_;
  Stones stones_;
  std::array<int, region_cells> weights_{}, empty_lines_{};
  int weight_ = 0;
  ByPlayer<std::vector<Keys>> stone_keys_;  // by cell
  Keys keys_{};
};

}  // namespace pairproof::positional
