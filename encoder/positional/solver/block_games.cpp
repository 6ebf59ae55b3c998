#include "encoder/positional/solver/block_games.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "encoder/positional/blocks/block_growth.hpp"
#include "encoder/positional/solver/solver.hpp"
#include "encoder/support/errors.hpp"

namespace pairproof::positional {
namespace {

// The strategy of a small block has no blocks for leaves: the block itself could be one.
SearchPlan plan_for(const Game& block) { return {.blocks = block.board.size() > max_block_cells}; }

// Adds the proofs that are not `known`, each after those of its own blocks. Returns a block that X wins.
std::optional<Block> add_proofs(const std::vector<Block>& blocks, std::set<std::set<Cells>>& known,
                                std::vector<BlockProof>& proofs, const Deadline& deadline) {
  for (const Block& block : blocks) {
    if (block.cells.size() == 1) return block;
    Game game = block.game();
    if (game.board.lines.size() == 1 || !known.insert(block.form()).second)
      continue;  // a pair does for one set
    Proof proof = solve_down_to_blocks(game, deadline, plan_for(game)).value();
    if (!proof.breaker_wins || add_proofs(proof.kinds_of_blocks(), known, proofs, deadline)) return block;
    proofs.push_back({std::move(game), std::move(proof)});
  }
  return std::nullopt;
}

Game with_only(Game set_game, const Cells& cells) {
  Position start = set_game.start;
  std::ranges::replace(start, '.', 'O');
  for (const Cell cell : cells) start[cell] = '.';
  set_game.start = start;
  return set_game;
}

// The blocks of a position only fall apart, so X wins one of them until a set is complete.
LostBlock lose(const Game& game, const Deadline& deadline) {
  LostBlock lost{solve(game, deadline, {.blocks = false}).value()};
  const auto whole = [&] {
    const Position position = game.after(lost.play);
    const Sets open = game.open_lines(position);
    Block all{{}, open};
    for (const Block& part : blocks_of(open))
      all.cells.insert(all.cells.end(), part.cells.begin(), part.cells.end());
    return all;
  };
  while (!game.completed_line(game.after(lost.play))) {
    lost.play.push_back(lost.play.size() % 2 == 0 ? winning_move(whole(), 'X', deadline).value()
                                                  : best_reply(whole(), deadline));
  }
  lost.set = game.board.lines[game.completed_line(game.after(lost.play)).value()].cells;
  return lost;
}

// O must have one. Of equal cells it takes the first, as a page does.
Cell heaviest_winning_move(const Block& block, const Deadline& deadline) {
  std::map<Cell, std::uint64_t> weights;
  for (const Cells& set : block.sets) {
    for (const Cell cell : set) weights[cell] += potential_weight(set.size());
  }
  Cells cells = block.cells;
  std::ranges::sort(cells, {}, [&](Cell cell) { return std::pair(~weights[cell], cell); });
  return *std::ranges::find_if(cells, [&](Cell cell) {
    Sets rest = block.sets;
    std::erase_if(rest, [&](const Cells& set) { return std::ranges::count(set, cell) > 0; });
    return weights[cell] > 0 && std::ranges::none_of(blocks_of(rest), [&](const Block& part) {
             return winning_move(part, 'X', deadline).has_value();
           });
  });
}

}  // namespace

std::optional<Block> prove_blocks(Proof& proof, const Deadline& deadline) {
  std::set<std::set<Cells>> known;
  for (const BlockProof& block : proof.blocks) known.insert(form_of(block.game));
  return add_proofs(proof.kinds_of_blocks(), known, proof.blocks, deadline);
}

std::optional<Proof> proof_by_sets(const Game& game, const Sets& sets, const Deadline& deadline) {
  const Game set_game = game_of_sets(game, sets);
  if (!lines_without_set(game, game.start, sets).empty() || set_game.completed_line(game.start))
    return std::nullopt;
  Proof proof = proof_by_sum(game, {}, set_game.open_lines(game.start));
  if (prove_blocks(proof, deadline)) return std::nullopt;
  return proof;
}

BlockVerdict judge_blocks(const Game& set_game, const Deadline& deadline) {
  if (set_game.completed_line(set_game.start)) return {{}, lose(set_game, deadline)};
  Proof proof = proof_by_sum(set_game, {}, set_game.open_lines(set_game.start));
  if (const std::optional<Block> lost = prove_blocks(proof, deadline))
    return {{}, lose(with_only(set_game, lost->cells), deadline)};
  return {proof};
}

std::vector<Block> open_blocks(const Game& set_game, const Position& position) {
  Sets open = set_game.open_lines(position);
  std::erase(open, Cells());
  return blocks_of(open);
}

std::optional<Cell> winning_move(const Block& block, char player, const Deadline& deadline) {
  Game game = block.game();
  game.breaker_first = player == 'O';
  const Proof proof = solve_down_to_blocks(game, deadline, plan_for(game)).value();
  if (proof.breaker_wins != game.breaker_first) return std::nullopt;
  return block.cells[proof.first_move()];
}

Cell best_reply(const Block& block, const Deadline& deadline) {
  if (const std::optional<Cell> move = winning_move(block, 'O', deadline))
    return block.cells.size() <= max_explored_block ? heaviest_winning_move(block, deadline) : *move;
  std::map<Cell, double> danger;
  for (const Cells& set : block.sets) {
    // Smaller sets come first, however many larger ones there are.
    for (const Cell cell : set)
      danger[cell] += std::pow(static_cast<double>(block.sets.size()) + 1, -static_cast<double>(set.size()));
  }
  return std::ranges::max(block.cells, {}, [&](Cell cell) { return danger[cell]; });
}

}  // namespace pairproof::positional
