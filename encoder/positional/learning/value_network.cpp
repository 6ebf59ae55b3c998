#include "encoder/positional/learning/value_network.hpp"

#include <cmath>

namespace pairproof::positional {
namespace {

std::size_t inputs_for_a_line(const Board& board) {
  std::size_t longest = 0;
  for (const Line& line : board.lines) longest = std::max(longest, line.cells.size());
  return longest + 1;
}

float within_bounds(float size) { return std::fmin(std::fmax(size, size_of_a_leaf - 1), size_of_a_loss); }

}  // namespace

ValueNetwork::ValueNetwork(const Board& board)
    : stride_(inputs_for_a_line(board)),
      lines_through_(lines_by_cell(board)),
      lines_(board.lines.size()),
      networks_{Network(lines_ * stride_), Network(lines_ * stride_)} {}

bool ValueNetwork::suits(const Game& game) {
  constexpr std::size_t max_inputs = 8192;
  const Board& board = game.board;
  return game.race.o_lines.empty() && !game.race.stones && game.race.openings.empty() &&
         board.size() <= NetworkSet::capacity && board.lines.size() <= PairWalk::max_leaf_lines &&
         board.lines.size() * inputs_for_a_line(board) <= max_inputs;
}

Inputs ValueNetwork::inputs_of(const NetworkState& state) const {
  Inputs inputs;
  inputs.reserve(state.lines.x.size());
  for (const LiveLine<NetworkSet>& line : state.lines.x)
    inputs.push_back(static_cast<std::uint16_t>(line.number * stride_ + line.lacks));
  return inputs;
}

float ValueNetwork::size_of(const NetworkState& state) const {
  const Network& network = networks_[state.mover];
  return within_bounds(network.value(network.sum(inputs_of(state))));
}

std::vector<float> ValueNetwork::sizes_after(const NetworkState& state, const Cells& moves) const {
  const Network& network = networks_[other(state.mover)];
  const Inputs inputs = inputs_of(state);
  const Network::Row sum = network.sum(inputs);
  Inputs by_line(lines_);  // 0 for a dead one, since a live line lacks a cell
  for (std::size_t i = 0; i < inputs.size(); ++i) by_line[state.lines.x[i].number] = inputs[i];
  std::vector<float> sizes;
  sizes.reserve(moves.size());
  Inputs lost;
  Inputs gained;
  for (const Cell move : moves) {
    lost.resize(lines_through_[move].size());
    std::size_t live = 0;
    for (const std::size_t line : lines_through_[move]) {
      lost[live] = by_line[line];
      live += by_line[line] != 0 ? 1U : 0U;
    }
    lost.resize(live);
    if (state.mover == Player::x) gained = lost;
    for (std::uint16_t& input : gained) --input;
    sizes.push_back(within_bounds(network.value(sum, lost, gained)));
  }
  return sizes;
}

void ValueNetwork::move(const Inputs& inputs, const std::vector<std::size_t>& line_map, Inputs& moved) const {
  moved.clear();
  for (const std::size_t input : inputs)
    moved.push_back(static_cast<std::uint16_t>(line_map[input / stride_] * stride_ + input % stride_));
}

}  // namespace pairproof::positional
