// A strategy as its certificate lists it; docs/formats.md has the rules. The checker has accepted the text, so
// it is not judged again. One pass finds the nodes, and each is parsed only when a play comes to it.
#pragma once

#include <fstream>
#include <map>

#include "encoder/board/permutation.hpp"
#include "encoder/core/plain_text.hpp"
#include "encoder/positional/proof/sums.hpp"
#include "encoder/support/files.hpp"

namespace pairproof::positional {

struct ListedLink {
  std::size_t node = 0;
  std::optional<std::size_t> symmetry;  // maps the position at hand to the node's
};

struct ListedAnswer {
  ListedLink link;
  Cells moves;                // of the loser
  std::optional<Cell> reply;  // O's, if O is the winner
};

// A node, or the start.
struct ListedNode {
  enum class Rule { moves, pairs, sets, potential, threats };

  Rule rule = Rule::moves;
  std::optional<Position> position;  // a leaf may have none
  std::optional<std::size_t> stones;

  std::optional<Cell> move;  // the winner's, before the answers
  std::vector<ListedAnswer> answers;
  Pairs pairs;
  std::optional<ListedLink> link;  // of the start or a subgame, or for the lines that the pairs leave
  Sets sets;
  Cells threats;  // X, O, X, ...
};

class StrategyText {
 public:
  // The strategy is the first in `body`, or else the one after the line `swapped`. Its parts are given as sets.
  StrategyText(const Layout& board, Source body, bool is_swapped);

  // For the cover of a split, whose first nodes are its subgames: the next of those, and its strategy.
  void add_subgame(const Game& rest, StrategyText strategy);

  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] std::size_t nodes() const { return nodes_.size(); }
  [[nodiscard]] std::size_t symmetries() const { return symmetries_.size(); }
  [[nodiscard]] ListedNode start() const;
  [[nodiscard]] ListedNode node(std::size_t number) const;
  [[nodiscard]] Permutation symmetry(std::size_t number) const;

 private:
  using Tokens = std::vector<std::string_view>;

  [[noreturn]] void fail() const;
  [[nodiscard]] ListedNode own_node(std::size_t number) const;
  // The words of the line at `offset`, which moves on to the next line.
  Tokens take_line(std::size_t& offset) const;
  [[nodiscard]] std::size_t offset_of(const std::vector<std::size_t>& offsets, std::size_t number) const;
  [[nodiscard]] std::size_t number_of(std::string_view word) const;
  [[nodiscard]] Cell cell_of(std::string_view word) const;
  [[nodiscard]] Cells cells_from(const Tokens& words, std::size_t first) const;
  [[nodiscard]] ListedLink link_in(const Tokens& words) const;
  // Adds the lines of its reason, which start at `offset`.
  void read_reason(ListedNode& node, std::size_t offset) const;

  Source body_;
  std::map<std::string, Cell, std::less<>> cells_;
  std::vector<std::size_t> nodes_;  // these are offsets in the body
  std::vector<std::size_t> symmetries_;
  std::optional<std::size_t> start_;
  BlockList blocks_;
  std::vector<ListedNode> subgame_starts_;
  std::vector<StrategyText> subgames_;
};

Source body_of(const fs::path& certificate);

// Reads a certificate as far as its body, which may be too long to hold just for a look.
struct BodyReader {
  explicit BodyReader(const fs::path& certificate);

  std::ifstream file;
  PlainReader in;
};

}  // namespace pairproof::positional
