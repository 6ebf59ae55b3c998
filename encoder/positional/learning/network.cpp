#include "encoder/positional/learning/network.hpp"

#include <algorithm>
#include <cmath>

#include "encoder/positional/search/state.hpp"

// These loops are twice as fast with AVX2, so they are compiled with and without it, and the loader chooses.
// That happens before a sanitizer is ready.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) && \
    !defined(__SANITIZE_ADDRESS__)
#define PAIRPROOF_VECTORS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define PAIRPROOF_VECTORS
#endif

namespace pairproof::positional {
namespace {

constexpr std::size_t row_width = Network::width;

void add_row(Network::Row& __restrict to, const Network::Row& __restrict row, float times) {
#pragma GCC unroll 8
  for (std::size_t i = 0; i < row_width; ++i) to[i] += times * row[i];
}

float dot(const Network::Row& a, const Network::Row& b) {
  constexpr std::size_t lanes = 8;
  std::array<float, lanes> sums{};
  for (std::size_t start = 0; start < row_width; start += lanes) {
    for (std::size_t lane = 0; lane < lanes; ++lane) sums[lane] += a[start + lane] * b[start + lane];
  }
  float sum = 0;
  for (const float part : sums) sum += part;
  return sum;
}

// Calls `use` with the place of each number that is positive. Listing them first saves branches.
template <class Use>
void for_each_positive(const Network::Row& row, Use use) {
  Mask places = 0;
  for (std::size_t i = 0; i < row_width; ++i) places |= static_cast<Mask>(row[i] > 0) << i;
  for (const std::size_t place : Members<>{places}) use(place);
}

Network::Row second_layer(const Network::Row& first, const Network::Row* weights, const Network::Row& bias) {
  Network::Row second = bias;
  for_each_positive(first, [&](std::size_t i) { add_row(second, weights[i], first[i]); });
  for (float& number : second) number = number > 0 ? number : 0;
  return second;
}

PAIRPROOF_VECTORS void add_rows(Network::Row& to, const Network::Row* rows, const Inputs& inputs, float times) {
  Network::Row sum = to;
  for (const std::size_t input : inputs) add_row(sum, rows[input], times);
  to = sum;
}

PAIRPROOF_VECTORS float output_of(const Network::Row& first, const Network::Row* weights,
                                  const Network::Row& bias, const Network::Row& output) {
  return dot(second_layer(first, weights, bias), output);
}

// Adds to the slopes of the second layer, and turns `slope` from that of its sums into that of `first`.
PAIRPROOF_VECTORS void pass_back(const Network::Row& first, const Network::Row* weights, Network::Row* slopes,
                                 Network::Row& slope) {
  const Network::Row second = slope;
  slope = {};
  for_each_positive(first, [&](std::size_t i) {
    add_row(slopes[i], second, first[i]);
    slope[i] = dot(weights[i], second);
  });
}

PAIRPROOF_VECTORS void add_to_rows(Network::Row* rows, const Inputs& inputs, const Network::Row& row) {
  for (const std::size_t input : inputs) add_row(rows[input], row, 1);
}

constexpr float slope_fading = 0.1F, square_fading = 0.001F;

PAIRPROOF_VECTORS void move_row(Network::Row& __restrict weight, Network::Row& __restrict slope,
                                Network::Row& __restrict mean, Network::Row& __restrict square, float rate) {
  constexpr float least_slope = 1e-12F;  // so that no mean fades to a subnormal number, which is slow
  constexpr float least_square = 1e-6F;
  for (std::size_t i = 0; i < row_width; ++i) {
    const float now = slope[i] + least_slope;
    mean[i] += slope_fading * (now - mean[i]);
    square[i] += square_fading * (now * now - square[i]);
    weight[i] -= rate * mean[i] / std::sqrt(square[i] + least_square);
    slope[i] = 0;
  }
}

}  // namespace

Network::Network(std::size_t inputs)
    : inputs_(inputs),
      weights_(inputs + width + last_count),
      slopes_(weights_),
      mean_slopes_(weights_),
      mean_squares_(weights_) {
  constexpr float first_spread = 0.03F;
  constexpr float later_spread = 0.15F;
  constexpr std::uint64_t steps = 1000;
  for (std::size_t row = 0; row < weights_.size(); ++row) {
    const float spread = row < inputs || row == row_of(first_bias) ? first_spread : later_spread;
    for (std::size_t i = 0; i < width; ++i)
      weights_[row][i] = spread * (static_cast<float>(scrambled(row * width + i) % (2 * steps)) / steps - 1);
  }
}

Network::Row Network::sum(const Inputs& inputs) const {
  Row first = weights_[row_of(first_bias)];
  add_rows(first, weights_.data(), inputs, 1);
  return first;
}

float Network::value(const Row& sum, const Inputs& lost, const Inputs& gained) const {
  Row first = sum;
  add_rows(first, weights_.data(), lost, -1);
  add_rows(first, weights_.data(), gained, 1);
  return output_of(first, &weights_[inputs_], weights_[row_of(second_bias)], weights_[row_of(output)]) +
         weights_[row_of(output_bias)][0];
}

void Network::learn(const Inputs& inputs, float target) {
  constexpr float skew = 0.3F;  // at 0 the value would learn the mean logarithm, and at 1 that of the mean
  constexpr float most_too_low = 4;
  constexpr float most_too_high = 2;
  const Row first = sum(inputs);
  const Row second = second_layer(first, &weights_[inputs_], weights_[row_of(second_bias)]);
  const Row& outputs = weights_[row_of(output)];
  const float guess = dot(second, outputs) + weights_[row_of(output_bias)][0];
  const float error = std::clamp(-std::expm1(skew * (target - guess)) / skew, -most_too_low, most_too_high);

  slopes_[row_of(output_bias)][0] += error;
  add_row(slopes_[row_of(output)], second, error);
  Row slope{};
  for_each_positive(second, [&](std::size_t i) { slope[i] = error * outputs[i]; });
  add_row(slopes_[row_of(second_bias)], slope, 1);
  pass_back(first, &weights_[inputs_], &slopes_[inputs_], slope);
  add_row(slopes_[row_of(first_bias)], slope, 1);
  add_to_rows(slopes_.data(), inputs, slope);
}

void Network::step(float rate) {
  constexpr float negligible = 1e-9F;
  unfilled_ = std::max(unfilled_ * (1 - square_fading), negligible);
  const float fair_rate = rate * std::sqrt(1 - unfilled_);
  for (std::size_t row = 0; row < weights_.size(); ++row)
    move_row(weights_[row], slopes_[row], mean_slopes_[row], mean_squares_[row], fair_rate);
}

}  // namespace pairproof::positional
