#include "encoder/positional/play/match.hpp"

#include <algorithm>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/input/graph_game.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

class StrategyMatch : public Match {
 public:
  explicit StrategyMatch(PlaySetting setting) : follower_(std::move(setting)) {}

  [[nodiscard]] std::string rules() const override {
    const std::string first = setting_.called(race_.breaker_first ? 'O' : 'X');
    std::string text =
        fmt::format("You are {}, and {} first. {}\n", setting_.person(),
                    first == setting_.person() ? "move" : fmt::format("{} moves", first), setting_.aim());
    text += setting_.remarks;
    if (const std::optional<std::size_t> limit = setting_.limit)
      text += fmt::format("The game ends after {} of both players.\n", counted(*limit, "move"));
    if (!race_.race.openings.empty())
      text += fmt::format("The first move must be one of: {}.\n", race_.board.list(race_.race.openings));
    text +=
        fmt::format("A move is a cell, such as \"{}\".\n", race_.board.size() > 0 ? race_.board.names[0] : "") +
        listed_lines();
    const Cells& opening = history_[0].moves;
    return opening.empty() ? text
                           : text + fmt::format("{} opens with {}.\n", first, race_.board.names[opening[0]]);
  }

  [[nodiscard]] Picture board() const override {
    Picture picture = setting_.picture(history_.back().position);
    for (const char player : {'X', 'O'}) {
      if (const std::optional<Cells> line = owned_line(race_, history_.back().position, player))
        picture.marked = {*line};
    }
    return picture;
  }

  [[nodiscard]] std::optional<std::string> ending() const override {
    const Play& play = history_.back();
    if (!follower_.is_over(play)) return std::nullopt;
    for (const char player : {'X', 'O'}) {
      const std::optional<Cells> line = owned_line(race_, play.position, player);
      if (!line) continue;
      return fmt::format(
          "{}{}, with the line {}.",
          player == setting_.winner ? fmt::format("{} wins", setting_.called(player)) : "You win",
          play.moves.empty() ? " from the start" : fmt::format(" on move {}", play.moves.size()),
          race_.board.list(*line));
    }
    if (!setting_.is_ordinary())
      return fmt::format("The board is full and every line is blocked: {}.",
                         setting_.is_stated() && !race_.board.graph ? "a draw" : race_.called('O') + " wins");
    if (play.position.find('.') == Position::npos) return "The board is full, and nobody has a line: a draw.";
    return fmt::format("The limit of {} is reached, and nobody has a line.",
                       counted(play.moves.size(), "move"));
  }

  std::string move(const Source& input) override {
    const Cell cell = read_cell(setting_.shown(), {input.text, input.origin});
    const std::string& name = race_.board.names[cell];
    const Play before = history_.back();
    if (before.position[cell] != '.') throw InputError(input.origin, "{} is taken", name);
    if (!follower_.is_legal(before, cell))
      throw InputError(input.origin, "the first move must be one of {}", race_.board.list(race_.race.openings));
    const Cells& made = history_.emplace_back(follower_.after(before, cell)).moves;
    if (made.back() == cell) return fmt::format("You take {}.", name);
    const bool ends_the_threat = !race_.open_lines(before.position).empty() &&
                                 race_.open_lines(history_.back().position).empty() && !ending();
    return fmt::format("You take {}. {} takes {}{}.{}", name, setting_.called(setting_.winner),
                       race_.board.names[made.back()],
                       made.back() < setting_.shown().size() ? "" : ", outside the window",
                       ends_the_threat ? " All your lines are now blocked, so you cannot win." : "");
  }

  bool undo() override {
    if (history_.size() == 1) return false;
    history_.pop_back();
    return true;
  }

  std::string hint() override {
    constexpr double seconds = 10;
    const Deadline deadline = Deadline::after(seconds);
    if (setting_.is_stated()) return "Hint: " + setting_.hint(follower_, history_.back(), deadline);
    const Cell cell = follower_.stubborn_move(history_.back(), deadline);
    return fmt::format(
        "Hint: {} whatever you do. Of the moves that were tried, the most stubborn is {}.",
        setting_.winner == 'X' ? fmt::format("{} wins", setting_.called('X')) : std::string("you cannot win,"),
        race_.board.names[cell]);
  }

  [[nodiscard]] Json moves() const override { return play_json(race_.board, history_.back().moves); }

 private:
  [[nodiscard]] Sets lines_of(char player) const {
    return player == 'X' ? lines_of_x(race_) : race_.race.o_lines;
  }

  [[nodiscard]] std::string listed_lines() const {
    if (!race_.is_listed())
      return race_.name.starts_with("tictactoe ")
                 ? ""
                 : "The game is " + board_title(race_.name, race_.board) + ".\n";
    const auto list = [&](const std::string& heading, const Sets& lines) {
      std::string text = heading + (lines.empty() ? ": none\n" : ":\n");
      for (const Cells& line : lines) text += "  " + race_.board.list(line) + "\n";
      return text;
    };
    if (!setting_.is_ordinary() || lines_of('X') == lines_of('O')) return list("The lines", lines_of('X'));
    return list("X's lines", lines_of(setting_.letter('X'))) +
           list("O's lines", lines_of(setting_.letter('O')));
  }

  Follower follower_;
  const PlaySetting& setting_ = follower_.setting();
  const Game& race_ = setting_.race;
  std::vector<Play> history_{follower_.start()};
};

}  // namespace

std::unique_ptr<Match> match_against(PlaySetting setting) {
  return std::make_unique<StrategyMatch>(std::move(setting));
}

}  // namespace pairproof::positional
