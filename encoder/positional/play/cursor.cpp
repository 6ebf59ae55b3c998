#include "encoder/positional/play/cursor.hpp"

#include <algorithm>

#include "encoder/positional/rules/races.hpp"
#include "encoder/positional/solver/block_games.hpp"

namespace pairproof::positional {
namespace {

bool has_cell(const Cells& cells, Cell cell) { return std::ranges::find(cells, cell) != cells.end(); }

Cell place_of(const Cells& cells, Cell cell) {
  return Cell(static_cast<std::size_t>(std::ranges::find(cells, cell) - cells.begin()));
}

Sets lines_through(Sets lines, Cell cell) {
  std::erase_if(lines, [&](const Cells& line) { return !has_cell(line, cell); });
  return lines;
}

std::optional<Cell> answered_on_all(const std::vector<Answer>& answers, const Sets& lines) {
  for (const Answer& answer : answers) {
    for (const Cell cell : answer.moves) {
      if (std::ranges::all_of(lines, [&](const Cells& line) { return has_cell(line, cell); })) return cell;
    }
  }
  return std::nullopt;
}

const WonBlock* find_block(const std::vector<WonBlock>& won, const Block& block) {
  const auto found =
      std::ranges::find(won, block.form(), [](const WonBlock& one) { return form_of(one.game); });
  return found == won.end() ? nullptr : &*found;
}

// Sets that X has taken whole are dropped, though a checked strategy lets that happen to none.
void give_to_x(Sets& sets, Cell move) {
  for (Cells& set : sets) std::erase(set, move);
  std::erase(sets, Cells());
}

}  // namespace

StrategyCursor::StrategyCursor(const Game& race, const Strategy& strategy, char winner)
    : StrategyCursor(race, strategy, winner, nullptr) {}

StrategyCursor::StrategyCursor(const Game& race, const Strategy& strategy, char winner, WonBlocks won_blocks)
    : race_(&race),
      strategy_(&strategy),
      winner_(winner),
      won_blocks_(std::move(won_blocks)),
      position_(race.start),
      stones_(race.race.stones) {
  for (const Cell cell : race.board.cells()) real_.push_back(cell);
  const Reason start = strategy.start();
  take_up_moves(start);
  if (start.then) enter(*start.then);
}

std::optional<Cell> StrategyCursor::opening() { return next_due(); }

std::optional<Cell> StrategyCursor::reply_to(Cell move) {
  for (const auto& [a, b] : pairs_) {
    if (move == a || move == b) return move == a ? b : a;
  }
  switch (rule_) {
    case Rule::branch: return reply_by_answers(move);
    case Rule::sets: return reply_in_block(move);
    case Rule::potential: return reply_by_potential(move);
    case Rule::threats: return next_due();  // the loser has parried the last threat, or nobody would ask
    case Rule::pairs: break;
  }
  return std::nullopt;
}

void StrategyCursor::note_own_stone(Cell cell) {
  std::erase_if(promises_, [&](const Cells& set) { return has_cell(set, cell); });
  for (LargeBlock& block : large_blocks_) {
    if (has_cell(block.cells, cell)) block.cursor.note_own_stone(place_of(block.cells, cell));
  }
}

void StrategyCursor::enter(Link link) {
  std::optional<Sets> left;  // after `then`, only these lines count
  for (;;) {
    const Node node = strategy_->node(link.node);
    const Reason& reason = node.reason;
    rule_ = reason.rule();
    answers_.clear();
    // A potential names no cell, so its symmetry makes no difference.
    if (link.symmetry != 0 && rule_ != Rule::potential) turn(strategy_->symmetry(link.symmetry));
    if (!node.position.empty()) {
      position_ = node.position;
      stones_ = node.stones;
    }
    switch (rule_) {
      case Rule::branch: take_up_moves(reason); break;
      case Rule::threats: return take_up_threats(reason.threats.value());
      case Rule::sets: return promise(take_up_large_blocks(reason.sets));
      case Rule::potential: return promise(left ? *left : live_lines());
      case Rule::pairs: left = take_up_pairs(reason);
    }
    if (!reason.then) return;
    link = *reason.then;
  }
}

Sets StrategyCursor::live_lines() const { return live_lines_of_x(*race_, position_, stones_); }

void StrategyCursor::turn(const Permutation& symmetry) {
  const Position position = position_;
  const Cells real = real_;
  for (const Cell cell : race_->board.cells()) {
    position_[symmetry[cell]] = position[cell];
    real_[symmetry[cell]] = real[cell];
  }
}

void StrategyCursor::take_up_moves(const Reason& reason) {
  answers_ = reason.answers;
  if (!reason.move) return;
  due_.push_back(real_[*reason.move]);
  imagine(*reason.move, winner_);
}

Sets StrategyCursor::take_up_pairs(const Reason& reason) {
  Sets left = reason.then ? live_lines() : Sets();
  for (const std::pair<Cell, Cell>& pair : reason.pairs.value()) {
    if (position_[pair.first] != '.' || position_[pair.second] != '.') continue;
    pairs_.emplace_back(real_[pair.first], real_[pair.second]);
    position_[pair.first] = position_[pair.second] = 'X';
    std::erase_if(left,
                  [&](const Cells& line) { return has_cell(line, pair.first) && has_cell(line, pair.second); });
  }
  return left;
}

void StrategyCursor::take_up_threats(const Cells& threats) {
  for (std::size_t i = winner_ == 'X' ? 0 : 1; i < threats.size(); i += 2) due_.push_back(real_[threats[i]]);
}

Sets StrategyCursor::take_up_large_blocks(const Sets& sets) {
  Sets others;
  for (Block& block : blocks_of(sets)) {
    const bool is_large = block.cells.size() > max_explored_block && block.sets.size() > 1;
    if (is_large && !won_blocks_)
      won_blocks_ = std::make_shared<std::vector<WonBlock>>(strategy_->won_blocks());
    const WonBlock* won = is_large ? find_block(*won_blocks_, block) : nullptr;
    if (won == nullptr) {
      others.insert(others.end(), block.sets.begin(), block.sets.end());
      continue;
    }
    for (Cell& cell : block.cells) cell = real_[cell];
    large_blocks_.push_back(
        {std::move(block.cells), StrategyCursor(won->game, *won->strategy, 'O', won_blocks_)});
  }
  return others;
}

void StrategyCursor::promise(const Sets& sets) {
  for (const Cells& set : sets) {
    if (std::ranges::any_of(set, [&](Cell cell) { return position_[cell] == 'O'; })) continue;
    Cells& free = promises_.emplace_back();
    for (const Cell cell : set) {
      if (position_[cell] == '.') free.push_back(real_[cell]);
    }
    std::sort(free.begin(), free.end());
  }
  std::erase(promises_, Cells());
}

void StrategyCursor::imagine(Cell cell, char stone) {
  position_[cell] = stone;
  if (stone == 'X' && stones_ && *stones_ > 0) --*stones_;
}

std::optional<Cell> StrategyCursor::next_due() {
  if (due_.empty()) return std::nullopt;
  const Cell cell = due_.front();
  due_.erase(due_.begin());
  return cell;
}

std::optional<Cell> StrategyCursor::reply_by_answers(Cell move) {
  if (answers_.empty()) return std::nullopt;
  const Cell made = place_of(real_, move);
  std::optional<Cell> imagined = answered_for(made);
  if (imagined) {
    std::swap(real_[made], real_[*imagined]);
  } else if (winner_ == 'O') {
    return std::nullopt;  // X has passed, and the node still serves
  } else {
    imagined = answers_[0].moves.at(0);  // O has passed, and X must go on all the same
  }
  const Answer answer =
      *std::ranges::find_if(answers_, [&](const Answer& one) { return has_cell(one.moves, *imagined); });
  imagine(*imagined, winner_ == 'X' ? 'O' : 'X');
  if (answer.reply) {
    due_.push_back(real_[*answer.reply]);
    imagine(*answer.reply, 'O');
  }
  enter(answer.link);
  return next_due();
}

std::optional<Cell> StrategyCursor::answered_for(Cell imagined) const {
  if (answered_on_all(answers_, {{imagined}})) return imagined;
  const Sets of_x = lines_through(live_lines(), imagined);
  Sets of_both = lines_through(live_lines_of_o(*race_, position_), imagined);
  of_both.insert(of_both.end(), of_x.begin(), of_x.end());
  if (of_both.empty()) return std::nullopt;
  if (const std::optional<Cell> cell = answered_on_all(answers_, of_both)) return cell;
  // A strategy by which O only blocks proves a draw too, and it knows nothing of O's lines.
  return of_x.empty() ? std::nullopt : answered_on_all(answers_, of_x);
}

std::optional<Cell> StrategyCursor::reply_in_block(Cell move) {
  for (LargeBlock& block : large_blocks_) {
    if (!has_cell(block.cells, move)) continue;
    const std::optional<Cell> reply = block.cursor.reply_to(place_of(block.cells, move));
    return reply ? std::optional(block.cells[*reply]) : std::nullopt;
  }
  for (Block block : blocks_of(promises_)) {
    if (std::erase(block.cells, move) == 0) continue;
    give_to_x(block.sets, move);
    give_to_x(promises_, move);
    if (!block.sets.empty()) return best_reply(block, {});
  }
  return std::nullopt;
}

// Erdős and Selfridge: O takes the heaviest cell, so X's next move cannot make up for it.
std::optional<Cell> StrategyCursor::reply_by_potential(Cell move) {
  give_to_x(promises_, move);
  if (promises_.empty()) return std::nullopt;
  std::vector<std::uint64_t> weights(real_.size());
  for (const Cells& line : promises_) {
    for (const Cell cell : line) weights[cell] += potential_weight(line.size());
  }
  return Cell(static_cast<std::size_t>(std::ranges::max_element(weights) - weights.begin()));
}

}  // namespace pairproof::positional
