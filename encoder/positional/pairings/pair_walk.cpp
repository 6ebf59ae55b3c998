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

constexpr std::size_t first_credit = 8000, max_credit = 40'000, credit_for_a_chance = 4;
constexpr std::size_t share_of_credit = 8, min_walk_steps = 20, steps_to_set_out = 10;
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

// The pair of cells with the best score. Each offer is one number, with the cells as its last digits, so that
// choosing takes no branch.
class BestPair {
 public:
  void offer(Cell a, Cell b, std::int64_t score) {
    best_ = std::max(best_, score << 2 * cell_bits | static_cast<std::int64_t>(a << cell_bits | b));
  }
  [[nodiscard]] bool empty() const { return best_ == no_offer; }
  [[nodiscard]] Cell first() const { return Cell(best_ >> cell_bits & cell_mask); }
  [[nodiscard]] Cell second() const { return Cell(best_ & cell_mask); }

 private:
  static constexpr int cell_bits = 16;
  static constexpr std::int64_t cell_mask = (1 << cell_bits) - 1;
  static constexpr std::int64_t no_offer = std::numeric_limits<std::int64_t>::min();
  static_assert(max_cells <= cell_mask);

  std::int64_t best_ = no_offer;
};

// A cell without a partner has `none`, a further cell that is on no line. That saves branches which cannot be
// foreseen.
template <std::size_t Words>
class PairWalk::Walker {
 public:
  Walker(PairWalk& walk, Attempt& attempt)
      : walk_(walk), attempt_(attempt), none_(walk.board_size_), stone_(none_), uses_(none_ + 1, {none_}) {
    if (walk_.through_.empty()) walk_.index_lines(Words);
    for (std::size_t word = 0; word < Words; ++word) {
      const std::size_t lines = walk_.ends_.size() - std::min(walk_.ends_.size(), 64 * word);
      all_[word] = lines < 64 ? bit(lines) - 1 : ~Mask{0};
      weights_.add(word, all_[word]);
    }
    for (const Cell cell : attempt.barred) uses_[cell].is_barred = true;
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
    for (const Cell cell : Below<Cell>{none_}) {
      const Cell partner = uses_[cell].partner;
      if (partner == none_ || partner <= cell) continue;
      Mask needed = 0;
      for (std::size_t word = 0; word < Words; ++word) needed |= blocked_by(cell, word) & blockers_.one(word);
      if (needed == 0) {
        remove(cell);
      } else {
        attempt_.pairs.emplace_back(cell, partner);
      }
    }
    attempt_.stone = stone_ == none_ ? std::nullopt : std::optional(stone_);
    return true;
  }

 private:
  using LineMask = std::array<Mask, Words>;
  struct CellUse {
    Cell partner;  // itself for the stone
    bool is_barred = false;
    std::size_t kept_until = 0;  // the step until which it should stay as it is
  };
  // A cell of the line at hand.
  struct Candidate {
    Cell cell;
    std::int64_t score = 0;  // of undoing what is on it
    LineMask through, open;  // its lines, and those of them that would then not be blocked
  };

  [[nodiscard]] Mask through(Cell cell, std::size_t word) const { return walk_.through_[cell * Words + word]; }
  [[nodiscard]] Mask blocked_by(Cell cell, std::size_t word) const {
    return through(cell, word) & through(uses_[cell].partner, word);
  }

  // The same cell twice is the stone.
  void place(Cell a, Cell b) {
    remove(a);
    remove(a == b ? stone_ : b);
    stone_ = a == b ? a : stone_;
    uses_[a] = {b, false, step_ == 0 ? 0 : step_ + steps_kept};
    uses_[b] = {a, false, uses_[a].kept_until};
#pragma GCC unroll 4
    for (std::size_t word = 0; word < Words; ++word) blockers_.add(word, blocked_by(a, word));
  }

  void remove(Cell cell) {
#pragma GCC unroll 4
    for (std::size_t word = 0; word < Words; ++word) blockers_.subtract(word, blocked_by(cell, word));
    uses_[uses_[cell].partner] = {none_};
    uses_[cell] = {none_};
    stone_ = cell == stone_ ? none_ : stone_;
  }

  // Returns the number of lines that are not blocked.
  std::size_t look() {
    unblocked_count_ = 0;
    if ((step_ + 1) % steps_between_fadings == 0) {
      for (std::size_t word = 0; word < Words; ++word) weights_.subtract(word, weights_.above_one(word));
    }
#pragma GCC unroll 4
    for (std::size_t word = 0; word < Words; ++word) {
      unblocked_[word] = all_[word] & blockers_.zero(word);
      once_[word] = blockers_.one(word);
      unblocked_count_ += count(unblocked_[word]);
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

  template <class LinesIn>
  [[nodiscard]] std::int64_t score_of(LinesIn lines_in) const {
    std::int64_t weight = 0;
#pragma GCC unroll 4
    for (std::size_t word = 0; word < Words; ++word) weight += weights_.sum(word, lines_in(word));
    return weight * score_of_weight;
  }

  void appraise(Cell cell, Candidate& candidate) const {
    const CellUse& use = uses_[cell];
    const std::int64_t loss = score_of([&](std::size_t word) {
      const Mask undone = blocked_by(cell, word) & once_[word];
      candidate.through[word] = through(cell, word);
      candidate.open[word] = undone | (through(cell, word) & unblocked_[word]);
      return undone;
    });
    candidate.cell = cell;
    candidate.score = (use.partner == none_ ? score_of_spare_cell : 0) +
                      (use.kept_until > step_ ? score_of_undoing : 0) - loss;
  }

  // False if the line has no room for a pair, nor for the stone.
  bool step() {
    const std::uint64_t random = scrambled(++walk_.random_);
    const std::span<const Cell> line = walk_.cells_of(unblocked_line((random >> 32) * unblocked_count_ >> 32));
    if (candidates_.size() < line.size()) candidates_.resize(line.size());
    std::size_t size = 0;
    for (const Cell cell : line) {
      if (!uses_[cell].is_barred) appraise(cell, candidates_[size++]);
    }
    appraise(stone_, old_stone_);
    BestPair best;
    const auto offer = [&](Cell a, Cell b, std::int64_t score) {
      const auto chance = static_cast<std::int64_t>(random >> (a + 3 * b) % 32 & chance_mask);
      best.offer(a, b, score + chance);
    };
    for (std::size_t i = 0; i < size; ++i) {
      const Candidate& a = candidates_[i];
      for (const Candidate& b : std::span(candidates_).first(i)) {
        offer(a.cell, b.cell, a.score + b.score + score_of([&](std::size_t word) {
                                return (a.open[word] & b.through[word]) | (b.open[word] & a.through[word]);
                              }));
      }
      if (!attempt_.has_stone) continue;
      offer(a.cell, a.cell, a.score + old_stone_.score + score_of([&](std::size_t word) {
                              return a.open[word] | (old_stone_.open[word] & a.through[word]);
                            }));
    }
    if (best.empty()) return false;
    place(best.first(), best.second());
    return true;
  }

  PairWalk& walk_;
  Attempt& attempt_;
  Cell none_, stone_;
  std::vector<CellUse> uses_;
  std::vector<Candidate> candidates_;
  Candidate old_stone_;
  LineMask all_{}, unblocked_{}, once_{};
  Counters<Words, 3> blockers_;  // one that wraps makes a line seem less blocked than it is
  Counters<Words, 3> weights_;
  std::size_t step_ = 0, unblocked_count_ = 0;
};

void PairWalk::clear_lines() {
  cells_.clear();
  ends_.clear();
  through_.clear();
}

void PairWalk::index_lines(std::size_t words) {
  through_.resize((board_size_ + 1) * words);
  for (std::size_t line = 0; line < ends_.size(); ++line) {
    for (const Cell cell : cells_of(line)) through_[cell * words + line / 64] |= bit(line % 64);
  }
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

WalkBudget::WalkBudget(std::size_t steps_for_a_leaf) : steps_for_a_leaf_(steps_for_a_leaf) {
  credits_.fill(first_credit);
}

std::size_t WalkBudget::grant(std::size_t account) {
  std::size_t& credit = credit_of(account);
  credit = std::min(credit + credit_for_a_chance, max_credit);
  const std::size_t steps = std::min(credit / share_of_credit, steps_for_a_leaf_);
  return steps < min_walk_steps ? 0 : steps;
}

std::size_t WalkBudget::settle(std::size_t account, std::size_t steps, bool has_succeeded) {
  const std::size_t spent = steps + steps_to_set_out;
  credit_of(account) += (has_succeeded ? steps_for_a_leaf_ : 0) - spent;
  return spent * usual_work_of_a_step;
}

}  // namespace pairproof::positional
