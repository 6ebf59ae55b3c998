// The stones on the field, and the weights of the lines that X has begun and O has not blocked. Each of X's
// stones doubles a line's weight, and a whole line weighs 1.
#pragma once

#include "encoder/positional/cards/deck.hpp"
#include "encoder/positional/search/state.hpp"

namespace pairproof::positional {

class FieldPosition {
 public:
  explicit FieldPosition(const std::vector<Shape>& lines);

  void put(Player player, Spot spot) { change(player, spot, 1); }
  void take_back(Player player, Spot spot) { change(player, spot, -1); }  // the player's last

  [[nodiscard]] const Stones& stones() const { return stones_; }
  [[nodiscard]] std::uint64_t key() const { return key_; }
  [[nodiscard]] std::uint64_t key_after(Player player, Spot spot) const {
    return key_ ^ scrambled(spot + (player == Player::x ? 0 : field_spots));
  }
  // These two are in units of which a whole line has `full_weight`.
  [[nodiscard]] int weight() const { return weight_; }
  [[nodiscard]] int weight_at(Spot spot) const { return weights_[spot]; }
  [[nodiscard]] int full_weight() const { return 1 << kinds_[0].steps.size(); }

 private:
  // The lines of one shape.
  struct Kind {
    Cells steps;
    std::array<ByPlayer<std::uint8_t>, field_spots> counts{};  // of stones, by the shift of the line
  };

  void change(Player player, Spot spot, int stones);

  std::vector<Kind> kinds_;
  Stones stones_;
  std::array<int, field_spots> weights_{};
  int weight_ = 0;
  std::uint64_t key_ = 0;
};

}  // namespace pairproof::positional
