// Looks for a pairing by backtracking, within a budget. One pair may serve several lines.
#pragma once

#include <algorithm>

#include "encoder/positional/rules/cell_set.hpp"
#include "encoder/positional/rules/game.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

template <class Set>
class PairFinder {
 public:
  PairFinder(std::size_t cells, const Deadline& deadline) : deadline_(deadline), load_(cells) {}

  // `lines` are the free cells of the open lines. Nothing means that none was found in `budget` steps.
  std::optional<Pairs> find(const std::vector<Set>& lines, std::size_t budget) {
    stack_ = lines;
    pairs_.clear();
    budget_ = budget;
    // Limited discrepancy search: the first choice is usually right, so allow few departures from it.
    for (std::size_t departures = 0; budget_ > 0; departures += 1 + departures / 2) {
      cut_short_ = false;
      if (extend(0, departures)) return pairs_;
      if (!cut_short_) break;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::size_t steps_left() const { return budget_; }

 private:
  struct Choice {
    std::int64_t cost;
    Cell a, b;
  };

  // These only order the choices.
  static constexpr std::int64_t fatal_danger = 10'000;
  static constexpr std::int64_t danger_scale = 720;
  static constexpr std::int64_t sharing_bonus = 300;  // for each line that a pair serves

  // How much a line of this size suffers from losing a cell.
  static std::int64_t danger(std::size_t size) {
    return size <= 2 ? fatal_danger : danger_scale / static_cast<std::int64_t>((size - 1) * (size - 1)) + 1;
  }

  // Lines that pairwise share at most one cell need a pair each.
  bool has_too_few_cells(std::size_t begin) {
    apart_.clear();
    Set cells;
    for (std::size_t i = begin; i < stack_.size(); ++i) {
      const Set& line = stack_[i];
      if (std::ranges::any_of(apart_, [&](const Set& other) { return (line & other).size() > 1; })) continue;
      apart_.push_back(line);
      cells |= line;
      if (2 * apart_.size() > cells.size()) return true;
    }
    return false;
  }

  std::vector<Choice> choices(std::size_t begin) {
    std::ranges::fill(load_, 0);
    std::size_t tightest = begin;
    for (std::size_t i = begin; i < stack_.size(); ++i) {
      const std::size_t size = stack_[i].size();
      if (size < stack_[tightest].size()) tightest = i;
      for (const Cell cell : stack_[i]) load_[cell] += danger(size);
    }
    const Set& line = stack_[tightest];
    apart_.clear();
    for (std::size_t i = begin; i < stack_.size(); ++i) {
      if ((stack_[i] & line).size() > 1) apart_.push_back(stack_[i]);
    }
    std::vector<Choice> result;
    for (const Cell a : line) {
      for (const Cell b : line) {
        if (b >= a) break;
        std::int64_t cost = load_[a] + load_[b];
        for (const Set& other : apart_)
          cost -= other.has(a) && other.has(b) ? 2 * danger(other.size()) + sharing_bonus : 0;
        result.push_back({cost, b, a});
      }
    }
    std::ranges::stable_sort(result, {}, &Choice::cost);
    return result;
  }

  // The lines that still need a pair are on the stack from `begin` on, without the cells that are taken.
  bool extend(std::size_t begin, std::size_t departures) {
    const std::size_t end = stack_.size();
    if (begin == end) return true;
    if (budget_ == 0) return false;
    --budget_;
    if (sizeof(Set) > sizeof(Mask)) deadline_.check();  // on a small board the whole budget takes no time
    if (has_too_few_cells(begin)) return false;
    for (const Choice& choice : choices(begin)) {
      const Set pair = Set(choice.a) | Set(choice.b);
      bool possible = true;
      for (std::size_t i = begin; possible && i < end; ++i) {
        if (stack_[i].includes(pair)) continue;
        stack_.push_back(stack_[i] - pair);
        possible = stack_.back().size() >= 2;
      }
      pairs_.emplace_back(choice.a, choice.b);
      if (possible && extend(end, departures)) return true;
      pairs_.pop_back();
      stack_.resize(end);
      if (!possible) continue;
      if (departures == 0) {
        cut_short_ = true;
        break;
      }
      --departures;
    }
    return false;
  }

  const Deadline& deadline_;
  std::vector<Set> stack_, apart_;
  std::vector<std::int64_t> load_;
  Pairs pairs_;
  std::size_t budget_ = 0;
  bool cut_short_ = false;
};

}  // namespace pairproof::positional
