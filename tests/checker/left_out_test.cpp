// The lines that say which rules of the user's file are no part of the stated game.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

TEST_CASE("What a statement leaves out is part of its words", "[checks]") {
  const Sandbox box;
  std::filesystem::copy(source_path("tests/formats/1/listed"), box.path("e"));
  CHECK_THAT(check({box.path("e")}).out, !has("Left out"));
  const std::string old = box.read("e/statement.txt");
  const auto state = [&](const std::string& version, const std::string& lines) {
    box.write("e/statement.txt",
              edit(edit(old, "statement 1", "statement " + version), "game ", lines + "game "));
  };
  state("2", "left-out the limit of 5 moves (#times)\nleft-out White's lines\n");
  const std::string sentence =
      "Left out of the file that this game came from (this is not checked): the limit of 5 moves (#times); "
      "White's lines.";
  CHECK(check({box.path("e")}).exit == 0);
  CHECK_THAT(check({box.path("e")}).out, has(sentence));
  CHECK_THAT(check({box.path("e"), "--json"}).out, has(sentence));
  state("2", "left-out\n");
  expect_refusal(check({box.path("e")}), 1, "the line ends too early");
}

TEST_CASE("A statement has one title and one source, and any number of things that are not checked",
          "[checks]") {
  const Sandbox box;
  const std::string statement = contents(source_path("certificates/tictactoe-beck/statement.txt"));
  std::filesystem::copy(source_path("certificates/tictactoe-beck"), box.path("e"));
  for (const std::string keyword : {"title ", "source "}) {
    box.write("e/statement.txt", edit(statement, "\n" + keyword, fmt::format("\n{0}another\n{0}", keyword)));
    expect_refusal(check({box.path("e")}), 1, "game");
  }
  box.write("e/statement.txt", edit(statement, "\ngame ", "\nnot-checked one\nnot-checked two\ngame "));
  CHECK(check({box.path("e")}).exit == 0);
}
