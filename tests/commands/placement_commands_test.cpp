// prove, audit, census, play and report, for placement games.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

Json placement_json(const Sandbox& box, const std::string& arguments) {
  return Json::parse(box.ok("pairproof " + arguments + " --json"));
}

}  // namespace

TEST_CASE("The bundled placement games are proved, and a referee reads their rules") {
  const Sandbox box;
  box.ok("d=\"$SOURCE/proofs/classics\"; pairproof prove -o e \"$d\"/misere-* \"$d\"/cram-* \"$d\"/quantik-*");
  const Outcome outcome = check({box.path("e"), "--require-proved"});
  CHECK(outcome.exit == 0);
  for (const char* words :
       {"Each has 2 pieces of each of the kinds A, B, C and D.", "line: r3c3 r3c4 r4c3 r4c4",
        "a line that holds the other player's piece of its kind", "a line that holds either player's piece",
        "if its pieces have one owner, and the player who fills it loses", "A piece covers a domino",
        "has no legal move, that player loses", "moves first, and opens with l2r2c2",
        "keeps any other: A B / C D"}) {
    CHECK_THAT(outcome.out, has(words));
  }
}

TEST_CASE("An audit of a placement game gives the verdict, the play and the latest win") {
  const Sandbox box;
  const Json won = placement_json(box, "audit --game 'cram 4x5' --opening 'r2c3 r3c3' --cells half-turn");
  CHECK(won.at("verdict") == "always-wins");
  CHECK(won.at("wins-by-move") == 9);
  CHECK(won.at("f-keeps-lines") == true);
  const Json drawn =
      placement_json(box, "audit --game 'wild 3x3' --opening 'X on r2c2' --cells half-turn --pieces '(X O)'");
  CHECK(drawn.at("verdict") == "can-be-drawn");
  CHECK(drawn.at("play").size() == 9);
  CHECK(one_line(json_text(drawn.at("play").at(0))) == R"({ "cell": "r2c2", "piece": "X" })");
  const Json lost = placement_json(box, "audit --game 'cram 4x4' --cells mirror");
  CHECK(lost.at("verdict") == "loses");
  CHECK(one_line(json_text(lost.at("play"))) == R"([ { "cells": [ "r1c2", "r1c3" ] } ])");
  CHECK(box.run("pairproof audit --game 'cram 4x4' --cells mirror --expect never-loses").exit == 1);
}

TEST_CASE("A play in which the mirror move is illegal says why") {
  const Sandbox box;
  box.write("scarce.toml", "board = '2,3,3'\nkinds = ['A', 'B']\ncopies = 1");
  box.write("own.toml", "board = '1,6,6'\nkinds = ['A', 'B', 'C']\nforbid = 'own'");
  const auto [arguments, reason] = GENERATE(table<std::string, std::string>({
      {"'misere 3x3' --cells half-turn", "the mirror move r2c2 is illegal, since r2c2 is taken"},
      {"'cram 2x3' --cells '1 2 3/2 3 1'", "but no piece covers those cells"},
      {"scarce.toml --cells '. 1 1/2 2 .' --opening 'A on r1c1'", "the player's pieces of kind A have run out"},
      {"quantik --cells mirror", "since the opposing A on r1c1 forbids it in a line (r1c1 r1c2 r1c3 r1c4)"},
      {"own.toml --cells '. 1 1 2 2 .' --opening 'A on r1c1'",
       "the player's own A on r1c1 forbids it in row 1"},
  }));
  CHECK_THAT(placement_json(box, "audit --game " + arguments).at("breakdown").get<std::string>(), has(reason));
}

TEST_CASE("The statement file of a placement audit proves the same wherever it is moved") {
  const Sandbox box;
  box.write("in/ring.json",
            R"([["r1c1","r1c2","r1c3"],["r3c1","r3c2","r3c3"],["r1c1","r2c1","r3c1"],["r1c3","r2c3","r3c3"]])");
  box.write("in/ring.toml", "board = 'ring.json'\nkinds = ['Röd', \"a'\", 'x-2']\ncovers = 'XX'\ncopies = 1");
  box.write("in/fano.toml",
            "board = '" + source_path("tests/samples/fano.hgr").string() + "'\nends = 'one-owner'");
  const std::string arguments =
      GENERATE("in/ring.toml --cells half-turn --pieces \"(Röd a')\" --opening 'x-2 r1c1 r1c2'",
               "in/fano.toml --cells '(1 2)(3 4)(5 6)' --opening 7", "'misère 2^3' --cells half-turn");
  box.ok(fmt::format("for run in 1 2; do pairproof audit --game {} -o e; done; mv e/audit moved; rm -r in",
                     arguments));
  box.ok("pairproof prove moved/audit.toml -o again");
  CHECK(box.read("again/audit/statement.txt") == box.read("moved/statement.txt"));
}

TEST_CASE("A census of a placement game lists classes that audit confirms") {
  const Sandbox box;
  const Json census = placement_json(box, "census --game 'wild 2x4 k=3' -o e -j 2");
  CHECK(census.at("verdict") == "complete");
  REQUIRE(census.at("safe").size() >= 2);
  for (const Json& safe : {census.at("safe").front(), census.at("safe").back()}) {
    box.ok(fmt::format("pairproof audit --game 'wild 2x4 k=3' --cells '{}' --pieces '{}' --expect {}",
                       safe.at("cells").get<std::string>(), safe.at("pieces").get<std::string>(),
                       safe.at("verdict").get<std::string>()));
  }
  box.ok("pairproof report e -o r.html");
  CHECK_THAT(box.read("r.html"), has(fmt::format("{}. ", census.at("safe").size())) && has("The safe classes"));
  expect_refusal(box.run("pairproof census --game 'wild 3x3'"), 2, "this board has 9");
  CHECK_THAT(box.run("pairproof census --game 'cram 4x5'; echo $?").out,
             has("limit of 16 cells") && has("3\n"));
}

TEST_CASE("No mirror strategy works in Quantik") {
  const Sandbox box;
  CHECK(one_line(json_text(placement_json(box, "census --game quantik").at("pairs"))) ==
        R"({ "always-wins": 0, "can-be-drawn": 0, "loses": 20270250 })");
}

TEST_CASE("A placement game that outlasts its time is unknown") {
  const Outcome outcome = Sandbox().run("pairproof audit --game 'misere 8x8' --cells half-turn --timeout 0.2");
  CHECK(outcome.exit == 3);
  CHECK_THAT(outcome.out, has("unknown"));
}

TEST_CASE("Following the hints beats a placement strategy, and an illegal move gets its reason") {
  const Sandbox box;
  const auto play = [&](const std::string& file, const std::string& input) {
    box.write("input", input);
    return box.ok("pairproof play \"$SOURCE/proofs/classics/" + file + ".toml\" < input");
  };
  std::string input;
  for (int round = 0; round < 4; ++round) {
    const std::string out = play("quantik-boxes", input + "hint\n");
    const std::string hint = out.substr(out.rfind("Hint: ") + 6);
    REQUIRE_THAT(hint, has("a win on move 7"));
    input += hint.substr(0, hint.find(" leads")) + "\n";
  }
  CHECK_THAT(play("quantik-boxes", input), has("On move 7 the opponent completes"));
  CHECK_THAT(play("quantik-boxes", "A r1c1\nB r2c3\nA r1c1\nundo\nundo\n"),
             has("The strategy plays B on r2c2") && has("Your pieces: 1 of A, 2 of B") &&
                 has("the opposing B on r2c2 forbids it") && has("r1c1 is taken") && has("nothing to undo"));
  CHECK_THAT(one_line(play("cram-4x5", "hint\na1 b1\n")),
             has("opens with r2c3 r3c3") && has("wins whatever you do") && has("r1 O2 O2 . . . r2 . . X1"));
}

TEST_CASE("A report draws a domino as one piece") {
  const Sandbox box;
  CHECK(
      box.run("pairproof prove -o e \"$SOURCE/tests/controls/cram-mirror.toml\"; pairproof report e -o r.html")
          .exit == 1);
  const std::string page = box.read("r.html");
  // Each half has a second box, which reaches over the edge between the two cells.
  CHECK(split(boost::replace_all_copy(page, "<rect class=\"dark-tile\"", "\f"), "\f").size() == 1 + 4);
  CHECK_THAT(page, has("<g data-move=\"1\"><rect class=\"dark-tile\"") && !has("<circle class="));
}

TEST_CASE("Evidence and statement files of placement games keep their meaning") {
  for (const std::string stem : {"placement", "placement-listed", "placement-census"}) {
    const std::string expected =
        in_newest_format(contents(source_path("tests/formats/2/" + stem + "/statement.txt")));
    CHECK(check({source_path("tests/formats/2/" + stem), "--require-proved"}).exit == 0);
    CHECK(statement_text(read_back(expected)) == expected);
    if (stem != "placement-census")
      CHECK(statement_text(load("tests/formats/2/statements/" + stem + ".toml")) == expected);
  }
}
