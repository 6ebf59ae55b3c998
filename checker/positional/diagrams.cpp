#include "checker/positional/diagrams.hpp"

#include <algorithm>

#include "checker/positional/race.hpp"
#include "checker/statement.hpp"
#include "checker/symmetry_search.hpp"

namespace checker::positional {
namespace {

constexpr std::size_t max_diagram_work = 1'000'000'000;
constexpr std::size_t max_diagram_bytes = std::size_t{64} << 20;

// Whether a symmetry maps the first position to the second.
using Likeness = std::function<bool(const Position&, const Position&)>;

class Judge {
 public:
  Judge(const Game& game, const std::vector<Diagram>& diagrams, Likeness alike)
      : game_(game), alike_(std::move(alike)) {
    for (const Diagram& diagram : diagrams) {
      const std::vector<Position>& positions = diagram.positions;
      if (positions.size() % 2 == 1 && lines_without_set(game.board, positions.back(), diagram.pairs).empty())
        paired_.insert(positions.back());
      for (std::size_t i = 2; i < positions.size(); i += 2) replies_.emplace(positions[i - 1], positions[i]);
    }
  }

  // X is to move.
  bool is_answered(const Position& position) {
    if (const auto known = answered_.find(position); known != answered_.end()) return known->second;
    const bool answered = is_paired(position) || has_reply_to_every_move(position);
    answered_[position] = answered;
    return answered;
  }

  // X has just moved.
  bool has_reply(const Position& position) {
    if (owns_line('X', game_.board, position)) return false;
    return position.find('.') == Position::npos || std::ranges::any_of(replies_, [&](const auto& reply) {
             return alike_(position, reply.first) && is_answered(reply.second);
           });
  }

 private:
  [[nodiscard]] bool is_paired(const Position& position) const {
    return std::ranges::any_of(paired_, [&](const Position& shown) { return alike_(position, shown); });
  }

  bool has_reply_to_every_move(const Position& position) {
    for (const Cell cell : game_.board.cells()) {
      if (position[cell] != '.') continue;
      Position after = position;
      after[cell] = 'X';
      if (!has_reply(after)) return false;
    }
    return position.find('.') != Position::npos;
  }

  const Game& game_;
  Likeness alike_;
  std::set<Position> paired_;                        // shown with a pair in every line without an O
  std::set<std::pair<Position, Position>> replies_;  // before and after a move of O
  std::map<Position, bool> answered_;
};

Diagram read_diagram(const Game& game, const Line& stones, const Line& pairs) {
  Diagram diagram{{game.start}, {}};
  Position position = game.start;
  for (const Cell cell : game.board.read_cells(stones)) {
    put_stone(stones, game.board, position, cell, diagram.positions.size() % 2 == 1 ? 'X' : 'O');
    diagram.positions.push_back(position);
  }
  diagram.pairs = take_pairs(game.board, pairs, position);
  return diagram;
}

std::string draw(const Game& game, const Diagram& diagram) {
  std::vector<std::string> words;
  for (const Cell cell : game.board.cells()) {
    const auto is_free = [&](const Position& position) { return position[cell] == '.'; };
    const auto move = std::ranges::count_if(diagram.positions, is_free);
    const char stone = diagram.positions.back()[cell];
    words.push_back(stone == '.' || move == 0 ? std::string{stone} : join(stone, move));
  }
  std::size_t pairs = 0;
  for (const Cells& pair : diagram.pairs) words[pair[0]] = words[pair[1]] = std::to_string(++pairs);
  return game.board.draw(words);
}

// The certificate lists the symmetries that the diagrams need.
std::string check_answered(const Game& game, const std::vector<Diagram>& diagrams, Reader& in) {
  require<Exit::bad_input>(!in.at("diagrams"), in.next(), retired);
  const Line line = in.take("answered", 0);
  std::vector<Permutation> symmetries;
  while (in.at("symmetry")) symmetries.push_back(game.board.read_symmetry(in.take("symmetry"), 0));
  Judge judge(game, diagrams, [&](const Position& from, const Position& to) {
    return from == to || std::ranges::any_of(symmetries, [&](const Permutation& map) {
             return std::ranges::all_of(game.board.cells(),
                                        [&](Cell cell) { return from[cell] == to[map[cell]]; });
           });
  });
  require(judge.is_answered(game.start), line, "the diagrams do not answer the start, under these symmetries");
  return counted(diagrams.size(), "diagram");
}

// No list can show that there is no symmetry, so here the checker looks for them itself.
std::string check_unanswered(const Game& game, const std::vector<Diagram>& diagrams, Reader& in) {
  const Line line = in.take("opening");
  Judge judge(game, diagrams,
              [&](const Position& from, const Position& to) { return are_alike(game.board, from, to); });
  require(!judge.is_answered(game.start), line, "the diagrams do answer the start");
  Position position = game.start;
  bool x_to_move = true;
  for (const Cell cell : game.board.read_cells(line)) {
    put_stone(line, game.board, position, cell, x_to_move ? 'X' : 'O');
    x_to_move = !x_to_move;
    require(!(x_to_move ? judge.is_answered(position) : judge.has_reply(position)), line,
            "the diagrams do answer this opening at ", game.board.name(cell));
  }
  return line.words.empty() ? "the starting position, which the diagrams do not answer"
                            : "the opening " + line.rest() + ", which the diagrams do not answer";
}

}  // namespace

// However short its text, a diagram takes a position for each stone, a picture, and a look at every line.
std::vector<Diagram> read_diagrams(const Game& game, Reader& in, std::vector<std::string>& text,
                                   std::string& words) {
  words +=
      "Diagrams: X1, O2, X3 and so on are the moves, in order. Two cells with the same bare number are a "
      "pair.\n";
  std::vector<Diagram> diagrams;
  std::size_t bytes = 0;
  for (std::uint64_t count = 1; in.at("diagram"); ++count) {
    const Line stones = in.take("diagram");
    const Line pairs = in.take("pairs");
    require<Exit::limit>(count <= max_claims, stones, "more than the limit of ", max_claims, " diagrams");
    require<Exit::limit>(count * game.board.cells_in_lines() <= max_diagram_work, stones,
                         "the number of diagrams times the cells in all lines exceeds the limit of ",
                         max_diagram_work);
    const Diagram& diagram = diagrams.emplace_back(read_diagram(game, stones, pairs));
    const std::string picture = draw(game, diagram);
    bytes += diagram.positions.size() * game.board.size() + picture.size();
    require<Exit::limit>(bytes <= max_diagram_bytes, stones,
                         "the diagrams' positions and pictures exceed the limit of ", max_diagram_bytes,
                         " bytes");
    text.insert(text.end(), {stones.text, pairs.text});
    words += join("  Diagram ", count, ":\n", picture);
  }
  return diagrams;
}

std::string check_diagrams(const Game& game, const std::vector<Diagram>& diagrams, bool holds, Reader& in) {
  return (holds ? check_answered : check_unanswered)(game, diagrams, in);
}

}  // namespace checker::positional
