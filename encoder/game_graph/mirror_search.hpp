// Searches all plays against a strategy, depth first, for a shortest one that breaks a claim. If there is none,
// the positions that it has reached are the proof. It gives the same result for the same input.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "encoder/game_graph/position_table.hpp"
#include "encoder/game_graph/rounds.hpp"
#include "encoder/support/deadline.hpp"
#include "encoder/support/errors.hpp"

namespace pairproof {

// Whether a play with this fate of the strategy, and of this length, breaks a claim.
using Breaks = std::function<bool(Fate fate, std::size_t length)>;

inline bool is_loss(Fate fate, std::size_t /*length*/) { return fate == Fate::loses; }
inline bool is_draw(Fate fate, std::size_t /*length*/) { return fate == Fate::draws; }
inline bool breaks_nothing(Fate /*fate*/, std::size_t /*length*/) { return false; }

// One position for each key that play can reach, and how the plays end.
template <class Move>
struct MirrorTree {
  struct Node {
    std::uint32_t parent = 0;
    Move move;  // of the opponent
  };

  std::vector<Node> nodes;          // the first is the start, and each comes after its parent
  std::vector<std::size_t> layers;  // how many there are after each round
  bool can_lose = false;
  std::optional<std::vector<Move>> shortest_draw;  // the opponent's moves
  std::size_t latest_win = 0;
};

template <class Move>
struct MirrorQuery {
  Breaks breaks;
  std::size_t limit = 0;       // of positions
  std::vector<Move> opposing;  // the opponent's moves so far
  bool wants_shortest = true;
};

template <class Move>
struct MirrorResult {
  std::optional<std::vector<Move>> opposing;  // the opponent's moves in a play that breaks the claim
  bool is_shortest = true;
  MirrorTree<Move> tree;  // whole only if there is no such play
};

template <class Plays>
class MirrorSearch {
 public:
  using Position = typename Plays::Position;
  using Move = typename Plays::Move;

  MirrorSearch(Plays& plays, const MirrorQuery<Move>& query, const Deadline& deadline)
      : plays_(plays), query_(query), deadline_(deadline) {}

  // Past the limit it tries random plays, and throws OutOfBudget unless one of them breaks the claim.
  MirrorResult<Move> run(const Position& start, std::size_t length) {
    // Most strategies that lose do so early, and have a vast tree. So look there first.
    constexpr std::size_t early = 7;
    ruled_out_ = length;
    if (!deepen(start, early) || (!is_settled() && !pass(start, any_length) && !deepen(start, any_length))) {
      try_random_plays(start);
      result_.is_shortest = !could_be_shorter();
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool could_break_at(std::size_t length) const {
    return std::ranges::any_of(std::array{Fate::wins, Fate::loses, Fate::draws}, [&](Fate fate) {
      return plays_.may_end(fate, length) && query_.breaks(fate, length);
    });
  }

  [[nodiscard]] bool could_be_shorter() const {
    for (std::size_t length = ruled_out_ + 1; length < found_length_; ++length) {
      if (could_break_at(length)) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_settled() const {
    return result_.opposing && (!query_.wants_shortest || !could_be_shorter());
  }

  // Tries one length after another. Like `pass`, it returns false if the limit was reached.
  bool deepen(const Position& start, std::size_t up_to) {
    while (ruled_out_ < up_to && !is_settled()) {
      if (could_break_at(ruled_out_ + 1) && !pass(start, ruled_out_ + 1)) return false;
      ++ruled_out_;
    }
    return true;
  }

  bool pass(const Position& start, std::size_t max_length) {
    seen_ = {};
    result_.tree = {};
    path_ = query_.opposing;
    max_length_ = max_length;
    is_over_ = false;
    visit(start, {});
    return result_.tree.nodes.size() <= query_.limit;
  }

  // A key tells the length of its position, so one that was searched for longer plays need not be searched
  // again.
  void visit(const Position& position, typename MirrorTree<Move>::Node node) {
    MirrorTree<Move>& tree = result_.tree;
    const auto number = static_cast<std::uint32_t>(tree.nodes.size());
    const std::size_t round = path_.size() - query_.opposing.size();
    tree.nodes.push_back(node);
    if (round == tree.layers.size()) tree.layers.push_back(0);
    ++tree.layers[round];
    if (number % positions_between_polls == 0) deadline_.check();
    if (number == query_.limit) is_over_ = true;

    const Rounds<Move> rounds = plays_.expand(position, path_, max_length_);
    for (const auto& ending : rounds.endings) record(ending);
    for (const auto& next : rounds.continuations) seen_.prefetch(next.key);
    for (const auto& next : rounds.continuations) {
      if (is_over_) return;
      const bool was_seen = std::exchange(seen_[next.key], true);
      if (was_seen) continue;
      path_.push_back(next.move);
      visit(plays_.after(position, next.move), {number, next.move});
      path_.pop_back();
    }
  }

  void record(const typename Rounds<Move>::Ending& ending) {
    MirrorTree<Move>& tree = result_.tree;
    const auto whole_path = [&] {
      std::vector<Move> path = path_;
      path.push_back(ending.move);
      return path;
    };
    if (ending.fate == Fate::loses) tree.can_lose = true;
    if (ending.fate == Fate::wins) tree.latest_win = std::max(tree.latest_win, ending.length);
    if (ending.fate == Fate::draws && (!tree.shortest_draw || ending.length < draw_length_)) {
      tree.shortest_draw = whole_path();
      draw_length_ = ending.length;
    }
    if (ending.length >= found_length_ || !query_.breaks(ending.fate, ending.length)) return;
    result_.opposing = whole_path();
    found_length_ = ending.length;
    max_length_ = std::min(max_length_, found_length_ - 1);
    if (is_settled()) is_over_ = true;
  }

  // The opponent sees one move ahead, and otherwise picks among the moves after which the play goes on.
  void try_random_plays(const Position& start) {
    constexpr std::size_t tries = 5'000;
    std::uint64_t seed = 0;
    for (std::size_t i = 0; i < tries; ++i) {
      deadline_.check();
      path_ = query_.opposing;
      for (Position position = start;;) {
        const Rounds<Move> rounds = plays_.expand(position, path_, found_length_ - 1);
        for (const auto& ending : rounds.endings) record(ending);
        if (rounds.continuations.empty()) break;
        seed = scrambled(seed);
        path_.push_back(rounds.continuations[seed % rounds.continuations.size()].move);
        position = plays_.after(position, path_.back());
      }
    }
    if (!result_.opposing)
      throw OutOfBudget(fmt::format("the tree exceeds the limit of {} positions", query_.limit));
  }

  static constexpr std::size_t positions_between_polls = 256;

  Plays& plays_;
  const MirrorQuery<Move>& query_;
  const Deadline& deadline_;
  MirrorResult<Move> result_;
  std::size_t ruled_out_ = 0;  // no play of at most so many moves breaks the claim
  std::size_t found_length_ = any_length, draw_length_ = 0;

  // Of the pass that is under way:
  PositionTable<bool> seen_;
  std::vector<Move> path_;
  std::size_t max_length_ = 0;
  bool is_over_ = false;
};

}  // namespace pairproof
