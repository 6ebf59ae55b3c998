#include <algorithm>
#include <unordered_map>

#include "tests/support/naive.hpp"

namespace testing::naive {
namespace {

using pairproof::Cell;
using pairproof::quarto::Pattern;
using Board = std::string;  // by cell: the piece, or `empty`
constexpr char empty = 64;

struct Rules {
  std::vector<pairproof::Line> lines;
  std::size_t traits;  // those that count, as bits

  [[nodiscard]] bool is_won(const Board& board, const pairproof::Line& line) const {
    std::size_t differing = 0;
    for (const Cell cell : line.cells) {
      if (board[cell] == empty) return false;
      differing |= static_cast<std::size_t>(board[cell] ^ board[line.cells[0]]);
    }
    return (traits & ~differing) != 0;
  }

  [[nodiscard]] bool is_won(const Board& board) const {
    return std::ranges::any_of(lines, [&](const auto& line) { return is_won(board, line); });
  }

  [[nodiscard]] bool can_win(Board& board) const {
    for (const pairproof::Line& line : lines) {
      const auto is_empty = [&](Cell cell) { return board[cell] == empty; };
      if (std::ranges::count_if(line.cells, is_empty) != 1) continue;
      const Cell gap = *std::ranges::find_if(line.cells, is_empty);
      for (char piece = 0; piece < static_cast<char>(board.size()); ++piece) {
        board[gap] = piece;
        const bool wins = is_won(board, line);
        board[gap] = empty;
        if (wins && board.find(piece) == Board::npos) return true;
      }
    }
    return false;
  }
};

Rules rules_of(const pairproof::quarto::Game& game) {
  return {game.board().lines, (game.size() - 1) & ~game.ignored()};
}

bool agrees(const Board& board, const Pattern& pattern, std::size_t traits) {
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    if (board[cell] != empty && pairproof::contains(pattern.shown, cell) &&
        (static_cast<std::size_t>(board[cell]) & traits) != pattern.pieces[cell])
      return false;
  }
  return true;
}

// All plays, or with a step, those that may end on its board. A draw counts unless it ends on a child's.
class Explorer {
 public:
  Explorer(Rules rules, pairproof::quarto::Strategy strategy, Pattern board = {},
           std::vector<Pattern> children = {})
      : rules_(std::move(rules)),
        strategy_(std::move(strategy)),
        board_(board),
        children_(std::move(children)) {}

  bool finds_draw() {
    stops_at_a_draw_ = true;
    return explore(Board(strategy_.f.size(), empty)).can_draw;
  }

  Endings explore(Board board) {
    if (const auto found = known_.find(board); found != known_.end()) return found->second;
    Endings all;
    const auto left = static_cast<std::size_t>(std::ranges::count(board, empty));
    for (std::size_t piece = 0; piece < board.size(); ++piece) {
      if (board.find(static_cast<char>(piece)) != Board::npos) continue;
      for (std::size_t cell = 0; cell < board.size(); ++cell) {
        if (board[cell] != empty) continue;
        board[cell] = static_cast<char>(piece);
        const Endings some = after(board, cell, left);
        if (some.can_draw && stops_at_a_draw_) return some;
        board[cell] = board[strategy_.f[cell]] = empty;
        all = {all.can_lose || some.can_lose, all.can_draw || some.can_draw,
               std::max(all.latest_win, some.latest_win),
               all.win_rate + some.win_rate / static_cast<double>(left * left)};
      }
    }
    return known_[board] = all;
  }

 private:
  Endings after(Board& board, std::size_t cell, std::size_t left) {
    if (rules_.is_won(board)) return {.can_lose = true};
    if (rules_.can_win(board)) return {.latest_win = board.size() - left + 2, .win_rate = 1};
    board[strategy_.f[cell]] = static_cast<char>(strategy_.theta[static_cast<std::size_t>(board[cell])]);
    if (!agrees(board, board_, rules_.traits) || (left > 2 && pairproof::contains(board_.last, cell)))
      return {};
    if (left > 2) return explore(board);
    const pairproof::Mask last = pairproof::bit(cell) | pairproof::bit(strategy_.f[cell]);
    const auto ends_on = [&](const Pattern& pattern) {
      return agrees(board, pattern, rules_.traits) && (pattern.last == 0 || pattern.last == last);
    };
    return {.can_draw = ends_on(board_) && std::ranges::none_of(children_, ends_on)};
  }

  bool stops_at_a_draw_ = false;
  Rules rules_;
  pairproof::quarto::Strategy strategy_;
  Pattern board_;
  std::vector<Pattern> children_;
  std::unordered_map<Board, Endings> known_;
};

}  // namespace

Endings endings(const pairproof::quarto::Subject& subject) {
  return Explorer(rules_of(subject.game), subject.strategy).explore(Board(subject.game.board().size(), empty));
}

std::string judge(const pairproof::quarto::Game& game, const pairproof::quarto::Strategy& strategy,
                  const pairproof::quarto::Play& play) {
  const Rules rules = rules_of(game);
  Board board(game.size(), empty);
  for (std::size_t i = 0; i < play.size(); ++i) {
    if (rules.is_won(board) || board[play[i].cell] != empty ||
        board.find(static_cast<char>(play[i].piece)) != Board::npos)
      return "illegal";
    const bool must_win = i % 2 == 1 && rules.can_win(board);
    board[play[i].cell] = static_cast<char>(play[i].piece);
    if (must_win ? !rules.is_won(board) : i % 2 == 1 && play[i] != strategy.reply(play[i - 1]))
      return "illegal";
  }
  if (rules.is_won(board)) return play.size() % 2 == 1 ? "first" : "second";
  return play.size() == board.size() ? "draw" : "illegal";
}

bool step_holds(const pairproof::quarto::Subject& subject, std::size_t step) {
  const pairproof::quarto::Analysis& analysis = subject.analysis;
  Rules rules{{}, (subject.game.board().size() - 1) & ~analysis.ignored};
  if (!Explorer(rules, subject.strategy, analysis.steps[step].board).finds_draw()) return false;  // vacuous
  for (const std::size_t line : analysis.steps[step].cited)
    rules.lines.push_back(subject.game.board().lines[line]);
  std::vector<Pattern> children;
  for (const std::size_t child : analysis.children(step)) children.push_back(analysis.steps[child].board);
  return !Explorer(rules, subject.strategy, analysis.steps[step].board, children).finds_draw();
}

bool breaks_induction(const pairproof::quarto::Subject& subject, const pairproof::quarto::Play& pieces,
                      Cell taken_back) {
  const Rules rules = rules_of(subject.game);
  Board board(subject.game.board().size(), empty);
  for (const auto move : pieces) {
    if (std::ranges::count(pieces, subject.strategy.reply(move)) != 1) return false;
    board[move.cell] = static_cast<char>(move.piece);
  }
  const bool premise = !rules.is_won(board) && rules.can_win(board);
  board[taken_back] = empty;
  return premise && !rules.can_win(board);
}

}  // namespace testing::naive
