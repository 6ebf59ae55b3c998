// Writes a strategy as the body of a certificate, a node at a time.
#include "encoder/positional/proof/proof.hpp"
#include "encoder/positional/proof/sums.hpp"
#include "encoder/support/format.hpp"

namespace pairproof::positional {
namespace {

class ProofText {
 public:
  ProofText(const Game& game, std::string_view blocks) : game_(game), blocks_(blocks) {}

  void add_node(std::size_t number, const Node& node) {
    const Reason& reason = node.reason;
    add("node ", number);
    if (node.position.empty()) return add_leaf(reason);
    text += ' ' + node.position;
    if (node.stones) add(" ", *node.stones);
    text += '\n';
    if (reason.pairs) text += game_.pairs_line(*reason.pairs);
    if (reason.then) add_line("then", reason.then);
    if (!reason.sets.empty()) text += blocks_.sum_lines(game_, node.position, reason.sets);
    add_moves(reason);
  }

  void add_line(const char* keyword, const std::optional<Link>& link) {
    text += keyword;
    if (link) add_link(*link);
    text += '\n';
  }

  void add_moves(const Reason& reason) {
    add_move(reason.move);
    for (const Answer& answer : reason.answers) {
      text += "answer";
      add_link(answer.link);
      end_line(" to", answer.moves);
      add_move(answer.reply);
    }
  }

  void end_line(const char* keyword, const Cells& cells) {
    text += keyword;
    for (const Cell cell : cells) text.append(" ").append(game_.board.names[cell]);
    text += '\n';
  }

  std::string text;

 private:
  void add(const char* words, std::size_t number) {
    text.append(words).append(fmt::format_int(number).c_str());
  }

  void add_link(Link link) {
    add(" ", link.node + std::size_t{1});
    if (link.symmetry != 0) add(" ", link.symmetry);
  }

  void add_move(std::optional<Cell> cell) {
    if (cell) text.append("move ").append(game_.board.names[*cell]).append("\n");
  }

  void add_leaf(const Reason& reason) {
    if (reason.threats) return end_line(" threats", *reason.threats);
    if (!reason.pairs) return end_line(" potential", {});
    std::string labels(game_.board.size(), '.');
    for (std::size_t i = 0; i < reason.pairs->size(); ++i)
      labels[(*reason.pairs)[i].first] = labels[(*reason.pairs)[i].second] = pair_labels.at(i);
    text.append(" pairs ").append(labels).append("\n");
  }

  const Game& game_;
  BlockList blocks_;
};

}  // namespace

void Proof::write(const Game& game, const Sink& sink) const {
  sink(blocks);
  ProofText out(game, blocks);
  for (std::size_t number = 1; number < symmetries_.size(); ++number)
    out.end_line("symmetry", Cells(symmetries_[number].begin(), symmetries_[number].end()));
  for (std::uint32_t number = 0; number < nodes_->size(); ++number) {
    out.add_node(number + std::size_t{1}, nodes_->read(number));
    sink(out.text);
    out.text.clear();
  }
  out.add_line("start", start_.then);
  out.add_moves(start_);
  sink(out.text);
}

}  // namespace pairproof::positional
