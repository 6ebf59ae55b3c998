#include "encoder/placement/exhibits.hpp"

#include <numeric>

#include "encoder/placement/input/notation.hpp"
#include "encoder/placement/input/rules_file.hpp"

namespace pairproof::placement {
namespace {

std::string line_text(const Game& game, std::size_t index) {
  const Line& line = game.board.lines[index];
  return fmt::format("{} ({})", line.kind == "set" || line.kind == "shape" ? "a line" : line.name(),
                     game.board.list(line.cells));
}

std::optional<std::size_t> final_line(const Game& game, const Moves& play) {
  if (play.empty()) return std::nullopt;
  return game.completed_line(game.position_after({play.begin(), play.end() - 1}), play.back());
}

// A graph is shown as itself, even if the names of its vertices would give them places in a frame.
Cells places_of(const Game& game, const Cells& cells) {
  return game.board.graph ? cells : image_of({game.frame.places.begin(), game.frame.places.end()}, cells);
}

Picture frame_picture(const Game& game, const std::vector<std::string>& labels) {
  if (game.board.graph) {
    std::vector<std::string> by_cell;
    by_cell.reserve(game.board.size());
    for (const Cell place : game.frame.places) by_cell.push_back(labels[place]);
    return {game.board, by_cell};
  }
  Picture picture(game.frame.grid, labels);
  for (const Cell place : game.frame.grid.cells()) {
    if (!game.frame.cells[place]) picture.marks[place] = label_mark("#");
  }
  if (game.frame.corner == Point{1, 1}) return picture;
  picture.numbers = {std::vector<long>(picture.layout.rows()), std::vector<long>(picture.layout.columns())};
  std::iota(picture.numbers[0].begin(), picture.numbers[0].end(), game.frame.corner.row);
  std::iota(picture.numbers[1].begin(), picture.numbers[1].end(), game.frame.corner.column);
  return picture;
}

// In a terminal, the kind and the number of the move. Where the kind has no name, X is first and O second.
Mark piece_mark(const Game& game, Move move, std::size_t number) {
  const bool is_first = game.player_after(number - 1) == 0;
  const std::string& kind = game.kinds[game.kind(move)];
  const std::string name = game.has_named_kinds() ? kind : is_first ? "X" : "O";
  const bool ends_in_digit = std::isdigit(static_cast<unsigned char>(name.back())) != 0;
  Mark mark{fmt::format("{}{}{}", name, ends_in_digit ? ":" : "", number), kind, Mark::Shape::stone};
  if (kind.size() > 2) mark.shape = Mark::Shape::disc;
  if (game.spot(move).size() > 1) mark.shape = Mark::Shape::tile;
  mark.dark = is_first;
  return mark;
}

Picture partners_picture(const Game& game, const Strategy& strategy) {
  Picture picture = frame_picture(game, partner_labels(game, strategy.f));
  if (strategy.opening) picture.marked = {places_of(game, game.spot(*strategy.opening))};
  picture.description = "the pairs of cells";
  return picture;
}

// What the mirror player does: "answers ...".
std::string mirror_rule(const Game& game, std::size_t player) {
  const bool can_win = game.ends != Ends::never && fate_of(game.completing, player) == Fate::wins;
  const char* cells = game.has_large_pieces() ? "cells" : "cell";
  return fmt::format("{} {}. If that is no legal move, the strategy has broken down, and has lost.",
                     can_win ? "completes a line if that is legal and wins, and otherwise answers" : "answers",
                     game.kinds.size() > 1 ? fmt::format("kind x on {0} y with kind θ(x) on {0} f(y)", cells)
                                           : fmt::format("a piece on {0} y with one on {0} f(y)", cells));
}

// Rules without a name are kept beside the evidence of their census.
Invocation audit_invocation(const Game& game, const std::string& game_name, const SafeClass& safe) {
  constexpr std::size_t place_of_game = 3;
  return {{"pairproof", "audit", "--game", game_name.empty() ? rules_copy : game_name, "--cells",
           partners_text(game, safe.strategy.f, "/"), "--pieces", kind_swaps_text(game, safe.strategy.theta),
           "--expect", safe.verdict()},
          game_name.empty() ? std::optional(place_of_game) : std::nullopt};
}

std::string fate_text(Fate fate) {
  if (fate == Fate::draws) return "the game is drawn";
  return fate == Fate::wins ? "wins" : "loses";
}

}  // namespace

std::string why_illegal(const Game& game, const Moves& play, Move move) {
  const Game::Position position = game.position_after(play);
  if (const WideSet taken = game.cells(move) & position.filled; taken != 0)
    return game.board.names[cells_of(taken)[0]] + " is taken";
  if (!game.is_for(move, position.mover)) return "it has the other player's shape";
  if (const WideSet lacking = game.support(move) & ~position.filled; lacking != 0)
    return game.board.names[cells_of(lacking)[0]] + ", below it, is empty";
  if (game.has_run_out(position, game.kind(move))) {
    return fmt::format("the player's pieces {}have run out",
                       game.has_named_kinds() ? "of kind " + game.kinds[game.kind(move)] + " " : "");
  }
  const WideSet forbidding = game.forbidding(position, move);
  ensure(forbidding != 0, "an illegal move has a reason");
  const Cell cell = cells_of(forbidding)[0];
  std::size_t line = 0;
  while (!game.line(line)[cell] || (game.line(line) & game.cells(move)) == 0) ++line;
  const Move culprit = game.move_on(position, mask_of<WideSet>({cell}));
  return fmt::format(
      "{} {}{} forbids it in {}", position.owned[position.mover][cell] ? "the player's own" : "the opposing",
      game.has_named_kinds() ? "" : "piece on ", move_text(game, culprit), line_text(game, line));
}

std::optional<std::string> breakdown_text(const Game& game, const Strategy& strategy, const Moves& play) {
  if (final_line(game, play) || game.is_stuck(game.position_after(play))) return std::nullopt;
  const Move last = play.back();
  const std::optional<Move> reply = strategy.mirror_move(game, last);
  if (reply)
    return fmt::format("the mirror move {} is illegal, since {}", move_text(game, *reply),
                       why_illegal(game, play, *reply));
  return fmt::format("the mirror move would be {}, but no piece covers those cells",
                     move_text(game, strategy.theta[game.kind(last)], image_of(strategy.f, game.spot(last))));
}

std::string ending_text(const Game& game, const Moves& play, const std::array<const char*, 2>& players) {
  if (const std::optional<std::size_t> line = final_line(game, play)) {
    const std::size_t player = game.player_after(play.size() - 1);
    return fmt::format("On move {} the {} completes {}, and {}.", play.size(), players[player],
                       line_text(game, *line), fate_text(fate_of(game.completing, player)));
  }
  const std::size_t player = game.player_after(play.size());
  return fmt::format("After move {} the {} has no legal move, and {}.", play.size(), players[player],
                     fate_text(fate_of(game.stuck, player)));
}

std::string ending_text(const Game& game, const Strategy& strategy, const Moves& play) {
  if (const std::optional<std::string> breakdown = breakdown_text(game, strategy, play))
    return fmt::format("The strategy breaks down after move {}, and so loses: {}.", play.size(), *breakdown);
  if (strategy.player() == 0) return ending_text(game, play, {"mirror player", "opponent"});
  return ending_text(game, play, {"opponent", "mirror player"});
}

Picture position_picture(const Game& game, const Moves& play) {
  Picture picture = frame_picture(game, std::vector<std::string>(game.frame.grid.size(), "."));
  for (const Move move : play) {
    const Cells places = places_of(game, game.spot(move));
    picture.order.push_back(places[0]);
    for (const Cell place : places) picture.marks[place] = piece_mark(game, move, picture.order.size());
    if (places.size() > 1) picture.pieces.push_back(places);
  }
  if (const std::optional<std::size_t> line = final_line(game, play))
    picture.marked = {places_of(game, game.board.lines[*line].cells)};
  return picture;
}

Exhibit play_exhibit(const Game& game, const Strategy& strategy, const Moves& play) {
  Exhibit exhibit{ending_text(game, strategy, play), position_picture(game, play)};
  for (const Move move : play) exhibit.moves.push_back(move_text(game, move));
  return exhibit;
}

Section strategy_section(const Game& game, const Strategy& strategy) {
  const std::string turn =
      strategy.opening ? fmt::format("opens with {}, which is outlined", move_text(game, *strategy.opening))
                       : "moves second";
  Section section{
      "The strategy",
      fmt::format("The mirror player {}, and {} In a play, the pieces of whoever moves first are dark.", turn,
                  mirror_rule(game, strategy.player())),
      {{"f swaps the two cells that have the same number. Any other cell is its own partner.",
        partners_picture(game, strategy)}}};
  if (game.kinds.size() > 1)
    section.figures.push_back({"θ on the kinds: " + kind_swaps_text(game, strategy.theta) + "."});
  return section;
}

Section totals_section(const Tally& pairs) {
  return {
      .heading = "The census",
      .text =
          "A mirror strategy is a pairing f of all the cells, with a θ that swaps any pairs of kinds, or none.",
      .tables = {{"All mirror strategies.",
                  {{"Verdict", "Strategies"},
                   {"always wins", std::to_string(pairs.always_wins)},
                   {"can be drawn", std::to_string(pairs.can_be_drawn)},
                   {"loses", std::to_string(pairs.loses)}}}},
      .results = {"census"}};
}

Section census_section(const Game& game, const std::vector<SafeClass>& shown, std::size_t total) {
  Section section{
      "The safe classes",
      fmt::format(
          "Strategies that differ only by a symmetry of the game are one class. Here is one member of each "
          "{}. The mirror player moves second, and {} f swaps the two cells that have the same number.",
          shown.size() == total
              ? "class that never loses"
              : fmt::format("of the first {} classes that never lose, of {}", shown.size(), total),
          mirror_rule(game, 1))};
  const std::string game_name = name_of(game);
  for (const SafeClass& safe : shown) {
    section.cards.push_back(
        {.title =
             fmt::format("{}. {}", section.cards.size() + 1, safe.always_wins ? "always wins" : "can be drawn"),
         .exhibit = {fmt::format("Size {}", safe.members), partners_picture(game, safe.strategy)},
         .footer = game.kinds.size() > 1 ? "θ: " + kind_swaps_text(game, safe.strategy.theta) : "",
         .command = audit_invocation(game, game_name, safe)});
  }
  return section;
}

}  // namespace pairproof::placement
