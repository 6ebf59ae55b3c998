#include "encoder/positional/input/diagram_marks.hpp"

#include <algorithm>
#include <map>

namespace pairproof::positional {
namespace {

Word with_plain_cross(const Word& word) {
  return {boost::replace_all_copy(word.text, "×", "X"), word.origin, word.font};
}

// The move on which a stone was played, or nothing if the word is no stone. A bare X is X1 and a bare O is O2.
std::optional<std::uint64_t> move_of(const Word& word) {
  if (!word.text.starts_with('X') && !word.text.starts_with('O')) return std::nullopt;
  const bool is_x = word.text[0] == 'X';
  if (word.text.size() == 1) return is_x ? 1 : 2;
  const std::optional<std::uint64_t> move = to_number(word.text.substr(word.text[1] == '_' ? 2 : 1));
  if (move && (*move == 0 || (*move % 2 == 1) != is_x)) {
    throw InputError(word.origin, "stone {} is out of turn; stones are numbered X1 O2 X3 O4", cite(word.text));
  }
  return move;
}

}  // namespace

bool is_first_move(const Game& game, const CellMark& mark) {
  return game.start[mark.cell] == '.' && move_of(with_plain_cross(mark.word)) == 1U;
}

Diagram diagram_of(const Game& game, const CellMarks& marks) {
  std::map<std::uint64_t, CellMark> stones;
  CellMarks labels;
  for (const auto& [cell, written] : marks) {
    if (is_unpaired(written)) continue;
    const Word word = with_plain_cross(written);
    if (game.start[cell] != '.') {
      if (word.text == game.start.substr(cell, 1)) continue;
      throw InputError(word.origin, "{} has an {} from the start, not {}", game.board.names[cell],
                       game.start[cell], cite(word.text));
    }
    const std::optional<std::uint64_t> move = move_of(word);
    if (is_among(boost::to_lower_copy(word.text), "na n/a nan null none - _ ?")) {
      throw InputError(
          word.origin,
          "{} may be a label, or a cell in no pair. For the first, rename it; for the second, write \".\"",
          cite(word.text));
    }
    if (!move) {
      labels.push_back({cell, word});
    } else if (!stones.emplace(*move, CellMark{cell, word}).second) {
      throw InputError(word.origin, "stone {} stands twice; in a deeper opening, number the stones X1 O2 X3 O4",
                       cite(word.text));
    }
  }
  Diagram diagram;
  for (const auto& [move, stone] : stones) {
    diagram.stones.push_back(stone.cell);
    if (move != diagram.stones.size()) {
      throw InputError(stone.word.origin, "the diagram has a stone for move {}, but none for move {}", move,
                       diagram.stones.size());
    }
  }
  diagram.pairs = pairs_of_labels(game.board, labels);
  std::map<Cell, std::string> written;
  const std::vector<std::string> names = label_names(labels);
  for (std::size_t i = 0; i < labels.size(); ++i) written[labels[i].cell] = one_line(names[i]);
  for (const auto& pair : diagram.pairs) diagram.labels.push_back(written[pair.first]);
  // A pair that is written as "(a b)" stands for its own label.
  const auto is_none = [](const std::string& label) {
    return label.empty() || (label.starts_with('(') && label.find(' ') != label.npos);
  };
  if (std::ranges::any_of(diagram.labels, is_none)) diagram.labels.clear();
  return diagram;
}

}  // namespace pairproof::positional
