// Who wins a game: the claims first-player-wins, second-player-wins and drawn, `find`, and the strategies in
// their evidence. A family's subject takes these on by deriving from `Solvable`.
#pragma once

#include "encoder/core/input/toml_table.hpp"
#include "encoder/core/match.hpp"
#include "encoder/core/presentation.hpp"
#include "encoder/core/survey.hpp"
#include "encoder/game_graph/small_book.hpp"

namespace pairproof {

// The answer to whether one player can avoid a loss: that player's strategy, or the other's win.
struct HalfSolution {
  PlayerAim aim;
  std::string symmetry_lines;
  std::function<std::string()> write_book;
};

// A mirror strategy that wins without a tree.
struct WinningMirror {
  std::size_t player = 0;
  std::string lines;  // of a certificate, after the line `mirror`
};

class Solvable {
 public:
  virtual ~Solvable() = default;

  // The context must outlive the result.
  [[nodiscard]] virtual HalfSolution solve_for(std::size_t player, const Context& context) const = 0;
  // Against the book of `player` in a certificate.
  [[nodiscard]] virtual std::unique_ptr<Match> match_against_book(std::size_t player,
                                                                  PlainReader& in) const = 0;
  // The same book as cases, without a heading.
  [[nodiscard]] virtual Section cases_of_book(std::size_t player, PlainReader& in) const = 0;

  // Unless it is preferred, a small game gets a book.
  [[nodiscard]] virtual std::optional<WinningMirror> winning_mirror(bool /*is_preferred*/) const {
    return std::nullopt;
  }
  // Against those lines of a certificate.
  [[nodiscard]] virtual std::unique_ptr<Match> match_against_mirror(PlainReader& /*in*/) const {
    return nullptr;
  }
  [[nodiscard]] virtual Section section_of_mirror(PlainReader& /*in*/) const { return {}; }
};

template <class Game>
HalfSolution solve_half(std::shared_ptr<const Game> game, std::size_t player, const std::string& rules,
                        const Context& context) {
  const auto solver = std::make_shared<GraphSolver<Game>>(*game, player, rules, context);
  PlayerAim aim{1 - player, Fate::wins};
  if (solver->never_loses(game->start(), context.threads))
    aim = {player, game->can_draw() ? Fate::draws : Fate::wins};
  return {aim, game->symmetry_lines(),
          [game, solver, aim, &context] { return book_lines(*game, *solver, aim, context); }};
}

// What the person who is to move against a book can still get. `text` names a move.
template <class Game, class Text>
std::string hint_against(const Game& game, const BookPlayer<Game>& book,
                         const typename Game::Position& position, Text text) {
  constexpr double seconds = 60;
  const Context context{.deadline = Deadline::after(seconds),
                        .threads = std::max(std::thread::hardware_concurrency(), 1U)};
  const auto move = book.aim().fate == Fate::wins
                        ? std::nullopt
                        : solved_move(game, position, {game.mover(position), Fate::draws}, context);
  if (!move) return "Hint: from here you lose against best play, whatever you do.";
  return fmt::format("Hint: {} keeps the draw.", text(*move));
}

const std::vector<std::string>& winner_claim_names();
bool is_winner_claim(const std::string& name);
// Whether a statement file must have a strategy for these claims.
bool needs_strategy(const std::vector<TomlValue>& claims);

SharedClaim winner_claim(std::shared_ptr<const Solvable> game, const std::string& name, bool expected);
// `subject` is the same object as `game`.
std::unique_ptr<Survey> winner_survey(std::shared_ptr<const Subject> subject,
                                      std::shared_ptr<const Solvable> game, const Options& options);
// Adds what the results say of the winner, if anything.
void add_winner(Headline& headline, const Results& results);
// The books and mirror strategies in the evidence.
std::vector<Section> proofs_in(const Solvable& game, const Results& results);
// The subject's `own` strategy, unless the results are only about the winner; and their books, those against
// the first player first.
std::vector<Opponent> opponents_in(const Solvable& game, const Results& results, std::optional<Opponent> own);

}  // namespace pairproof
