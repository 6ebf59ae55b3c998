// Settles a position without a search: by a line, a run of threats, a pairing, the potential or blocks.
#pragma once

#include "encoder/positional/blocks/block_cover.hpp"
#include "encoder/positional/pairings/pair_walk.hpp"
#include "encoder/positional/search/bundle_matching.hpp"
#include "encoder/positional/search/cell_facts.hpp"
#include "encoder/positional/search/threat_search.hpp"

namespace pairproof::positional {

template <class Set>
class LeafFinder {
 public:
  using Found = std::optional<Win<Set>>;

  explicit LeafFinder(SearchContext& shared)
      : shared_(shared),
        matching_(shared.cells),
        walk_(shared.cells),
        cover_(shared.game.board, shared.symmetries.group(), shared.deadline) {
    constexpr std::size_t share_for_threats = 8;  // their list may be held twice while it grows
    threats_.limit_memory(shared.plan.memory / share_for_threats / shared.plan.threads);
  }

  // A player owns a line, or X has none left.
  Found ending(const State<Set>& state) {
    for (const Player player : {Player::x, Player::o}) {
      if (std::ranges::count(state.lines[player], 0U, &LiveLine<Set>::lacks) > 0)
        return Win<Set>{Set(), shared_.log.add({.reason = {.threats = Cells()}}), std::nullopt, player};
    }
    return state.lines.x.empty() ? Found(by_pairs(state, {}, std::nullopt)) : std::nullopt;
  }

  // The moves by which `attacker` wins with threats, if it is or were that player's turn; else none.
  const Cells& threats(const State<Set>& state, Player attacker) {
    const bool wins = threats_.find(state, attacker, shared_.tuning.players[attacker].threat_steps);
    return wins ? threats_.moves() : no_moves_;
  }
  // The win by the threats that were found last. It has no link yet, since most are never needed.
  [[nodiscard]] Win<Set> unlinked_win(const State<Set>& state, Player attacker) const {
    const std::optional<Cell> reply = attacker == Player::o ? std::optional(threats_.moves()[0]) : std::nullopt;
    // Several stones together could give the defender a threat where no one stone does.
    return {threats_.zone(), {}, reply, attacker, state.lines[other(attacker)].empty()};
  }
  Link link_threats(const Cells& moves, Player attacker) {
    return shared_.log.add(
        {.reason = {.threats = Cells(moves.begin() + (attacker == Player::o ? 1 : 0), moves.end())}});
  }

  // Whether a leaf for O is worth looking for.
  [[nodiscard]] bool may_block(const State<Set>& state) const {
    return state.lines.x.size() <= shared_.tuning.leaf_lines;
  }

  // The mover wins by threats, or X is to move and has lost.
  Found at_once(const State<Set>& state, bool is_start) {
    if (const Cells& moves = threats(state, state.mover); !moves.empty()) {
      Win<Set> win = unlinked_win(state, state.mover);
      win.link = link_threats(moves, state.mover);
      return win;
    }
    if (state.mover == Player::o || !may_block(state)) return std::nullopt;
    const std::size_t shortage = match(state, Set());
    matching_.list_pairs(attempt_.pairs);
    if (shortage == 0 || (is_start && walk(state, shortage, std::nullopt, false)))
      return by_pairs(state, attempt_.pairs, std::nullopt);
    if (Found win = by_potential(state)) return win;
    return by_blocks(state, is_start);
  }

  // O is to move: one of the first of `replies`, or any other if it `is_free`, and then a pairing. Otherwise
  // `shortages` says for each of those first ones how many cells a pairing lacks.
  Found reply_and_pairs(const State<Set>& state, const Cells& replies, bool is_free, bool is_new,
                        std::vector<std::size_t>& shortages) {
    shortages.clear();
    std::size_t best = 0;
    for (const Cell reply : replies) {
      shortages.push_back(match(state, Set(reply)));
      if (shortages.size() == 1 || shortages.back() < shortages[best]) {
        best = shortages.size() - 1;
        matching_.list_pairs(attempt_.pairs);
      }
      if (shortages[best] == 0) return by_pairs(state, attempt_.pairs, reply);
      if (shortages[best] > hopeless_shortage || shortages.size() == shared_.tuning.leaf_replies) break;
    }
    if (!is_new || !walk(state, shortages[best], replies[best], is_free)) return std::nullopt;
    if (!attempt_.stone && !attempt_.pairs.empty()) {
      // The pairs need no stone, and one of them may as well be it.
      attempt_.stone = attempt_.pairs.back().first;
      attempt_.pairs.pop_back();
    }
    return by_pairs(state, attempt_.pairs, attempt_.stone);
  }

  // A pair in each line that is not `blocked`, if a matching finds that; else none.
  Pairs pairs_beside(const State<Set>& state, const Set& blocked) {
    Pairs pairs;
    if (match(state, blocked) == 0) matching_.list_pairs(pairs);
    return pairs;
  }

  std::size_t take_work() { return std::exchange(work_, 0) + threats_.take_work(); }

 private:
  static constexpr std::size_t hopeless_shortage = 12;
  static constexpr std::size_t work_of_a_cover_step = 1000;
  // Over the size of the group, by which they cost less to discover. A shorter search does without them.
  static constexpr std::size_t work_for_denser_blocks = 40'000'000;

  std::size_t match(const State<Set>& state, const Set& blocked) {
    work_ += state.lines.x.size();
    return matching_.shortage(state.lines.x, blocked, shared_.strands.lines_only_cross ? 0 : max_search_cells);
  }

  bool walk(const State<Set>& state, std::size_t shortage, std::optional<Cell> stone, bool may_move_it) {
    // Where lines only cross, the matching misses nothing but a reply that was not tried.
    if (state.lines.x.size() > PairWalk::max_leaf_lines || (shared_.strands.lines_only_cross && !may_move_it))
      return false;
    const std::size_t steps = budget_.grant(shortage);
    if (steps == 0) return false;
    walk_.clear_lines();
    for (const LiveLine<Set>& line : state.lines.x) {
      if (!stone || may_move_it || !line.free.has(*stone)) walk_.add_line(line.free);
    }
    attempt_.has_stone = may_move_it;
    attempt_.stone = may_move_it ? stone : std::nullopt;
    attempt_.steps = steps;
    const bool blocks = walk_.walk(attempt_);
    if (!may_move_it) attempt_.stone = stone;
    work_ += budget_.settle(shortage, steps - attempt_.steps, blocks);
    return blocks;
  }

  Win<Set> by_pairs(const State<Set>& state, Pairs pairs, std::optional<Cell> reply) {
    std::sort(pairs.begin(), pairs.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    const bool needs_position = pairs.size() > pair_labels.size();
    Win<Set> win{
        needs_position && state.is_limited() ? state.live_cells() : cells_of<Set>(pairs), {}, reply, Player::o};
    Node node{.reason = {.pairs = std::move(pairs)}};
    if (needs_position) node = state.node(Player::o, win.zone, shared_.cells, std::move(node.reason));
    if (needs_position && reply) node.position[*reply] = 'O';
    if (reply) win.zone |= Set(*reply);
    win.link = shared_.log.add(node);
    return win;
  }

  // Erdős and Selfridge: O wins if X's lines, each weighing 2^-(its free cells), weigh less than 1/2.
  Found by_potential(const State<Set>& state) {
    const auto is_light = [&](const Set& given) {
      std::uint64_t sum = 0;
      for (const LiveLine<Set>& line : state.lines.x) sum += potential_weight((line.free - given).size());
      work_ += state.lines.x.size();
      return sum < potential_weight(1);
    };
    if (!is_light(Set())) return std::nullopt;
    const Set live = state.live_cells();
    Set given;  // as many more stones for X as the potential allows
    for (const Cell cell : live) {
      if (is_light(given | Set(cell))) given |= Set(cell);
      if (sizeof(Set) > sizeof(Mask)) shared_.deadline.check();
    }
    return Win<Set>{live - given, shared_.log.add({.reason = {.by_potential = true}}), std::nullopt, Player::o};
  }

  // Where lines share pairs of cells, pairings do better than grids, and the search for one is wasted.
  Found by_blocks(const State<Set>& state, bool is_start) {
    if (!shared_.plan.blocks || state.is_limited() || !(is_start || shared_.strands.lines_only_cross))
      return std::nullopt;
    const Set live = state.live_cells();
    if (!BlockCover::has_room(state.lines.x.size(), live.size())) return std::nullopt;
    const bool may_grow =
        is_start || shared_.work * shared_.symmetries.group().size() >= work_for_denser_blocks;
    std::optional<Sets> sets = cover_.find(state.node(Player::o, live, shared_.cells, {}).position, may_grow);
    work_ += cover_.take_steps() * work_of_a_cover_step;
    if (!sets) return std::nullopt;
    Set zone;
    for (const Cells& set : *sets) zone |= Set(set);
    return Win<Set>{zone,
                    shared_.log.add(state.node(Player::o, zone, shared_.cells, {.sets = std::move(*sets)})),
                    std::nullopt, Player::o};
  }

  SearchContext& shared_;
  ThreatSearch<Set> threats_;
  BundleMatching<Set> matching_;
  PairWalk walk_;
  PairWalk::Attempt attempt_;
  WalkBudget budget_;  // with an account for each shortage
  BlockCover cover_;
  Cells no_moves_;
  std::size_t work_ = 0;
};

}  // namespace pairproof::positional
