#include "encoder/positional/solver/solver.hpp"

#include "encoder/positional/blocks/block_games.hpp"
#include "encoder/positional/solver/one_reply.hpp"
#include "encoder/positional/solver/searcher.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t first_round_work = 20'000;
constexpr std::size_t entries_for_a_position = 4;  // since a round doubles their number

template <class Set>
State<Set> start_of(const Arena& arena) {
  const Game& game = arena.game;
  State<Set> start{.stones = {Set(game.stones('X')), Set(game.stones('O'))},
                   .mover = game.breaker_first ? Player::o : Player::x};
  if (game.race.stones) start.stones_left = *game.race.stones;
  std::uint64_t number = 3 * max_cells;  // the numbers below are the cells' own
  const auto add = [&](Player player, const Cells& cells, std::uint32_t strand) {
    const Set free = Set(cells) - start.stones[player];
    const bool is_live = (free & start.stones[other(player)]).empty() &&
                         (player == Player::o || free.size() <= start.stones_left);
    if (is_live)
      start.lines[player].push_back(
          {free, scrambled(++number), static_cast<std::uint32_t>(free.size()), strand});
  };
  for (const std::size_t line : arena.strands.order)
    add(Player::x, game.board.lines[line].cells, arena.strands.of_line[line]);
  for (const Cells& line : game.race.o_lines) add(Player::o, line, 0);
  return start;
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
std::optional<std::pair<Player, Reason>> search_in_rounds(Arena& arena) {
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
  while (!win && arena.work < arena.plan.max_work) {
    while (arena.work >= arena.plan.work_alone && searchers.size() < arena.plan.threads)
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

std::optional<Proof> solve_once(const Game& game, const Deadline& deadline, const SearchPlan& plan) {
  Arena arena(game, deadline, plan);
  const auto found = with_cell_set(
      game.board.size(), [&]<class Set>(const Set& /*empty*/) { return search_in_rounds<Set>(arena); });
  if (!found) return std::nullopt;
  Proof proof(found->first == Player::o, arena.log, arena.images.group(), found->second);
  BlockProofs blocks;
  for (const Sets& sets : proof.leaves_of_sets()) {
    for (const Block& block : blocks_of(sets)) ensure(blocks.add(block, deadline), "O wins a leaf's blocks");
  }
  proof.blocks = blocks.text();
  return proof;
}

}  // namespace

std::string out_of_memory(const SearchPlan& plan) {
  return fmt::format("the search needs more than its {:.4g} MiB of memory; see --memory",
                     static_cast<double>(plan.memory) / (1 << 20));
}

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

}  // namespace pairproof::positional
