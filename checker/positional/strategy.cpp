// A winning strategy for Breaker or for Maker, as a list of nodes.
//
// A node says: "from this position, with X to move, the winner wins". Its reason refers only to earlier
// nodes, so by induction every node is true. A node also serves for any position that is at least as good
// for the winner, which lets one node answer all the moves that are far from the action.
#include <algorithm>

#include "checker/positional/claims.hpp"

namespace checker::positional {
namespace {

constexpr std::size_t max_nodes = 20'000'000;

class Strategy {
 public:
  Strategy(const Game& game, bool for_breaker, const Blocks& blocks, Reader& in)
      : game_(game), for_breaker_(for_breaker), blocks_(blocks), in_(in) {}

  std::string check() {
    while (in_.at("symmetry")) {
      const Line line = in_.take("symmetry");
      symmetries_.push_back({game_.board.read_symmetry(line, 0), line.number});
    }
    while (in_.at("node")) read_node();
    const Line start = in_.take("start");
    if (!game_.breaker_first) {
      require_served(start, game_.start, {}, start.words.size());
    } else if (for_breaker_) {
      require_served(start,
                     has_free_cell(game_.start) ? take(in_.take("move", 1), game_.start, 'O') : game_.start, {},
                     start.words.size());
    } else {
      require(start.words.empty(), start, "the answers must follow on lines of their own");
      read_answers(game_.start, start);
    }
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
  static const T& use(std::vector<Entry<T>>& entries, const Line& line, std::size_t word) {
    const std::uint64_t number = line.natural(word);
    require(number >= 1 && number <= entries.size(), line, "number ", number, " is not defined above");
    entries.at(number - 1).used = true;
    return entries[number - 1].value;
  }

  static bool has_free_cell(const Position& position) { return position.find('.') != Position::npos; }

  [[nodiscard]] Position take(const Line& line, const Position& position, char stone) const {
    return game_.play(line, position, game_.board.cell(line, line.word(0)), stone);
  }

  // The first `words` words of `line` are "NODE" or "NODE SYMMETRY". That node must serve for `position`,
  // seen through the symmetry; `open` says which lines count, if not all those without an O.
  //
  // X is no better off in one position than in another if each line that is open to X in the first is open
  // in the second too, with an X wherever the first has one.
  void require_served(const Line& line, const Position& position, std::vector<bool> open, std::size_t words) {
    require(words == 1 || words == 2, line, "expected the number of a node, and perhaps of a symmetry");
    Position node = use(nodes_, line, 0);
    if (words == 2) {
      const Permutation& map = use(symmetries_, line, 1);
      const Position listed = node;
      for (const Cell cell : game_.board.cells()) node[cell] = listed[map[cell]];
    }
    const Position& worse = for_breaker_ ? position : node;
    const Position& better = for_breaker_ ? node : position;
    for (std::size_t i = 0; i < game_.board.lines().size(); ++i) {
      const Cells& cells = game_.board.lines()[i];
      if (open.empty() ? std::ranges::any_of(cells, [&](Cell cell) { return worse[cell] == 'O'; }) : !open[i])
        continue;
      require(std::ranges::all_of(
                  cells, [&](Cell cell) { return better[cell] == 'X' || better[cell] == worse[cell]; }),
              line, "node ", line.word(0), " belongs to another position: see ", game_.board.line_names()[i]);
    }
  }

  void read_node() {
    const Line line = in_.take("node", 2);
    require(line.natural(0) == nodes_.size() + 1, line, "expected node ", nodes_.size() + 1);
    require<Exit::limit>(nodes_.size() < max_nodes, line, "more than the limit of ", max_nodes, " nodes");
    const Position& position = line.word(1);
    require(position.size() == game_.board.size() && position.find_first_not_of(".XO") == Position::npos, line,
            "expected one of . X O for each cell");
    if (!for_breaker_) {
      read_answers(game_.maker_has_won(position) ? position : take(in_.take("move", 1), position, 'X'), line);
    } else if (in_.at("pairs")) {
      read_pairs(position);
    } else if (in_.at("set")) {
      std::vector<std::string> text;
      const Game sets = read_sets(game_.board, position, in_, text);
      require_set_in_every_line(line, game_, sets);
      blocks_.require_won(line, sets);
    } else if (in_.at("potential")) {
      read_potential(position);
    } else {
      read_answers(position, line);
    }
    nodes_.push_back({position, line.number});
  }

  // O answers inside the pairs. Lines without a pair are left to another node, which gives X the paired cells.
  void read_pairs(Position position) {
    const Line line = in_.take("pairs");
    const Pairs pairs = game_.read_pairs(line, position);
    const std::vector<bool> open = game_.unblocked(position, pairs);
    if (std::ranges::count(open, true) == 0) return;
    require(in_.at("then"), line, "a line has neither an O nor a pair");
    for (const auto& [first, second] : pairs) position[first] = position[second] = 'X';
    const Line then = in_.take("then");
    require_served(then, position, open, then.words.size());
  }

  // Erdős and Selfridge: O wins if the open lines, each weighing 2^-(its free cells), weigh less than 1/2.
  // Weights are in units of 2^-40, rounded up.
  void read_potential(const Position& position) {
    constexpr std::size_t bits = 40;
    const Line line = in_.take("potential", 1);
    std::uint64_t sum = 0;
    for (const Cells& free : game_.open_lines(position))
      sum += std::uint64_t{1} << (bits - std::min(free.size(), bits));
    require(line.natural(0) == sum, line, "the potential is ", sum);
    require(sum < std::uint64_t{1} << (bits - 1), line, "the potential is not below one half");
  }

  // The loser is to move. Every move needs an answer, unless an answered move lies on every open line that it
  // lies on: taking that cell instead is at least as good, for either player.
  void read_answers(const Position& position, const Place& where) {
    if (!for_breaker_ && game_.maker_has_won(position)) return;
    const std::vector<Cells> open = game_.open_lines(position);
    require(!open.empty() && !game_.maker_has_won(position), where, "the game is over in this position");
    std::vector<bool> answered(position.size());
    while (in_.at("answer")) {
      // answer NODE [SYMMETRY] to MOVE...     and for Breaker, on the next line:     move REPLY
      const Line line = in_.take("answer");
      const auto to = static_cast<std::size_t>(std::ranges::find(line.words, "to") - line.words.begin());
      require(to + 1 < line.words.size(), line, "expected 'to' and the moves that are answered");
      const Position replied = for_breaker_ ? take(in_.take("move", 1), position, 'O') : position;
      for (const Cell cell : game_.board.read_cells(line, to + 1)) {
        require(!answered[cell], line, game_.board.name(cell), " is answered twice");
        answered[cell] = true;
        require_served(line, game_.play(line, replied, cell, for_breaker_ ? 'X' : 'O'), {}, to);
      }
    }
    std::vector<std::vector<std::size_t>> lines_through(position.size());
    for (std::size_t i = 0; i < open.size(); ++i) {
      for (const Cell cell : open[i]) lines_through[cell].push_back(i);
    }
    for (const Cell cell : game_.board.cells()) {
      if (lines_through[cell].empty()) continue;  // taken, or on no open line and so no better than any other
      const bool covered = std::ranges::any_of(open[lines_through[cell].front()], [&](Cell other) {
        return answered[other] && std::ranges::includes(lines_through[other], lines_through[cell]);
      });
      require(covered, where, "no answer to ", game_.board.name(cell));
    }
  }

  const Game& game_;
  bool for_breaker_;
  const Blocks& blocks_;
  Reader& in_;
  std::vector<Entry<Permutation>> symmetries_;
  std::vector<Entry<Position>> nodes_;
};

}  // namespace

std::string check_nodes(const Game& game, bool for_breaker, const Blocks& blocks, Reader& in) {
  return Strategy(game, for_breaker, blocks, in).check();
}

std::string check_strategy(const Game& game, bool for_breaker, Reader& in) {
  return check_nodes(game, for_breaker, Blocks(in), in);
}

}  // namespace checker::positional
