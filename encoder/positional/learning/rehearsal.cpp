#include "encoder/positional/learning/rehearsal.hpp"

#include <cmath>
#include <limits>

namespace pairproof::positional {
namespace {

constexpr float trust_in_a_play = 0.9F;  // against the forecast, for the size of the move that was played
constexpr std::size_t tries_of_x = 6;
// A move is drawn in proportion to e to the power of its merit over a heat. Now and then the heat is another.
constexpr float heat_of_x = 1, wild_heat_of_x = 100, heat_of_o = 0.2F, wild_heat_of_o = 2;
constexpr unsigned wild_percent_of_x = 5, wild_percent_of_o = 10;
// X also follows the weights of the lines, which lead to the tactics that a young forecast does not see.
constexpr unsigned percent_by_weight = 40;
constexpr float power_of_weight = 6;

Cells listed(const ForecastSet& set) {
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

Rehearsal::Rehearsal(const Arena& arena, const Forecast& forecast, std::uint32_t seed)
    : arena_(arena), forecast_(forecast), pool_(arena.game.board, nullptr), random_(seed) {}

void Rehearsal::play(const ForecastState& start, std::size_t count) {
  while (lessons.x.size() + lessons.o.size() < count) {
    arena_.deadline.check();
    visit(start);
  }
}

float Rehearsal::visit(const ForecastState& state) {
  float size = size_of_a_leaf;
  if (!state.lines.x.empty()) size = state.mover == Player::x ? move_x(state) : move_o(state);
  lessons[state.mover].push_back({forecast_.inputs_of(state), size});
  return size;
}

bool Rehearsal::wins_by_threats(const ForecastState& state) {
  return threats_.find(state, Player::x, arena_.tuning.taste.x.threat_steps);
}

float Rehearsal::move_x(const ForecastState& state) {
  if (wins_by_threats(state)) return size_of_a_loss;
  facts_.survey(state, arena_);
  ForecastState next;
  if (const Pairs twins = facts_.twins(); !twins.empty()) {
    next.block(state, cells_of<ForecastSet>(twins));
    return visit(next);
  }
  const Cells moves = listed(facts_.undominated());
  std::vector<float> sizes = forecast_.sizes_after(state, moves);
  std::vector<float> merits = sizes;
  if (happens(percent_by_weight)) {
    for (std::size_t i = 0; i < moves.size(); ++i)
      merits[i] = power_of_weight * static_cast<float>(std::log(facts_.weight(moves[i])));
  }
  for (std::size_t tries = std::min(tries_of_x, moves.size()); tries > 0; --tries) {
    const std::size_t choice = draw(merits, happens(wild_percent_of_x) ? wild_heat_of_x : heat_of_x);
    merits[choice] = -std::numeric_limits<float>::infinity();
    next.follow(state, moves[choice]);
    const float size = visit(next);
    const bool is_a_leaf = size <= size_of_a_leaf;
    sizes[choice] = is_a_leaf ? size : std::lerp(sizes[choice], size, trust_in_a_play);
    if (!is_a_leaf) break;
  }
  return total_size(sizes);
}

float Rehearsal::move_o(const ForecastState& state) {
  facts_.survey(state, arena_);
  ForecastSet open = facts_.undominated();
  if (wins_by_threats(state)) open &= threats_.zone();
  if (open.empty()) return size_of_a_loss;
  const Cells moves = listed(open);
  std::vector<float> merits = forecast_.sizes_after(state, moves);
  const auto best = static_cast<std::size_t>(std::ranges::min_element(merits) - merits.begin());
  const float least = merits[best];
  ForecastState next;
  if (const PairingPool::Found win = pool_.find(state, {moves[best], least})) {
    next.follow(state, win->reply.value());
    lessons.x.push_back({forecast_.inputs_of(next), 0});
    return size_of_a_leaf;
  }
  for (float& merit : merits) merit = -merit;
  const std::size_t choice = draw(merits, happens(wild_percent_of_o) ? wild_heat_of_o : heat_of_o);
  const float guess = -merits[choice];
  next.follow(state, moves[choice]);
  const float surprise = trust_in_a_play * (visit(next) - guess);
  // If the move is worse than it looked, then so are those that looked as good. Taking the next of them on
  // trust would keep a hard position looking easy for as long as it has moves.
  const float size = std::min(guess + surprise, least + surprise * std::exp(least - guess));
  return std::clamp(size, size_of_a_node, size_of_a_loss);
}

// By the greatest merit once Gumbel's noise is added.
std::size_t Rehearsal::draw(const std::vector<float>& merits, float heat) {
  constexpr std::uint32_t steps = 1 << 20;
  std::size_t choice = 0;
  float greatest = -std::numeric_limits<float>::infinity();
  for (std::size_t i = 0; i < merits.size(); ++i) {
    const float uniform = static_cast<float>(random_() % steps + 1) / (steps + 1);
    const float noisy = merits[i] / heat - std::log(-std::log(uniform));
    if (noisy > greatest) choice = i;
    greatest = std::max(greatest, noisy);
  }
  return choice;
}

}  // namespace pairproof::positional
