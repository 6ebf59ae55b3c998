// Decides whether one player of a game can avoid a loss: a depth-first search with a table. It knows no game;
// see minimax.hpp for what it asks of one. All threads search from the root. One that meets a move which
// another is at leaves that for last, unless it is the first move there (Weill's ABDADA).
#pragma once

#include <unordered_set>

#include "encoder/core/context.hpp"
#include "encoder/game_graph/minimax.hpp"
#include "encoder/game_graph/result_table.hpp"
#include "encoder/support/format.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof {

inline const char* ordinal_of(std::size_t player) { return player == 0 ? "first" : "second"; }

template <class Game>
class GraphSolver {
 public:
  using Position = typename Game::Position;
  using Move = typename Game::Move;

  struct Choice {
    Move move;
    std::uint64_t key = 0;
    std::pair<std::size_t, std::size_t> rank;  // and its place among the moves
  };

  // `rules` names the game for the journal. A drawn game needs two solvers, so each takes half of the memory.
  GraphSolver(const Game& game, std::size_t player, const std::string& rules, const Context& context)
      : game_(game),
        player_(player),
        context_(context),
        table_(context.memory_share() / 2, context.journals, rules + ordinal_of(player)),
        busy_(busy_slots) {}

  [[nodiscard]] std::size_t player() const { return player_; }
  [[nodiscard]] std::optional<ResultTable::Entry> known(std::uint64_t key) const { return table_.find(key); }

  bool never_loses(const Position& position, std::size_t threads) {
    std::atomic<bool> holds = false;
    for (std::atomic<bool> is_known = false; !is_known;) {
      if (table_.wants_to_grow()) table_.grow();
      run_in_parallel(threads, threads, [&](std::size_t thread) {
        try {
          holds = Worker{*this, is_known, thread == 0 && position_is_start(position)}.settle(
              position, game_.hash(position), {});
          is_known = true;
        } catch (const CalledOff&) {
          return;
        }
      });
    }
    return holds;
  }

  // The moves of a position, the most promising first.
  [[nodiscard]] std::vector<Choice> ordered_choices(const Position& position) const {
    std::vector<Choice> choices = choices_in(position);
    sort(position, choices);
    return choices;
  }

 private:
  struct CalledOff {};  // another thread has the answer, or the table must grow
  // Of the opponent's replies, counted level by level: the part that is answered, and the part below this
  // position.
  struct Share {
    double done = 0, own = 1;
  };

  struct Worker {
    GraphSolver& solver;
    const std::atomic<bool>& is_known;
    bool reports;
    Minimax<Game> minimax{solver.game_, {solver.player_, Fate::draws}};
    std::uint64_t expanded = 0, polled = 0;

    [[nodiscard]] std::uint64_t work() const { return expanded + minimax.positions(); }

    bool settle(const Position& position, std::uint64_t key, Share share) {
      if (const auto entry = solver.table_.find(key)) return entry->holds;
      if (work() >= polled + work_between_polls) poll(share);
      const std::uint64_t before = work();
      const bool is_leaf = solver.game_.is_endgame(position) && solver.game_.mover(position) == solver.player_;
      const bool holds = is_leaf ? minimax.reaches_aim(position) : expand(position, share);
      solver.table_.store(key, holds, work() - before);
      return holds;
    }

    bool expand(const Position& position, Share share) {
      const bool chooses = solver.game_.mover(position) == solver.player_;
      std::vector<Choice> choices = solver.choices_in(position);
      const std::size_t moves = choices.size();
      expanded += moves;
      if (choices.empty()) return solver.game_.fate(position, solver.player_) != Fate::loses;
      bool is_decided = false;
      std::erase_if(choices, [&](const Choice& choice) {
        const auto entry = solver.table_.find(choice.key);
        if (entry && entry->holds == chooses) is_decided = true;
        return entry.has_value();
      });
      if (is_decided) return chooses;
      solver.sort(position, choices);
      if (!chooses) {
        share.own /= static_cast<double>(moves);
        share.done += share.own * static_cast<double>(moves - choices.size());
      }
      const auto decides = [&](const Choice& choice) {
        std::atomic<std::uint64_t>& mark = solver.busy_[choice.key % busy_slots];
        mark.store(choice.key, std::memory_order_relaxed);
        const bool holds = settle(solver.game_.after(position, choice.move), choice.key, share);
        mark.store(0, std::memory_order_relaxed);
        if (!chooses) share.done += share.own;
        return holds == chooses;
      };
      std::vector<const Choice*> left;
      for (const Choice& choice : choices) {
        if (&choice != choices.data() &&
            solver.busy_[choice.key % busy_slots].load(std::memory_order_relaxed) == choice.key) {
          left.push_back(&choice);
        } else if (decides(choice)) {
          return chooses;
        }
      }
      return std::ranges::any_of(left, [&](const Choice* choice) { return decides(*choice); }) == chooses;
    }

    void poll(Share share) {
      solver.positions_ += work() - polled;
      polled = work();
      solver.context_.deadline.check();
      if (is_known || solver.table_.wants_to_grow()) throw CalledOff();
      if (!reports) return;
      solver.context_.report(
          fmt::format("can the {} player avoid a loss? {:.1f}% of the replies answered, {}M positions",
                      ordinal_of(solver.player_), 100 * share.done, solver.positions_ / 1'000'000));
    }
  };

  [[nodiscard]] bool position_is_start(const Position& position) const {
    return game_.hash(position) == game_.hash(game_.start());
  }

  [[nodiscard]] std::vector<Choice> choices_in(const Position& position) const {
    std::vector<Choice> choices;
    choices.reserve(game_.count_moves(position));
    const auto hash_after = game_.hashes_after(position);
    game_.any_move(position, [&](Move move, const Position& next) {
      choices.push_back({move, hash_after(move, next)});
      table_.prefetch(choices.back().key);
      return false;
    });
    return choices;
  }

  [[nodiscard]] std::size_t new_positions_after(const Position& position) const {
    std::unordered_set<std::uint64_t> keys;
    for (const Choice& choice : choices_in(position)) {
      if (!table_.find(choice.key)) keys.insert(choice.key);
    }
    return keys.size();
  }

  void sort(const Position& position, std::vector<Choice>& choices) const {
    const bool shares = game_.is_opening(position) && game_.mover(position) == player_;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      const Position next = game_.after(position, choices[i].move);
      choices[i].rank = {shares ? new_positions_after(next) : game_.rank(position, choices[i].move, next), i};
    }
    std::ranges::sort(choices, {}, &Choice::rank);
  }

  static constexpr std::size_t busy_slots = 4096;
  static constexpr std::uint64_t work_between_polls = 1U << 15;

  const Game& game_;
  std::size_t player_;
  Context context_;
  ResultTable table_;
  std::vector<std::atomic<std::uint64_t>> busy_;  // by key: the positions that threads are at
  std::atomic<std::uint64_t> positions_ = 0;
};

// A move by which the player to move reaches the aim, if there is one.
template <class Game>
std::optional<typename Game::Move> solved_move(const Game& game, const typename Game::Position& position,
                                               PlayerAim aim, const Context& context) {
  const bool avoids_loss = aim.fate == Fate::draws;
  GraphSolver<Game> solver(game, avoids_loss ? aim.player : 1 - aim.player, "", context);
  for (const auto& choice : solver.ordered_choices(position)) {
    if (solver.never_loses(game.after(position, choice.move), context.threads) == avoids_loss)
      return choice.move;
  }
  return std::nullopt;
}

}  // namespace pairproof
