#include "encoder/positional/solver/solver.hpp"

#include "encoder/positional/learning/trainer.hpp"
#include "encoder/positional/solver/block_games.hpp"
#include "encoder/positional/solver/searcher.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t first_round_work = 20'000;
constexpr std::size_t entries_for_a_position = 4;  // since a round doubles their number
// A search learns a value network between its rounds, once it has taken about a second. While the value network
// is hopeful that takes most of the time, and otherwise little.
constexpr std::size_t work_before_learning = 150'000'000;
constexpr std::size_t work_for_a_hopeful_sample = 200, work_for_a_sample = 8000;

// Returns whether the value network is ready, and so the search should start anew with it.
bool learns_enough(const SearchContext& shared, std::optional<Trainer>& trainer) {
  const SearchPlan& plan = shared.plan;
  if (shared.work < work_before_learning || plan.network != nullptr || plan.max_work != SearchPlan().max_work ||
      shared.strands.lines_only_cross || !ValueNetwork::suits(shared.game))
    return false;
  if (!trainer) trainer.emplace(shared.game, shared.deadline, plan);
  trainer->train(shared.work / (trainer->is_hopeful() ? work_for_a_hopeful_sample : work_for_a_sample));
  return trainer->is_ready();
}

// Half of the memory is for the proved nodes. The table grows with the search, up to the other half, while
// there is room for both it and its copy.
template <class Set>
void share_memory(OutcomeTable<Set>& table, SearchContext& shared) {
  const std::size_t memory = shared.plan.memory;
  const std::size_t used = shared.log.bytes() + table.bytes();
  shared.log_limit = memory / 2;
  if (shared.log.bytes() > shared.log_limit) throw OutOfBudget(out_of_memory(shared.plan));
  const std::size_t wanted = table.bytes() * (shared.visits * entries_for_a_position / table.capacity() + 1);
  const std::size_t size = std::min({wanted, memory - std::min(memory, used), memory / 2});
  if (size > table.bytes() + table.bytes() / 4) table.resize(size);
}

template <class Set>
Reason start_by(const Win<Set>& win, const SearchContext& shared) {
  const Game& game = shared.game;
  const bool is_a_node = game.breaker_first ? win.winner == Player::o : game.race.openings.empty();
  return is_a_node ? Reason{.then = win.link, .move = win.reply} : shared.log.read(win.link.node).reason;
}

// Who wins, and the start of the strategy.
template <class Set>
std::optional<std::pair<Player, Reason>> search_in_rounds(SearchContext& shared,
                                                          std::optional<Trainer>& trainer) {
  OutcomeTable<Set> table;
  const State<Set> start = start_of<Set>(shared);
  std::optional<SavedSearch> saved;  // it ends before the table, which can take long to free
  if (shared.plan.journals != nullptr) {
    saved.emplace(shared, *shared.plan.journals, start.key());
    share_memory(table, shared);
    table.resume(*saved);
  }
  std::deque<Searcher<Set>> searchers;
  searchers.emplace_back(shared, table, start).report = shared.plan.report;
  std::optional<Win<Set>> win = searchers[0].ending();
  if (win) return std::pair(win->winner, Reason{.then = win->link});
  constexpr std::size_t least_plies_for_a_thread = 16;
  const std::size_t threads = std::min(
      shared.plan.threads, shared.plan.memory / (least_plies_for_a_thread * searchers[0].bytes_of_a_ply()));
  while (!win && shared.work < shared.plan.max_work && !learns_enough(shared, trainer)) {
    const std::size_t spare =
        shared.plan.memory - std::min(shared.plan.memory, shared.log.bytes() + table.bytes());
    if (shared.plan.is_needless &&
        shared.plan.is_needless({shared.work, spare, trainer && trainer->is_hopeful()})) {
      trainer.reset();
      break;
    }
    while (shared.work >= shared.plan.work_alone && searchers.size() < threads)
      searchers.emplace_back(shared, table, start);
    share_memory(table, shared);
    shared.work_limit = std::min(2 * shared.work + first_round_work, shared.plan.max_work);
    shared.is_round_over = false;
    std::mutex mutex;
    run_in_parallel(searchers.size(), searchers.size(), [&](std::size_t thread) {
      try {
        const std::optional<Win<Set>> found = searchers[thread].run();
        const std::lock_guard lock(mutex);
        if (!win) win = found;
      } catch (...) {
        shared.is_round_over = true;
        throw;
      }
      shared.is_round_over = true;
    });
  }
  if (!win) return std::nullopt;
  return std::pair(win->winner, start_by(*win, shared));
}

std::optional<Proof> search_for_proof(const Game& game, const Deadline& deadline, const SearchPlan& plan,
                                      std::optional<Trainer>& trainer) {
  SearchContext shared(game, deadline, plan);
  const std::size_t width = plan.network == nullptr ? game.board.size() : NetworkSet::capacity;
  const auto found = with_cell_set(
      width, [&]<class Set>(const Set& /*empty*/) { return search_in_rounds<Set>(shared, trainer); });
  if (!found) return std::nullopt;
  const auto symmetry_of = [&](std::uint32_t number) { return shared.symmetries.map(number); };
  return Proof(found->first == Player::o, shared.log, symmetry_of, found->second);
}

}  // namespace

std::optional<Proof> solve_down_to_blocks(const Game& game, const Deadline& deadline, const SearchPlan& plan) {
  if (game.board.size() > max_search_cells)
    throw OutOfBudget(fmt::format("a search of moves has a limit of {} cells", max_search_cells));
  std::optional<Trainer> trainer;
  std::optional<Proof> proof = search_for_proof(game, deadline, plan, trainer);
  if (proof || !trainer) return proof;
  SearchPlan guided = plan;
  guided.network = &trainer->network();
  guided.is_needless = {};
  return search_for_proof(game, deadline, guided, trainer);
}

std::optional<Proof> solve(const Game& game, const Deadline& deadline, const SearchPlan& plan) {
  const auto solve_once = [&] {
    std::optional<Proof> proof = solve_down_to_blocks(game, deadline, plan);
    ensure(!proof || !prove_blocks(*proof, deadline), "O wins a leaf's blocks");
    return proof;
  };
  const auto may_be_the_journal = [&] { return plan.journals != nullptr && plan.journals->distrust(); };
  try {
    return solve_once();
  } catch (const ToolError&) {
    if (!may_be_the_journal()) throw;
  } catch (const std::logic_error&) {
    if (!may_be_the_journal()) throw;
  }
  return solve_once();
}

}  // namespace pairproof::positional
