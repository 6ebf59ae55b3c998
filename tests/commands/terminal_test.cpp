// pairproof play, and manners on a terminal.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// Takes each hint until the game is over.
std::string follow_hints(const std::string& file) {
  const Statement statement = load(file);
  const std::unique_ptr<Match> match = match_of(*statement.subject, {file});
  while (!match->ending()) {
    std::string hint = boost::replace_all_copy(match->hint().substr(6), ",", "");
    if (hint.find("such as ") != std::string::npos) hint = hint.substr(hint.find("such as ") + 8);
    if (hint.find(" leads to") == std::string::npos) return hint;
    match->move({hint.substr(0, hint.find(" leads to")), {"hint"}});
  }
  return *match->ending();
}

}  // namespace

TEST_CASE("Hints lead to a win or a draw wherever there is one") {
  CHECK_THAT(follow_hints("proofs/quarto-main.toml"), has("the strategy wins whatever you do"));
  CHECK_THAT(follow_hints("proofs/quarto-appendix.toml"), has("a draw"));
  CHECK_THAT(follow_hints("tests/controls/crossed-pieces.toml"), has("The first player wins on move 7"));
  CHECK_THAT(follow_hints("proofs/tictactoe-4x4.toml"), has("a draw"));
  CHECK_THAT(follow_hints("tests/controls/galvin-open-line.toml"), has("You win"));
}

TEST_CASE("play works on piped input, explains a mistyped move and can undo") {
  const Sandbox box;
  const std::string quarto = box.ok(
      R"(printf "undo\nabcd r1c1\r\nabcd r2c2\nr1c4 0010\nabce r2c2\nr5c1 abcd\nwhat\nR1C2 abc’d\nhint\nundo\nquit\nboard\n" |)"
      R"( pairproof play "$SOURCE/proofs/quarto-main.toml")");
  for (const char* part :
       {"nothing to undo", "The strategy puts abcd' on r1c4", "abcd is used", "r1c4 is filled",
        "\"abce\" is not a piece", "\"r5c1\" is not a cell", "type a piece and a cell",
        "The second player wins on move 4: every piece in row 1 has a", "The game is over", "taken back"}) {
    CHECK_THAT(quarto, has(part));
  }
  CHECK(quarto.ends_with("> quit\n"));
  const std::string tictactoe =
      box.ok(R"(printf 'r1c1\nr1c1\n' | pairproof play "$SOURCE/proofs/tictactoe-4x4.toml")");
  CHECK_THAT(tictactoe, has("You take r1c1. O takes r") && has("r1c1 is taken"));
}

TEST_CASE("Colour and progress appear only on a terminal, and NO_COLOR is obeyed") {
  const Sandbox box;
  const auto on_terminal = [&](const std::string& command) {
    return box.run("unset NO_COLOR; TERM=xterm script -qec '" + command + "' /dev/null").out;
  };
  CHECK_THAT(on_terminal("pairproof find --game 3,3,3"), has("\x1b[1;32m"));
  CHECK_THAT(on_terminal("NO_COLOR=1 pairproof find --game 3,3,3"), has("maker-wins") && !has("\x1b"));
  CHECK_THAT(on_terminal("pairproof find --game 5^3 --timeout 2"), has(" s] deciding breaker-wins"));
  const Outcome piped = box.run("pairproof find --game 5^3 --timeout 1.5");
  CHECK(piped.err.empty());
  CHECK_THAT(piped.out, !has("\x1b"));
}
