#include "encoder/positional/proof/proof_text.hpp"

#include "encoder/support/format.hpp"

namespace pairproof::positional {
namespace {

void append_number(std::string& text, std::size_t number) {
  text.append(" ").append(fmt::format_int(number).c_str());
}

void append_link(std::string& text, const char* keyword, Link link) {
  append_number(text.append(keyword), link.node + std::size_t{1});
  if (link.symmetry != 0) append_number(text, link.symmetry);
}

void append_cells(std::string& text, const char* keyword, const Board& board, const Cells& cells) {
  text += keyword;
  for (const Cell cell : cells) text.append(" ").append(board.names[cell]);
  text += '\n';
}

void append_moves(std::string& text, const Board& board, const Reason& reason) {
  if (reason.move) append_cells(text, "move", board, {*reason.move});
  for (const Answer& answer : reason.answers) {
    append_link(text, "answer", answer.link);
    append_cells(text, " to", board, answer.moves);
    if (answer.reply) append_cells(text, "move", board, {*answer.reply});
  }
}

void append_leaf(std::string& text, const Board& board, const Reason& reason) {
  if (reason.threats) return append_cells(text, " threats", board, *reason.threats);
  // Without a cell there would be no word of labels.
  if (reason.by_potential || board.size() == 0) return append_cells(text, " potential", board, {});
  const Pairs& pairs = reason.pairs.value();
  std::string labels(board.size(), '.');
  for (std::size_t i = 0; i < pairs.size(); ++i)
    labels[pairs[i].first] = labels[pairs[i].second] = pair_labels.at(i);
  text.append(" pairs ").append(labels).append("\n");
}

}  // namespace

std::string node_lines(const Game& game, std::uint32_t number, const Node& node, const BlockList& blocks) {
  const Reason& reason = node.reason;
  std::string text;
  append_link(text, "node", {number});
  if (node.position.empty()) {
    append_leaf(text, game.board, reason);
    return text;
  }
  text.append(" ").append(node.position);
  if (node.stones) append_number(text, *node.stones);
  text += '\n';
  if (reason.rule() == Rule::sets) text += blocks.sum_lines(game, node.position, reason.sets);
  if (reason.rule() == Rule::pairs) text += game.pairs_line(reason.pairs.value());
  if (reason.then) {
    append_link(text, "then", *reason.then);
    text += '\n';
  }
  append_moves(text, game.board, reason);
  return text;
}

std::string start_lines(const Game& game, const Reason& start) {
  std::string text = "start";
  if (start.then) append_link(text, "", *start.then);
  text += '\n';
  append_moves(text, game.board, start);
  return text;
}

}  // namespace pairproof::positional
