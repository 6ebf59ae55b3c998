#include "encoder/placement/subject.hpp"

#include "encoder/game_graph/book_cases.hpp"
#include "encoder/placement/claims.hpp"
#include "encoder/placement/exhibits.hpp"
#include "encoder/placement/input/notation.hpp"
#include "encoder/placement/input/plain_format.hpp"
#include "encoder/placement/search/game_graph.hpp"
#include "encoder/placement/search/without_tree.hpp"

namespace pairproof::placement {
namespace {

void require_mirror_game(const Game& game, const Origin& origin) {
  if (game.is_stuck({}))
    throw InputError(origin, "the first player has no move, so there is nothing to mirror");
  if (game.alternates()) return;
  throw InputError(
      origin,
      "a mirror strategy answers each move with one, and this game has turns of {} and {}; solve it with find",
      game.turns[0], game.turns[1]);
}

}  // namespace

void Subject::read_strategy(const Source& cells, const std::optional<Source>& pieces,
                            const std::optional<Source>& opening) {
  require_mirror_game(game, cells.origin);
  strategy.f = read_partners(game, cells, remarks);
  strategy.theta = pieces ? read_kind_swaps(game, *pieces) : identity(game.kinds.size());
  if (!opening) return;
  strategy.opening =
      names_centre(game, *opening) ? the_centre(game, strategy, opening->origin) : read_move(game, *opening, 0);
  if (!game.allows({}, *strategy.opening))
    throw InputError(opening->origin, "the opening is illegal, since {}",
                     why_illegal(game, {}, *strategy.opening));
  if (play_out(game, strategy, {}).fate)
    remarks.push_back(opening->origin.text() + ": the opening ends the game, so no move is ever mirrored");
}

std::string Subject::statement_lines() const {
  return rules_lines(game) + (has_strategy() ? strategy_lines(game, strategy) : "");
}

std::optional<WrittenSubject> Subject::written() const {
  if (is_census || written_game.game.empty()) return std::nullopt;
  if (!has_strategy()) return written_game;
  WrittenSubject whole = written_game;
  if (strategy.opening)
    whole.strategy = fmt::format("opening = {}\n", toml_string(move_text(game, *strategy.opening)));
  whole.strategy += fmt::format("cells = {}\npieces = {}\n", toml_string(partners_text(game, strategy.f, "\n")),
                                toml_string(kind_swaps_text(game, strategy.theta)));
  return whole;
}

std::vector<Section> Subject::exhibits() const {
  if (has_strategy()) return {strategy_section(game, strategy)};
  if (!game.board.graph) return {};
  const bool has_edge_cells = game.board.form == Layout::Form::edges;
  return {{.heading = "The board",
           .figures = {{has_edge_cells ? "The cells are the edges." : "The cells, and which are neighbours.",
                        position_picture(game, {})}}}};
}

Headline Subject::headline(const Results& results) const {
  std::string name = name_of(game);
  if (name.empty()) name = "a placement game on " + counted(game.board.size(), "cell");
  Headline top = mirror_headline(name, results, mirror_sides);
  if (has_strategy()) {
    top.strategy = "f is " + one_line(partners_text(game, strategy.f, " / "));
    if (game.kinds.size() > 1) top.strategy += ", and θ is " + kind_swaps_text(game, strategy.theta);
    if (strategy.opening) top.strategy += ", after the opening " + move_text(game, *strategy.opening);
  }
  add_winner(top, results);
  return top;
}

// The commands that a report prints for a census need its rules.
std::map<std::string, std::string> Subject::companions() const {
  return is_census ? written_game.files : std::map<std::string, std::string>();
}

std::unique_ptr<Survey> Subject::survey(const SurveyRequest& request) const {
  const auto subject = std::make_shared<Subject>(*this);
  if (request.command == "find") {
    require_solvable();
    return winner_survey(subject, subject, request.options);
  }
  subject->is_census = request.command == "census";
  if (subject->is_census) {
    require_mirror_game(game, {"--game"});
    return census_survey(subject);
  }
  const Options& options = request.options;
  const auto given = [&](const char* key) {
    return options.has(key) ? std::optional(options.required(key)) : std::nullopt;
  };
  subject->read_strategy(options.required("cells"), given("pieces"), given("opening"));
  return audit_survey(subject);
}

HalfSolution Subject::solve_for(std::size_t player, const Context& context) const {
  return solve_half(std::make_shared<const GameGraph>(small_game()), player, rules_lines(game), context);
}

Section Subject::cases_of_book(std::size_t player, PlainReader& in) const {
  const GameGraph graph(small_game());
  return {.text = "The first player's pieces are dark, and each has the number of its move.",
          .proof = book_cases(graph, BookPlayer(graph, player, in),
                              {.players = {"The first player", "The second player"},
                               .picture = [&](const Moves& play) { return position_picture(game, play); },
                               .move = [&](const Moves& play) { return move_text(game, play.back()); },
                               .ending =
                                   [&](const Moves& play) {
                                     return ending_text(game, play, {"first player", "second player"});
                                   }})};
}

Section Subject::section_of_mirror(PlainReader& in) const {
  Section section = strategy_section(game, take_strategy(game, in));
  section.text +=
      " The checker has tested that the mirror move is always legal, so the opponent is stuck first.";
  return section;
}

// A book can be checked by pairproof-lean too, so a board on which it is quickly found keeps it.
std::optional<WinningMirror> Subject::winning_mirror(bool is_preferred) const {
  constexpr std::size_t most_cells_for_a_book = 36;
  if (!is_preferred && game.board.size() <= most_cells_for_a_book) return std::nullopt;
  for (const AxesStrategy& mirror : all_axes_strategies()) {
    if (wins_by_test(game, mirror))
      return WinningMirror{mirror.opens_in_centre ? 0U : 1U, axes_lines(game, mirror, {})};
  }
  return std::nullopt;
}

const SmallGame& Subject::small_game() const {
  if (small) return *small;
  throw OutOfBudget(
      fmt::format("a search has a limit of {} cells and {} places for a piece", max_board, max_spots));
}

void Subject::require_solvable() const {
  if (small || winning_mirror(true)) return;
  throw InputError(named_at,
                   "the board has {} cells, and solving a placement game has a limit of {} cells and {} places "
                   "for a piece, unless a mirror strategy wins it",
                   game.board.size(), max_board, max_spots);
}

}  // namespace pairproof::placement
