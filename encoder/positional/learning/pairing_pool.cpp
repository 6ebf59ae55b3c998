#include "encoder/positional/learning/pairing_pool.hpp"

#include "encoder/positional/search/cell_facts.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t pairings_kept = 200;
constexpr std::size_t pairings_compared = 3;  // of those that serve, for the cells that they spare
constexpr float largest_size_to_look = 6;     // among the kept pairings
constexpr std::size_t steps_for_a_pooled_leaf = 2000, steps_to_spare_a_cell = 25;
constexpr std::size_t failures_to_spare = 4;  // before the rest are given up
constexpr float accounts_for_a_size = 2;

}  // namespace

PairingPool::PairingPool(const Board& board, NodeLog* log)
    : log_(log),
      through_(board.size()),
      walk_(board.size()),
      budget_(steps_for_a_pooled_leaf),
      free_(board.lines.size()) {
  for (const Cell line : Below<Cell>{board.lines.size()}) {
    all_lines_ |= LineSet(line);
    for (const Cell cell : board.lines[line].cells) through_[cell] |= LineSet(line);
  }
}

PairingPool::Found PairingPool::find(const NetworkState& state, const Hints& hints) {
  look_at(state);
  const Set to_spare(hints.to_spare);
  const Kept* nearest = kept_.empty() ? nullptr : kept_[0].get();
  if (hints.size < largest_size_to_look) {
    if (const Found win = among_kept(state, to_spare, nearest)) return linked(*win);
  }
  const auto account = static_cast<std::size_t>(accounts_for_a_size * (hints.size - size_of_a_leaf + 1));
  const std::size_t steps = budget_.grant(account);
  if (steps == 0) return std::nullopt;
  PairWalk::Attempt attempt{nearest == nullptr ? Pairs() : nearest->pairs, true, hints.reply, steps};
  std::erase_if(attempt.pairs, [&](const auto& pair) {
    return !live_cells_.has(pair.first) || !live_cells_.has(pair.second);
  });
  walk_.clear_lines();
  for (const LiveLine<Set>& line : state.lines.x) walk_.add_line(line.free);
  const bool blocks = walk_.walk(attempt);
  work_ += budget_.settle(account, steps - attempt.steps, blocks);
  if (!blocks) return std::nullopt;
  spare_cells(hints.to_spare, attempt);
  if (attempt.pairs.size() > pair_labels.size()) return std::nullopt;
  keep(attempt.pairs);
  return linked(win_by(*kept_[0], to_spare).value());
}

void PairingPool::look_at(const NetworkState& state) {
  live_lines_ = LineSet();
  live_cells_ = state.live_cells();
  for (const LiveLine<Set>& line : state.lines.x) {
    live_lines_ |= LineSet(Cell(line.number));
    free_[line.number] = line.free;
  }
}

NetworkSet PairingPool::replies_blocking(const LineSet& lines) const {
  Set replies = live_cells_;
  for (const Cell line : lines) {
    replies &= free_[line];
    if (replies.empty()) break;
  }
  return replies;
}

PairingPool::Found PairingPool::win_by(const Kept& kept, const Set& to_spare) const {
  const auto lines_of = [&](std::size_t pair) {
    const auto [a, b] = kept.pairs[pair];
    return live_cells_.has(a) && live_cells_.has(b) ? through_[a] & through_[b] : LineSet();
  };
  LineSet left = live_lines_;
  for (std::size_t pair = 0; pair < kept.pairs.size(); ++pair) left = left - lines_of(pair);
  const Set replies = replies_blocking(left);
  if (replies.empty()) return std::nullopt;
  const Cell reply = (to_spare.includes(replies) ? replies : replies - to_spare).front();
  Win<Set> win{Set(reply), {}, reply, Player::o};
  left = live_lines_ - through_[reply];
  // First the pairs that nothing can replace, and then any that are still needed.
  for (const bool is_first : {true, false}) {
    for (std::size_t pair = 0; pair < kept.pairs.size(); ++pair) {
      const LineSet lines = lines_of(pair) & left;
      if ((is_first ? lines & kept.only_by[pair] : lines).empty()) continue;
      left = left - lines;
      win.zone |= Set(kept.pairs[pair].first) | Set(kept.pairs[pair].second);
    }
  }
  return win;
}

// Moves the pairing of its win to the front.
PairingPool::Found PairingPool::among_kept(const NetworkState& state, const Set& to_spare,
                                           const Kept*& nearest) {
  Found best;
  auto place_of_best = kept_.begin();
  std::size_t fewest_lines = max_lines;
  std::size_t serving = 0;
  for (auto place = kept_.begin(); place != kept_.end() && serving < pairings_compared; ++place) {
    const Kept& kept = **place;
    LineSet open = kept.unblocked;  // all but those whose pairs X has spoilt two by two
    for (const Cell stone : Set(kept.cells & state.stones.x)) open |= kept.only_by[kept.pair_of[stone]];
    open &= live_lines_;
    const std::size_t lines = open.size();
    if (lines < fewest_lines) nearest = &kept;
    fewest_lines = std::min(fewest_lines, lines);
    const Found win = replies_blocking(open).empty() ? std::nullopt : win_by(kept, to_spare);
    if (!win) continue;
    ++serving;
    if (best && (to_spare & best->zone).size() <= (to_spare & win->zone).size()) continue;
    best = win;
    place_of_best = place;
  }
  work_ += kept_.size();
  if (best) std::rotate(kept_.begin(), place_of_best, place_of_best + 1);
  return best;
}

void PairingPool::spare_cells(const Cells& to_spare, PairWalk::Attempt& attempt) {
  const auto spared = [&] {
    return Set(to_spare) - cells_of<Set>(attempt.pairs) - (attempt.stone ? Set(*attempt.stone) : Set());
  };
  Set given = spared();
  std::size_t failures = 0;
  for (const Cell cell : to_spare) {
    if (given.has(cell)) continue;
    PairWalk::Attempt next{attempt.pairs,
                           true,
                           attempt.stone == cell ? std::nullopt : attempt.stone,
                           steps_to_spare_a_cell,
                           {cell}};
    for (const Cell other : given) next.barred.push_back(other);
    std::erase_if(next.pairs, [&](const auto& pair) { return pair.first == cell || pair.second == cell; });
    if (walk_.walk(next)) {
      attempt = std::move(next);
      given = spared();
    } else if (++failures == failures_to_spare) {
      return;
    }
  }
}

void PairingPool::keep(const Pairs& pairs) {
  if (kept_.size() < pairings_kept) kept_.push_back(std::make_unique<Kept>());
  std::rotate(kept_.begin(), kept_.end() - 1, kept_.end());
  Kept& kept = *kept_[0];
  kept.pairs = pairs;
  kept.cells = cells_of<Set>(pairs);
  kept.link.reset();
  kept.unblocked = all_lines_;
  LineSet twice;
  for (const auto& [a, b] : pairs) {
    const LineSet lines = through_[a] & through_[b];
    twice |= lines - kept.unblocked;
    kept.unblocked = kept.unblocked - lines;
  }
  kept.only_by.clear();
  for (const auto& [a, b] : pairs) {
    kept.pair_of[a] = kept.pair_of[b] = static_cast<std::uint8_t>(kept.only_by.size());
    kept.only_by.push_back((through_[a] & through_[b]) - twice);
  }
}

Win<NetworkSet> PairingPool::linked(Win<Set> win) {
  if (log_ == nullptr) return win;
  Kept& kept = *kept_[0];
  if (!kept.link) kept.link = log_->add({.reason = {.pairs = kept.pairs}});
  win.link = *kept.link;
  return win;
}

}  // namespace pairproof::positional
