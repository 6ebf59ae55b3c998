#include "checker/positional/rules.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

namespace checker::positional {
namespace {

// The winner plays as in the node's position, and passes when the cell to take is not free. That works if the
// stones that X has left are no worse for the winner than in the node, and each cell that is worse lies on no
// line that matters: no live line of the winner in the node, and no live line of the loser here. For then a
// line that the winner completes there is complete here, and one that the loser completes here is so there.
void require_embedded(const Place& where, const Board& board, const Node& node, const Cells& source,
                      const State& state) {
  const bool for_o = state.is_for_o();
  const std::uint64_t stones = (for_o ? state.loser : state.winner).stones();
  const bool has_enough = for_o ? stones <= node.stones : stones >= node.stones;
  require(has_enough, where, "the stones that X has left are ", stones, " here, but ", node.stones,
          " in the node");
  const Lines& own = state.winner.lines();
  const auto is_live_in_node = [&](std::size_t line) {
    return own.lack(line, node.picture, for_o ? unlimited : node.stones) != Lines::dead;
  };
  const char other = state.loser.lines().stone;
  for (const Cell cell : board.cells()) {
    const char there = node.picture[cell];
    const char here = state.position[source[cell]];
    if (here == there || here == own.stone || there == other) continue;
    require(!state.loser.has_live_line_through(source[cell]) &&
                std::ranges::none_of(own.through[cell], is_live_in_node),
            where, "the node belongs to another position: see ", board.name(source[cell]), " in ",
            state.position);
  }
}

// A Sum of those pairs that are free, which leaves X no line.
void require_paired(const Place& where, const Board& board, const Node& node, const Cells& source,
                    State& state) {
  std::array<const Cell*, UCHAR_MAX + 1> first{};  // with each label
  for (const Cell cell : board.cells()) {
    if (node.picture[cell] == '.') continue;
    const Cell* const partner =
        std::exchange(first[static_cast<unsigned char>(node.picture[cell])], &source[cell]);
    if (partner != nullptr) state.loser.lose_lines_with(std::array{*partner, source[cell]}, state.position);
  }
  require_none_left(where, board, state.loser.live_lines(), "pair");
}

// Erdős and Selfridge: O blocks all the live lines of X if, each weighing 2^-(its free cells), they weigh less
// than 1/2. The sum is in units of 2^-40, rounded up.
void require_low_potential(const Place& where, const State& state) {
  constexpr std::size_t bits = 40;
  const Side& x = state.loser;
  std::uint64_t sum = 0;
  for (std::size_t line = 0; line < x.lines().all.size(); ++line)
    sum += x.is_live(line) ? std::uint64_t{1} << (bits - std::min(x.lack(line), bits)) : 0;
  require(sum < std::uint64_t{1} << (bits - 1), where, "the potential is not below one half in ",
          state.position);
}

// Short for Branches with one answer each: the loser never gets to complete a line, and loses at once by any
// move but the listed one.
void require_forced(const Place& where, const Board& board, const Node& node, const Cells& source,
                    State& state) {
  const char loser = state.loser.lines().stone;
  require(!state.loser.owns_line(), where, loser, " owns a line in ", state.position);
  char mover = 'X';
  for (const Cell move : node.moves) {
    const Cell cell = source[move];
    if (mover == loser) {
      require(!state.loser.can_complete(), where, loser, " can complete a line in ", state.position);
      require(state.winner.can_complete_at(cell), where, "nothing forces ", loser, " to take ",
              board.name(cell), " in ", state.position);
    }
    state.play(where, board, cell, mover);
    mover = mover == 'X' ? 'O' : 'X';
  }
  require(state.winner.owns_line(), where, "the threats end without a win, in ", state.position);
}

}  // namespace

void require_served(const Place& where, const Board& board, const Node& node, const Cells& source,
                    State& state) {
  switch (node.kind) {
    case Node::Kind::position: return require_embedded(where, board, node, source, state);
    case Node::Kind::pairs: return require_paired(where, board, node, source, state);
    case Node::Kind::potential: return require_low_potential(where, state);
    case Node::Kind::threats: return require_forced(where, board, node, source, state);
  }
}

// If the winner threatens to complete a line, and the loser cannot do so first, then any move but the one that
// blocks it loses at once. Otherwise a move needs an answer unless an answered move lies on every live line
// that it lies on: exchanging the two cells embeds the state after that move in the state after this one. If
// no free cell is on a live line and none is answered, then nobody will complete a line, and O has won.
void require_branch(const Place& where, const Board& board, const State& state,
                    const std::vector<bool>& answered) {
  for (const Cell cell : board.cells()) {
    if (answered[cell] && state.winner.can_complete_at(cell) && !state.loser.can_complete()) return;
  }
  std::vector<const Cells*> live;  // through one cell
  const auto is_as_good = [&](Cell other) {
    return answered[other] && std::ranges::all_of(live, [&](const Cells* line) {
             return std::ranges::binary_search(*line, other);
           });
  };
  for (const Cell cell : board.cells()) {
    if (answered[cell] || state.position[cell] != '.') continue;
    live.clear();
    for (const Side* side : {&state.winner, &state.loser}) {
      for (const std::size_t line : side->lines().through[cell]) {
        if (side->is_live(line)) live.push_back(&side->lines().all[line]);
      }
    }
    require(live.empty() || std::ranges::any_of(*live.front(), is_as_good), where, "no answer to ",
            board.name(cell), " in ", state.position);
  }
  require(state.is_for_o() || std::ranges::count(answered, true) > 0, where, "X has no live line in ",
          state.position);
}

void leave_rest_of_sum(State& state, const Sets& sets, const Position& taken) {
  for (const Cells& set : sets) state.loser.lose_lines_with(set, state.position);
  for (std::size_t cell = 0; cell < taken.size(); ++cell) {
    if (taken[cell] != state.position[cell]) state.give(Cell{cell}, 'X');
  }
}

}  // namespace checker::positional
