#include "encoder/placement/exhibits.hpp"

#include <numeric>

#include "encoder/placement/input/notation.hpp"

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

Cells places_of(const Game& game, Mask cells) {
  Cells places;
  for (const Cell place : game.frame.grid.cells()) {
    const std::optional<Cell> cell = game.frame.cells[place];
    if (cell && contains(cells, *cell)) places.push_back(place);
  }
  return places;
}

Picture frame_picture(const Game& game, const std::vector<std::string>& labels) {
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
  const bool is_first = number % 2 == 1;
  const std::string& kind = game.kinds[game.kind(move)];
  const std::string name = game.has_named_kinds() ? kind : is_first ? "X" : "O";
  const bool ends_in_digit = std::isdigit(static_cast<unsigned char>(name.back())) != 0;
  Mark mark{fmt::format("{}{}{}", name, ends_in_digit ? ":" : "", number), kind, Mark::Shape::stone};
  if (kind.size() > 2) mark.shape = Mark::Shape::disc;
  if (game.piece_size() > 1) mark.shape = Mark::Shape::tile;
  mark.dark = is_first;
  return mark;
}

Picture partners_picture(const Game& game, const Strategy& strategy) {
  Picture picture = frame_picture(game, partner_labels(game, strategy.f));
  if (strategy.opening) picture.marked = {places_of(game, game.cells(*strategy.opening))};
  picture.description = "the pairs of cells";
  return picture;
}

std::string fate_text(Fate fate) {
  if (fate == Fate::draws) return "the game is drawn";
  return fate == Fate::wins ? "wins" : "loses";
}

}  // namespace

std::string why_illegal(const Game& game, const Moves& play, Move move) {
  const Position position = game.position_after(play);
  if (const Mask taken = game.cells(move) & position.filled; taken != 0)
    return game.board.names[first(taken)] + " is taken";
  if (game.has_run_out(position, game.kind(move))) {
    return fmt::format("the player's pieces {}have run out",
                       game.has_named_kinds() ? "of kind " + game.kinds[game.kind(move)] + " " : "");
  }
  const Mask forbidding = game.forbidding(position, move);
  ensure(forbidding != 0, "an illegal move has a reason");
  const std::size_t cell = first(forbidding);
  std::size_t line = 0;
  while (!contains(game.line(line), cell) || (game.line(line) & game.cells(move)) == 0) ++line;
  const Move culprit = play[position.laid_on[cell] - 1U];
  return fmt::format("{} {}{} forbids it in {}",
                     contains(position.owned[position.mover()], cell) ? "the player's own" : "the opposing",
                     game.has_named_kinds() ? "" : "piece on ", move_text(game, culprit),
                     line_text(game, line));
}

std::optional<std::string> breakdown_text(const Game& game, const Strategy& strategy, const Moves& play) {
  if (final_line(game, play) || game.is_stuck(game.position_after(play))) return std::nullopt;
  const Move last = play.back();
  const std::optional<Move> reply = strategy.mirror_move(game, last);
  if (reply)
    return fmt::format("the mirror move {} is illegal, since {}", move_text(game, *reply),
                       why_illegal(game, play, *reply));
  return fmt::format("the mirror move would be {}, but no piece covers those cells",
                     move_text(game, strategy.theta[game.kind(last)], image(strategy.f, game.cells(last))));
}

std::string ending_text(const Game& game, const Strategy& strategy, const Moves& play) {
  const auto player_of = [&](std::size_t index) {
    return index % 2 == strategy.player() ? "mirror player" : "opponent";
  };
  if (const std::optional<std::string> breakdown = breakdown_text(game, strategy, play))
    return fmt::format("The strategy breaks down after move {}, and so loses: {}.", play.size(), *breakdown);
  if (const std::optional<std::size_t> line = final_line(game, play)) {
    return fmt::format("On move {} the {} completes {}, and {}.", play.size(), player_of(play.size() - 1),
                       line_text(game, *line), fate_text(game.completing));
  }
  return fmt::format("After move {} the {} has no legal move, and {}.", play.size(), player_of(play.size()),
                     fate_text(game.stuck));
}

Picture position_picture(const Game& game, const Moves& play) {
  Picture picture = frame_picture(game, std::vector<std::string>(game.frame.grid.size(), "."));
  for (const Move move : play) {
    const Cells places = places_of(game, game.cells(move));
    picture.order.push_back(places[0]);
    for (const Cell place : places) picture.marks[place] = piece_mark(game, move, picture.order.size());
    if (places.size() > 1) picture.pieces.push_back(places);
  }
  if (const std::optional<std::size_t> line = final_line(game, play))
    picture.marked = {places_of(game, game.line(*line))};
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
      fmt::format("The mirror player {}. In a play, the pieces of whoever moves first are dark.", turn),
      {{"f pairs the cells that have the same number. Any other cell is its own partner.",
        partners_picture(game, strategy)}}};
  if (game.kinds.size() > 1)
    section.figures.push_back({"θ on the kinds: " + kind_swaps_text(game, strategy.theta) + "."});
  return section;
}

Section census_section(const Game& game, const std::vector<SafeClass>& shown, std::size_t total) {
  Section section{"The safe classes",
                  shown.size() == total
                      ? "One member of each."
                      : fmt::format("One member of each of the first {}, of {}.", shown.size(), total)};
  for (const SafeClass& safe : shown) {
    section.cards.push_back(
        {.title =
             fmt::format("{}. {}", section.cards.size() + 1, safe.always_wins ? "always wins" : "can be drawn"),
         .exhibit = {fmt::format("Size {}", safe.members), partners_picture(game, safe.strategy)},
         .footer = game.kinds.size() > 1 ? "θ: " + kind_swaps_text(game, safe.strategy.theta) : ""});
  }
  return section;
}

}  // namespace pairproof::placement
