#include "encoder/positional/plane/card_searcher.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace pairproof::positional {
namespace {

// Tuned on five in a row and Snaky. None of these affects a verdict.
constexpr std::size_t attacks_tried = 40;  // the heaviest cells
constexpr float price_of_a_move = 1.5F;    // times its rank, times the cost of the proof after it
constexpr float price_of_a_pass = 10;      // times the cost after it, for the replies that it will leave
constexpr float attack_patience = 2;       // a move is given up when it costs so many times the next best
constexpr float opening_patience = 2;      // and a first reply, when its cost has grown so many times

constexpr float hopeless_cost = 1e20F;
constexpr float limit_slack = 1.001F;  // so that rounding cannot send the search back without a step
constexpr std::size_t max_moves_of_x = 64;
constexpr std::size_t visits_worth_saving = 64;

std::uint64_t with_o_to_move(std::uint64_t key) { return ~key; }

// Those that keep the board too.
std::vector<Isometry> symmetries_of(const CardLibrary& library) {
  std::vector<Isometry> symmetries = library.isometries();
  for (const RegionCell cell : Below<RegionCell>{region_cells}) {
    if (library.border().has(cell)) continue;
    std::erase_if(symmetries,
                  [&](const Isometry& isometry) { return library.border().has(image_of(isometry, cell)); });
  }
  return symmetries;
}

}  // namespace

CardSearcher::CardSearcher(CardStock& stock, const std::vector<Shape>& lines, const std::optional<Box>& board,
                           float empty_line_weight, std::size_t memory)
    : stock_(stock),
      empty_line_weight_(empty_line_weight),
      most_estimates_(std::max<std::size_t>(memory / sizeof(CostEstimate), 1)),
      position_(lines, symmetries_of(stock.library())) {
  for (const RegionCell cell : Below<RegionCell>{region_cells}) {
    if (!stock.library().border().has(cell)) square_.push_back(cell);
    if (board && !board->has(point_at(cell))) position_.wall_off(cell);
  }
  position_.put(Player::x, RegionCell());
  moves_ = 1;
}

void CardSearcher::resume(const std::vector<CostEstimate>& saved) {
  make_room(saved.size() * visits_worth_saving);
  for (const CostEstimate& estimate : saved) remember(estimate);
}

std::optional<PlacedCard> CardSearcher::run(std::size_t visits, Poll poll) {
  max_visits_ = visits;
  poll_ = std::move(poll);
  make_room(visits);
  return defend(RegionCell(), hopeless_cost).win;
}

void CardSearcher::make_room(std::size_t estimates) {
  const std::size_t size = std::bit_floor(std::clamp<std::size_t>(estimates, 1, most_estimates_));
  if (size <= estimates_.size()) return;
  for (const CostEstimate& estimate : std::exchange(estimates_, std::vector<CostEstimate>(size)))
    remember(estimate);
}

void CardSearcher::remember(const CostEstimate& estimate) {
  estimates_[estimate.key & (estimates_.size() - 1)] = estimate;
}

// For a position that is new, the guess falls with the square of the weight of X's lines.
float CardSearcher::cost_of(std::uint64_t key, int weight) const {
  const CostEstimate& known = estimates_[key & (estimates_.size() - 1)];
  const float lack = static_cast<float>(position_.full_weight()) / static_cast<float>(std::max(weight, 1));
  return known.key == key ? known.cost : lack * lack;
}

CardSearcher::Verdict CardSearcher::give_up(std::uint64_t key, float cost, std::size_t visits_before) {
  const CostEstimate estimate{key, std::min(cost, hopeless_cost)};
  remember(estimate);
  if (visits_ - visits_before >= visits_worth_saving) stock_.save(estimate);
  return {std::nullopt, estimate.cost};
}

std::vector<CardSearcher::Option> CardSearcher::attacks() const {
  std::vector<std::pair<float, RegionCell>> cells;
  for (const RegionCell cell : square_) {
    if (position_.weight_at(cell) == 0 || position_.stones().x.has(cell)) continue;
    const float of_empty_lines = empty_line_weight_ * static_cast<float>(position_.empty_lines_at(cell));
    cells.emplace_back(-static_cast<float>(position_.weight_at(cell)) - of_empty_lines, cell);
  }
  const auto end = cells.begin() + static_cast<std::ptrdiff_t>(std::min(cells.size(), attacks_tried));
  std::nth_element(cells.begin(), end, cells.end());
  cells.erase(end, cells.end());
  std::sort(cells.begin(), cells.end());
  std::vector<Option> options;
  options.reserve(cells.size());
  for (const auto& [weight, cell] : cells)
    options.push_back(
        {cell, cost_of(with_o_to_move(position_.key_after(Player::x, cell)), position_.weight())});
  return options;
}

CardSearcher::Verdict CardSearcher::attack(float limit) {
  const std::size_t visits_before = visits_;
  std::vector<Option> options = moves_ < max_moves_of_x ? attacks() : std::vector<Option>();
  const auto factor = [](std::size_t rank) { return price_of_a_move * static_cast<float>(rank + 1); };
  while (true) {
    std::size_t best = 0;
    float least = hopeless_cost;
    float second = hopeless_cost;
    for (std::size_t rank = 0; rank < options.size(); ++rank) {
      const float cost = options[rank].cost * factor(rank);
      second = std::min(second, std::max(least, cost));
      best = cost < least ? rank : best;
      least = std::min(least, cost);
    }
    if (least >= std::min(limit, hopeless_cost) || visits_ >= max_visits_)
      return give_up(position_.key(), least, visits_before);
    const RegionCell move = options[best].cell.value();
    position_.put(Player::x, move);
    ++moves_;
    const Verdict after = defend(move, std::min(limit, second * attack_patience) / factor(best) * limit_slack);
    --moves_;
    position_.take_back(Player::x, move);
    if (after.win) return after;
    options[best].cost = after.cost;
  }
}

// A card without X's last move held before it, and is for an earlier position to find.
std::vector<CardSearcher::Option> CardSearcher::open_replies(RegionCell move) {
  const RegionSet open = stock_.find(position_.stones(), move, threats_) - position_.stones().x;
  std::vector<Option> replies;
  if (threats_.empty()) replies.push_back({std::nullopt, cost_of(position_.key(), position_.weight())});
  for (const RegionCell cell : open) {
    replies.push_back(
        {cell, cost_of(position_.key_after(Player::o, cell), position_.weight() - position_.weight_at(cell))});
  }
  if (moves_ == 1) first_replies_ = open.size();
  return replies;
}

// The hardest reply is the likeliest to refute a move. But the first move has no rival, and there the easy
// replies leave cards for the hard ones.
CardSearcher::Verdict CardSearcher::defend(RegionCell move, float limit) {
  const std::size_t visits_before = visits_++;
  if (visits_ % visits_between_polls == 0 && !poll_(visits_)) max_visits_ = 0;
  std::vector<Option> replies;
  for (std::size_t cards = 0;;) {
    if (cards != stock_.size()) {
      cards = stock_.size();
      replies = open_replies(move);
      if (replies.empty()) return {stock_.add(position_.stones().x, move, threats_)};
    }
    const float factor = replies[0].cell ? 1 : price_of_a_pass;
    float sum = 0;
    for (const Option& reply : replies) sum += reply.cost;
    if (sum * factor >= std::min(limit, hopeless_cost) || visits_ >= max_visits_)
      return give_up(with_o_to_move(position_.key()), sum * factor, visits_before);
    Option& next = moves_ == 1 ? *std::ranges::min_element(replies, {}, &Option::cost)
                               : *std::ranges::max_element(replies, {}, &Option::cost);
    const float share =
        moves_ == 1 ? next.cost * opening_patience : std::max(limit / factor - sum, 0.F) + next.cost;
    const Verdict after = after_reply(next.cell, share * limit_slack);
    if (after.win && !stock_.needs(*after.win, move)) return after;
    next.cost = after.cost;
  }
}

CardSearcher::Verdict CardSearcher::after_reply(std::optional<RegionCell> reply, float limit) {
  if (reply) position_.put(Player::o, *reply);
  const Verdict verdict = attack(limit);
  if (reply) position_.take_back(Player::o, *reply);
  return verdict;
}

}  // namespace pairproof::positional
