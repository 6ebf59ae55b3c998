#include "app/cli/conversation.hpp"

#include <istream>
#include <ostream>

#include "app/report/drawing.hpp"

namespace pairproof::cli {
namespace {

constexpr const char* other_commands = "Other commands: hint, undo, board, help, quit.\n";

std::string board_text(const Match& match) {
  const std::string rest = match.ending() ? "" : match.off_the_board();
  return draw(match.board()) + (rest.empty() ? "" : wrap(rest, ""));
}

// A listed game may have a cell called q, or even hint. It is then a move, and the command needs another case.
std::string command_in(const Match& match, const std::string& line) {
  return match.board().layout.find(line) ? "" : boost::to_lower_copy(line);
}

std::string ending_line(const Match& match, const Manners& manners) {
  const std::optional<std::string> ending = match.ending();
  if (!ending) return "";
  return *ending + (manners.ends_with_game ? "\n" : " Type undo or quit.\n");
}

std::string respond(Match& match, const std::string& line, const Manners& manners) {
  const std::string command = command_in(match, line);
  if (command == "help" || command == "?") return match.rules() + other_commands;
  if (command == "board") return board_text(match);
  if (command == "undo")
    return match.undo() ? "Your last move is taken back.\n" + board_text(match) : "There is nothing to undo.\n";
  if (match.ending()) return "The game is over. Type undo or quit.\n";
  if (command == "hint") return match.hint() + "\n";
  const std::string moves = match.move({line, {"That is no move"}});
  return moves + "\n" + board_text(match) + ending_line(match, manners);
}

}  // namespace

void converse(Match& match, std::istream& in, std::ostream& out, const Manners& manners) {
  out << visible_lines(match.rules() + other_commands + board_text(match) + ending_line(match, manners));
  while (!manners.ends_with_game || !match.ending()) {
    out << "> " << std::flush;
    if (!out && !manners.ends_with_game) break;  // nobody is there to read it
    std::string typed;
    if (!std::getline(in, typed)) break;
    const std::string line = one_line(typed);
    if (manners.echoes) out << visible(line) << '\n';
    const std::string command = command_in(match, line);
    if (command == "quit" || command == "exit" || command == "q") return;
    try {
      if (!line.empty()) out << visible_lines(respond(match, line, manners));
    } catch (const InputError& error) {
      out << visible(error.what()) << ". Try again.\n";
    } catch (const OutOfBudget&) {
      out << "No hint was found in time.\n";
    }
  }
  out << '\n';
}

}  // namespace pairproof::cli
