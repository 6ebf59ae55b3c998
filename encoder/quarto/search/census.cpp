#include "encoder/quarto/search/census.hpp"

#include <algorithm>
#include <memory>

#include "encoder/board/involutions.hpp"
#include "encoder/quarto/search/quick_loss.hpp"
#include "encoder/support/errors.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof::quarto {
namespace {

// The table has a row for each class of f and a column for each class of theta. Its rows are cut into a
// fixed number of bands, so that the result does not depend on the number of threads.
constexpr std::size_t bands = 16;
constexpr std::size_t rows_between_reports = 2048;

// The words of a row of bits that are not zero, with their places.
using SparseBits = std::vector<std::pair<std::size_t, Mask>>;

template <class Visit>
void for_each_bit(const SparseBits& bits, Visit visit) {
  for (const auto& [word, mask] : bits) {
    for (const std::size_t member : Members<>{mask}) visit(64 * word + member);
  }
}

// The same entries in each of some neighbouring words of the table.
struct Stretch {
  std::size_t begin, end;
  Mask entries;
};

struct Band {
  std::vector<Play> losses;
  std::vector<std::pair<SafeClass, std::string>> safe;
};

class CensusTable {
 public:
  CensusTable(const Game& game, const Context& context)
      : game_(game), context_(context), deadline_(context.deadline), symmetries_(symmetries_of(game)) {}

  Census run() {
    context_.report("sorting the involutions into classes");
    run_in_parallel(2, context_.threads, [&](std::size_t side) {
      if (side == 0) rows_ = std::make_unique<InvolutionClasses>(symmetries_.cells, deadline_);
      if (side == 1) columns_ = std::make_unique<InvolutionClasses>(symmetries_.pieces, deadline_);
    });
    CensusTaker taker(rows_->involutions() * columns_->involutions(), rows_->size() * columns_->size(),
                      context_);
    std::vector<Band> results =
        taker.judge_parts(bands, [&](std::size_t band) { return judge_band(band, taker); });

    std::vector<Play> losses;
    std::vector<std::pair<SafeClass, std::string>> safe;
    for (Band& band : results) {
      std::ranges::move(band.losses, std::back_inserter(losses));
      std::ranges::move(band.safe, std::back_inserter(safe));
    }
    std::ranges::stable_sort(
        safe, [](const auto& a, const auto& b) { return !b.first.win_rate.at_least(a.first.win_rate); });
    Census census{taker.counts()};
    for (auto& [entry, tree] : safe) {
      census.safe.push_back(entry);
      census.trees.push_back(std::move(tree));
    }
    context_.report("dropping the plays that others make needless");
    census.losses = needed_plays(losses);
    return census;
  }

 private:
  // The classes, in the words from `begin` to `end`, whose first member gives that part of the play's replies.
  template <class Part>
  static SparseBits agreeing(const InvolutionClasses& classes, const Play& play, Part Move::*part,
                             std::size_t begin = 0, std::size_t end = ~std::size_t{0}) {
    std::vector<const Mask*> conditions;
    for (std::size_t i = 1; i < play.size(); i += 2) {
      conditions.push_back(classes.pairing(play[i - 1].*part, play[i].*part).data());
    }
    SparseBits bits;
    for (std::size_t word = begin; word < std::min(end, classes.words()); ++word) {
      Mask all = ~Mask{0};
      for (const Mask* condition : conditions) all &= condition[word];
      if (all != 0) bits.emplace_back(word, all);
    }
    return bits;
  }

  std::optional<Play> judge_slowly(std::size_t row, std::size_t column, Band& band, CensusTaker& taker) const {
    const Arena arena(game_, {rows_->first_member(row), columns_->first_member(column)}, symmetries_);
    SearchResult result = search(arena, is_loss, deadline_);
    if (result.play) return result.play;
    const SafeCount safe{rows_->members(row) * columns_->members(column), !result.tree.can_draw};
    taker.add_safe(safe, static_cast<std::size_t>(std::ranges::count(result.tree.text, '\n')));
    band.safe.emplace_back(SafeClass{safe, arena.strategy,
                                     safe.always_wins ? Fraction{1, 1} : win_rates(arena, deadline_).uniform},
                           std::move(result.tree.text));
    return std::nullopt;
  }

  Band judge_band(std::size_t index, CensusTaker& taker) const {
    const std::size_t begin = rows_->size() * index / bands;
    const std::size_t end = rows_->size() * (index + 1) / bands;
    std::vector<Bits> beaten(end - begin, Bits(columns_->words()));
    Band band;
    for (std::size_t row = begin; row < end; ++row) {
      deadline_.check();
      if ((row + 1) % rows_between_reports == 0) taker.add_judged(rows_between_reports * columns_->size());
      QuickLoss quick(game_, rows_->first_member(row));
      for (std::size_t column = 0; column < columns_->size(); ++column) {
        const Mask word = beaten[row - begin][column / 64];
        if (word == ~Mask{0}) column |= 63U;
        if (contains(word, column % 64)) continue;
        std::optional<Play> play = quick.find(columns_->first_member(column));
        if (!play) play = judge_slowly(row, column, band, taker);
        if (!play) continue;
        band.losses.push_back(*play);
        const SparseBits columns = agreeing(*columns_, *play, &Move::piece);
        for_each_bit(agreeing(*rows_, *play, &Move::cell, row / 64, (end + 63) / 64), [&](std::size_t other) {
          if (other < row || other >= end) return;
          for (const auto& [place, mask] : columns) beaten[other - begin][place] |= mask;
        });
      }
    }
    return band;
  }

  // A play is needed if it is the first to beat some entry that no later needed play beats.
  [[nodiscard]] std::vector<Play> needed_plays(const std::vector<Play>& losses) const {
    Bits beaten(rows_->size() * columns_->words());
    // Marks what a play beats, and returns what was not marked before.
    const auto mark = [&](const Play& play) {
      deadline_.check();
      std::vector<Stretch> news;
      const SparseBits rows = agreeing(*rows_, play, &Move::cell);
      for (const auto& column : agreeing(*columns_, play, &Move::piece)) {
        for_each_bit(rows, [&](std::size_t row) {
          const std::size_t place = column.first * rows_->size() + row;
          const Mask entries = column.second & ~beaten[place];
          if (entries == 0) return;
          beaten[place] |= entries;
          if (news.empty() || news.back().end != place || news.back().entries != entries)
            news.push_back({place, place, entries});
          ++news.back().end;
        });
      }
      news.shrink_to_fit();
      return news;
    };
    std::vector<std::vector<Stretch>> first_beaten;
    std::ranges::transform(losses, std::back_inserter(first_beaten), mark);
    std::ranges::fill(beaten, 0);
    std::vector<Play> plays;
    for (std::size_t i = losses.size(); i-- > 0;) {
      const auto is_left = [&](const Stretch& stretch) {
        return std::any_of(beaten.data() + stretch.begin, beaten.data() + stretch.end,
                           [&](Mask word) { return (stretch.entries & ~word) != 0; });
      };
      if (std::ranges::none_of(first_beaten[i], is_left)) continue;
      mark(losses[i]);
      plays.push_back(losses[i]);
    }
    return {plays.rbegin(), plays.rend()};
  }

  const Game& game_;
  const Context& context_;
  const Deadline& deadline_;
  Symmetries symmetries_;
  std::unique_ptr<InvolutionClasses> rows_, columns_;
};

}  // namespace

Census take_census(const Game& game, const Context& context) {
  if (!game.has_trees()) throw OutOfBudget("a census has a limit of 16 cells");
  return CensusTable(game, context).run();
}

}  // namespace pairproof::quarto
