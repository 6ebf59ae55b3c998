// prove, encode, audit, census and find, as a user runs them.
#include <nlohmann/json.hpp>

#include "encoder/sat/solver.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;
using Answer = nlohmann::json;

namespace {

const std::string rows = "--cells '1 5 5 1/2 6 6 2/3 7 7 3/4 8 8 4'";

}  // namespace

TEST_CASE("The bundled papers are proved, with the committed certificates, whatever the number of jobs") {
  const Sandbox box;
  const Answer json = Answer::parse(box.ok("pairproof prove --papers -o e --json -j 2"));
  CHECK(json["status"] == "proved");
  CHECK(json["results"].size() == 37);
  for (const Answer& result : json["results"]) {
    CHECK(result["holds"] == result["expected"]);
  }
  box.ok("pairproof prove --papers -o again -j 1 && diff -r e again && pairproof-check e --require-proved");
  box.ok(
      R"(pairproof prove --papers --engine tree -o trees && diff -r -x '*.drat' -x '.*' -x quarto-twist trees "$SOURCE/certificates")");
  CHECK_FALSE(box.left_temporary_files());
}

TEST_CASE("Every control is refuted, with evidence that verifies and a message that explains it") {
  const std::map<std::string, std::string> messages{
      {"appendix-rate-too-high", "exactly 564469/564480"},
      {"appendix-squares", "The first player wins on move 7: every piece in square"},
      {"bricks-stacked", "The line r1c2 r1c3 r2c2 r2c3 contains no pair"},
      {"cases-impossible-board", "This board is impossible"},
      {"cases-missing-family", "A case is missing"},
      {"cases-one-column", "The cited lines do not rule this case out"},
      {"cases-wrong-reason", "only column 2 and column 3 can win, and trait d is ignored"},
      {"cram-mirror", "the mirror move r1c3 r1c4 is illegal, since r1c3 is taken"},
      {"cram-no-opening", "breaks down after move 1"},
      {"criterion-on-4x5", "can weigh 1 or more"},
      {"crossed-pieces", "r1 [abcd] . . abcd'"},
      {"eight-by-pairs", "would have to lie in 8 lines, but none lies in more than 7"},
      {"every-block", "the strategy fails for n = 10"},
      {"every-cram", "the mirror strategy loses for m = 2 with n = 3"},
      {"every-cycle", "Dominator wins for n = 4"},
      {"every-path", "Staller wins for n = 3"},
      {"full-board", "X has completed"},
      {"galvin-missing-opening", "No diagram answers the opening X r1c2"},
      {"galvin-open-line", "Diagram 2 leaves open"},
      {"hex-spoilt", "has neither an O nor a pair"},
      {"induction-fails", "Without the piece on"},
      {"ladder-too-few", "O wins with 5 stones"},
      {"mirror-complement", "nobody has won: a draw"},
      {"misere-too-early", "On move 26 the opponent completes"},
      {"nine-tile-for-eight", "contains no pair"},
      {"odd-path", "Maker (X) can complete a line"},
      {"pollak-shannon-both-columns", "X wins inside a block, whatever O does"},
      {"quantik-boxes", "On move 7 the opponent completes"},
      {"short-no-diagonals", "The cited lines do not rule this case out"},
      {"short-rows-alone", "A case is missing"},
      {"square-is-no-winner", "The tile, of 2 by 2 cells"},
      {"tetromino-is-no-loser", "X wins inside a window of 4 by 5 cells"},
      {"theorem-too-early", "The second player wins on move 14"},
      {"twist-on-a-torus", "the second player wins"},
      {"zetters-for-seven", "The line r2c1 r3c2 r4c3 r5c4 r6c5 r7c6 r8c7 contains no set"}};
  const Sandbox box;
  for (const fs::directory_entry& control : fs::directory_iterator(source_path("tests/controls"))) {
    const std::string stem = control.path().stem();
    const Outcome outcome = box.run("pairproof prove -o e '" + control.path().string() + "'");
    CHECK(outcome.exit == 1);
    CHECK_THAT(one_line(outcome.out), has(messages.at(stem)));
    CHECK(check({box.path("e/" + stem)}).exit == 0);
    CHECK(check({box.path("e/" + stem), "--require-proved"}).exit == 1);
  }
}

TEST_CASE("Checking nothing, and bad usage, are exit 2 and write nothing") {
  const Sandbox box;
  box.ok(
      "cp \"$SOURCE\"/proofs/*.toml . && mkdir other && cp quarto-main.toml other && sed '/claims/,$d' "
      "quarto-main.toml > idle.toml && cp quarto-main.toml ...toml");
  box.write("rules.toml", "board = 'tictactoe 3x3'\n");
  const std::map<std::string, std::string> usages{
      {"prove idle.toml -o e", "idle.toml: the file claims nothing"},
      {"prove quarto-main.toml --claim never-wins -o e", "no claim or step is called \"never-wins\""},
      {"prove quarto-main.toml other/quarto-main.toml -o e", "the same stem"},
      {"prove ...toml -o e", "rename the file"},
      {"prove missing.toml -o e", "missing.toml: cannot open"},
      {"prove other -o e", "cannot read"},
      {"prove --jsno", "did you mean \"--json\"?"},
      {"prove --timeout soon", "positive number of seconds"},
      {"prove --engine trees", "expected tree, sat or both"},
      {"prove --junit --json -o e", "--junit: its value is missing; --json is an option"},
      {"find --game 3,3,3 -o -q", "'--output' is missing"},
      {"prove --claim --no-such-option", "its value is missing"},
      {"prove -j 0", "positive whole number"},
      {"prove -o e", "add --papers"},
      {"prove --papers quarto-main.toml -o e", "but not both"},
      {"prove rules.toml -o e", "rules.toml:1: this is a file of rules"},
      {"find --game 3,3,3 --expect drawn -o e", "is not a verdict of this search"},
      {"porve", "did you mean \"prove\"?"},
      {"", "Usage"},
      {"encode quarto-main.toml --claim wins-by-move", "has no formula"},
      {"encode quarto-cases.toml --claim analysis", "has no formula"},
      {"encode quarto-main.toml", "--claim: this option is missing"},
      {"audit --game quarto --pieces flip d " + rows, "put quotes around"},
      {"audit --game quarto --pieces 'flip d' --expect wins -o e " + rows, "is not a verdict"},
      {"audit --game 4,4,4 " + rows, "needs --diagrams"},
      {"census --game 4,4,4", "use find"},
      {"census --game 'quarto twist'", "use find"},
      {"report other -o e.html", "no evidence here"}};
  for (const auto& [usage, message] : usages) {
    INFO(usage);
    const Outcome outcome = box.run("pairproof " + usage);
    expect_refusal(outcome, 2, message);
    CHECK(outcome.out.empty() == (usage.find("--json") == std::string::npos));
  }
  CHECK_FALSE(fs::exists(box.path("e")));
  CHECK_FALSE(fs::exists(box.path("--json")));
}

TEST_CASE("LRAT is written where the solver can, and explained where it cannot") {
  const Sandbox box;
  const Outcome outcome = box.run("pairproof prove --papers --lrat -o e");
  if (!sat::solver_writes_lrat()) return expect_refusal(outcome, 2, "LRAT needs CaDiCaL 1.9.0 or later");
  CHECK(outcome.exit == 0);
  box.ok("for cnf in e/*/*.cnf; do pairproof-check $cnf ${cnf%cnf}lrat; done");
  box.ok("pairproof prove --papers -o e && test -s e/quarto-main/never-loses.lrat");
}

TEST_CASE("The solver's environment variables do not change the evidence") {
  const Sandbox box;
  const std::string prove = "pairproof prove \"$SOURCE/proofs/quarto-main.toml\" --claim never-draws -q -o ";
  CHECK(box.ok("CADICAL_BINARY=1 CADICAL_LRAT=1 CADICAL_QUIET=0 " + prove + "a") == box.ok(prove + "b"));
  CHECK(box.snapshot("a") == box.snapshot("b"));
  box.ok("CADICAL_API_TRACE=trace pairproof prove --papers -q && test ! -e trace");
}

TEST_CASE("An audit explains, and writes a statement that prove accepts") {
  const Sandbox box;
  const Answer wins =
      Answer::parse(box.ok("pairproof audit --game quarto --cells '1 2 3 4/5 6 7 8/5 6 7 8/1 2 3 4' --pieces "
                           "'flip a' --json -o e --expect never-loses"));
  CHECK(wins["verdict"] == "always-wins");
  CHECK(wins["wins-by-move"] == 14);
  CHECK(wins["disguise"]["of"] == "quarto-main.toml");
  CHECK(wins["disguise"]["traits"][3] == "a");
  CHECK(wins["theta-flips"] == Answer::array({"a"}));
  CHECK(wins["f-keeps-lines"] == true);
  CHECK(wins["safe-by-induction"] == true);
  CHECK(!wins.contains("play"));
  const std::string before = box.snapshot("e");
  box.ok("pairproof prove e/audit/audit.toml -o e");
  CHECK(box.snapshot("e") == before);

  const Outcome loses = box.run(
      "pairproof audit --game quarto --cells '1 2 3 1/4 5 2 6/7 3 8 8/5 7 6 4' --pieces 'flip d' --json -o e "
      "--expect never-loses");
  expect_refusal(loses, 1, "expected never-loses, but the verdict is loses");
  const Answer json = Answer::parse(loses.out);
  CHECK(json["play"].size() == 5);
  CHECK(json["f-keeps-lines"] == false);
  CHECK(json["disguise"].is_null());
  CHECK(json["win-rate-checked"] == true);
  box.ok("pairproof-check e --require-proved && pairproof prove e/audit/audit.toml --claim never-loses");
}

TEST_CASE("An audit of a pair without symmetry says that its rate is not checked") {
  const Answer json = Answer::parse(Sandbox().ok(
      "pairproof audit --game quarto --cells '1 2 3 1/4 5 2 6/7 3 8 8/5 7 6 4' --json "
      "--pieces '(0000 0111)(0001 1100)(0010 0011)(0100 1110)(0101 1000)(0110 1111)(1001 1011)(1010 1101)'"));
  CHECK(json["verdict"] == "loses");
  CHECK(json["win-rate"] ==
        "8635101143143/8878502707200");  // as the checker finds it in the tree of 7,147,111 positions
  CHECK(json["win-rate-checked"] == false);
}

TEST_CASE("The classes of a census paste into audit") {
  const Sandbox box;
  const Answer census = Answer::parse(box.ok("pairproof census --game 'quarto torus' --json -o e"));
  CHECK(census["classes"] == Answer{{"always-wins", 27}, {"can-be-drawn", 22}, {"loses", 107'425'407}});
  for (std::size_t index = 0; index < census["safe"].size(); index += 8) {
    const Answer& safe = census["safe"][index];
    const Answer audit =
        Answer::parse(box.ok(fmt::format("pairproof audit --game 'quarto torus' --json --cells {} --pieces {}",
                                         safe["cells"].dump(), safe["pieces"].dump())));
    CHECK(audit["verdict"] == safe["verdict"]);
    CHECK(audit["win-rate"] == safe["win-rate"]);
  }
  expect_refusal(box.run("sed -i '0,/^play/{/^play/d}' e/census/census.cert && pairproof-check e"), 1,
                 "neither a tree nor a play");
}

TEST_CASE("find rediscovers a proof of Galvin's shape, and says only what is proved") {
  const Sandbox box;
  const Answer galvin = Answer::parse(box.ok("pairproof find --game 4,4,4 --json -o e"));
  CHECK(galvin["verdict"] == "breaker-wins");
  CHECK(galvin["pairing"] == false);
  CHECK(galvin["depth"] == 1);
  CHECK(galvin["diagrams"].size() == 2);
  CHECK_THAT(box.ok("pairproof prove e/find/find.toml"), has("3 proved"));
  CHECK_THAT(one_line(box.ok("pairproof find --game 3,3,3")), has("That may be no win in the ordinary game"));

  const Outcome listed =
      box.run("cp \"$SOURCE/tests/samples/bridge.pg\" 'é b.pg' && pairproof find --game 'é b.pg' --json -o e");
  CHECK_THAT(listed.err, has("Not used: #times, #whitewins"));
  CHECK(Answer::parse(listed.out)["verdict"] == "maker-wins");
  box.ok("rm *.pg && mv e moved && pairproof prove moved/find/find.toml && pairproof-check moved");
  CHECK_THAT(box.ok("pairproof audit --game 4,4,4 --diagrams \"$SOURCE/tests/samples/galvin.tex\" -q"),
             has("blocks-every-line: "));
}

TEST_CASE("A time-out or a size limit is unknown, never a verdict") {
  const Sandbox box;
  const auto unknown = [&](const std::string& command) {
    const Outcome outcome = box.run("timeout 60 pairproof " + command + " --json -o e");
    CHECK(outcome.exit == 3);
    return Answer::parse(outcome.out);
  };
  const Answer cube = unknown("prove \"$SOURCE/proofs/large/quarto-cube.toml\" --timeout 0.3");
  CHECK(cube["status"] == "unknown");
  CHECK(cube["results"][0]["holds"].is_null());
  CHECK_FALSE(unknown("census --game quarto --timeout 0.2").contains("pairs"));
  CHECK(unknown("census --game 'quarto 8x8'")["verdict"] == "unknown");
  box.ok(
      "sed '/^never/d' \"$SOURCE/proofs/large/quarto-8x8.toml\" > big.toml && echo 'wins-by-move = 64' >> "
      "big.toml");
  CHECK_THAT(unknown("prove big.toml")["results"][0]["remark"], has("limit of 16 cells"));
  for (const char* folder : {"quarto-cube", "census", "big"})
    CHECK(box.run(fmt::format("pairproof-check e/{} --allow-refuted", folder)).exit == 1);
  const Answer partial = unknown("find --game 5^3 --timeout 3");
  CHECK(partial["verdict"] == "unknown");
  CHECK(partial["pairing"] == false);
  CHECK_FALSE(box.left_temporary_files());
}

TEST_CASE("With --json, an error is one JSON object too") {
  const Sandbox box;
  box.write("typo.toml", edit(contents(source_path("proofs/quarto-main.toml")), "never-loses", "never-looses"));
  const std::vector<std::tuple<std::string, int, std::string>> errors{
      {"prove typo.toml", 2, "never-looses"},
      {"find --gaem 4,4,4", 2, "did you mean"},
      {"find --game 3,3,3 --junit missing/r.xml", 4, "cannot write"}};
  for (const auto& [command, exit, message] : errors) {
    const Outcome outcome = box.run("pairproof " + command + " --json");
    expect_refusal(outcome, exit, message);
    CHECK_THAT(Answer::parse(outcome.out).at("error").get<std::string>(), has(message));
  }
}

TEST_CASE("A verdict on a .pg file says which of its rules were left out") {
  const Sandbox box;
  box.write("g.pg",
            "#times\nt1 t2\n#blackturns\nt1\n#positions\na b c d\n#blackwins\na b\na "
            "c\n#whitewins\nd\n#firstmoves\nd\n");
  const std::string verdict =
      one_line(box.ok("pairproof find --game g.pg -q -o e && pairproof report e -o r.html"));
  const std::string statement = Answer::parse(box.ok("pairproof find --game g.pg --json"))["statement"];
  CHECK_THAT(verdict, has("maker-wins: ") && has("It does not say whether Black wins the file's game"));
  for (const std::string& text : {verdict, statement, box.read("e/find/statement.txt"), box.read("r.html")})
    CHECK_THAT(text, has("the limit of 2 moves") && has("White's winning sets") &&
                         has("restriction of the first move"));

  box.write("g.pg", "#times\nt1 t2 t3 t4\n#blackturns\nt2 t4\n#positions\na b c\n#blackwins\na b\n");
  box.ok("pairproof find --game g.pg -o e");
  for (const std::string command : {"find --game g.pg", "prove e/find/find.toml"})
    CHECK_THAT(box.ok("pairproof " + command + " --json"), !has("left-out"));
}

TEST_CASE("The help of each command lists only the games that it takes") {
  const Sandbox box;
  CHECK_THAT(box.ok("pairproof census --help"), has("\"quarto\"") && !has("tictactoe") && !has(".pg"));
  CHECK_THAT(box.ok("pairproof find --help"), has("quarto") && has("tictactoe") && has(".pg"));
  CHECK_THAT(box.ok("pairproof audit --help"), has("\"quarto\"") && has("tictactoe"));
}

TEST_CASE("Help is laid out in columns, is found by the name of its command, and offers games that work") {
  const Sandbox box;
  CHECK_THAT(box.ok("pairproof help find"), has("Usage: pairproof find") && has("--save-every SECONDS  with"));
  const std::string help = one_line(box.ok("pairproof census --help"));
  int games = 0;
  for (std::size_t open = help.find('"'); open != std::string::npos; ++games) {
    const std::size_t close = help.find('"', open + 1);
    const Outcome outcome =
        box.run("pairproof census --timeout 0.2 --game " + help.substr(open, close + 1 - open));
    CHECK((outcome.exit == 0 || outcome.out.find("the time limit") != std::string::npos));
    open = help.find('"', close + 1);
  }
  CHECK(games == 6);
}
