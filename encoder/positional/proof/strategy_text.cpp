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

std::map<std::string, Cell, std::less<>> cells_by_name(const Layout& board) {
  std::map<std::string, Cell, std::less<>> cells;
  for (const Cell cell : board.cells()) cells.emplace(board.names[cell], cell);
  return cells;
}

}  // namespace

StrategyText::StrategyText(const Layout& board, const fs::path& certificate, bool is_swapped)
    : file_(certificate),
      text_(std::make_shared<const std::string>(read_file(certificate, no_limit))),
      cells_(cells_by_name(board)) {
  bool is_in_a_block = false;
  for (std::size_t next = text_->find("\nverdict ") + 1; next < text_->size();) {
    const std::size_t offset = next;
    const std::string_view line = take_text_line(*text_, next);
    const std::string_view keyword = line.substr(0, line.find(' '));
    if (keyword == "fewer" || (keyword == "swapped" && !is_swapped)) break;
    if (keyword == "swapped") {
      own_ = {};
      of_blocks_.clear();
    }
    if (keyword == "block") {
      of_blocks_.emplace_back(game_of_block(line.substr(keyword.size())), Offsets());
      is_in_a_block = true;
    }
    Offsets& offsets = is_in_a_block ? of_blocks_.back().second : own_;
    if (keyword == "node") offsets.nodes.push_back(offset);
    if (keyword == "symmetry") offsets.symmetries.push_back(offset);
    if (keyword == "start") {
      offsets.start = offset;
      is_in_a_block = false;
    }
  }
  for (const auto& block : of_blocks_) blocks_.add(block.first);
}

StrategyText::StrategyText(const StrategyText& whole, const Layout& block, Offsets offsets)
    : file_(whole.file_),
      text_(whole.text_),
      cells_(cells_by_name(block)),
      own_(std::move(offsets)),
      blocks_(whole.blocks_) {}

std::vector<WonBlock> StrategyText::won_blocks() const {
  std::vector<WonBlock> won;
  won.reserve(of_blocks_.size());
  for (const auto& [game, offsets] : of_blocks_)
    won.push_back({game, std::make_shared<StrategyText>(StrategyText(*this, game.board, offsets))});
  return won;
}

Reason StrategyText::start() const {
  if (!own_.start) fail();
  std::size_t offset = *own_.start;
  const Tokens words = take_line(offset);
  Reason start;
  if (words.size() > 1) start.then = link_in(words);
  read_reason(start, offset);
  return start;
}

Node StrategyText::node(std::uint32_t number) const {
  std::size_t offset = offset_of(own_.nodes, number);
  const Tokens words = take_line(offset);
  const std::string_view kind = words.at(2);
  if (kind == "potential") return {.reason = {.by_potential = true}};
  if (kind == "threats") return {.reason = {.threats = cells_from(words, 3)}};
  if ((kind == "pairs" ? words.at(3) : kind).size() != cells_.size()) fail();
  if (kind == "pairs") return {.reason = {.pairs = pairs_by_label(words[3])}};
  Node node{Position(kind)};
  if (words.size() > 3) node.stones = number_of(words[3]);
  read_reason(node.reason, offset);
  return node;
}

Permutation StrategyText::symmetry(std::uint32_t number) const {
  std::size_t offset = offset_of(own_.symmetries, number - 1);
  const Cells images = cells_from(take_line(offset), 1);
  if (images.size() != cells_.size()) fail();
  return {images.begin(), images.end()};
}

void StrategyText::fail() const {
  throw ToolError(file_.string() + ": this is not the strategy that was checked; has the file changed?");
}

StrategyText::Tokens StrategyText::take_line(std::size_t& offset) const {
  const std::string_view line = take_text_line(*text_, offset);
  Tokens words;
  for (std::size_t at = 0; at <= line.size(); at += words.back().size() + 1)
    words.push_back(line.substr(at, line.find(' ', at) - at));
  return words;
}

std::size_t StrategyText::offset_of(const std::vector<std::size_t>& offsets, std::size_t index) const {
  if (index >= offsets.size()) fail();
  return offsets[index];
}

std::uint32_t StrategyText::number_of(std::string_view word) const {
  const std::optional<std::uint64_t> number = to_number(word);
  if (!number || !std::in_range<std::uint32_t>(*number)) fail();
  return static_cast<std::uint32_t>(*number);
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

Link StrategyText::link_in(const Tokens& words) const {
  Link link{number_of(words.at(1)) - 1};
  if (words.size() > 2 && words[2] != "to") link.symmetry = number_of(words[2]);
  return link;
}

void StrategyText::read_reason(Reason& reason, std::size_t offset) const {
  for (;;) {
    const Tokens words = take_line(offset);
    if (words[0] == "answer") {
      const Link link = link_in(words);
      reason.answers.push_back({link, cells_from(words, link.symmetry != 0 ? 4 : 3)});
    } else if (words[0] == "move") {
      std::optional<Cell>& move = reason.answers.empty() ? reason.move : reason.answers.back().reply;
      move = cell_of(words.at(1));
    } else if (words[0] == "pairs") {
      Pairs& pairs = reason.pairs.emplace();
      for (std::size_t i = 1; i + 1 < words.size(); i += 3)
        pairs.emplace_back(cell_of(words[i]), cell_of(words[i + 1]));
    } else if (words[0] == "then") {
      reason.then = link_in(words);
    } else if (words[0] == "part") {
      for (const auto& [a, b] : std::exchange(reason.pairs, Pairs()).value_or(Pairs()))
        reason.sets.push_back({std::min(a, b), std::max(a, b)});
      std::ranges::move(blocks_.sets_of_part(number_of(words.at(1)), cells_from(words, 2)),
                        std::back_inserter(reason.sets));
    } else {
      return;
    }
  }
}

BodyReader::BodyReader(const fs::path& certificate) : file(certificate), in(file, certificate.string()) {
  while (!in.at("verdict") && !in.at_end()) in.skip();
  in.take("verdict");
}

}  // namespace pairproof::positional
