#include "encoder/positional/pairings/pair_walk.hpp"

#include <algorithm>
#include <limits>

#include "encoder/positional/pairings/counters.hpp"
#include "encoder/support/hashing.hpp"

namespace pairproof::positional {
namespace {

// These only order the choices: weight counts first, then cells that nothing else uses, then chance.
constexpr std::int64_t score_of_weight = 64;
constexpr std::int64_t score_of_spare_cell = 8;
constexpr std::int64_t score_of_undoing = -6400;
constexpr std::uint64_t chance_mask = 7;
constexpr std::size_t steps_kept = 2;
constexpr std::size_t steps_between_fadings = 16;

constexpr std::size_t first_credit = 8000, max_credit = 40'000, credit_for_a_chance = 4,
                      credit_for_a_leaf = 1000;
constexpr std::size_t share_of_credit = 8, min_walk_steps = 20, max_walk_steps = 1000, steps_to_set_out = 10;
constexpr std::size_t usual_work_of_a_step = 30;

// Calls `use` with the least of a few numbers of words that has a bit for each line.
template <class Use>
auto with_words_for(std::size_t lines, Use use) {
  if (lines <= 64) return use(std::integral_constant<std::size_t, 1>());
  if (lines <= 128) return use(std::integral_constant<std::size_t, 2>());
  if (lines <= 192) return use(std::integral_constant<std::size_t, 3>());
  if (lines <= 256) return use(std::integral_constant<std::size_t, 4>());
  if (lines <= 512) return use(std::integral_constant<std::size_t, 8>());
  if (lines <= 2048) return use(std::integral_constant<std::size_t, 32>());
  if (lines <= 16384) return use(std::integral_constant<std::size_t, 256>());
  return use(std::integral_constant<std::size_t, max_lines / 64 + 1>());
}

}  // namespace

template <std::size_t Words>
class PairWalk::Walker {
 public:
  Walker(PairWalk& walk, Attempt& attempt)
      : walk_(walk),
        attempt_(attempt),
        uses_(walk.board_size_),
        of_using_(walk.board_size_),
        through_(walk.board_size_),
        blocked_by_(walk.board_size_) {
    for (std::size_t line = 0; line < walk_.ends_.size(); ++line) {
      all_[line / 64] |= bit(line % 64);
      for (const Cell cell : walk_.cells_of(line)) through_[cell][line / 64] |= bit(line % 64);
    }
    for (std::size_t word = 0; word < Words; ++word) weights_.add(word, all_[word]);
    for (const auto& [a, b] : attempt.pairs) place(a, b);
    if (attempt.stone) place(*attempt.stone, *attempt.stone);
  }

  bool run() {
    for (; look() > 0; ++step_) {
      if (attempt_.steps == 0) return false;
      --attempt_.steps;
      if (!step()) return false;
    }
    attempt_.pairs.clear();
    for (const Cell cell : Below<Cell>{uses_.size()}) {
      const std::optional<Cell> partner = uses_[cell].partner;
      if (!partner || *partner <= cell) continue;
      Mask needed = 0;
      for (std::size_t word = 0; word < Words; ++word) needed |= blocked_by_[cell][word] & blockers_.one(word);
      if (needed == 0) {
        remove(cell);
      } else {
        attempt_.pairs.emplace_back(cell, *partner);
      }
    }
    attempt_.stone = stone_;
    return true;
  }

 private:
  using LineMask = std::array<Mask, Words>;
  struct CellUse {
    std::optional<Cell> partner;  // itself for the stone
    std::size_t kept_until = 0;   // the step until which it should stay as it is
  };

  // The same cell twice is the stone.
  void place(Cell a, Cell b) {
    remove(a);
    remove(b);
    if (a == b && stone_) remove(*stone_);
    if (a == b) stone_ = a;
    for (std::size_t word = 0; word < Words; ++word) {
      const Mask lines = through_[a][word] & through_[b][word];
      blocked_by_[a][word] = blocked_by_[b][word] = lines;
      blockers_.add(word, lines);
    }
    uses_[a] = {b, step_ == 0 ? 0 : step_ + steps_kept};
    uses_[b] = {a, uses_[a].kept_until};
  }

  void remove(Cell cell) {
    const std::optional<Cell> partner = uses_[cell].partner;
    if (!partner) return;
    for (std::size_t word = 0; word < Words; ++word) blockers_.subtract(word, blocked_by_[cell][word]);
    blocked_by_[cell] = blocked_by_[*partner] = {};
    uses_[cell] = uses_[*partner] = {};
    if (*partner == cell) stone_.reset();
  }

  // Returns the number of lines that are not blocked.
  std::size_t look() {
    unblocked_count_ = 0;
    for (std::size_t word = 0; word < Words; ++word) {
      unblocked_[word] = all_[word] & blockers_.zero(word);
      once_[word] = blockers_.one(word);
      unblocked_count_ += count(unblocked_[word]);
      if ((step_ + 1) % steps_between_fadings == 0) weights_.subtract(word, weights_.above_one(word));
      if (step_ > 0) weights_.add(word, unblocked_[word] & ~weights_.full(word));
    }
    return unblocked_count_;
  }

  [[nodiscard]] std::size_t unblocked_line(std::size_t place) const {
    std::size_t word = 0;
    for (; place >= count(unblocked_[word]); ++word) place -= count(unblocked_[word]);
    Mask lines = unblocked_[word];
    for (; place > 0; --place) lines &= lines - 1;
    return 64 * word + first(lines);
  }

  // Of undoing what is on the cell.
  [[nodiscard]] std::int64_t score_of_using(Cell cell) const {
    const CellUse& use = uses_[cell];
    if (!use.partner) return score_of_spare_cell;
    std::int64_t weight = 0;
    for (std::size_t word = 0; word < Words; ++word)
      weight += weights_.sum(word, blocked_by_[cell][word] & once_[word]);
    return (use.kept_until > step_ ? score_of_undoing : 0) - weight * score_of_weight;
  }

  // Of blocking the lines through both a and b, once what is on a and on `displaced` is undone.
  [[nodiscard]] std::int64_t score_of_blocking(Cell a, Cell b, Cell displaced) const {
    std::int64_t weight = 0;
    for (std::size_t word = 0; word < Words; ++word) {
      const Mask undone = (blocked_by_[a][word] | blocked_by_[displaced][word]) & once_[word];
      weight += weights_.sum(word, through_[a][word] & through_[b][word] & (unblocked_[word] | undone));
    }
    return weight * score_of_weight;
  }

  // False if a line has one cell, and there is no stone for it.
  bool step() {
    const std::uint64_t random = scrambled(++walk_.random_);
    const std::span<const Cell> line = walk_.cells_of(unblocked_line((random >> 32) * unblocked_count_ >> 32));
    std::int64_t best = std::numeric_limits<std::int64_t>::min();
    std::optional<std::pair<Cell, Cell>> choice;
    const std::int64_t of_stone = stone_ ? score_of_using(*stone_) : score_of_spare_cell;
    for (const Cell a : line) {
      of_using_[a] = score_of_using(a);
      for (const Cell b : line) {
        if (b > a || (b == a && !attempt_.has_stone)) break;
        const auto chance = static_cast<std::int64_t>(random >> (a + 3 * b) % 32 & chance_mask);
        const std::int64_t value = score_of_blocking(a, b, a == b ? stone_.value_or(a) : b) + of_using_[a] +
                                   (a == b ? of_stone : of_using_[b]) + chance;
        if (value > best) choice = {a, b};
        best = std::max(best, value);
      }
    }
    if (choice) place(choice->first, choice->second);
    return choice.has_value();
  }

  PairWalk& walk_;
  Attempt& attempt_;
  std::vector<CellUse> uses_;
  std::vector<std::int64_t> of_using_;          // by cell: its score, within one step
  std::vector<LineMask> through_, blocked_by_;  // by cell: its lines, and those that its pair blocks
  LineMask all_{}, unblocked_{}, once_{};
  Counters<Words, 3> blockers_;  // one that wraps makes a line seem less blocked than it is
  Counters<Words, 4> weights_;
  std::optional<Cell> stone_;
  std::size_t step_ = 0, unblocked_count_ = 0;
};

void PairWalk::clear_lines() {
  cells_.clear();
  ends_.clear();
}

bool PairWalk::walk(Attempt& attempt) {
  return with_words_for(ends_.size(), [&](auto words) { return Walker<words()>(*this, attempt).run(); });
}

std::size_t PairWalk::work_of_a_step() const {
  constexpr std::size_t work_of_a_pair = 2;  // for each word and each ordered pair of a line's cells
  std::size_t longest = 1;
  for (std::size_t line = 0; line < ends_.size(); ++line) longest = std::max(longest, cells_of(line).size());
  return with_words_for(ends_.size(),
                        [&](std::size_t words) { return work_of_a_pair * longest * longest * words; });
}

WalkBudget::WalkBudget() { credits_.fill(first_credit); }

std::size_t WalkBudget::grant(std::size_t account) {
  std::size_t& credit = credit_of(account);
  credit = std::min(credit + credit_for_a_chance, max_credit);
  const std::size_t steps = std::min(credit / share_of_credit, max_walk_steps);
  return steps < min_walk_steps ? 0 : steps;
}

std::size_t WalkBudget::settle(std::size_t account, std::size_t steps, bool has_succeeded) {
  const std::size_t spent = steps + steps_to_set_out;
  credit_of(account) += (has_succeeded ? credit_for_a_leaf : 0) - spent;
  return spent * usual_work_of_a_step;
}

}  // namespace pairproof::positional
