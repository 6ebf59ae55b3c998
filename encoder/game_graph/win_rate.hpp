// How often a strategy wins against an opponent who moves at random.
#pragma once

#include <deque>
#include <optional>

#include "encoder/game_graph/position_table.hpp"
#include "encoder/game_graph/rounds.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof {

// `Natural` must hold the least common multiple, over all plays, of the product of the opponent's choices.
template <class Natural>
struct WinRate {
  Natural wins = 0, total = 1;  // against an opponent who draws evenly from the legal moves
  double careful = 0;           // against one who avoids leaving a winning move, where that can be done

  static Natural common_divisor(Natural one, Natural other) {
    for (; other != 0; std::swap(one, other)) one %= other;
    return one;
  }

  void add(const WinRate& more, std::size_t times) {
    if (total != more.total && total % more.total != 0) {
      const Natural factor = more.total / common_divisor(total, more.total);
      wins *= factor;
      total *= factor;
    }
    wins += more.wins * (total / more.total) * times;
    careful += more.careful * static_cast<double>(times);
  }
};

template <class Natural, class Plays>
class WinRateCounter {
 public:
  using Rate = WinRate<Natural>;

  WinRateCounter(Plays& plays, std::size_t limit, const Deadline& deadline)
      : plays_(plays), limit_(limit), deadline_(deadline) {}

  // In lowest terms. Nothing if the plays have more than `limit` positions.
  std::optional<Rate> run(const typename Plays::Position& start) {
    const Rate rate = visit(start);
    if (positions_ > limit_) return std::nullopt;
    const Natural common = Rate::common_divisor(rate.total, rate.wins);
    return Rate{rate.wins / common, rate.total / common, rate.careful};
  }

 private:
  Rate visit(const typename Plays::Position& position) {
    if (++positions_ % positions_between_polls == 0) deadline_.check();
    const auto rounds = plays_.expand(position, path_, any_length);
    Rate sum;
    std::size_t moves = 0;
    std::size_t careless = 0;
    for (const auto& ending : rounds.endings) {
      moves += ending.ways;
      if (ending.is_careless) careless += ending.ways;
      if (ending.fate == Fate::wins) sum.add({1, 1, ending.is_careless ? 0.0 : 1.0}, ending.ways);
    }
    if (layers_.size() == path_.size()) layers_.emplace_back();
    PositionTable<Rate>& known = layers_[path_.size()];
    for (const auto& next : rounds.continuations) known.prefetch(next.key);
    for (const auto& next : rounds.continuations) {
      if (positions_ > limit_) return {};
      if (known.find(next.key) == nullptr) {
        path_.push_back(next.move);
        Rate rate = visit(plays_.after(position, next.move));
        known[next.key] = std::move(rate);
        path_.pop_back();
      }
      sum.add(*known.find(next.key), next.ways);
      moves += next.ways;
    }
    sum.total *= moves;
    sum.careful = moves == careless ? 1 : sum.careful / static_cast<double>(moves - careless);
    return sum;
  }

  static constexpr std::size_t positions_between_polls = 256;

  Plays& plays_;
  std::size_t limit_;
  const Deadline& deadline_;
  std::deque<PositionTable<Rate>> layers_;  // one for each round, since a table needs room to spare as it grows
  std::vector<typename Plays::Move> path_;
  std::size_t positions_ = 0;
};

}  // namespace pairproof
