// No program succeeds for a claim that it has not proved, or prints what is false as it is read.
#include <nlohmann/json.hpp>

#include "checker/quoting.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

struct Claims : Sandbox {
  Claims() {
    write("true.toml", "game = '3,3,3'\n[claims]\ndrawn = true\nbreaker-wins = false\n");
    write("false.toml", "game = '3,3,3'\nclaims.first-player-wins = true\n");
    write("open.toml", "game = 'plane k=3'\nclaims.drawn = true\n");
  }
};

}  // namespace

TEST_CASE("The checker fails on a refuted claim, unless the last word is to allow that", "[checks]") {
  const Claims box;
  CHECK(box.run("pairproof prove false.toml -o e").exit == 1);
  for (const std::string evidence : {"e", "e/false/first-player-wins.cert"}) {
    for (const std::string options : {"", "--require-proved", "--allow-refuted --require-proved"}) {
      const Outcome outcome = box.run(fmt::format("pairproof-check {} -q {}", evidence, options));
      expect_refusal(outcome, 1, "first-player-wins = true: is refuted");
      CHECK(outcome.out == "s NOT VERIFIED\n");
    }
    CHECK(box.ok("pairproof-check -q --require-proved --allow-refuted " + evidence) == "s VERIFIED\n");
  }
  CHECK(box.run("pairproof report e -o r.html").exit == 1);
  CHECK_THAT(box.read("r.html"), has("--allow-refuted"));
  for (const std::string option : {"--trust-encoder", "-v"})
    expect_refusal(box.run("pairproof-check e " + option), 2, "bad option");
}

TEST_CASE("A statement with nothing decided keeps its folder from verifying") {
  const Claims box;
  CHECK(box.run("pairproof prove true.toml open.toml -o e").exit == 3);
  expect_refusal(box.run("pairproof-check e"), 1, "e/open/drawn.cert: is missing");
  box.ok("cp true.toml p.toml && pairproof prove p.toml -o f && cp open.toml p.toml");
  CHECK(box.run("pairproof prove p.toml -o f").exit == 3);
  CHECK(box.run("pairproof-check f").exit == 1);
  box.ok("pairproof prove true.toml false.toml --claim drawn --claim breaker-wins -o g");
  expect_refusal(box.run("pairproof-check g"), 1, "g/false/first-player-wins.cert: is missing");
}

TEST_CASE("A link that leads nowhere is missed, and what macOS adds is not", "[checks]") {
  const Claims box;
  box.ok("pairproof prove true.toml -o e");
  for (const char* name : {"e/._true", "e/true/._drawn.cert", "e/true/._statement.txt"})
    box.write(name, "\x05\x16\x07");
  box.ok("pairproof-check e && pairproof report e -o r.html");
  for (const std::string target : {"../unmounted/paper", "paper"})
    expect_refusal(box.run("ln -sfn " + target + " e/paper && pairproof-check e"), 1,
                   "e/paper: this link leads nowhere");
}

TEST_CASE("What --claim has skipped is said, also with -q") {
  const Claims box;
  const Outcome proved = box.run("pairproof prove true.toml --claim drawn -q -o e");
  CHECK(proved.out == "1 proved, 0 refuted, 0 unknown\n");
  CHECK_THAT(proved.err, has("true.toml: --claim has skipped breaker-wins"));
  CHECK(nlohmann::json::parse(box.ok("pairproof prove true.toml false.toml --claim drawn --json"))["skipped"] ==
        nlohmann::json::array({"breaker-wins", "first-player-wins"}));
  const Outcome checked = box.run("pairproof-check e --claim drawn -q");
  CHECK(checked.out == "s VERIFIED\n");
  CHECK_THAT(checked.err, has("NOT CHECKED") && has("breaker-wins"));
}

TEST_CASE("find --expect fails on another verdict") {
  const Sandbox box;
  expect_refusal(box.run("pairproof find --game 3,3,3 --expect breaker-wins"), 1,
                 "but the verdict is maker-wins");
  box.ok("pairproof find --game 'plane k=9' --expect breaker-wins");
  box.ok("pairproof find --game 3,3,3 --ordinary --expect first-cannot-win");
}

TEST_CASE("completing is bad input where no line ends the game") {
  const Sandbox box;
  const auto audit = [&](const std::string& rules) {
    box.write("r.toml", "board = 'tictactoe 4x4 k=3'\n" + rules);
    return box.run("pairproof audit --game r.toml --cells mirror");
  };
  for (const char* rules :
       {"completing = 'wins'", "completing = 'loses'", "completing = 'loses'\nends = 'never'"})
    expect_refusal(audit(rules), 2,
                   "r.toml:2: completing is for a line that ends the game, and none does; add ends");
  CHECK(audit("completing = 'wins'\nends = 'never'").exit == 0);
}

TEST_CASE("The checker spells out what could hide, or pass for something else") {
  CHECK(checker::visible("a b Zürich ряд αβ 中") == "a b Zürich ряд αβ 中");
  CHECK(checker::visible("c\u00a0d \u200b") == "c<U+00A0>d <U+200B>");
  CHECK(checker::visible("\n\x1b[2K\u009b\x7f") == "<U+000A><U+001B>[2K<U+009B><U+007F>");
  CHECK(checker::visible("\u0430 \u05d0 \xff <U+0430>") == "<U+0430> <U+05D0> <0xFF> <U+003C>U+0430>");
  const Outcome outcome = check_text(
      "pairproof certificate 2\ngame sets\ncells a c\u00a0d \u200b\nline c\u00a0d\nclaim breaker-wins "
      "false\nverdict fails\n"
      "node 1 threats c\u00a0d\nstart 1\nend\n");
  CHECK_THAT(outcome.out, has("  cells: a c<U+00A0>d <U+200B>\n  line: c<U+00A0>d\n"));
}

TEST_CASE("No file name forges a line or a terminal's escape") {
  const Claims box;
  box.ok("cp true.toml $'x\\ns VERIFIED\\e[2K.toml' && cp open.toml $'y\\ns VERIFIED\\e[2K.toml'");
  for (const std::string command :
       {"pairproof prove x*.toml y*.toml -v -o $'e\\ns VERIFIED\\e[2K'", "pairproof-check e*",
        "pairproof play e*", "pairproof report e*/x* -o $'r\\ns VERIFIED\\e[2K.html'",
        "pairproof prove $'z\\ns VERIFIED\\e[2K'", "pairproof find --game 3,3,3 -o $'f\\ns VERIFIED\\e[2K'",
        "pairproof-check $'z\\ns VERIFIED\\e[2K'"}) {
    INFO(command);
    const Outcome outcome = box.run(command);
    CHECK_THAT(outcome.out + outcome.err, has("VERIFIED") && !has("\ns VERIFIED") && !has("\x1b"));
  }
  box.ok(
      "eval \"$(pairproof find --game 3,3,3 -o $'f\\n;\\e' | sed -n 's/^To play against the strategy: //p')\"");
}

TEST_CASE("The command that the checker gives for a compressed file is quoted") {
  const Sandbox box;
  box.write("f.cnf", "p cnf 1 2\n1 0\n-1 0\n");
  box.ok("echo 0 | gzip > \"it's \\$(touch x).gz\"");
  box.ok("pairproof-check f.cnf it*.gz 2>&1 | sed -n 's/.*convert it first: //p' | sh || true");
  CHECK(box.read("NEW-FILE") == "0\n");
  CHECK_FALSE(fs::exists(box.path("x")));
}

TEST_CASE("A DRAT proof may end in a conflict, and a proof in another format is bad input", "[checks]") {
  const std::string formula = "p cnf 2 4\n1 2 0\n-1 2 0\n1 -2 0\n-1 -2 0\n";
  CHECK(check_proof(formula, "2 0\n").out == "a DRAT refutation of 1 lemma");
  CHECK(check_proof("p cnf 1 2\n1 0\n-1 0\n", "").exit == 0);
  for (const char* proof : {"", "1 2 0\n"})
    expect_refusal(check_proof(formula, proof), 1, "ends without the empty clause");
  expect_refusal(check_proof(formula, "5 2 0 1 2 0\n", true), 1, "ends without the empty clause");
  const Sandbox box;
  box.write("f.cnf", formula);
  for (const auto& [proof, message] :
       {std::pair{"pseudo-Boolean proof version 3.0\nf 4;\n", "this is a VeriPB proof"},
        {"(step t1 (cl) :rule resolution)\n", "this is in another format"}}) {
    box.write("proof", proof);
    expect_refusal(check({box.path("f.cnf"), box.path("proof")}), 2, message);
  }
}
