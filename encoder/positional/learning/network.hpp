// A small neural network from a set of inputs to one number. Its first layer is a sum of one row for each
// input, so the value of a set that differs in a few inputs costs little more than the second layer.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace pairproof::positional {

using Inputs = std::vector<std::uint16_t>;

class Network {
 public:
  static constexpr std::size_t width = 64;
  struct alignas(64) Row : std::array<float, width> {};

  explicit Network(std::size_t inputs);

  [[nodiscard]] Row sum(const Inputs& inputs) const;
  // Of the set that had this sum, once it has lost and gained these inputs.
  [[nodiscard]] float value(const Row& sum, const Inputs& lost = {}, const Inputs& gained = {}) const;

  // The values are logarithms, and one that is too low counts as the worse mistake, since it hides more.
  void learn(const Inputs& inputs, float target);
  // One step of Adam, by what has been learnt since the last.
  void step(float rate);

  [[nodiscard]] std::span<Row> weights() { return weights_; }

 private:
  // The rows of the first layer are followed by those of the second, and then by these.
  enum Last : std::uint8_t { first_bias, second_bias, output, output_bias, last_count };
  [[nodiscard]] std::size_t row_of(Last last) const { return inputs_ + width + last; }

  std::size_t inputs_;
  std::vector<Row> weights_, slopes_, mean_slopes_, mean_squares_;
  float unfilled_ = 1;  // the share of the mean squares that is still their first value, 0
};

}  // namespace pairproof::positional
