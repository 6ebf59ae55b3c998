#include "encoder/positional/learning/rollouts.hpp"

#include <cmath>
#include <limits>

namespace pairproof::positional {
namespace {

constexpr float trust_in_a_play = 0.9F;  // against the value network, for the size of the move that was played
constexpr std::size_t tries_of_x = 6;
// A move is drawn in proportion to e to the power of its merit over a temperature. Now and then the temperature
// is another.
constexpr float temperature_of_x = 1, wild_temperature_of_x = 100, temperature_of_o = 0.2F,
                wild_temperature_of_o = 2;
constexpr unsigned wild_percent_of_x = 5, wild_percent_of_o = 10;
// X also follows the weights of the lines, which lead to the tactics that a young value network does not see.
constexpr unsigned percent_by_weight = 40;
constexpr float power_of_weight = 6;

Cells listed(const NetworkSet& set) {
  Cells cells;
  for (const Cell cell : set) cells.push_back(cell);
  return cells;
}

// Of a node and all that follows its moves.
float total_size(const std::vector<float>& sizes) {
  float nodes = 1;
  for (const float size : sizes) nodes += std::exp(size);
  return std::min(std::log(nodes), size_of_a_loss);
}

}  // namespace

Rollouts::Rollouts(const SearchContext& shared, const ValueNetwork& network, std::uint32_t seed)
    : shared_(shared), network_(network), pool_(shared.game.board, nullptr), random_(seed) {}

void Rollouts::play(const NetworkState& start, std::size_t count) {
  while (samples.x.size() + samples.o.size() < count) {
    shared_.deadline.check();
    visit(start);
  }
}

float Rollouts::visit(const NetworkState& state) {
  float size = size_of_a_leaf;
  if (!state.lines.x.empty()) size = state.mover == Player::x ? move_x(state) : move_o(state);
  samples[state.mover].push_back({network_.inputs_of(state), size});
  return size;
}

bool Rollouts::wins_by_threats(const NetworkState& state) {
  return threats_.find(state, Player::x, shared_.tuning.players.x.threat_steps);
}

float Rollouts::move_x(const NetworkState& state) {
  if (wins_by_threats(state)) return size_of_a_loss;
  facts_.survey(state, shared_);
  NetworkState next;
  if (const Pairs twins = facts_.twins(); !twins.empty()) {
    next.block(state, cells_of<NetworkSet>(twins));
    return visit(next);
  }
  const Cells moves = listed(facts_.undominated());
  std::vector<float> sizes = network_.sizes_after(state, moves);
  std::vector<float> merits = sizes;
  if (happens(percent_by_weight)) {
    for (std::size_t i = 0; i < moves.size(); ++i)
      merits[i] = power_of_weight * static_cast<float>(std::log(facts_.weight(moves[i])));
  }
  for (std::size_t tries = std::min(tries_of_x, moves.size()); tries > 0; --tries) {
    const std::size_t choice =
        draw(merits, happens(wild_percent_of_x) ? wild_temperature_of_x : temperature_of_x);
    merits[choice] = -std::numeric_limits<float>::infinity();
    next.follow(state, moves[choice]);
    const float size = visit(next);
    const bool is_a_leaf = size <= size_of_a_leaf;
    sizes[choice] = is_a_leaf ? size : std::lerp(sizes[choice], size, trust_in_a_play);
    if (!is_a_leaf) break;
  }
  return total_size(sizes);
}

float Rollouts::move_o(const NetworkState& state) {
  facts_.survey(state, shared_);
  NetworkSet open = facts_.undominated();
  if (wins_by_threats(state)) open &= threats_.zone();
  if (open.empty()) return size_of_a_loss;
  const Cells moves = listed(open);
  std::vector<float> merits = network_.sizes_after(state, moves);
  const auto best = static_cast<std::size_t>(std::ranges::min_element(merits) - merits.begin());
  const float least = merits[best];
  NetworkState next;
  if (const PairingPool::Found win = pool_.find(state, {moves[best], least})) {
    next.follow(state, win->reply.value());
    samples.x.push_back({network_.inputs_of(next), 0});
    return size_of_a_leaf;
  }
  for (float& merit : merits) merit = -merit;
  const std::size_t choice =
      draw(merits, happens(wild_percent_of_o) ? wild_temperature_of_o : temperature_of_o);
  const float guess = -merits[choice];
  next.follow(state, moves[choice]);
  const float surprise = trust_in_a_play * (visit(next) - guess);
  // If the move is worse than it looked, then so are those that looked as good. Taking the next of them on
  // trust would keep a hard position looking easy for as long as it has moves.
  const float size = std::min(guess + surprise, least + surprise * std::exp(least - guess));
  return std::clamp(size, size_of_a_node, size_of_a_loss);
}

// By the greatest merit once Gumbel's noise is added.
std::size_t Rollouts::draw(const std::vector<float>& merits, float temperature) {
  constexpr std::uint32_t steps = 1 << 20;
  std::size_t choice = 0;
  float greatest = -std::numeric_limits<float>::infinity();
  for (std::size_t i = 0; i < merits.size(); ++i) {
    const float uniform = static_cast<float>(random_() % steps + 1) / (steps + 1);
    const float noisy = merits[i] / temperature - std::log(-std::log(uniform));
    if (noisy > greatest) choice = i;
    greatest = std::max(greatest, noisy);
  }
  return choice;
}

}  // namespace pairproof::positional
