// One thread of a depth-first proof-number search. It follows the move that promises the mover the cheapest
// proof, for as long as that promise holds. Threads meet only in the table.
#pragma once

#include <deque>

#include "encoder/positional/learning/pairing_pool.hpp"
#include "encoder/positional/search/components.hpp"
#include "encoder/positional/solver/ply.hpp"
#include "encoder/support/errors.hpp"

namespace pairproof::positional {

template <class Set>
class Searcher {
 public:
  Searcher(SearchContext& shared, OutcomeTable<Set>& table, const State<Set>& start)
      : shared_(shared), table_(table), leaves_(shared), path_(1) {
    if (shared.plan.network != nullptr) pool_.emplace(shared.game.board, &shared.log);
    path_[0].state = start;
    // Only its first moves are restricted, or all in need of an answer, so it is no other position's equal.
    path_[0].key = scrambled(start.key());
  }

  std::optional<Win<Set>> ending() { return leaves_.ending(path_[0].state); }

  // Searches until the round is over.
  std::optional<Win<Set>> run() {
    while (!shared_.is_round_over) {
      is_leaving_ = false;
      if (std::optional<Win<Set>> win = visit(0, {Ply<Set>::never, Ply<Set>::never}, {}).win) return win;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::size_t bytes_of_a_ply() const {
    const State<Set>& start = path_[0].state;
    return (start.lines.x.size() + start.lines.o.size() + 2 * shared_.cells) * sizeof(LiveLine<Set>);
  }

  std::function<void(const std::string&)> report;  // is told now and then what has been settled

 private:
  using Kind = typename Ply<Set>::Kind;
  using Move = typename Ply<Set>::Move;
  static constexpr std::size_t words_of_a_set = sizeof(Set) / sizeof(Mask);
  static constexpr std::size_t work_between_polls = 20'000;
  static constexpr std::size_t polls_between_reports = 1000;
  static constexpr std::size_t max_plies = 300'000 / (sizeof(Set) + 64);  // what a thread's stack can hold

  // `guess` is what its proofs are thought to cost. The search returns when one of them reaches its limit.
  Outcome<Set> visit(std::size_t ply, const Costs& limits, const Costs& guess) {
    Ply<Set>& turn = path_[ply];
    const std::optional<Outcome<Set>> known = table_.find(turn.key);
    if (known && known->win) return *known;
    turn.choice = known ? known->choice : std::nullopt;
    const std::size_t visits_before = visits_++;
    if (!known) ++new_visits_;
    work_ += (turn.state.lines.x.size() + turn.state.lines.o.size()) * words_of_a_set + shared_.cells;
    if (work_ >= work_between_polls) poll(ply);

    Outcome<Set> outcome{known || is_restricted(ply) ? std::nullopt : leaves_.at_once(turn.state, ply == 0)};
    const bool has_images = !outcome.win && look_at_images(ply);
    if (has_images) outcome.win = by_image(turn.view);
    if (!outcome.win) outcome.win = open(ply, !known);
    const bool is_searched = !outcome.win;
    if (is_searched) {
      table_.store(turn.key, {std::nullopt, known ? known->costs : guess, turn.choice}, 0, 1);
      if (!free_pairs_.empty()) {
        outcome = without_free_pairs(ply, limits, guess);
      } else {
        outcome = components_.empty() ? search(ply, limits) : by_components(ply, limits, guess);
      }
    }
    table_.store(turn.key, outcome, visits_ - visits_before, is_searched ? -1 : 0);
    if (has_images && outcome.win && is_searched)
      table_.store(turn.view.key, {shared_.symmetries.moved(*outcome.win, turn.view.to_least)},
                   visits_ - visits_before);
    work_ += leaves_.take_work() * words_of_a_set;
    return outcome;
  }

  [[nodiscard]] bool is_restricted(std::size_t ply) const {
    return ply == 0 && !shared_.game.race.openings.empty();
  }

  // Returns whether the position may be looked up by its images.
  bool look_at_images(std::size_t ply) {
    Ply<Set>& turn = path_[ply];
    turn.view.stabiliser.clear();
    const bool is_looked_up = ply > 0 && turn.state.mover == Player::x;
    const bool may_be_symmetric = ply == 0 || !path_[ply - 1].view.stabiliser.empty();  // or is seldom so
    if (is_restricted(ply) || !shared_.symmetries.is_worth_it(ply) || !(is_looked_up || may_be_symmetric))
      return false;
    for (const Player player : {Player::x, Player::o}) {
      stones_[player].clear();
      for (const Cell cell : turn.state.stones[player]) stones_[player].push_back(cell);
    }
    shared_.symmetries.look(stones_, turn.view);
    return is_looked_up;
  }

  std::optional<Win<Set>> by_image(const SearchSymmetries::View& view) {
    const std::optional<Outcome<Set>> known = table_.find(view.key);
    if (!known || !known->win) return std::nullopt;
    return shared_.symmetries.moved(*known->win, shared_.symmetries.inverse_of(view.to_least));
  }

  // Lists the moves of a position, or how it falls apart, unless O has a reply that gives a pairing.
  std::optional<Win<Set>> open(std::size_t ply, bool is_new) {
    Ply<Set>& turn = path_[ply];
    const State<Set>& state = turn.state;
    const Player waiter = other(state.mover);
    const bool is_free = !is_restricted(ply);
    free_pairs_.clear();
    components_.clear();
    turn.facts.survey(state, shared_);
    const Set gaps = state.cells_lacking(waiter, 1);
    if (!is_free) {
      turn.begin(Set(shared_.game.race.openings), Kind::openings);
    } else if (!gaps.empty()) {
      turn.begin(Set(gaps.front()), Kind::forced);
    } else {
      if (state.mover == Player::x && state.lines.o.empty() && !state.is_limited() && falls_apart(turn))
        return std::nullopt;
      const bool is_in_start = state.mover == Player::o && (ply == 0 || is_restricted(ply - 1));
      turn.begin(turn.facts.undominated(), is_in_start ? Kind::start : Kind::usual);
      if (const Cells& threats = leaves_.threats(state, waiter); !threats.empty())
        turn.refute_by_threats(threats, leaves_.unlinked_win(state, waiter));
    }
    turn.list_moves(shared_);
    if (state.mover == Player::x || !is_free || turn.open().empty() || !leaves_.may_block(state))
      return std::nullopt;
    if constexpr (std::is_same_v<Set, NetworkSet>) {
      if (pool_) return is_new ? from_pool(ply) : std::nullopt;
    }
    replies_.clear();
    for (const Move& move : turn.moves()) replies_.push_back(move.cell);
    std::optional<Win<Set>> win = leaves_.reply_and_pairs(state, replies_, gaps.empty(), is_new, shortages_);
    if (!win) turn.favour_pairings(shortages_, shared_);
    return win;
  }

  // Into pairs that cost O nothing and the rest, or else into components, which a proof has as blocks.
  bool falls_apart(const Ply<Set>& turn) {
    free_pairs_ = turn.facts.twins();
    if (!free_pairs_.empty()) return true;
    list_components(turn.state, components_);
    for (std::size_t i = 0; i < components_.size() && components_.size() > 1; ++i) {
      const Pairs pairs = leaves_.pairs_beside(turn.state, turn.facts.live() - components_[i]);
      free_pairs_.insert(free_pairs_.end(), pairs.begin(), pairs.end());
    }
    if (components_.size() == 1 || !shared_.plan.blocks) components_.clear();
    return !free_pairs_.empty() || !components_.empty();
  }

  // The leaf had better answer X's other easy moves too.
  std::optional<Win<Set>> from_pool(std::size_t ply) {
    constexpr float largest_easy_size = 3;
    const Move& best = path_[ply].moves().front();
    PairingPool::Hints hints{best.cell, best.size};
    if (ply > 0) {
      Ply<Set>& before = path_[ply - 1];
      for (const Move& move : before.moves()) {
        if (move.size < largest_easy_size && move.cell != before.choice && before.open().has(move.cell))
          hints.to_spare.push_back(move.cell);
      }
      std::reverse(hints.to_spare.begin(), hints.to_spare.end());
    }
    std::optional<Win<Set>> win = pool_->find(path_[ply].state, hints);
    work_ += pool_->take_work();
    return win;
  }

  Outcome<Set> search(std::size_t ply, const Costs& limits) {
    Ply<Set>& turn = path_[ply];
    for (const Move& move : turn.moves()) table_.prefetch(move.key);
    turn.estimate(shared_);
    for (Move& move : turn.moves()) {
      if (std::optional<Win<Set>> win = recall(turn, move)) return {win};
    }
    while (!turn.open().empty()) {
      const typename Ply<Set>::Choice next = turn.choose(limits, shared_);
      if (next.move == nullptr || is_leaving_) return {std::nullopt, next.costs, turn.choice};
      turn.choice = next.move->cell;
      if (std::optional<Win<Set>> win = learn(turn, *next.move, try_move(ply, *next.move, next.limits)))
        return {win};
      for (Move& move : turn.moves()) {  // what other threads were at
        if (std::optional<Win<Set>> win = move.is_busy ? recall(turn, move) : std::nullopt) return {win};
      }
    }
    return {turn.lost(leaves_, shared_)};
  }

  // These two return the mover's win, if the move gives one.
  std::optional<Win<Set>> recall(Ply<Set>& turn, Move& move) {
    const std::optional<Outcome<Set>> known = turn.open().has(move.cell) ? table_.find(move.key) : std::nullopt;
    move.is_busy = false;
    return known ? learn(turn, move, *known) : std::nullopt;
  }

  std::optional<Win<Set>> learn(Ply<Set>& turn, Move& move, const Outcome<Set>& outcome) {
    move.costs = outcome.costs;
    move.is_busy = outcome.is_busy;
    if (!outcome.win) return std::nullopt;
    if (outcome.win->winner == turn.state.mover) return turn.won(move.cell, *outcome.win, shared_);
    turn.refute(move.cell, *outcome.win, shared_);
    return std::nullopt;
  }

  Outcome<Set> try_move(std::size_t ply, const Move& move, const Costs& limits) {
    if (shared_.plan.threads > 1 && !move.is_busy) {  // another thread may have come since
      if (const std::optional<Outcome<Set>> known = table_.find(move.key); known && known->is_busy)
        return *known;
    }
    Ply<Set>& next = step_to(ply + 1);
    next.state.follow(path_[ply].state, move.cell);
    next.key = move.key;
    if (!next.state.lines.x.empty() && !is_restricted(ply)) return visit(ply + 1, limits, move.costs);
    std::optional<Win<Set>> win = leaves_.ending(next.state);
    if (!win) return visit(ply + 1, limits, move.costs);
    if (win->winner == Player::o && next.state.mover == Player::o) {
      // Any reply will do, but which cells are free is no part of the key.
      const Set spare =
          (is_restricted(ply) ? Set(shared_.game.stones('.')) : path_[ply].facts.live()) - Set(move.cell);
      if (!spare.empty()) win->reply = spare.front();
      if (!spare.empty()) win->zone |= Set(spare.front());
    }
    return {win};
  }

  // X is to move, and O gets the `blocked` cells.
  Outcome<Set> visit_rest(std::size_t ply, const Set& blocked, const Costs& limits, const Costs& guess) {
    Ply<Set>& next = step_to(ply + 1);
    path_[ply].begin(Set(), Kind::usual);
    next.state.block(path_[ply].state, blocked);
    next.key = next.state.key();
    return visit(ply + 1, limits, guess);
  }

  Outcome<Set> without_free_pairs(std::size_t ply, const Costs& limits, const Costs& guess) {
    const Pairs pairs = free_pairs_;
    const Set paired = cells_of<Set>(pairs);
    Outcome<Set> outcome = visit_rest(ply, paired, limits, guess);
    if (!outcome.win || outcome.win->winner == Player::x) return outcome;
    Win<Set>& win = *outcome.win;
    win.zone |= paired;
    win.link = shared_.log.add(
        path_[ply].state.node(Player::o, win.zone, shared_.cells, {.pairs = pairs, .then = win.link}));
    return outcome;
  }

  Outcome<Set> by_components(std::size_t ply, const Costs& limits, const Costs& guess) {
    const Ply<Set>& turn = path_[ply];
    Win<Set> sum{.winner = Player::o};
    for (const Set& component : std::vector(components_)) {
      Outcome<Set> outcome = visit_rest(ply, turn.facts.live() - component, limits, guess);
      if (!outcome.win || outcome.win->winner == Player::x) return outcome;
      sum.zone |= outcome.win->zone & component;
    }
    sum.link = shared_.log.add(
        turn.state.node(Player::o, sum.zone, shared_.cells, {.sets = sets_within(turn.state, sum.zone)}));
    return {sum};
  }

  Ply<Set>& step_to(std::size_t ply) {
    if (ply < path_.size()) return path_[ply];
    if (ply > max_plies)
      throw OutOfBudget(fmt::format("the search exceeds its limit of {} moves in a play", max_plies));
    if (ply * bytes_of_a_ply() * shared_.plan.threads > shared_.plan.memory)
      throw OutOfBudget(out_of_memory(shared_.plan));
    return path_.emplace_back();
  }

  void poll(std::size_t ply) {
    shared_.deadline.check();
    shared_.visits += std::exchange(new_visits_, 0);
    const std::size_t work = shared_.work += std::exchange(work_, 0);
    if (work >= shared_.work_limit || shared_.log.bytes() > shared_.log_limit) shared_.is_round_over = true;
    is_leaving_ = shared_.is_round_over;
    for (std::size_t above = 0; above < ply && shared_.plan.threads > 1; ++above) {
      const std::optional<Outcome<Set>> known = table_.find(path_[above].key);
      if (known && known->win) is_leaving_ = true;  // another thread got there first
    }
    if (report && ++polls_ % polls_between_reports == 0) report(settled(ply));
  }

  // The first moves are the hardest, and stay open to the end. So this tells of the earliest that do not.
  [[nodiscard]] std::string settled(std::size_t ply) const {
    constexpr std::size_t turns_shown = 3;
    std::vector<std::string> shares;
    for (std::size_t at = 0, moves = 0; at < ply && shares.size() < turns_shown; ++at) {
      const Ply<Set>& turn = path_[at];
      if (turn.size() > 0) ++moves;  // else it only splits the position
      const std::size_t failed = turn.size() - turn.open().size();
      if (failed == 0) continue;
      shares.push_back(fmt::format("{}: {}/{}", moves, failed, turn.size()));
    }
    return fmt::format("{} nodes{}{}", shared_.log.size(), shares.empty() ? "" : "; refuted at move ",
                       fmt::join(shares, ", "));
  }

  SearchContext& shared_;
  OutcomeTable<Set>& table_;
  LeafFinder<Set> leaves_;
  std::optional<PairingPool> pool_;  // with a value network, it finds the leaves that follow a reply
  std::deque<Ply<Set>> path_;        // by ply
  bool is_leaving_ = false;          // for the start, to begin anew from there
  std::size_t visits_ = 0, new_visits_ = 0, work_ = 0, polls_ = 0;
  // For the position at hand:
  Pairs free_pairs_;
  std::vector<Set> components_;  // if there are several
  ByPlayer<Cells> stones_;
  Cells replies_;
  std::vector<std::size_t> shortages_;
};

}  // namespace pairproof::positional
