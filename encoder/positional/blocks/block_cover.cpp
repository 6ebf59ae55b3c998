#include "encoder/positional/blocks/block_cover.hpp"

#include "encoder/positional/blocks/block_growth.hpp"
#include "encoder/positional/blocks/grids.hpp"

namespace pairproof::positional {
namespace {

// How often a search succeeds depends on the game and on how crowded the position is, so each degree of
// crowding has an account of steps. A search gives up after a share of it without progress.
constexpr std::size_t first_cover_credit = 2000, max_cover_credit = 8000;
constexpr std::size_t cover_credit_for_a_chance = 1, credit_for_a_cover = 1000;
constexpr std::size_t share_of_cover_credit = 8, min_cover_patience = 2;
constexpr std::size_t wasted_steps_before_growth = 500;

constexpr std::size_t max_dropped_blocks = 3;  // in a step
// A setback is a step that is kept though it adds 1 to the shortage.
constexpr std::size_t odds_against_a_setback = 16;
constexpr std::size_t merit_of_a_cell = 256, max_luck = 2 * merit_of_a_cell;
constexpr std::size_t max_tried_blocks = 4;  // of those that promise most

}  // namespace

BlockCover::BlockCover(const Board& board, const Group& group, const Deadline& deadline)
    : board_(board), group_(group), deadline_(deadline) {
  credits_.fill(first_cover_credit);
}

std::optional<Sets> BlockCover::find(const Position& position, bool may_grow) {
  if (!catalogue_) catalogue_.emplace(board_, list_grids(board_, BlockCatalogue::capacity(board_), deadline_));
  if (catalogue().blocks().empty()) return std::nullopt;
  std::optional<Attempt> cover = try_cover(position);
  if (!cover && may_grow && !is_grown_ && wasted_steps_ >= wasted_steps_before_growth) {
    grow_catalogue();
    cover = try_cover(position);
  }
  if (!cover) return std::nullopt;
  Sets sets;
  for (const std::uint32_t block : cover->blocks)
    std::ranges::move(catalogue().blocks()[block].sets(board_), std::back_inserter(sets));
  std::ranges::move(cover->matching.pairs(), std::back_inserter(sets));
  return sets;
}

std::optional<BlockCover::Attempt> BlockCover::try_cover(const Position& position) {
  std::size_t& credit = credit_for(position);
  credit = std::min(credit + cover_credit_for_a_chance, max_cover_credit);
  const std::size_t patience = credit / share_of_cover_credit;
  if (patience < min_cover_patience) return std::nullopt;
  const std::size_t steps_before = steps_;
  Attempt attempt = resume(position);
  const bool is_covered = search(attempt, patience);
  const std::size_t spent = steps_ - steps_before;
  credit -= std::min(credit, spent);
  if (is_covered) {
    credit += credit_for_a_cover;
  } else {
    wasted_steps_ += spent;
  }
  last_blocks_ = attempt.blocks;
  return is_covered ? std::optional(std::move(attempt)) : std::nullopt;
}

// The degrees run from room for pairs alone to room for nothing but grids.
std::size_t& BlockCover::credit_for(const Position& position) {
  const auto lines = static_cast<std::size_t>(std::ranges::count_if(board_.lines, [&](const Line& line) {
    return std::ranges::none_of(line.cells, [&](Cell cell) { return position[cell] == 'O'; });
  }));
  const auto cells = static_cast<std::size_t>(std::ranges::count(position, '.'));
  const std::size_t excess = 2 * lines - std::min(2 * lines, cells);  // a third of the cells, at most
  return credits_.at(std::min(3 * excess * credits_.size() / (cells + 1), credits_.size() - 1));
}

// What was learnt with grids alone is then void.
void BlockCover::grow_catalogue() {
  std::vector<PlacedBlock> blocks =
      grow_blocks(board_, group_, catalogue().blocks(), BlockCatalogue::capacity(board_), deadline_);
  catalogue_.emplace(board_, std::move(blocks));
  is_grown_ = true;
  last_blocks_.clear();
  credits_.fill(first_cover_credit);
}

BlockCover::Attempt BlockCover::resume(const Position& position) {
  Attempt attempt{LineMatching(board_, position), {}};
  unusable_ = catalogue().none();
  for (const Cell cell : board_.cells()) {
    if (!attempt.matching.is_free(cell)) catalogue().add_with_cell(unusable_, cell);
  }
  for (std::size_t line = 0; line < board_.lines.size(); ++line) {
    if (!attempt.matching.needs_pair(line)) catalogue().add_with_line(unusable_, line);
  }
  for (const std::uint32_t block : last_blocks_) {
    if (!attempt.matching.fits(catalogue().blocks()[block])) continue;
    attempt.matching.add(catalogue().blocks()[block]);
    attempt.blocks.push_back(block);
  }
  return attempt;
}

// Until there is no shortage, or `patience` steps in a row have brought no new low.
bool BlockCover::search(Attempt& attempt, std::size_t patience) {
  refill(attempt);
  std::size_t least = attempt.matching.shortage();
  Attempt next = attempt;
  for (std::size_t idle = 0; least > 0 && idle < patience && !attempt.blocks.empty(); ++idle) {
    next = attempt;
    for (std::size_t left = 1 + below(max_dropped_blocks); left > 0 && !next.blocks.empty(); --left)
      drop_block(next, below(next.blocks.size()));
    refill(next);
    const std::size_t shortage = next.matching.shortage();
    const std::size_t setback = below(odds_against_a_setback) == 0 ? 1 : 0;
    if (shortage <= attempt.matching.shortage() + setback) std::swap(attempt, next);
    if (shortage < least) idle = 0;
    least = std::min(least, shortage);
  }
  return least == 0;
}

void BlockCover::drop_block(Attempt& attempt, std::size_t place) {
  attempt.matching.remove(catalogue().blocks()[attempt.blocks[place]]);
  attempt.blocks[place] = attempt.blocks.back();
  attempt.blocks.pop_back();
}

void BlockCover::refill(Attempt& attempt) {
  deadline_.check();
  ++steps_;
  attempt.matching.mend();
  ruled_out_ = unusable_;
  for (const std::uint32_t block : attempt.blocks) catalogue().add_rivals(ruled_out_, block);
  catalogue().list_others(ruled_out_, candidates_);
  while (add_best_block(attempt)) {
    std::erase_if(candidates_,
                  [&](std::uint32_t block) { return !attempt.matching.fits(catalogue().blocks()[block]); });
  }
}

// Returns whether a candidate lowers the shortage. Luck keeps a step from putting back what it took out.
bool BlockCover::add_best_block(Attempt& attempt) {
  const std::vector<PlacedBlock>& blocks = catalogue().blocks();
  ranking_.clear();
  for (const std::uint32_t block : candidates_) {
    if (const int promise = attempt.matching.max_gain(blocks[block]); promise > 0)
      ranking_.emplace_back(static_cast<std::size_t>(promise) * merit_of_a_cell + below(max_luck), block);
  }
  for (std::size_t tried = 0; tried < std::min(max_tried_blocks, ranking_.size()); ++tried) {
    auto& [merit, block] = *std::ranges::max_element(ranking_);
    merit = 0;
    LineMatching after = attempt.matching;
    after.add(blocks[block]);
    after.mend();
    if (after.shortage() >= attempt.matching.shortage()) continue;
    attempt.matching = std::move(after);
    attempt.blocks.push_back(block);
    return true;
  }
  return false;
}

}  // namespace pairproof::positional
