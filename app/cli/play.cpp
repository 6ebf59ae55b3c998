#include <unistd.h>

#include <iostream>

#include "app/cli/command.hpp"
#include "app/cli/conversation.hpp"
#include "encoder/core/statement_file.hpp"

namespace pairproof::cli {
namespace {

Exit play(const Arguments& arguments, const Families& families) {
  const std::string& file = arguments.only_operand("statement file");
  const Statement statement = read_statement_file(file, families);
  converse(*statement.subject->match({file}), std::cin, std::cout, isatty(STDIN_FILENO) == 0);
  if (!std::cout.flush()) throw ToolError("cannot write to standard output");
  return Exit::proved;
}

}  // namespace

Command play_command() {
  return {"play",
          "play against a statement's strategy",
          "FILE",
          "Play the first player against the strategy of a statement file. Type a move, or hint, undo, board,\n"
          "help or quit. A hint leads to a win or a draw wherever there is one.\n",
          {},
          "pairproof play proofs/quarto-appendix.toml",
          "you quit, or the input ended",
          nullptr,
          true,
          play};
}

}  // namespace pairproof::cli
