#include "app/report/exhibit.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pairproof {
namespace {

Exhibit failed_step_exhibit(const Statement& statement, std::size_t index, const quarto::Play& play) {
  const quarto::Analysis& analysis = statement.analysis;
  Exhibit exhibit =
      play_exhibit(statement.quarto->weakened(analysis.steps[index].cited, analysis.ignored), play);
  const std::string drawn =
      fmt::format("This play is drawn when the lines that win are: {}", cited_text(statement, index));
  if (index == 0) {
    exhibit.caption = "A case is missing. " + drawn + ". It ends on no case's board, under any symmetry.";
  } else if (analysis.children(index).empty()) {
    exhibit.caption = "The cited lines do not rule this case out. " + drawn + ". It ends on the case's board.";
  } else {
    exhibit.caption = "A subcase is missing, or the wrong lines are cited. " + drawn +
                      ". It ends on the case's board, and on no subcase's.";
  }
  return exhibit;
}

Exhibit induction_exhibit(const quarto::Game& game, const quarto::InductionFailure& failure) {
  const quarto::Position position = quarto::position_after(failure.pieces);
  Picture picture = position_picture(game, position);
  picture.marked = {{failure.taken_back}};
  return {fmt::format("In this position {} wins. Without the piece on {} no move does, so the player who put "
                      "it there missed no win.",
                      move_text(game, quarto::find_winning_move(game, position).value()),
                      game.board().names[failure.taken_back]),
          picture};
}

Exhibit threats_exhibit(const Board& board, const std::vector<bool>& threatened) {
  std::array<std::vector<std::string>, 2> names;
  for (std::size_t line = 0; line < threatened.size(); ++line)
    names.at(threatened[line] ? 0 : 1).push_back(board.lines[line].name());
  for (std::vector<std::string>& some : names) {
    if (some.empty()) some.emplace_back("no line");
  }
  return {
      fmt::format("The first player can threaten in: {}. The argument holds for an empty reason in: {}. "
                  "(This is the solver's word; the claim does not depend on it.)",
                  fmt::join(names[0], ", "), fmt::join(names[1], ", "))};
}

Exhibit fault_exhibit(const Statement& statement, const positional::DiagramFault& fault) {
  const positional::Game& game = *statement.pairing;
  Picture picture = diagram_picture(
      game, fault.diagram ? statement.diagrams[*fault.diagram] : positional::Diagram{fault.opening, {}});
  for (const std::size_t line : fault.lines) picture.marked.push_back(game.board.lines[line].cells);
  return {describe(game, fault), picture};
}

}  // namespace

Picture position_picture(const quarto::Game& game, const quarto::Position& position) {
  Picture picture{std::vector<std::string>(game.size(), "."), {}, {}, true};
  for (const Cell cell : Members<Cell>{position.filled})
    picture.words[cell] = game.piece_name(position.at(cell));
  if (const auto win = quarto::find_win(game, position)) picture.marked = {game.board().lines[win->line].cells};
  return picture;
}

Picture step_picture(const Statement& statement, std::size_t step) {
  const quarto::Analysis& analysis = statement.analysis;
  Picture picture{pattern_words(*statement.quarto, analysis.steps[step].board, analysis.ignored), {}, {}, true};
  for (const std::size_t line : analysis.steps[step].cited)
    picture.marked.push_back(statement.board().lines[line].cells);
  return picture;
}

Picture diagram_picture(const positional::Game& game, const positional::Diagram& diagram) {
  return {diagram_words(game, diagram)};
}

std::string move_text(const quarto::Game& game, quarto::Move move) {
  return game.piece_name(move.piece) + " on " + game.board().names[move.cell];
}

std::string ending_text(const quarto::Game& game, const quarto::Play& play) {
  const auto win = quarto::find_win(game, quarto::position_after(play));
  if (!win) return "The board is full and nobody has won: a draw.";
  return fmt::format("The {} player wins on move {}: every piece in {} has {}.",
                     play.size() % 2 == 1 ? "first" : "second", play.size(),
                     game.board().lines[win->line].name(), game.value_name(win->value));
}

std::string cited_text(const Statement& statement, std::size_t step) {
  const std::vector<Line>& lines = statement.board().lines;
  const std::vector<std::size_t>& cited = statement.analysis.steps[step].cited;
  std::vector<std::string> names;
  for (const std::size_t index : cited) {
    const std::string& kind = lines[index].kind;
    const bool all_of_kind =
        std::ranges::count(lines, kind, &Line::kind) ==
        std::ranges::count_if(cited, [&](std::size_t other) { return lines[other].kind == kind; });
    if (!all_of_kind || lines[index].number == 1)
      names.push_back(all_of_kind ? "the " + kind + "s" : lines[index].name());
  }
  return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
}

std::string percent(const quarto::Fraction& rate) {
  if (rate.numerator == rate.denominator) return "100%";
  // Rounded down, so that only certainty reads as 100%.
  const auto millionths = static_cast<std::uint64_t>(1e6L * rate.numerator / rate.denominator);
  return fmt::format("{}.{:04}%", millionths / 10'000, millionths % 10'000);
}

Exhibit play_exhibit(const quarto::Game& game, const quarto::Play& play) {
  Exhibit exhibit{ending_text(game, play), position_picture(game, quarto::position_after(play)), {}};
  for (const quarto::Move move : play) {
    exhibit.picture->order.push_back(move.cell);
    exhibit.moves.push_back(move_text(game, move));
  }
  return exhibit;
}

std::vector<Exhibit> exhibits_of(const Statement& statement, const Result& result) {
  const Finding& finding = result.finding;
  std::vector<Exhibit> exhibits;
  if (!result.checked) return exhibits;
  if (result.claim.kind == ClaimKind::step) {
    if (finding.play) return {failed_step_exhibit(statement, result.claim.number, *finding.play)};
    if (result.checked->proved) return {};
    Picture board = step_picture(statement, result.claim.number);
    board.marked.clear();
    return {{"This board is impossible, so the step says nothing; " + finding.remark + ".", board}};
  }
  if (finding.play) exhibits.push_back(play_exhibit(*statement.quarto, *finding.play));
  if (finding.position) exhibits.push_back(induction_exhibit(*statement.quarto, *finding.position));
  if (!finding.threatened_lines.empty())
    exhibits.push_back(threats_exhibit(statement.board(), finding.threatened_lines));
  if (finding.fault) exhibits.push_back(fault_exhibit(statement, *finding.fault));
  if (finding.pairs)
    exhibits.push_back({"A pairing: O answers each move with the other cell of its label.",
                        diagram_picture(*statement.pairing, {{}, *finding.pairs})});
  if (!finding.remark.empty()) exhibits.push_back({"Note: " + finding.remark + "."});
  return exhibits;
}

std::string claim_label(const Claim& claim) {
  return claim.value() == "true" ? claim.name : claim.name + " = " + claim.value();
}

const char* status_name(Status status) {
  if (status == Status::unknown) return "unknown";
  return status == Status::proved ? "proved" : "refuted";
}

std::string evidence_text(const Result& result) {
  return result.checked ? result.checked->evidence : result.finding.remark;
}

}  // namespace pairproof
