#include "encoder/positional/shortcuts/shortcuts.hpp"

#include "encoder/positional/shortcuts/by_components.hpp"
#include "encoder/positional/solver/block_games.hpp"

namespace pairproof::positional {
namespace {

// None of these affects a verdict.
constexpr std::size_t first_stage_work = 8'000'000;  // of the search: about 50 ms
constexpr std::size_t max_stages = 12;  // the last takes days, unless all that it tries has given up
constexpr std::size_t work_of_a_card_visit = 400;
constexpr std::size_t work_of_a_packing_step = 2000;

// How the shortcuts take turns with the search. A share is their work for a unit of its.
struct Shares {
  std::array<double, 3> parts;  // by their outlook
  double cards;
};
struct Schedule {
  std::size_t head_start;                    // in the work of the search
  std::array<std::size_t, 6> tiling_rounds;  // of the plane's search, by stage; 0 for none
  Shares early;
};
constexpr Schedule on_a_small_board{0, {0, 0, 1, 2, 0, 3}, {{4, 2, 0.125}, 0.25}};
constexpr Schedule on_a_large_board{4 * first_stage_work, {1, 2, 0, 0, 3}, {{4, 4, 0.25}, 2}};
// After some seconds X gets more, unless O is expected to win.
constexpr std::size_t first_late_stage = 3;
constexpr Shares late_shares{{12, 4, 0.25}, 4};

const Schedule& schedule_for(const Game& game) { return is_large(game) ? on_a_large_board : on_a_small_board; }

std::size_t share_of(std::size_t work, double share) {
  return static_cast<std::size_t>(static_cast<double>(work) * share);
}

bool is_maker_breaker(const Game& game) {
  return game.race.o_lines.empty() && !game.race.stones && game.race.openings.empty();
}

// The search would see this too, but not on every board.
std::optional<Proof> by_potential(const Game& game) {
  std::uint64_t sum = 0;
  for (const Cells& line : game.open_lines(game.start)) sum += potential_weight(line.size());
  if (sum >= potential_weight(1)) return std::nullopt;
  return proof_by_leaf(game, {.reason = {.by_potential = true}});
}

}  // namespace

bool may_ignore_race(const Game& game) {
  const Race& race = game.race;
  const bool has_equal_lines = std::ranges::equal(race.o_lines, game.board.lines, {}, {}, &Line::cells);
  return !race.stones && race.openings.empty() && (race.o_lines.empty() || has_equal_lines);
}

Shortcuts::Shortcuts(const Game& game, const Deadline& deadline, const SearchPlan& plan)
    : game_(game),
      deadline_(deadline),
      plan_(plan),
      may_help_(may_ignore_race(game) && !game.completed_line(game.start)) {}

std::size_t Shortcuts::stage_work() const { return first_stage_work << 2 * stage_; }

bool Shortcuts::take_head_start() { return keep_up_with({schedule_for(game_).head_start, plan_.memory}); }

bool Shortcuts::keep_up_with(const SearchStanding& search) {
  for (; may_help_ && !proof && stage_work() <= search.work; ++stage_) {
    if (stage_ == 0) proof = begin();
    if (!proof) proof = try_for_o();
    if (!proof && parts_) proof = try_for_x(search);
  }
  return proof.has_value();
}

bool Shortcuts::go_on_alone() {
  while (may_help_ && !proof && stage_ < max_stages && stage_work() <= plan_.max_work)
    keep_up_with({stage_work(), plan_.memory});
  return proof.has_value();
}

std::optional<Proof> Shortcuts::begin() {
  if (std::optional<Proof> found = by_potential(game_)) return found;
  if (is_maker_breaker(game_)) {
    if (std::optional<Proof> found = solve_by_components(game_, deadline_, plan_)) return found;
    parts_.emplace(game_);
  }
  plane_.emplace(game_, deadline_);
  if (GridPacking::suits(game_)) packing_.emplace(game_);
  return std::nullopt;
}

std::optional<Proof> Shortcuts::try_for_o() {
  const auto& rounds = schedule_for(game_).tiling_rounds;
  std::optional<Sets> sets;
  if (stage_ < rounds.size() && rounds.at(stage_) > 0 &&
      !(parts_ && parts_->outlook() == Outlook::sure && stage_ > 1))
    sets = plane_.value().try_tilings(PlaneSearch::Question::winner, rounds.at(stage_));
  if (!sets && packing_) sets = packing_->go_on(stage_work() / work_of_a_packing_step, deadline_);
  return sets ? proof_by_sets(game_, *sets, deadline_) : std::nullopt;
}

// The cards keep their quarter of the memory from stage to stage, so they go when the search needs it.
std::optional<Proof> Shortcuts::try_for_x(const SearchStanding& search) {
  const bool is_late = stage_ >= first_late_stage && !search.o_has_hope;
  const Shares& shares = is_late ? late_shares : schedule_for(game_).early;
  parts_.value().rank_parts(is_late);
  const std::size_t memory = search.spare_memory;
  SearchPlan own{
      .threads = plan_.threads, .memory = plan_.memory / 4, .report = plan_.report, .journals = plan_.journals};
  if (game_.breaker_first || memory < own.memory) plane_.value().give_up_cards();
  const std::size_t visits = share_of(stage_work(), shares.cards) / work_of_a_card_visit;
  if (std::optional<Proof> found = plane_.value().try_cards(visits, own)) return found;
  if (plan_.report) own.report = [this](const std::string& text) { plan_.report("on a part, " + text); };
  own.memory = memory - std::min(memory / 2, own.memory);
  own.max_work = share_of(stage_work(), shares.parts.at(static_cast<std::size_t>(parts_.value().outlook())));
  return parts_.value().go_on(own, deadline_);
}

}  // namespace pairproof::positional
