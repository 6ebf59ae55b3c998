#include "encoder/positional/strips/maker.hpp"

#include <boost/algorithm/string/join.hpp>

#include "encoder/positional/pairings/has_pairing.hpp"
#include "encoder/positional/strips/caps.hpp"

namespace pairproof::positional {
namespace {

// The lines within so many columns of the left end, and perhaps of the right.
std::optional<Caps> window_of(StripBoards& boards, std::size_t width, bool has_both_ends) {
  const std::size_t reach = boards.strip.reach;
  const StripBoard& board = boards.at(2 * (std::max(width, boards.last_stone) + reach + 1));
  Sets left;
  Sets right;
  for (const Cells& line : least_sets(board.game.open_lines(board.game.start))) {
    // A line that X owns already is completed by any free cell.
    const Cells set = line.empty() ? Cells{Cell(board.game.start.find('.'))} : line;
    if (board.last_column(set) <= width) left.push_back(set);
    if (has_both_ends && board.first_column(set) + width > board.length) right.push_back(set);
  }
  if (left.empty() && right.empty()) return std::nullopt;
  return Caps{{board.length, 1}, board.names(left), {}, board.names(right)};
}

bool is_won_on_all_boards(const Caps& window, StripBoards& boards) {
  return boards.all_pass(window.lengths, boards.last_column(window.sets()), [&](const StripBoard& board) {
    const std::optional<Sets> sets = window.placed_on(boards, board, board.game.start);
    return sets && each_completes_line(board.game, board.game.start, *sets);
  });
}

// Its cells keep their order, and so a strategy stays one when it has been written anew.
Caps on_least_board(Caps window, StripBoards& boards) {
  while (window.lengths.first > 1) {
    const Caps shorter{{window.lengths.first - 1, 1}, window.left, {}, boards.shifted(window.right, -1)};
    if (!is_won_on_all_boards(shorter, boards)) break;
    window = shorter;
  }
  return window;
}

enum class Window { won, lost, unknown };

Window try_window(Trial& trial, std::size_t width, bool has_both_ends) {
  StripBoards& boards = trial.boards;
  const std::optional<Caps> window = window_of(boards, width, has_both_ends);
  if (!window) return Window::lost;
  const bool breaker_first = boards.at(window->lengths.first).game.breaker_first;
  const auto game_of = [&](const Caps& caps) {
    Game game = caps.game();
    game.breaker_first = breaker_first;
    return game;
  };
  const Game game = game_of(*window);
  std::function<std::string(const Game&)> write;
  if (trial.needs_pairs) {
    const PairingAnswer answer = argue_pairing(game, trial.deadline);
    if (std::holds_alternative<Pairs>(answer)) return Window::lost;
    if (const auto* count = std::get_if<Count>(&answer))
      write = [copy = *count](const Game& one) { return count_text(one, copy); };
  }
  if (!write) {
    const std::optional<Proof> proof = trial.solve_briefly(game);
    if (!proof) return trial.needs_pairs ? Window::lost : Window::unknown;  // a wider one may have a count
    if (proof->breaker_wins) return Window::lost;
    write = [copy = *proof](const Game& one) { return copy.text(one); };
  }
  if (!is_won_on_all_boards(*window, boards)) return Window::unknown;
  const Caps least = on_least_board(*window, boards);
  trial.ledger.add(
      {{least.lengths, {}}, false, plain_line("window") + least.set_lines() + write(game_of(least))});
  return Window::won;
}

// Whether, after the moves, each line of the board before completes a line when it is shifted by the step.
bool reduces(StripBoards& boards, const StripBoard& board, const Names& moves, std::size_t step) {
  const std::optional<Cells> cells = board.find(moves);
  if (!cells) return false;
  Position position = board.game.start;
  for (std::size_t move = 0; move < cells->size(); ++move) {
    const Cell cell = (*cells)[move];
    if (position[cell] != '.' || (move % 2 == 1 && !each_completes_line(board.game, position, {{cell}})))
      return false;
    position[cell] = move % 2 == 0 ? 'X' : 'O';
  }
  const StripBoard& shorter = boards.at(board.length - step);
  Sets shifted;
  for (const Line& line : shorter.game.board.lines) {
    Cells& set = shifted.emplace_back(
        board.find(boards.shifted(shorter.names(line.cells), static_cast<long>(step))).value_or(Cells()));
    std::sort(set.begin(), set.end());
  }
  return each_completes_line(board.game, position, shifted);
}

// Threats in the first columns, and O's replies, that reduce a long board by the step. The fewest come first.
std::optional<Names> find_threats(Trial& trial, std::size_t step) {
  const std::size_t columns = step + trial.boards.strip.reach;
  const StripBoard& board = trial.boards.at(3 * columns + 1);
  constexpr std::size_t first_tries = 200;
  std::vector<Cells> plays(1);
  for (std::size_t next = 0; next < std::min(plays.size(), first_tries * trial.effort()); ++next) {
    trial.deadline.check();
    const Cells play = plays[next];
    if (!play.empty() && reduces(trial.boards, board, board.names(play), step)) return board.names(play);
    for (const Cells& line : least_sets(board.game.open_lines(board.game.after(play)))) {
      if (line.size() != 2 || board.last_column(line) > columns) continue;
      plays.push_back(extended(extended(play, line[0]), line[1]));
      plays.push_back(extended(extended(play, line[1]), line[0]));
    }
  }
  return std::nullopt;
}

}  // namespace

void add_window(Trial& trial) {
  const StripBoards& boards = trial.boards;
  const std::size_t widest = boards.last_stone + (2 * boards.strip.reach + 4) * (trial.round + 1);
  // Where X starts and both ends are alike, one of them is as good as two.
  const bool ends_differ =
      boards.last_stone > 0 || trial.boards.at(std::max<std::size_t>(widest, 3)).game.breaker_first;
  std::size_t tries_left = 3;  // a wider window is harder to search, but easier to win
  for (std::size_t width = 1; width <= widest && tries_left > 0 && trial.ledger.wants_any(); ++width) {
    Window found = try_window(trial, width, false);
    if (found == Window::lost && ends_differ && !boards.strip.is_ring) found = try_window(trial, width, true);
    if (found == Window::won) return;
    if (found == Window::unknown) --tries_left;
  }
}

void add_inductions(Trial& trial) {
  StripBoards& boards = trial.boards;
  constexpr std::size_t first_steps = 4;
  if (boards.strip.is_ring || boards.last_stone > 0 || boards.at(first_steps).game.breaker_first) return;
  for (std::size_t step = 1; step <= first_steps * (trial.round + 1) && trial.ledger.wants_any(); ++step) {
    const std::optional<Names> moves = find_threats(trial, step);
    for (std::size_t first = 1; moves && first <= 2 * (step + boards.strip.reach); ++first) {
      const Progression lengths{first, step};
      const auto test = [&](const StripBoard& board) {
        return board.length == first || reduces(boards, board, *moves, step);
      };
      if (!trial.ledger.wants({lengths, {}}) || !boards.all_pass(lengths, boards.last_column({*moves}), test))
        continue;
      const Game& base = boards.at(first).game;
      const std::optional<Proof> proof = base.board.lines.empty() ? std::nullopt : trial.solve_briefly(base);
      if (proof && !proof->breaker_wins)
        trial.ledger.add(
            {{lengths, {}}, false, plain_line("induction", boost::join(*moves, " ")) + proof->text(base)});
    }
  }
}

}  // namespace pairproof::positional
