#include "encoder/quarto/exhibits.hpp"

#include <algorithm>

#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/rules/likeness.hpp"

namespace pairproof::quarto {
namespace {

// As in the paper's example: a is round, b light, c solid and d tall. The piece is seen from above, so tall is
// large.
Mark piece_mark(const Game& game, Piece piece, Mask ignored = 0) {
  const std::string name = game.piece_name(piece, ignored);
  const auto is_primed = [&](char trait) { return name.find(std::string{trait, '\''}) != std::string::npos; };
  Mark mark{name, boost::replace_all_copy(name, "'", "′"),
            is_primed('a') ? Mark::Shape::square : Mark::Shape::disc};
  if (name.find('d') != std::string::npos) mark.size = is_primed('d') ? Mark::Size::small : Mark::Size::large;
  mark.dark = is_primed('b');
  mark.hollow = is_primed('c');
  mark.left_bar = is_primed('e');
  mark.right_bar = is_primed('f');
  return mark;
}

Picture cell_pairs_picture(const Game& game, const Strategy& strategy) {
  Picture picture(game.board(), pair_labels(strategy));
  picture.description = "the pairs of cells";
  return picture;
}

std::vector<std::vector<Mark>> piece_pairs(const Game& game, const Strategy& strategy) {
  std::vector<std::vector<Mark>> pairs;
  for (const Piece piece : game.pieces()) {
    if (piece < strategy.partner(piece))
      pairs.push_back({piece_mark(game, piece), piece_mark(game, strategy.partner(piece))});
  }
  return pairs;
}

std::string cited_text(const Game& game, const Step& step) {
  const std::vector<Line>& lines = game.board().lines;
  std::vector<std::string> names;
  for (const std::size_t index : step.cited) {
    const std::string& kind = lines[index].kind;
    const bool all_of_kind =
        std::ranges::count(lines, kind, &Line::kind) ==
        std::ranges::count_if(step.cited, [&](std::size_t other) { return lines[other].kind == kind; });
    if (!all_of_kind || lines[index].number == 1)
      names.push_back(all_of_kind ? "the " + kind + "s" : lines[index].name());
  }
  return listing(names, "and");
}

// "trait d is ignored"
std::string ignored_text(const Game& game, Mask ignored) {
  const std::vector<std::string> traits = split(game.trait_names(ignored), " ");
  return fmt::format(fmt::runtime(traits.size() == 1 ? "trait {} is ignored" : "traits {} are ignored"),
                     listing(traits, "and"));
}

// The weakened game of a step: "only column 2 and column 3 can win, and trait d is ignored".
std::string weakening_text(const Game& game, const Step& step, Mask ignored) {
  if (step.cited.empty()) return "no line can win";
  return fmt::format("only {} can win{}", cited_text(game, step),
                     ignored == 0 ? "" : ", and " + ignored_text(game, ignored));
}

std::string pieces_legend(const Game& game) {
  std::vector<std::string> looks{"a is round and a′ square", "b is light and b′ dark",
                                 "c is solid and c′ hollow", "d is large and d′ small",
                                 "e′ has a bar on the left", "f′ has one on the right"};
  looks.resize(std::min(looks.size(), game.traits()));
  return fmt::format("Pieces are drawn from above: {}.", fmt::join(looks, "; "));
}

// Such as "up to flips of traits".
std::string up_to_text(const UpTo& up_to) {
  std::vector<std::string> kinds;
  if (up_to.board) kinds.emplace_back("symmetries of the board");
  if (up_to.flips) kinds.emplace_back("flips of traits");
  if (up_to.renamings) kinds.emplace_back("renamings of traits");
  return kinds.empty() ? "as written" : "up to " + listing(kinds, "and");
}

Card step_card(const Game& game, const Analysis& analysis, std::size_t index) {
  const Step& step = analysis.steps[index];
  Picture picture = pattern_picture(game, step.board, analysis.ignored);
  picture.description = "the board of " + step.name;
  picture.marked = cited_cells(game, step);
  std::string reason = step.cited.empty() ? "It cites no line." : "It cites " + cited_text(game, step) + ".";
  if (step.impossible) reason = "It says that mirrored moves cannot fill this board.";
  if (!analysis.children(index).empty()) reason += " Its cases count " + up_to_text(step.up_to()) + ".";
  Card card{step.name, step.name, {reason, picture}};
  for (const std::size_t child : analysis.children(index))
    card.within.push_back(step_card(game, analysis, child));
  return card;
}

}  // namespace

std::string move_text(const Game& game, Move move) {
  return game.piece_name(move.piece) + " on " + game.board().names[move.cell];
}

std::string ending_text(const Game& game, const Play& play) {
  const auto win = find_win(game, position_after(play));
  if (!win) return "The board is full and nobody has won: a draw.";
  return fmt::format("The {} player wins on move {}: every piece in {} has {}.",
                     play.size() % 2 == 1 ? "first" : "second", play.size(),
                     game.board().lines[win->line].name(), game.value_name(win->value));
}

Json moves_json(const Game& game, const Play& play) {
  Json moves = Json::array();
  for (const Move move : play) {
    moves.push_back({{"cell", game.board().names[move.cell]}, {"piece", game.piece_name(move.piece)}});
  }
  return moves;
}

Picture position_picture(const Game& game, const Position& position) {
  Picture picture(game.board(), std::vector<Mark>(game.size()));
  for (const Cell cell : Members<Cell>{position.filled})
    picture.marks[cell] = piece_mark(game, position.at(cell));
  if (const auto win = find_win(game, position)) picture.marked = {game.board().lines[win->line].cells};
  return picture;
}

std::vector<Cells> cited_cells(const Game& game, const Step& step) {
  std::vector<Cells> lines;
  lines.reserve(step.cited.size());
  for (const std::size_t line : step.cited) lines.push_back(game.board().lines[line].cells);
  return lines;
}

Picture pattern_picture(const Game& game, const Pattern& pattern, Mask ignored) {
  Picture picture(game.board(), std::vector<Mark>(game.size()));
  for (const Cell cell : Members<Cell>{pattern.last}) picture.marks[cell] = {"x", "×"};
  for (const Cell cell : Members<Cell>{pattern.shown})
    picture.marks[cell] = piece_mark(game, Piece(pattern.pieces[cell]), ignored);
  return picture;
}

Exhibit play_exhibit(const Game& game, const Play& play) {
  Exhibit exhibit{ending_text(game, play), position_picture(game, position_after(play))};
  for (const Move move : play) {
    exhibit.picture->order.push_back(move.cell);
    exhibit.moves.push_back(move_text(game, move));
  }
  return exhibit;
}

Exhibit failed_step_exhibit(const Game& game, const Analysis& analysis, std::size_t step, const Play& play) {
  Exhibit exhibit = play_exhibit(game.weakened(analysis.steps[step].cited, analysis.ignored), play);
  exhibit.picture->marked = cited_cells(game, analysis.steps[step]);
  exhibit.picture->marks_ending = false;
  const std::string drawn =
      "This play is drawn if " + weakening_text(game, analysis.steps[step], analysis.ignored);
  const std::string up_to = up_to_text(analysis.steps[step].up_to());
  if (step == 0) {
    exhibit.caption = "A case is missing. " + drawn + ". It ends on no case's board, " + up_to + ".";
  } else if (analysis.children(step).empty()) {
    exhibit.caption = "The cited lines do not rule this case out. " + drawn + ". It ends on the case's board.";
  } else {
    exhibit.caption = "A subcase is missing, or the wrong lines are cited. " + drawn +
                      ". It ends on the case's board, and on no subcase's, " + up_to + ".";
  }
  return exhibit;
}

Exhibit induction_exhibit(const Game& game, const InductionFailure& failure) {
  const Position position = position_after(failure.pieces);
  Picture picture = position_picture(game, position);
  picture.marked = {{failure.taken_back}};
  return {fmt::format("In this position {} wins. Without the piece on {} no move does, so the player who put "
                      "it there missed no win.",
                      move_text(game, find_winning_move(game, position).value()),
                      game.board().names[failure.taken_back]),
          picture};
}

Exhibit threats_exhibit(const Board& board, const std::vector<bool>& threatened) {
  const auto lines_where = [&](bool can_threaten) {
    std::vector<std::string> names;
    for (std::size_t line = 0; line < threatened.size(); ++line) {
      if (threatened[line] == can_threaten) names.push_back(board.lines[line].name());
    }
    return names.empty() ? "no line" : fmt::format("{}", fmt::join(names, ", "));
  };
  return {
      fmt::format("The first player can threaten in: {}. The argument holds for an empty reason in: {}. "
                  "(This is the solver's word; the claim does not depend on it.)",
                  lines_where(true), lines_where(false))};
}

Section strategy_section(const Game& game, const Strategy& strategy) {
  return {
      "The strategy",
      "The second player makes a winning move if there is one, and otherwise answers piece x on cell y with "
      "piece θ(x) on cell f(y).",
      {{.caption = "f swaps the two cells that have the same number.",
        .picture = cell_pairs_picture(game, strategy)},
       {.caption = "θ swaps the two pieces of each pair. " + pieces_legend(game),
        .groups = piece_pairs(game, strategy)}}};
}

Section analysis_section(const Game& game, const Analysis& analysis) {
  return {
      .heading = "The case analysis",
      .text = fmt::format(
          "In each step only the lines that it cites can win{}. Those lines are outlined. A step holds if "
          "mirrored moves can fill its board, and every drawn play that ends on that board ends on the board "
          "of one of its cases, up to the symmetries that it names. So a step without cases says that no such "
          "play is drawn. A blank cell may hold any piece, and × marks the two cells that are filled last.",
          analysis.ignored == 0 ? "" : ", and " + ignored_text(game, analysis.ignored)),
      .cards = {step_card(game, analysis, 0)},
      .results = {"analysis"}};
}

std::vector<Section> census_sections(const Game& game, const CensusCounts& counts,
                                     const std::vector<SafeClass>& classes) {
  const auto row = [&](const char* verdict, std::uint64_t Tally::*count) {
    return std::vector<std::string>{verdict, std::to_string(counts.classes.*count),
                                    std::to_string(counts.pairs.*count)};
  };
  Section totals{.heading = "The census",
                 .text =
                     "A mirror strategy is a pairing f of the cells with a pairing θ of the pieces. Strategies "
                     "that differ only by a symmetry of the game are one class.",
                 .tables = {{"All mirror strategies.",
                             {{"Verdict", "Classes", "Strategies"},
                              row("always wins", &Tally::always_wins),
                              row("can be drawn", &Tally::can_be_drawn),
                              row("loses", &Tally::loses)}}},
                 .results = {"census"}};
  if (classes.empty()) return {totals};
  Table table{"The classes that never lose, with their win rates against an opponent who moves at random.",
              {{"Class", "Verdict", "Strategies", "Win rate"}}};
  Section section{
      "The safe classes",
      "One member of each class that never loses. The second player makes a winning move if there is "
      "one, and otherwise answers piece x on cell y with piece θ(x) on cell f(y), where f swaps the two "
      "cells that have the same number. " +
          pieces_legend(game)};
  for (const SafeClass& safe : classes) {
    const std::string number = std::to_string(section.cards.size() + 1);
    const std::string verdict = safe.always_wins ? "always wins" : "can be drawn";
    table.rows.push_back({number, verdict, std::to_string(safe.members), safe.win_rate.percent()});
    Card card{.title = fmt::format("{}. {}", number, verdict),
              .exhibit = {fmt::format("A class of {}. It wins {} of plays against random moves.", safe.members,
                                      safe.win_rate.percent()),
                          cell_pairs_picture(game, safe.strategy)},
              .small_print = safe.always_wins ? "" : "Exactly " + safe.win_rate.text(),
              .command = Invocation{{"pairproof", "audit", "--game", game.name(), "--cells",
                                     grid_text(game.board(), pair_labels(safe.strategy), "/"), "--pieces",
                                     pieces_text(game, safe.strategy), "--expect", safe.verdict()}}};
    if (flipped_traits(safe.strategy)) {
      card.footer = "θ: " + pieces_text(game, safe.strategy);
    } else {
      card.footer = "θ swaps the two pieces of each pair:";
      card.exhibit.groups = piece_pairs(game, safe.strategy);
    }
    section.cards.push_back(std::move(card));
  }
  totals.tables.push_back(std::move(table));
  return {totals, section};
}

}  // namespace pairproof::quarto
