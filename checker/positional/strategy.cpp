// A winning strategy for X or for O in a race, as a list of nodes.
//
// A node with a position says: "the loser owns no line here, and the winner wins with X to move". Its reason
// refers only to earlier nodes, so by induction every such node is true. A node also serves for any position
// that is at least as good for the winner, which lets one node answer all the moves that are far from the
// action.
#include <algorithm>
#include <array>
#include <climits>
#include <deque>

#include "checker/positional/claims.hpp"
#include "checker/positional/nodes.hpp"

namespace checker::positional {
namespace {

constexpr std::size_t max_nodes = 20'000'000;

class Strategy {
 public:
  Strategy(const Race& race, bool for_o, const Blocks& blocks, Reader& in)
      : race_(race),
        board_(race.x_board),
        for_o_(for_o),
        blocks_(blocks),
        in_(in),
        x_lines_('X', race.x_board.lines(), board_.size()),
        o_lines_('O', race.o_board.lines(), board_.size()) {}

  std::string check() {
    while (in_.at("symmetry")) read_symmetry();
    while (in_.at("node")) read_node();
    const Line start = in_.take("start");
    read_start(start);
    for (const auto& node : nodes_) require(node.used, Place{start.file, node.line}, "nothing uses this node");
    for (const auto& map : symmetries_)
      require(map.used, Place{start.file, map.line}, "nothing uses this symmetry");
    return "a strategy of " + counted(nodes_.size(), "node");
  }

 private:
  template <class T>
  struct Entry {
    T value;
    std::uint64_t line;
    bool used = false;
  };

  template <class T>
  static const T& use(std::deque<Entry<T>>& entries, const Line& line, std::size_t word) {
    const std::uint64_t number = line.natural(word);
    require(number >= 1 && number <= entries.size(), line, "number ", number, " is not defined above");
    Entry<T>& entry = entries.at(number - 1);
    entry.used = true;
    return entry.value;
  }

  [[nodiscard]] State state_of(const Position& position, std::uint64_t stones) const {
    State state{position, Side(x_lines_, position, stones), Side(o_lines_, position, unlimited)};
    if (for_o_) std::swap(state.winner, state.loser);
    return state;
  }

  // The first `words` words of `line` are "NODE" or "NODE SYMMETRY". This uses up `state`.
  void follow_link(const Line& line, std::size_t words, State& state) {
    require(words == 1 || words == 2, line, "expected the number of a node, and perhaps of a symmetry");
    const Node& node = use(nodes_, line, 0);
    require_served(line, board_, node, words == 2 ? use(symmetries_, line, 1) : board_.cells(), state);
  }

  void read_symmetry() {
    const Line line = in_.take("symmetry");
    const Permutation map = board_.read_symmetry(line, 0);
    for (const Cells& cells : o_lines_.all)
      require(race_.o_board.maps_to_line(map, cells), line, "false symmetry: it maps a line of O's to none");
    Cells source(board_.size());
    for (const Cell cell : board_.cells()) source[map[cell]] = cell;
    symmetries_.push_back({source, line.number});
  }

  // Links are about positions in which X is to move, and may take any cell. Other starts need a first move.
  void read_start(const Line& start) {
    State state = state_of(race_.start, race_.stones);
    const bool x_moves_freely = !race_.o_first && race_.openings.empty();
    if (start.words.empty() && !x_moves_freely) {
      if (race_.o_first != for_o_) return read_answers(start, state, race_.openings);
      if (!for_o_) return read_move_of_x(start, state, race_.openings);
    }
    // It cannot hurt O to move first, or that X is bound to some openings.
    require(for_o_ || x_moves_freely || state.winner.owns_line(), start,
            "the first moves must follow on lines of their own");
    if (for_o_ && race_.o_first && in_.at("move")) read_move(state, race_.openings);
    follow_link(start, start.words.size(), state);
  }

  void read_node() {
    const Line line = in_.take("node");
    require(line.natural(0) == nodes_.size() + 1, line, "expected node ", nodes_.size() + 1);
    require<Exit::limit>(nodes_.size() < max_nodes, line, "more than the limit of ", max_nodes, " nodes");
    const bool is_leaf = line.word(1) == "pairs" || line.word(1) == "potential" || line.word(1) == "threats";
    nodes_.push_back({is_leaf ? read_leaf(line) : read_position(line), line.number});
  }

  [[nodiscard]] Node read_leaf(const Line& line) const {
    if (line.word(1) == "threats") return {.kind = Node::Kind::threats, .moves = board_.read_cells(line, 2)};
    require(for_o_, line, "such a leaf is no win for X");
    const bool has_labels = line.word(1) == "pairs";
    require(line.words.size() == (has_labels ? 3 : 2), line, "expected 'pairs LABELS', or 'potential' alone");
    if (!has_labels) return {.kind = Node::Kind::potential};
    const std::string& labels = line.word(2);
    require(labels.size() == board_.size(), line, "expected a label or a dot for each cell");
    std::array<std::uint16_t, UCHAR_MAX + 1> times{};
    for (const char label : labels) ++times[static_cast<unsigned char>(label)];
    for (const char label : labels) {
      require(label == '.' || times[static_cast<unsigned char>(label)] == 2, line, "the label ", label,
              " does not stand exactly twice");
    }
    return {.kind = Node::Kind::pairs, .picture = labels};
  }

  Node read_position(const Line& line) {
    const Position& position = line.word(1);
    const auto count = [&](char sign) { return std::ranges::count(position, sign); };
    require(position.size() == board_.size() && count('.') + count('X') + count('O') == std::ssize(position),
            line, "expected one of . X O for each cell");
    const bool is_limited = race_.stones != unlimited;
    require(line.words.size() == (is_limited ? 3 : 2), line, "expected a position",
            is_limited ? ", and the number of stones that X has left" : " and no more");
    const std::uint64_t stones = is_limited ? line.natural(2) : unlimited;
    State state = state_of(position, stones);
    if (!for_o_) {
      read_move_of_x(line, state, {});
    } else if (in_.at("pairs")) {
      read_pairs(state);
    } else if (in_.at("set")) {
      read_blocked(line, state);
    } else if (in_.at("potential")) {
      const Line potential = in_.take("potential", 1);
      const std::uint64_t sum = require_low_potential(potential, state);
      require(potential.natural(0) == sum, potential, "the potential is ", sum);
    } else {
      read_answers(line, state, {});
    }
    return {.picture = position, .stones = stones};
  }

  // O answers inside the pairs. Lines without a pair are left to another node, which gives X the paired cells.
  // So O counts on no line through them, and X's moves there, which O answers at once, change nothing in it.
  void read_pairs(State& state) {
    const Line line = in_.take("pairs");
    const Pairs pairs = positional::read_pairs(board_, line, state.position);
    PairNumbers pair_of(board_.size());
    std::uint16_t number = 0;
    for (const auto& [first, second] : pairs) pair_of[first] = pair_of[second] = ++number;
    give_up_paired_lines(state.loser, pair_of, pairs.size());
    if (!state.loser.has_live_line()) return;
    require(in_.at("then"), line, "a line has neither an O nor a pair");
    for (const auto& [first, second] : pairs) {
      state.put(first, 'X');
      state.put(second, 'X');
    }
    const Line then = in_.take("then");
    follow_link(then, then.words.size(), state);
  }

  void read_blocked(const Place& where, const State& state) {
    std::vector<Cells> live;
    for (std::size_t line = 0; line < x_lines_.all.size(); ++line) {
      if (state.loser.is_live(line)) live.push_back(x_lines_.all[line]);
    }
    std::vector<Cells> sets;
    for (const Line& line : take_sets(in_)) sets.push_back(sorted_line(line, board_.read_cells(line)));
    require_set_in_every_line(where, board_, open_lines(live, state.position), sets);
    blocks_.require_won(where, board_, open_lines(sets, state.position));
  }

  // The winner's.
  void read_move(State& state, const Cells& openings) {
    const Line line = in_.take("move", 1);
    const Cell cell = board_.cell(line, line.word(0));
    require(openings.empty() || std::ranges::count(openings, cell) > 0, line, line.word(0), " is no opening");
    state.play(line, board_, cell, state.winner.lines().stone);
  }

  void read_move_of_x(const Place& where, State& state, const Cells& openings) {
    if (!state.winner.owns_line()) read_move(state, openings);
    read_answers(where, state, {});
  }

  // The loser is to move, on one of the openings if there are any.
  void read_answers(const Place& where, const State& state, const Cells& openings) {
    const char loser = state.loser.lines().stone;
    require(!state.loser.owns_line(), where, "the game is over in this position: ", loser, " owns a line");
    if (!for_o_ && state.winner.owns_line()) return;
    require(state.x().has_live_line(), where, "the game is over in this position: X has no live line");
    const bool has_reply = for_o_ && std::ranges::count(state.position, '.') > 1;
    std::vector<bool> answered(board_.size());
    State replied = state;
    State after = state;
    while (in_.at("answer")) {
      // answer NODE [SYMMETRY] to MOVE...     and for O, on the next line:     move REPLY
      const Line line = in_.take("answer");
      const auto to = static_cast<std::size_t>(std::ranges::find(line.words, "to") - line.words.begin());
      require(to + 1 < line.words.size(), line, "expected 'to' and the moves that are answered");
      replied = state;
      if (has_reply) read_move(replied, {});
      for (std::size_t word = to + 1; word < line.words.size(); ++word) {
        const Cell cell = board_.cell(line, line.words[word]);
        require(!answered[cell], line, board_.name(cell), " is answered twice");
        answered[cell] = true;
        after = replied;
        after.play(line, board_, cell, loser);
        follow_link(line, to, after);
      }
    }
    if (openings.empty()) return require_enough(where, state, answered);
    for (const Cell cell : board_.cells()) {
      const bool is_opening = std::ranges::count(openings, cell) > 0;
      require(answered[cell] == is_opening, where, is_opening ? "no answer to " : "the game cannot open with ",
              board_.name(cell));
    }
  }

  // If the winner threatens to complete a line, and the loser cannot do so first, then any move but the one
  // that blocks it loses at once. Otherwise a move needs an answer unless an answered move lies on every live
  // line that it lies on: exchanging the two cells shows that taking that one instead is at least as good.
  // A move on no live line is a pass, and so no better than a move on X's live line, which there is.
  void require_enough(const Place& where, const State& state, const std::vector<bool>& answered) const {
    require(!state.loser.can_complete(), where, state.loser.lines().stone, " can complete a line in ",
            state.position);
    for (const Cell cell : board_.cells()) {
      if (answered[cell] && state.winner.can_complete_at(cell)) return;
    }
    std::vector<const Cells*> live;  // through one cell
    const auto is_as_good = [&](Cell other) {
      return answered[other] && std::ranges::all_of(live, [&](const Cells* line) {
               return std::ranges::binary_search(*line, other);
             });
    };
    for (const Cell cell : board_.cells()) {
      if (answered[cell] || state.position[cell] != '.') continue;
      live.clear();
      for (const Side* side : {&state.winner, &state.loser}) {
        for (const std::size_t line : side->lines().through[cell]) {
          if (side->is_live(line)) live.push_back(&side->lines().all[line]);
        }
      }
      require(live.empty() || std::ranges::any_of(*live.front(), is_as_good), where, "no answer to ",
              board_.name(cell));
    }
  }

  const Race& race_;
  const Board& board_;
  bool for_o_;
  const Blocks& blocks_;
  Reader& in_;
  Lines x_lines_, o_lines_;
  std::deque<Entry<Cells>> symmetries_;  // for each cell, the one that is mapped to it
  std::deque<Entry<Node>> nodes_;
};

}  // namespace

std::string check_nodes(const Game& game, bool for_breaker, const Blocks& blocks, Reader& in) {
  const Board no_lines;
  return Strategy({game.board, no_lines, game.start, game.breaker_first}, for_breaker, blocks, in).check();
}

std::string check_strategy(const Game& game, bool for_breaker, Reader& in) {
  return check_nodes(game, for_breaker, Blocks(in), in);
}

std::string check_race(const Race& race, bool for_o, Reader& in) {
  return Strategy(race, for_o, Blocks(in), in).check();
}

}  // namespace checker::positional
