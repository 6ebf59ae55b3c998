#include "encoder/positional/exhibits/first_moves.hpp"

#include <algorithm>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t replies_shown = 4;
constexpr std::size_t moves_shown_for_a_reply = 4;

// If so, a strategy needs no move.
bool is_decided_at_the_start(const Game& game) {
  return game.completed_line(game.start) || owns_one_of(game.race.o_lines, game.start, 'O') ||
         live_lines_of_x(game, game.start, game.race.stones).empty();
}

std::string some_of(const Board& board, const Cells& moves) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(moves.size(), moves_shown_for_a_reply); ++i)
    names.push_back(board.names[moves[i]]);
  if (moves.size() > names.size()) names.back() = counted(moves.size() - names.size() + 1, "other move");
  return listing(names, "and");
}

// One entry for each cell that the winner replies with.
std::vector<std::pair<Cells, Cell>> by_reply(const std::vector<std::pair<Cells, Cell>>& replies) {
  std::vector<std::pair<Cells, Cell>> merged;
  for (const std::pair<Cells, Cell>& reply : replies) {
    auto entry = std::ranges::find(merged, reply.second, &std::pair<Cells, Cell>::second);
    if (entry == merged.end()) entry = merged.insert(entry, {{}, reply.second});
    entry->first.insert(entry->first.end(), reply.first.begin(), reply.first.end());
    std::sort(entry->first.begin(), entry->first.end());
  }
  return merged;
}

}  // namespace

FirstMoves::FirstMoves(const Game& game, const Proof& proof) {
  if (is_decided_at_the_start(game)) return;
  const Board& board = game.board;
  const char winner = proof.breaker_wins ? 'O' : 'X';
  if (proof.breaker_wins == game.breaker_first) {
    const std::string& name = board.names[proof.first_move()];
    text_ = fmt::format("{} opens with {}.\n", winner, name);
    details_["first-move"] = name;
  }
  if (proof.replies.empty()) return;
  Json replies = Json::array();
  for (const auto& [moves, reply] : by_reply(proof.replies)) {
    replies.push_back({{"to", cells_json(board, moves)}, {"cell", board.names[reply]}});
    if (replies.size() <= replies_shown)
      text_ += fmt::format("{} answers {} with {}.\n", winner, some_of(board, moves), board.names[reply]);
  }
  if (replies.size() > replies_shown)
    text_ += fmt::format("And so on: --json lists {} such answers.\n", replies.size());
  details_["replies"] = replies;
}

void FirstMoves::add_to(Summary& summary) const {
  if (!text_.empty()) summary.body.emplace_back(text_);
  summary.details.update(details_);
}

}  // namespace pairproof::positional
