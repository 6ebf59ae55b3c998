// Nothing that has been checked is lost, and no file of the user's is replaced.
#include <nlohmann/json.hpp>

#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// What a command says with --json, but for the time that it took.
nlohmann::json timeless(const std::string& printed) {
  nlohmann::json answer = nlohmann::json::parse(printed);
  for (nlohmann::json& result : answer["results"]) result.erase("seconds");
  return answer;
}

}  // namespace

TEST_CASE("A second find takes the proof of the first, and says the same of it") {
  const Sandbox box;
  for (const std::string game : {"7,7,5", "3,3,3", "4,4,4", "7^3", "'plane k=8'", "'plane k=4'",
                                 "5,5,4 --ordinary", "3,4,3 --ordinary --moves 7"}) {
    INFO(game);
    const std::string find = "pairproof find -o e --json -v --game " + game;
    const std::string first = box.ok(find);
    const std::string before = box.snapshot("e");
    const Outcome second = box.run(find);
    CHECK_THAT(second.err, has("-wins from e/find") && !has("set aside"));
    CHECK(timeless(second.out) == timeless(first));
    CHECK(box.snapshot("e") == before);
  }
}

TEST_CASE("A survey that is cut short leaves an earlier answer to its question, and no other") {
  const Sandbox box;
  for (const std::string survey : {"find --game 4,4,4", "find --game 4,4,4 --ordinary",
                                   "census --game 'quarto 2x2'", "audit --game 'cram 4x4' --cells half-turn"}) {
    INFO(survey);
    box.ok("pairproof " + survey + " -o e");
    const std::string before = box.snapshot("e");
    CHECK(box.run("pairproof " + survey + " -o e --timeout 0.000001").exit != 4);
    CHECK(box.snapshot("e") == before);
  }
  CHECK(box.run("pairproof find --game 4,4,4 --timeout 0.000001 -o f && false").exit == 3);
  box.ok("pairproof find --game 4,4,4 -o f");
  CHECK(box.run("pairproof find --game 4,4,4 --ordinary --timeout 0.000001 -o f").exit == 3);
  expect_refusal(box.run("pairproof-check f"), 1, "claims nothing");
}

TEST_CASE("When a claim is added, the evidence of the others stays") {
  const Sandbox box;
  for (const std::string engine : {"tree", "sat", "both"}) {
    INFO(engine);
    box.ok("rm -rf e && grep -v '^wins-by-move' \"$SOURCE/proofs/quarto-main.toml\" > p.toml");
    box.ok("pairproof prove p.toml -o e --engine " + engine + " && echo 'wins-by-move = 14' >> p.toml");
    const std::string before = box.ok("cksum e/p/never-* e/p/safe-*");
    CHECK(box.run("pairproof prove p.toml -o e --timeout 0.000001").exit == 3);
    expect_refusal(box.run("pairproof-check e"), 1, "wins-by-move.cert: is missing");
    box.ok("pairproof prove p.toml -o e --claim wins-by-move && pairproof-check e");
    CHECK(box.ok("cksum e/p/never-* e/p/safe-*") == before);
    CHECK_FALSE(fs::exists(box.path("e/.pairproof-set-aside")));
  }
}

TEST_CASE("A proof is used again when its claim expects the other value, or gets a neighbour") {
  const Sandbox box;
  box.write("g.toml", "game = '5,5,4'\nclaims.breaker-wins = true\n");
  CHECK(box.run("pairproof prove g.toml -o e").exit == 1);
  box.write("g.toml",
            "game = '5,5,4'\nmoves = 7\nclaims.breaker-wins = false\nclaims.first-player-wins = false\n");
  const Outcome outcome = box.run("pairproof prove g.toml -o e -v && pairproof-check e");
  CHECK(outcome.exit == 0);
  CHECK_THAT(outcome.err, has("taking breaker-wins from e/g"));
}

TEST_CASE("What no longer fits is set aside whole, where it is not counted, and is found again") {
  const Sandbox box;
  box.ok("pairproof find --game 7,7,5 -o e");
  const std::string first = box.snapshot("e/find");
  const Outcome other = box.run("pairproof find --game 3,3,3 -o e -q");
  CHECK_THAT(other.err, has("set aside in e/.pairproof-set-aside/find-old1\n"));
  CHECK(box.snapshot("e/.pairproof-set-aside/find-old1") == first);
  CHECK_THAT(box.ok("pairproof-check e && pairproof report e -o r.html && cat r.html"), !has("7x7"));
  CHECK_THAT(box.ok("pairproof-check e/.pairproof-set-aside/find-old1"), has("7x7"));
  CHECK_THAT(box.run("pairproof find --game 7,7,5 -o e -v").err,
             has("taking breaker-wins from e/.pairproof-set-aside"));
  box.ok("pairproof find --game 3,3,3 -o e && pairproof find --game 7,7,5 -o e");
  CHECK(box.ok("ls e/.pairproof-set-aside") == "find-old1\nfind-old2\n");
}

TEST_CASE("Earlier evidence that the checker rejects is made anew") {
  const Sandbox box;
  box.ok("pairproof find --game 3,3,3 -o e");
  for (const std::string command : {"find --game 3,3,3", "prove e/find/find.toml"}) {
    box.write("e/find/breaker-wins.cert",
              with_body(box.read("e/find/breaker-wins.cert"), "holds", "start 9\n"));
    const Outcome outcome = box.run("pairproof " + command + " -o e && pairproof-check e");
    CHECK(outcome.exit == 0);
    CHECK_THAT(outcome.err, has("the checker rejects the evidence of breaker-wins"));
  }
}

TEST_CASE("An output file of the user's is never replaced, unless it is empty") {
  const Sandbox box;
  box.ok("pairproof find --game 3,3,3 -o e && cp e/find/find.toml a.toml && cp a.toml b.toml");
  box.write("index.html", "<!DOCTYPE html>\n<p>Run pairproof-check.</p>\n");
  box.write("paper.tex", "\\documentclass{article}\n");
  box.write("other.xml", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"pytest\"/>\n");
  box.ok("ln -s index.html link.html");
  const std::string before = box.snapshot(".");
  for (const std::string command : {"prove --junit *.toml", "find --game 3,3,3 --junit other.xml",
                                    "report e -o index.html", "report e -o link.html", "report e -o paper.tex"})
    expect_refusal(box.run("pairproof " + command), 2, "pairproof did not write it");
  CHECK(box.snapshot(".") == before);
  for (const std::string command :
       {"report e -o index.html", "report e -o paper.tex", "prove a.toml --junit other.xml"})
    box.ok(fmt::format(": > {1} && pairproof {0} && pairproof {0} && test -s {1}", command,
                       split(command, " ").back()));
  CHECK_THAT(box.ok("echo first > log && pairproof prove a.toml -q --junit /dev/stdout >> log && cat log"),
             has("first\n2 proved") && has("<testsuites"));
}

TEST_CASE("A formula or a proof of the user's in an evidence folder is never replaced or removed") {
  const Sandbox box;
  box.ok("cp \"$SOURCE/proofs/quarto-main.toml\" p.toml && pairproof prove p.toml --engine tree -o e");
  for (const std::string name : {"e/p/never-loses.cnf", "e/p/never-loses.drat"}) {
    box.write(name, "p cnf 1 1\n1 0\n");
    expect_refusal(box.run("pairproof prove p.toml -o e"), 4, name + " is in the way");
    box.ok(
        "mkdir -p other && cp \"$SOURCE/proofs/tictactoe-4x4.toml\" other/p.toml && pairproof prove "
        "other/p.toml -o e");
    CHECK(box.read(name) == "p cnf 1 1\n1 0\n");
    box.ok("rm " + name + " && pairproof prove p.toml --engine tree -o e");
  }
}

TEST_CASE("An evidence folder stays the same folder") {
  const Sandbox box;
  box.ok("pairproof find --game 3,3,3 -o e");
  box.ok(
      "cd e/find && pairproof prove find.toml -o .. && echo mine > notes.txt && pairproof find --game 4,4,4 -o "
      ".. && test -s notes.txt && grep -q 4x4 statement.txt");
  CHECK(box.read("e/find/notes.txt") == "mine\n");
}

TEST_CASE("A kill at any step of publishing leaves the old evidence whole, and the same command goes on") {
  const Sandbox box;
  int kills = 0;
  for (bool is_killed = true; is_killed;) {
    box.ok(
        "rm -rf e && cp \"$SOURCE/proofs/quarto-main.toml\" p.toml && pairproof prove p.toml --engine tree -o "
        "e");
    const std::string old = box.snapshot("e/p");
    box.ok("cp \"$SOURCE/proofs/tictactoe-4x4.toml\" p.toml");
    is_killed = box.run(fmt::format("KILL_AT={} {} prove p.toml -o e", ++kills, with_faults)).exit == 128 + 9;
    INFO(kills);
    const bool is_in_place = box.snapshot("e/p") == old;
    CHECK((is_in_place || box.snapshot("e/.pairproof-set-aside/p-old1") == old));
    const Outcome checked = box.run("pairproof-check e");
    if (checked.exit != 0) CHECK_THAT(checked.err, has("is missing") && !has("another statement"));
    CHECK(box.ok("ls e") == "p\n");
    CHECK_THAT(box.ok("pairproof prove p.toml -o e && pairproof-check e"), has("proved drawn"));
  }
  CHECK(kills > 10);
}

TEST_CASE("Each file is synced before it replaces anything, and its folder after that") {
  const Sandbox box;
  box.ok("pairproof find --game 3,3,3 -o e");
  const std::string here = fs::canonical(box.path("")).string();
  box.ok(fmt::format("FILE_LOG=log {} find --game 4,4,4 -o {}/e --junit {}/r.xml", with_faults, here, here));
  std::set<std::string> synced;
  std::set<std::string> awaiting_sync;
  int changes = 0;
  for (const std::string& line : split(box.read("log"), "\n")) {
    INFO(line);
    const std::vector<std::string> words = split(line, " ");
    if (!words[1].starts_with(here)) continue;
    if (words[0] == "sync") awaiting_sync.erase(*synced.insert(words[1]).first);
    if (words[0] == "remove" && words[1].starts_with(here + "/e/find/")) {
      CHECK(synced.contains(here + "/e/.pairproof-set-aside/find-old1"));
      ++changes;
    }
    if (words[0] != "rename") continue;
    CHECK(synced.erase(words[1]) == 1);
    synced.insert(words[2]);
    awaiting_sync.insert(fs::path(words[2]).parent_path());
    ++changes;
  }
  CHECK(changes > 8);
  CHECK(awaiting_sync.empty());
}

TEST_CASE("A journal gives way when the disk is full") {
  for (const std::string fault : {"FULL_AT=2000", "FULL_BESIDE=e/.pairproof-searches"}) {
    const Sandbox box;
    const Outcome outcome =
        box.run(fmt::format("{} {} find --game 7,7,5 -o e --save-every 0.001", fault, with_faults));
    CHECK(outcome.exit == 0);
    CHECK_THAT(outcome.err, has("the disk is full, so this saved search gives way"));
    CHECK_THAT(box.ok("pairproof-check e"), has("proved breaker-wins"));
  }
}

TEST_CASE("A copy to another disk says when that is full, so that a journal can give way") {
  CHECK_THROWS_AS(link_or_copy(source_path("README.md"), "/dev/full"), DiskFull);
}

TEST_CASE("Waiting for the lock is announced, ends at the time limit, and loses no proof") {
  const Sandbox box;
  const Outcome outcome =
      box.run("mkdir e && flock e/.pairproof-lock timeout 60 pairproof find --game 5,5,4 -o e --timeout 3");
  expect_refusal(outcome, 3, "while another run held the lock");
  CHECK_THAT(outcome.err, has("waiting for the lock") && has("is kept in e/.pairproof-set-aside/find-new1"));
  CHECK_THAT(box.ok("pairproof-check e/.pairproof-set-aside/find-new1"), has("proved breaker-wins"));
  CHECK_THAT(box.run("pairproof find --game 5,5,4 -o e -v").err, has("taking breaker-wins from"));
}

TEST_CASE("What the user adds to the statement file that find wrote is set aside before the file is replaced") {
  const Sandbox box;
  const std::string find = "pairproof find --game 3,3,3 -o e";
  box.ok(find + " && " + find);
  CHECK_FALSE(fs::exists(box.path("e/.pairproof-set-aside")));
  box.ok("echo 'drawn = true' >> e/find/find.toml");
  CHECK_THAT(box.run(find).err, has("set aside in"));
  CHECK_THAT(box.read("e/.pairproof-set-aside/find-old1/find.toml"), has("drawn = true"));
}
