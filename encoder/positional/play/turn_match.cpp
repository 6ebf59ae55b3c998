#include "encoder/positional/play/turn_match.hpp"

#include <fstream>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/game_graph/book_cases.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/rules/live_lines.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

Cells with_replies(const TurnStrategy& strategy, Cells moves) {
  while (!strategy.is_over(moves) && strategy.mover(moves.size()) == strategy.winner)
    moves.push_back(strategy.choose(moves));
  return moves;
}

Picture picture_after(const TurnStrategy& strategy, const Cells& moves) {
  const Position position = strategy.position(moves);
  Picture picture = position_picture(strategy.game, position);
  if (const std::optional<Cells> line = strategy.owned_line(position)) picture.marked = {*line};
  return picture;
}

std::string ending_of(const TurnStrategy& strategy, const Cells& moves) {
  const Game& game = strategy.game;
  const Position position = strategy.position(moves);
  const std::optional<Cells> line = strategy.owned_line(position);
  const char winner = line ? 'X' : 'O';
  const auto stones = std::ranges::count_if(moves, [&](Cell cell) { return position[cell] == winner; });
  return fmt::format("{} wins with {}: {}.", game.called(winner),
                     counted(static_cast<std::size_t>(stones), "stone"),
                     line ? "the line " + game.board.list(*line) + " is complete" : "every line is blocked");
}

class TurnMatch : public Match {
 public:
  explicit TurnMatch(TurnStrategy strategy) : strategy_(std::move(strategy)) {}

  [[nodiscard]] std::string rules() const override {
    const std::string other = game_.called(strategy_.winner);
    std::string text =
        fmt::format("You are {}, and {} first. {}\n", game_.called(strategy_.person()),
                    mover_of(game_) == strategy_.winner ? other + " moves" : "move", strategy_.aim);
    text += fmt::format("A move is one cell, such as \"{}\".\n",
                        game_.board.size() > 0 ? game_.board.names[0] : "");
    return history_[0].empty()
               ? text
               : text + fmt::format("{} opens with {}.\n", other, game_.board.list(history_[0]));
  }

  [[nodiscard]] Picture board() const override { return picture_after(strategy_, history_.back()); }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (!strategy_.is_over(history_.back())) return std::nullopt;
    return ending_of(strategy_, history_.back());
  }

  std::string move(const Source& input) override {
    const Cell cell = read_cell(game_.board, {input.text, input.origin});
    const std::string& name = game_.board.names[cell];
    if (strategy_.position(history_.back())[cell] != '.') throw InputError(input.origin, "{} is taken", name);
    const Cells own = extended(history_.back(), cell);
    const Cells& all = history_.emplace_back(with_replies(strategy_, own));
    if (all.size() == own.size()) return fmt::format("You take {}.", name);
    return fmt::format("You take {}. {} takes {}.", name, game_.called(strategy_.winner),
                       game_.board.list({all.begin() + std::ssize(own), all.end()}));
  }

  bool undo() override {
    if (history_.size() == 1) return false;
    history_.pop_back();
    return true;
  }

  std::string hint() override { return "Hint: " + strategy_.hint(history_.back()); }
  [[nodiscard]] Json moves() const override { return play_json(game_.board, history_.back()); }

 private:
  TurnStrategy strategy_;
  const Game& game_ = strategy_.game;
  std::vector<Cells> history_{with_replies(strategy_, {})};
};

struct ReadBook {
  ReadBook(const Game& game, char winner, std::optional<StoneLimit> limit, const fs::path& certificate)
      : file(certificate),
        in(file, certificate.string()),
        rules(game, limit),
        book(rules, rules.player_of(winner), in) {}

  std::ifstream file;
  PlainReader in;
  LiveLines rules;
  BookPlayer<LiveLines> book;
};

}  // namespace

char TurnStrategy::mover(std::size_t moves_made) const {
  const std::size_t turn = moves_made % (game.bias.maker + game.bias.breaker);
  if (game.breaker_first) return turn < game.bias.breaker ? 'O' : 'X';
  return turn < game.bias.maker ? 'X' : 'O';
}

Position TurnStrategy::position(const Cells& moves) const {
  Position position = game.start;
  for (std::size_t made = 0; made < moves.size(); ++made) position[moves[made]] = mover(made);
  return position;
}

bool TurnStrategy::is_over(const Cells& moves) const {
  const Position now = position(moves);
  return owned_line(now) || is_blocked(now);
}

TurnStrategy book_strategy(const Game& game, char winner, std::optional<std::size_t> stones,
                           const fs::path& certificate) {
  const auto read = std::make_shared<const ReadBook>(
      game, winner, stones ? std::optional(StoneLimit{winner, *stones}) : std::nullopt, certificate);
  const std::string outcome =
      fmt::format("{} wins{}", game.called(winner), stones ? " with at most " + counted(*stones, "stone") : "");
  std::string aim = maker_breaker_aim(game);
  if (!game.bias.is_even()) {
    aim += fmt::format(" {} takes {} a turn, and {} {}.", game.called('X'), counted(game.bias.maker, "cell"),
                       game.called('O'), game.bias.breaker);
  }
  TurnStrategy strategy{
      .game = game,
      .winner = winner,
      .aim = aim,
      .choose =
          [read](const Cells& moves) {
            LiveLines::Position position = read->rules.start();
            for (const Cell cell : moves) position = read->rules.after(position, cell);
            return read->book.choose(position);
          },
      .hint = [outcome](const Cells& /*moves*/) { return outcome + ", whatever you do."; },
      .owned_line = [game](const Position& position) { return owned_line(game, position, 'X'); },
      .is_blocked = [game](const Position& position) { return game.open_lines(position).empty(); }};
  strategy.cases = [read, strategy] {
    const auto called = [&](std::size_t player) {
      return strategy.game.called(read->rules.player_of('X') == player ? 'X' : 'O');
    };
    return book_cases<LiveLines>(
        read->rules, read->book,
        {.players = {called(0), called(1)},
         .picture = [&](const Cells& moves) { return picture_after(strategy, moves); },
         .move = [&](const Cells& moves) { return strategy.game.board.names[moves.back()]; },
         .ending =
             [&](const Cells& moves) {
               return strategy.is_over(moves)
                          ? ending_of(strategy, moves)
                          : called(read->book.aim().player) + " wins, since the other's stones cannot suffice.";
             },
         .likeness = "the names of the cells on the lines that still matter"});
  };
  return strategy;
}

std::unique_ptr<Match> match_against(TurnStrategy strategy) {
  return std::make_unique<TurnMatch>(std::move(strategy));
}

Exhibit sample_play(const TurnStrategy& strategy) {
  const Game& game = strategy.game;
  Cells moves = with_replies(strategy, {});
  while (!strategy.is_over(moves)) {
    const std::vector<Cells> open = game.open_lines(strategy.position(moves));
    moves = with_replies(strategy, extended(moves, std::ranges::min(open, {}, &Cells::size).at(0)));
  }
  Picture picture = picture_after(strategy, moves);
  picture.order = moves;
  Exhibit exhibit{"One play against the strategy. " + ending_of(strategy, moves), picture};
  for (std::size_t made = 0; made < moves.size(); ++made)
    exhibit.moves.push_back(
        fmt::format("{} on {}", game.called(strategy.mover(made)), game.board.names[moves[made]]));
  return exhibit;
}

}  // namespace pairproof::positional
