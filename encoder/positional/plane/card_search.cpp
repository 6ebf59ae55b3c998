#include "encoder/positional/plane/card_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "encoder/positional/cards/derivation_choice.hpp"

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
constexpr std::size_t visits_between_polls = 1024;
constexpr std::size_t visits_between_reports = 64 * visits_between_polls;

std::uint64_t with_o_to_move(std::uint64_t key) { return ~key; }

}  // namespace

CardSearch::CardSearch(const std::string& game, const std::vector<Shape>& lines,
                       const std::optional<Box>& board, Deadline deadline, SearchPlan plan)
    : deadline_(std::move(deadline)),
      plan_(std::move(plan)),
      library_(lines, board.value_or(region_square)),
      position_(lines) {
  for (const RegionCell cell : Below<RegionCell>{region_cells}) {
    if (!library_.border().has(cell)) square_.push_back(cell);
    if (board && !board->has(point_at(cell))) position_.wall_off(cell);
  }
  position_.put(Player::x, RegionCell());
  moves_ = 1;
  if (plan_.journals == nullptr) return;
  try {
    saved_.emplace(library_, *plan_.journals, game, deadline_);
  } catch (const ToolError&) {
    if (!plan_.journals->distrust()) throw;
    library_ = CardLibrary(lines, board.value_or(region_square));
    saved_.emplace(library_, *plan_.journals, game, deadline_);
  }
  const std::vector<CostEstimate> earlier = saved_->take_estimates();
  make_room(earlier.size() * visits_worth_saving);
  for (const CostEstimate& estimate : earlier) remember(estimate);
}

std::optional<std::uint32_t> CardSearch::run(std::size_t visits) {
  max_visits_ = visits;
  make_room(visits);
  const std::optional<PlacedCard> win = defend(RegionCell(), hopeless_cost).win;
  return win ? std::optional(win->card) : std::nullopt;
}

// Half of the memory is for the cards. The estimates may take a quarter, so that their copy fits too.
void CardSearch::make_room(std::size_t estimates) {
  const std::size_t most = std::max<std::size_t>(plan_.memory / 4 / sizeof(CostEstimate), 1);
  const std::size_t size = std::bit_floor(std::clamp<std::size_t>(estimates, 1, most));
  if (size <= estimates_.size()) return;
  for (const CostEstimate& estimate : std::exchange(estimates_, std::vector<CostEstimate>(size)))
    remember(estimate);
}

void CardSearch::remember(const CostEstimate& estimate) {
  estimates_[estimate.key & (estimates_.size() - 1)] = estimate;
}

// For a position that is new, the guess falls with the square of the weight of X's lines.
float CardSearch::cost_of(std::uint64_t key, int weight) const {
  const CostEstimate& known = estimates_[key & (estimates_.size() - 1)];
  const float lack = static_cast<float>(position_.full_weight()) / static_cast<float>(std::max(weight, 1));
  return known.key == key ? known.cost : lack * lack;
}

CardSearch::Verdict CardSearch::give_up(std::uint64_t key, float cost, std::size_t visits_before) {
  const CostEstimate estimate{key, std::min(cost, hopeless_cost)};
  remember(estimate);
  if (saved_ && visits_ - visits_before >= visits_worth_saving) saved_->add(estimate);
  return {std::nullopt, estimate.cost};
}

std::vector<CardSearch::Option> CardSearch::attacks() const {
  std::vector<std::pair<int, RegionCell>> cells;
  for (const RegionCell cell : square_) {
    if (position_.weight_at(cell) > 0 && !position_.stones().x.has(cell))
      cells.emplace_back(-position_.weight_at(cell), cell);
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

CardSearch::Verdict CardSearch::attack(float limit) {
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
std::vector<CardSearch::Option> CardSearch::open_replies(RegionCell move) {
  const RegionSet open = library_.find(position_.stones(), move, threats_) - position_.stones().x;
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
CardSearch::Verdict CardSearch::defend(RegionCell move, float limit) {
  const std::size_t visits_before = visits_++;
  if (visits_ % visits_between_polls == 0) poll();
  std::vector<Option> replies;
  for (std::size_t cards = 0;;) {
    if (cards != library_.size()) {
      cards = library_.size();
      replies = open_replies(move);
      if (replies.empty()) return {make_card(move)};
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
    if (after.win && !library_.pattern_of(*after.win).stones.has(move)) return after;
    next.cost = after.cost;
  }
}

CardSearch::Verdict CardSearch::after_reply(std::optional<RegionCell> reply, float limit) {
  if (reply) position_.put(Player::o, *reply);
  const Verdict verdict = attack(limit);
  if (reply) position_.take_back(Player::o, *reply);
  return verdict;
}

PlacedCard CardSearch::make_card(RegionCell move) {
  if (library_.bytes() > plan_.memory / 2) throw OutOfBudget(out_of_memory(plan_));
  Derivation derivation = choose_derivation(library_, position_.stones().x, move, threats_);
  if (saved_) saved_->add(derivation);
  return library_.add(std::move(derivation));
}

void CardSearch::poll() {
  deadline_.check();
  if (!plan_.report || visits_ % visits_between_reports != 0) return;
  plan_.report(fmt::format("{} cards proved", library_.size()) +
               (first_replies_ == 0 ? "" : fmt::format("; {} first replies are open", first_replies_)));
}

}  // namespace pairproof::positional
