// A book is a strategy as its certificate has it: the winner's moves, down to where the checker's plain search
// can take over. See docs/formats.md. It is written from what a solver has found, and read back to be played
// against.
#pragma once

#include <unordered_set>

#include "encoder/core/plain_text.hpp"
#include "encoder/game_graph/position_table.hpp"
#include "encoder/game_graph/solver.hpp"

namespace pairproof {

// It goes through the positions in the order that the checker will, so both leave the same member of each class
// to the plain search.
template <class Game>
class BookWriter {
 public:
  using Position = typename Game::Position;

  // The aim is that of the solver's player if that holds, and otherwise the other player's win.
  BookWriter(const Game& game, GraphSolver<Game>& solver, PlayerAim aim, const Context& context)
      : game_(game), solver_(solver), aim_(aim), context_(context) {}

  // The lines `at ...`.
  std::string lines() {
    answer(0, "", game_.start());
    for (; !open_.empty(); open_.pop_front()) {
      const auto& [number, position] = open_.front();
      context_.deadline.check();
      if (number % lines_between_reports == 1)
        context_.report(fmt::format("writing the {} player's book: {} lines, {} of them open",
                                    ordinal_of(aim_.player), count_, open_.size()));
      game_.any_move(position, [&, parent = number](auto move, const Position& next) {
        answer(parent, " " + game_.word(move), next);
        return false;
      });
    }
    return std::move(text_);
  }

 private:
  using Choice = typename GraphSolver<Game>::Choice;

  // Returns whether the key is new.
  bool list(const Position& position) {
    constexpr std::size_t max_book_positions = 20'000'000;
    const bool is_new = !std::exchange(listed_[game_.key(position)], true);
    if (is_new) ++positions_;
    if (positions_ > max_book_positions)
      throw OutOfBudget(fmt::format("the book exceeds the limit of {} positions", max_book_positions));
    return is_new;
  }

  // Whether the checker needs no line: it finds a move into the book, or its plain search soon succeeds.
  [[nodiscard]] bool is_easy(const Position& position) const {
    const auto is_listed = [&](auto /*move*/, const Position& next) {
      return listed_.find(game_.key(next)) != nullptr;
    };
    if (game_.mover(position) == aim_.player &&
        (game_.is_endgame(position) || game_.any_move(position, is_listed)))
      return true;
    return game_.count_moves(position) == 0 ||
           Minimax(game_, aim_, std::min(game_.easy_positions(), game_.search_limit())).reaches_aim(position);
  }

  void answer(std::size_t parent, std::string moves, Position position) {
    if (!list(position) || is_easy(position)) return;
    bool is_new = true;
    while (is_new && game_.mover(position) == aim_.player && game_.count_moves(position) > 0) {
      const auto move = choose(position);
      moves += " " + game_.word(move);
      position = game_.after(position, move);
      is_new = list(position);
    }
    text_ += fmt::format("at {}{}\n", parent, moves);
    ++count_;
    if (is_new) open_.emplace_back(count_, position);
  }

  // A move into the book is best, and then the one whose proof was shortest.
  typename Game::Move choose(const Position& position) {
    const bool wanted = aim_.player == solver_.player();
    const std::vector<Choice> choices = solver_.ordered_choices(position);
    const Choice* best = nullptr;
    unsigned least_work = 0;
    for (const Choice& choice : choices) {
      if (listed_.find(game_.key(game_.after(position, choice.move))) != nullptr) return choice.move;
      const auto entry = solver_.known(choice.key);
      if (!entry || entry->holds != wanted || (best != nullptr && entry->work >= least_work)) continue;
      best = &choice;
      least_work = entry->work;
    }
    if (best != nullptr) return best->move;
    for (const Choice& choice : choices) {
      if (solver_.never_loses(game_.after(position, choice.move), 1) == wanted) return choice.move;
    }
    throw ToolError("internal error: a solved position has no good move");
  }

  static constexpr std::size_t lines_between_reports = 16384;

  const Game& game_;
  GraphSolver<Game>& solver_;
  PlayerAim aim_;
  const Context& context_;
  PositionTable<bool> listed_;
  std::deque<std::pair<std::size_t, Position>> open_;  // ends of lines whose moves are yet to be answered
  std::size_t count_ = 0, positions_ = 0;
  std::string text_;
};

std::string book_head(PlayerAim aim);
PlayerAim aim_in(const PlainLine& head);

// Follows the book of one player in a certificate that the checker has accepted.
template <class Game>
class BookPlayer {
 public:
  using Position = typename Game::Position;
  using Move = typename Game::Move;

  BookPlayer(const Game& game, std::size_t player, PlainReader& in) : game_(game) {
    while (!in.at_end() && (!in.at("book") || aim_in(in.next()).player != player)) in.skip();
    aim_ = aim_in(in.take("book"));
    std::deque<Position> ends{game.start()};
    for (; in.at("at"); in.skip()) {
      const Words& words = in.next().words;
      Position position = ends.at(to_number(words.at(0).text).value_or(0));
      for (std::size_t i = 1; i < words.size(); ++i) {
        position = game.after(position, game.move_of(words[i]));
        listed_.insert(game.key(position));
      }
      listed_.insert(game.key(position));
      ends.push_back(position);
    }
  }

  [[nodiscard]] PlayerAim aim() const { return aim_; }
  [[nodiscard]] bool lists(const Position& position) const { return listed_.contains(game_.key(position)); }

  // One that stays in the book.
  [[nodiscard]] std::optional<Move> listed_move(const Position& position) const {
    std::optional<Move> found;
    game_.any_move(position, [&](Move move, const Position& next) {
      if (lists(next)) found = move;
      return found.has_value();
    });
    return found;
  }

  // For a position that play against it has reached, and that has a move. It takes a win that a short search
  // finds.
  [[nodiscard]] Move choose(const Position& position) const {
    const std::size_t short_search = game_.search_limit() / 20;
    if (aim_.fate == Fate::draws) {
      if (const auto win = Minimax(game_, {aim_.player, Fate::wins}, short_search).good_move(position))
        return *win;
    }
    std::optional<Move> found = listed_move(position);
    if (!found) found = Minimax(game_, aim_, short_search).good_move(position);
    return found ? *found : solved_move(game_, position, aim_, {}).value();
  }

 private:
  const Game& game_;
  PlayerAim aim_;
  std::unordered_set<std::uint64_t> listed_;
};

}  // namespace pairproof
