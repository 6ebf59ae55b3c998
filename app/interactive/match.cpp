#include "app/interactive/match.hpp"

#include <istream>
#include <ostream>

namespace pairproof {
namespace {

constexpr const char* commands = "Other commands: hint, undo, board, help, quit.\n";

std::string respond(Match& match, const std::string& line) {
  const std::string command = lower(line);
  if (command == "help" || command == "?") return match.rules() + commands;
  if (command == "board") return match.board();
  if (command == "undo")
    return match.undo() ? "Your last move is taken back.\n" + match.board() : "There is nothing to undo.\n";
  if (match.ending()) return "The game is over. Type undo or quit.\n";
  if (command == "hint") return match.hint() + "\n";
  const std::string moves = match.move({line, {"That is no move"}});
  const std::optional<std::string> ending = match.ending();
  return moves + "\n" + match.board() + (ending ? *ending + " Type undo or quit.\n" : "");
}

}  // namespace

void converse(Match& match, std::istream& in, std::ostream& out, bool echo) {
  out << match.rules() << commands << match.board();
  for (std::string typed; out << "> " << std::flush && std::getline(in, typed);) {
    const std::string line = one_line(typed);
    if (echo) out << line << '\n';
    if (lower(line) == "quit" || lower(line) == "exit" || lower(line) == "q") return;
    try {
      if (!line.empty()) out << respond(match, line);
    } catch (const InputError& error) {
      out << error.what() << ". Try again.\n";
    } catch (const OutOfBudget&) {
      out << "No hint was found in time.\n";
    }
  }
  out << '\n';
}

}  // namespace pairproof
