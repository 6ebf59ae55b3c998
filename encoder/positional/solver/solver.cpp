#include "encoder/positional/solver/solver.hpp"

#include "encoder/positional/learning/trainer.hpp"
#include "encoder/positional/pairings/has_pairing.hpp"
#include "encoder/positional/pairings/one_reply.hpp"
#include "encoder/positional/solver/block_games.hpp"
#include "encoder/positional/solver/searcher.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t first_round_work = 20'000;
constexpr std::size_t entries_for_a_position = 4;  // since a round doubles their number
// A search learns a forecast between its rounds, once it has taken about a second. While the forecast is
// hopeful that takes most of the time, and otherwise little.
constexpr std::size_t work_before_learning = 150'000'000;
constexpr std::size_t work_for_a_hopeful_lesson = 200, work_for_a_lesson = 8000;

// Returns whether the forecast is ready, and so the search should start anew with it.
bool learns_enough(const Arena& arena, std::optional<Trainer>& trainer) {
  const SearchPlan& plan = arena.plan;
  if (arena.work < work_before_learning || plan.forecast != nullptr || plan.max_work != SearchPlan().max_work ||
      arena.strands.lines_only_cross || !Forecast::suits(arena.game))
    return false;
  if (!trainer) trainer.emplace(arena.game, arena.deadline, plan);
  trainer->train(arena.work / (trainer->is_hopeful() ? work_for_a_hopeful_lesson : work_for_a_lesson));
  return trainer->is_ready();
}

// Half of the memory is for the proved nodes. The table grows with the search, up to the other half, while
// there is room for both it and its copy.
template <class Set>
void share_memory(OutcomeTable<Set>& table, Arena& arena) {
  const std::size_t memory = arena.plan.memory;
  const std::size_t used = arena.log.bytes() + table.bytes();
  arena.log_limit = memory / 2;
  if (arena.log.bytes() > arena.log_limit) throw OutOfBudget(out_of_memory(arena.plan));
  const std::size_t wanted = table.bytes() * (arena.visits * entries_for_a_position / table.capacity() + 1);
  const std::size_t size = std::min({wanted, memory - std::min(memory, used), memory / 2});
  if (size > table.bytes() + table.bytes() / 4) table.resize(size);
}

template <class Set>
Reason start_by(const Win<Set>& win, const Arena& arena) {
  const Game& game = arena.game;
  const bool is_a_node = game.breaker_first ? win.winner == Player::o : game.race.openings.empty();
  return is_a_node ? Reason{.then = win.link, .move = win.reply} : arena.log.read(win.link.node).reason;
}

// Who wins, and the start of the strategy.
template <class Set>
std::optional<std::pair<Player, Reason>> search_in_rounds(Arena& arena, std::optional<Trainer>& trainer) {
  OutcomeTable<Set> table;
  const State<Set> start = start_of<Set>(arena);
  std::optional<SavedSearch> saved;  // it ends before the table, which can take long to free
  if (arena.plan.journals != nullptr) {
    saved.emplace(arena, *arena.plan.journals, start.key());
    share_memory(table, arena);
    table.resume(*saved);
  }
  std::deque<Searcher<Set>> searchers;
  searchers.emplace_back(arena, table, start).report = arena.plan.report;
  std::optional<Win<Set>> win = searchers[0].ending();
  if (win) return std::pair(win->winner, Reason{.then = win->link});
  constexpr std::size_t least_plies_for_a_thread = 16;
  const std::size_t threads = std::min(
      arena.plan.threads, arena.plan.memory / (least_plies_for_a_thread * searchers[0].bytes_of_a_ply()));
  while (!win && arena.work < arena.plan.max_work && !learns_enough(arena, trainer)) {
    while (arena.work >= arena.plan.work_alone && searchers.size() < threads)
      searchers.emplace_back(arena, table, start);
    share_memory(table, arena);
    arena.work_limit = std::min(2 * arena.work + first_round_work, arena.plan.max_work);
    arena.is_round_over = false;
    std::mutex mutex;
    run_in_parallel(searchers.size(), searchers.size(), [&](std::size_t thread) {
      try {
        const std::optional<Win<Set>> found = searchers[thread].run();
        const std::lock_guard lock(mutex);
        if (!win) win = found;
      } catch (...) {
        arena.is_round_over = true;
        throw;
      }
      arena.is_round_over = true;
    });
  }
  if (!win) return std::nullopt;
  return std::pair(win->winner, start_by(*win, arena));
}

// A strategy that blocks every line may ignore O's own. But its nodes must state X's stones, and answer
// openings.
bool may_ignore_race(const Game& game) {
  const Race& race = game.race;
  const bool has_equal_lines = std::ranges::equal(race.o_lines, game.board.lines, {}, {}, &Line::cells);
  return !race.stones && race.openings.empty() && (race.o_lines.empty() || has_equal_lines);
}

std::optional<Proof> search_for_proof(const Game& game, const Deadline& deadline, const SearchPlan& plan,
                                      std::optional<Trainer>& trainer) {
  Arena arena(game, deadline, plan);
  const std::size_t width = plan.forecast == nullptr ? game.board.size() : ForecastSet::capacity;
  const auto found = with_cell_set(
      width, [&]<class Set>(const Set& /*empty*/) { return search_in_rounds<Set>(arena, trainer); });
  if (!found) return std::nullopt;
  Proof proof(found->first == Player::o, arena.log, arena.images.group(), found->second);
  const std::optional<Block> lost = prove_blocks(proof, deadline);
  ensure(!lost, "O wins a leaf's blocks");
  return proof;
}

std::optional<Proof> solve_once(const Game& game, const Deadline& deadline, const SearchPlan& plan) {
  std::optional<Trainer> trainer;
  std::optional<Proof> proof = search_for_proof(game, deadline, plan, trainer);
  if (proof || !trainer) return proof;
  SearchPlan guided = plan;
  guided.forecast = &trainer->forecast();
  return search_for_proof(game, deadline, guided, trainer);
}

}  // namespace

std::optional<Proof> solve(const Game& game, const Deadline& deadline, const SearchPlan& plan) {
  const auto may_be_the_journal = [&] { return plan.journals != nullptr && plan.journals->distrust(); };
  try {
    return solve_once(game, deadline, plan);
  } catch (const ToolError&) {
    if (!may_be_the_journal()) throw;
  } catch (const std::logic_error&) {
    if (!may_be_the_journal()) throw;
  }
  return solve_once(game, deadline, plan);
}

// The shallowest proofs first: a pairing, then one reply and a pairing, and then the search.
Solution find_solution(const Game& game, const std::optional<Pairs>& pairing, const Deadline& deadline,
                       const SearchPlan& plan) {
  if (!game.breaker_first && may_ignore_race(game)) {
    if (pairing) return proof_by_pairing(game, *pairing);
    if (std::optional<Solution> short_proof = find_one_reply_proof(game, deadline))
      return std::move(*short_proof);
  }
  return {{}, solve(game, deadline, plan).value()};
}

std::optional<Proof> find_plain_block(const Game& game, const Sets& sets, const Deadline& deadline) {
  if (!game.race.openings.empty()) return std::nullopt;
  if (!sets.empty() && !game.race.stones) {
    if (std::optional<Proof> proof = proof_by_sets(game, sets, deadline)) return proof;
  }
  if (game.breaker_first) return std::nullopt;
  const PairingAnswer answer =
      find_pairing(game.open_lines(game.start), game.board.size(), steps_at_the_start, deadline);
  const auto* pairs = std::get_if<Pairs>(&answer);
  if (pairs == nullptr) return std::nullopt;
  return find_solution(game, *pairs, deadline).proof;
}

Proof find_winner(const Game& game, const Sets& sets, const SearchPlan& plan, const Deadline& deadline) {
  if (std::optional<Proof> proof = find_plain_block(game, sets, deadline)) return std::move(*proof);
  return find_solution(game, std::nullopt, deadline, plan).proof;
}

}  // namespace pairproof::positional
