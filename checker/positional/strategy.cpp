#include "checker/positional/strategy.hpp"

#include <algorithm>
#include <array>
#include <climits>

namespace checker::positional {
namespace {

constexpr std::size_t max_nodes = 20'000'000;

using Blocks = std::deque<Board>;  // Maker-Breaker games that O wins, moving second

template <class Entry>
const Entry& numbered(const std::deque<Entry>& entries, const Line& line, std::size_t word) {
  const std::uint64_t number = line.natural(word);
  require(number >= 1 && number <= entries.size(), line, "number ", number, " is not defined above");
  return entries.at(static_cast<std::size_t>(number - 1));
}

class Strategy {
 public:
  Strategy(const Race& race, bool for_o, const Blocks& blocks, Reader& in, std::deque<Node> given = {})
      : race_(race),
        board_(race.x_board),
        for_o_(for_o),
        blocks_(blocks),
        in_(in),
        x_lines_('X', race.x_board.lines(), board_.size()),
        o_lines_('O', race.o_board.lines(), board_.size()),
        nodes_(std::move(given)) {}

  std::string check() {
    while (in_.at("symmetry")) read_symmetry();
    require<Exit::bad_input>(!in_.at("fork"), in_.next(), retired);
    while (in_.at("node")) read_node();
    read_start();
    return "a strategy of " + counted(nodes_.size(), "node");
  }

 private:
  [[nodiscard]] State state_of(const Position& position, std::uint64_t stones) const {
    State state{position, Side(x_lines_, position, stones), Side(o_lines_, position, unlimited)};
    if (for_o_) std::swap(state.winner, state.loser);
    return state;
  }

  // The first `words` words of `line` are "NODE" or "NODE SYMMETRY". This uses up `state`.
  void follow_link(const Line& line, std::size_t words, State& state, bool o_to_move = false) const {
    require(words == 1 || words == 2, line, "expected the number of a node, and perhaps of a symmetry");
    const Node& node = numbered(nodes_, line, 0);
    require(node.o_to_move == o_to_move, line, "O is to move in that subgame, but X here");
    require_served(line, board_, node, words == 2 ? numbered(symmetries_, line, 1) : board_.cells(), state);
  }

  void read_symmetry() {
    const Line line = in_.take("symmetry");
    const Permutation map = board_.read_symmetry(line, 0);
    for (const Cells& cells : o_lines_.all)
      require(race_.o_board.maps_to_line(map, cells), line, "false symmetry: it maps a line of O's to none");
    Cells& source = symmetries_.emplace_back(board_.size());
    for (const Cell cell : board_.cells()) source[map[cell]] = cell;
  }

  // A link is about a position in which X is to move, and may take any cell. It cannot hurt O to move first, or
  // that X is bound to some openings, but a strategy for X must then say how the game begins.
  void read_start() {
    const Line start = in_.take("start");
    State state = state_of(race_.start, race_.stones);
    if (start.words.empty() && race_.o_first != for_o_) return read_answers(start, state, race_.openings);
    if (start.words.empty() && !for_o_) return read_move_of_x(start, state, race_.openings);
    require(for_o_ || (!race_.o_first && race_.openings.empty()) || state.winner.owns_line(), start,
            "the first moves must follow on lines of their own");
    if (for_o_ && race_.o_first && in_.at("move")) read_move(state, race_.openings);
    follow_link(start, start.words.size(), state);
  }

  void read_node() {
    const Line line = in_.take("node");
    require(line.natural(0) == nodes_.size() + 1, line, "expected node ", nodes_.size() + 1);
    require<Exit::limit>(nodes_.size() < max_nodes, line, "more than the limit of ", max_nodes, " nodes");
    const bool is_leaf = line.word(1) == "pairs" || line.word(1) == "potential" || line.word(1) == "threats";
    nodes_.push_back(is_leaf ? read_leaf(line) : read_position(line));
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
    require(position.size() == board_.size() && position.find_first_not_of(".XO") == Position::npos, line,
            "expected one of . X O for each cell");
    const bool is_limited = race_.stones != unlimited;
    require(line.words.size() == (is_limited ? 3 : 2), line, "expected a position",
            is_limited ? ", and the number of stones that X has left" : " and no more");
    require<Exit::bad_input>(!in_.at("set") && !in_.at("potential"), in_.next(), retired);
    const std::uint64_t stones = is_limited ? line.natural(2) : unlimited;
    State state = state_of(position, stones);
    if (!for_o_) {
      read_move_of_x(line, state, {});
    } else if (in_.at("pairs")) {
      read_sum(state);
    } else {
      read_answers(line, state, {});
    }
    return {.picture = position, .stones = stones};
  }

  // Pairs, and either copies of blocks, or a link for the rest.
  void read_sum(State& state) {
    const Line line = in_.take("pairs");
    Position taken = state.position;
    Sets sets = take_pairs(board_, line, taken);
    const bool has_rest = in_.at("then");
    while (in_.at("part")) read_part(sets, taken);
    leave_rest_of_sum(state, sets, taken);
    if (!has_rest) return require_none_left(line, board_, state.loser.live_lines(), "pair or set");
    const Line then = in_.take("then");
    follow_link(then, then.words.size(), state);
  }

  // part BLOCK CELL...     where each cell of the block lies
  void read_part(Sets& sets, Position& taken) {
    const Line line = in_.take("part");
    const Board& block = numbered(blocks_, line, 0);
    const Cells images = board_.read_cells(line, 1);
    require(images.size() == block.size(), line, "the block has ", counted(block.size(), "cell"));
    for (const Cell cell : images) put_stone(line, board_, taken, cell, 'X');
    for (const Cells& set : block.lines()) {
      for (Cell& cell : sets.emplace_back(set)) cell = images.at(cell);
    }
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
    const bool has_room_to_reply = std::ranges::count(state.position, '.') > 1;
    std::vector<bool> answered(board_.size());
    State replied = state;
    State after = state;
    while (in_.at("answer")) {
      // answer NODE [SYMMETRY] to MOVE...     and for O, on the next line:     move REPLY
      const Line line = in_.take("answer");
      const auto to = static_cast<std::size_t>(std::ranges::find(line.words, "to") - line.words.begin());
      require(to + 1 < line.words.size(), line, "expected 'to' and the moves that are answered");
      const bool o_to_move = numbered(nodes_, line, 0).o_to_move;
      replied = state;
      if (for_o_ && !o_to_move && has_room_to_reply) read_move(replied, {});
      for (std::size_t word = to + 1; word < line.words.size(); ++word) {
        const Cell cell = board_.cell(line, line.words[word]);
        answered[cell] = true;
        after = replied;
        after.play(line, board_, cell, loser);
        follow_link(line, to, after, o_to_move);
      }
    }
    for (const Cell cell : openings) require(answered[cell], where, "no answer to ", board_.name(cell));
    if (openings.empty()) require_branch(where, board_, state, answered);
  }

  const Race& race_;
  const Board& board_;
  bool for_o_;
  const Blocks& blocks_;
  Reader& in_;
  Lines x_lines_, o_lines_;
  std::deque<Cells> symmetries_;  // for each cell, the one that is mapped to it
  std::deque<Node> nodes_;
};

// block 1 2 3 / 3 4 5 / ...     and then O's strategy, with those sets as the lines
Blocks read_blocks(Reader& in) {
  Blocks blocks;
  while (in.at("block")) {
    const Line line = in.take("block");
    Board block;
    Sets sets(1);
    for (const std::string& word : line.words) {
      if (word == "/") {
        sets.emplace_back();
        continue;
      }
      if (!block.has_cell(word)) block.add_cell(line, word);
      sets.back().push_back(block.cell(line, word));
    }
    for (const Cells& set : sets) block.add_line(line, set, "set");
    Strategy(maker_breaker_race(empty_game(block)), true, blocks, in).check();
    blocks.push_back(block);
  }
  return blocks;
}

}  // namespace

std::string check_race(const Race& race, bool for_o, Reader& in, std::deque<Node> given) {
  return Strategy(race, for_o, read_blocks(in), in, std::move(given)).check();
}

std::string check_strategy(const Game& game, bool for_breaker, Reader& in) {
  return check_race(maker_breaker_race(game), for_breaker, in);
}

std::string check_promises(const Game& sets, Reader& in) {
  const Blocks blocks = read_blocks(in);
  require<Exit::bad_input>(!in.at("end"), in.next(), retired);
  Strategy(maker_breaker_race(sets), true, blocks, in).check();
  return "a strategy by which O gets a stone in each of " + counted(sets.board.lines().size(), "set");
}

}  // namespace checker::positional
