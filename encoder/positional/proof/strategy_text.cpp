#include "encoder/positional/proof/strategy_text.hpp"

#include <algorithm>
#include <utility>

namespace pairproof::positional {
namespace {

std::string_view take_text_line(std::string_view text, std::size_t& offset) {
  const std::size_t end = std::min(text.find('\n', offset), text.size());
  std::string_view line = text.substr(offset, end - offset);
  offset = std::min(end + 1, text.size());
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

Pairs pairs_by_label(std::string_view labels) {
  Pairs pairs;
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    const std::size_t partner = labels.find(labels[cell]);
    if (labels[cell] != '.' && partner < cell) pairs.emplace_back(Cell(partner), Cell(cell));
  }
  return pairs;
}

// The nodes and symmetries of the nth subgame are numbered on from n times this.
constexpr std::size_t numbers_in_a_subgame = std::size_t{1} << 32;

ListedNode in_subgame(ListedNode node, std::size_t subgame) {
  const auto renumber = [&](ListedLink& link) {
    link.node += subgame * numbers_in_a_subgame;
    if (link.symmetry) *link.symmetry += subgame * numbers_in_a_subgame;
  };
  if (node.link) renumber(*node.link);
  for (ListedAnswer& answer : node.answers) renumber(answer.link);
  return node;
}

}  // namespace

StrategyText::StrategyText(const Layout& board, Source body, bool is_swapped) : body_(std::move(body)) {
  for (const Cell cell : board.cells()) cells_.emplace(board.names[cell], cell);
  for (std::size_t next = 0; next < body_.text.size();) {
    const std::size_t offset = next;
    const std::string_view line = take_text_line(body_.text, next);
    const std::string_view keyword = line.substr(0, line.find(' '));
    if (keyword == "swapped" && !is_swapped) break;
    if (keyword == "swapped") blocks_ = {};
    if (keyword == "block") blocks_.add(line.substr(keyword.size()));
    if (keyword != "node" && keyword != "symmetry" && keyword != "start") continue;
    if (start_) {  // that was a block's strategy, or the one before `swapped`
      nodes_.clear();
      symmetries_.clear();
      start_.reset();
    }
    if (keyword == "node") nodes_.push_back(offset);
    if (keyword == "symmetry") symmetries_.push_back(offset);
    if (keyword == "start") start_ = offset;
  }
}

void StrategyText::add_subgame(const Game& rest, StrategyText strategy) {
  ListedNode& start = subgame_starts_.emplace_back(in_subgame(strategy.start(), subgames_.size() + 1));
  start.position = rest.start;
  start.stones = rest.race.stones;
  subgames_.push_back(std::move(strategy));
}

std::size_t StrategyText::bytes() const {
  std::size_t sum = body_.text.size();
  for (const StrategyText& subgame : subgames_) sum += subgame.bytes();
  return sum;
}

ListedNode StrategyText::start() const {
  if (!start_) fail();
  std::size_t offset = *start_;
  const Tokens words = take_line(offset);
  ListedNode start;
  if (words.size() > 1) start.link = link_in(words);
  read_reason(start, offset);
  return start;
}

ListedNode StrategyText::node(std::size_t number) const {
  if (const std::size_t subgame = number / numbers_in_a_subgame; subgame > 0)
    return in_subgame(subgames_.at(subgame - 1).node(number % numbers_in_a_subgame), subgame);
  return number <= subgames_.size() ? subgame_starts_.at(number - 1) : own_node(number - subgames_.size());
}

ListedNode StrategyText::own_node(std::size_t number) const {
  std::size_t offset = offset_of(nodes_, number);
  const Tokens words = take_line(offset);
  const std::string_view kind = words.at(2);
  ListedNode node;
  if (kind == "potential") {
    node.rule = ListedNode::Rule::potential;
  } else if (kind == "threats") {
    node.rule = ListedNode::Rule::threats;
    node.threats = cells_from(words, 3);
  } else if (kind == "pairs") {
    if (words.at(3).size() != cells_.size()) fail();
    node.rule = ListedNode::Rule::pairs;
    node.pairs = pairs_by_label(words[3]);
  } else {
    if (kind.size() != cells_.size()) fail();
    node.position = Position(kind);
    if (words.size() > 3) node.stones = number_of(words[3]);
    read_reason(node, offset);
  }
  return node;
}

Permutation StrategyText::symmetry(std::size_t number) const {
  if (const std::size_t subgame = number / numbers_in_a_subgame; subgame > 0)
    return subgames_.at(subgame - 1).symmetry(number % numbers_in_a_subgame);
  std::size_t offset = offset_of(symmetries_, number);
  const Cells images = cells_from(take_line(offset), 1);
  if (images.size() != cells_.size()) fail();
  return {images.begin(), images.end()};
}

void StrategyText::fail() const {
  throw ToolError(body_.origin.name + ": this is not the strategy that was checked; has the file changed?");
}

StrategyText::Tokens StrategyText::take_line(std::size_t& offset) const {
  const std::string_view line = take_text_line(body_.text, offset);
  Tokens words;
  for (std::size_t at = 0; at <= line.size(); at += words.back().size() + 1)
    words.push_back(line.substr(at, line.find(' ', at) - at));
  return words;
}

std::size_t StrategyText::offset_of(const std::vector<std::size_t>& offsets, std::size_t number) const {
  if (number == 0 || number > offsets.size()) fail();
  return offsets[number - 1];
}

std::size_t StrategyText::number_of(std::string_view word) const {
  const std::optional<std::uint64_t> number = to_number(word);
  if (!number) fail();
  return *number;
}

Cell StrategyText::cell_of(std::string_view word) const {
  const auto found = cells_.find(word);
  if (found == cells_.end()) fail();
  return found->second;
}

Cells StrategyText::cells_from(const Tokens& words, std::size_t first) const {
  Cells cells;
  for (std::size_t i = first; i < words.size(); ++i) cells.push_back(cell_of(words[i]));
  return cells;
}

ListedLink StrategyText::link_in(const Tokens& words) const {
  ListedLink link{number_of(words.at(1))};
  if (words.size() > 2 && words[2] != "to") link.symmetry = number_of(words[2]);
  return link;
}

void StrategyText::read_reason(ListedNode& node, std::size_t offset) const {
  for (;;) {
    const Tokens words = take_line(offset);
    if (words[0] == "answer") {
      const ListedLink link = link_in(words);
      node.answers.push_back({link, cells_from(words, link.symmetry ? 4 : 3)});
    } else if (words[0] == "move") {
      std::optional<Cell>& move = node.answers.empty() ? node.move : node.answers.back().reply;
      move = cell_of(words.at(1));
    } else if (words[0] == "pairs") {
      node.rule = ListedNode::Rule::pairs;
      for (std::size_t i = 1; i + 1 < words.size(); i += 3)
        node.pairs.emplace_back(cell_of(words[i]), cell_of(words[i + 1]));
    } else if (words[0] == "then") {
      node.link = link_in(words);
    } else if (words[0] == "part") {
      node.rule = ListedNode::Rule::sets;
      for (const auto& [a, b] : std::exchange(node.pairs, {}))
        node.sets.push_back({std::min(a, b), std::max(a, b)});
      std::ranges::move(blocks_.sets_of_part(number_of(words.at(1)), cells_from(words, 2)),
                        std::back_inserter(node.sets));
    } else {
      return;
    }
  }
}

Source body_of(const fs::path& certificate) {
  std::string text = read_file(certificate, no_limit);
  text.erase(0, text.find('\n', text.find("\nverdict ") + 1) + 1);
  return {std::move(text), {certificate.string()}};
}

BodyReader::BodyReader(const fs::path& certificate) : file(certificate), in(file, certificate.string()) {
  while (!in.at("verdict") && !in.at_end()) in.skip();
  in.take("verdict");
}

}  // namespace pairproof::positional
