// --timeout and signals end any run, and cost nothing that was checked. No test times a run: each of these
// would go on for minutes, or for ever, if it were not ended.
#include <nlohmann/json.hpp>

#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// Opening a pipe that nobody writes to never returns, and no poll can end that.
const std::string endless_input = "mkfifo game.txt paper.toml; timeout -s KILL 30 ";

// A copy of pairproof whose checker never ends on the claim, and leaves its number in `pid`.
void hang_checker_on(const Sandbox& box, const std::string& claim) {
  box.write("pairproof-check",
            fmt::format("#!/bin/sh\ntest -e \"$1/{}.cert\" && echo $$ > pid && exec sleep 200\n"
                        "exec \"$BIN/pairproof-check\" \"$@\"\n",
                        claim));
  box.ok("cp \"$BIN/pairproof\" . && chmod +x pairproof-check");
}

}  // namespace

TEST_CASE("A time limit ends work that never polls") {
  for (const std::string command : {"find --game game.txt", "audit --game 4,4,4 --diagrams game.txt",
                                    "prove paper.toml", "explain paper.toml"}) {
    const Sandbox box;
    const Outcome outcome =
        box.run(fmt::format("{}pairproof {} --timeout 0.2 --json -o e", endless_input, command));
    CHECK(outcome.exit == 3);
    CHECK(nlohmann::json::parse(outcome.out).at(command.starts_with("prove") ? "status" : "verdict") ==
          "unknown");
    CHECK_FALSE(box.left_temporary_files());
  }
}

TEST_CASE("A signal ends work that never polls") {
  for (const auto& [signal, exit] : {std::pair{"INT", 130}, {"TERM", 143}}) {
    const Sandbox box;
    CHECK(box.run(fmt::format("{}timeout --preserve-status -s {} 1 pairproof find --game game.txt",
                              endless_input, signal))
              .exit == exit);
    CHECK_FALSE(box.left_temporary_files());
  }
}

TEST_CASE("A run that is killed leaves no checker running") {
  const Sandbox box;
  hang_checker_on(box, "has-pairing");
  CHECK(box.run(R"(./pairproof find --game 4,4,4 & until test -s pid; do sleep 0.1; done; kill -KILL $!
                   for i in $(seq 200); do grep -qs '^State:.[^Z]' /proc/$(cat pid)/status || exit 0; sleep 0.1; done; exit 1)")
            .exit == 0);
}

TEST_CASE("A find that is cut short publishes what was checked, in a folder that verifies") {
  const std::vector<std::tuple<std::string, std::string, std::size_t>> cuts{
      {"blocks-every-line", "breaker-wins", 2}, {"breaker-wins", "unknown", 1}};
  for (const auto& [claim, verdict, results] : cuts) {
    const Sandbox box;
    hang_checker_on(box, claim);
    const auto json =
        nlohmann::json::parse(box.run("./pairproof find --game 4,4,4 --timeout 3 --json -o e").out);
    CHECK(json["verdict"] == verdict);
    CHECK(json["pairing"] == false);
    CHECK(json["results"].size() == results);
    box.ok("pairproof-check e --require-proved && pairproof prove e/find/find.toml");
  }
}

TEST_CASE("A search that starts beside a slow has-pairing finds the proof that it would have found after it") {
  for (const std::string game : {"4,4,4", "5,5,5"}) {
    const Sandbox box;
    const auto after = nlohmann::json::parse(box.ok("pairproof find -j 1 --json --game " + game));
    hang_checker_on(box, "has-pairing");
    const auto beside =
        nlohmann::json::parse(box.ok("./pairproof find -j 2 --timeout 3 --json --game " + game));
    CHECK(beside["verdict"] == "breaker-wins");
    CHECK(beside["depth"] == after["depth"]);
  }
}

TEST_CASE("A step that is cut short costs no other, and leaves the user's statement unverified") {
  const Sandbox box;
  hang_checker_on(box, "case-10b");
  const Outcome outcome =
      box.run("./pairproof prove \"$SOURCE/proofs/quarto-cases.toml\" --engine tree --timeout 5 -j 2 -q -o e");
  CHECK(outcome.exit == 3);
  CHECK(outcome.out == "20 proved, 0 refuted, 2 unknown\n");
  expect_refusal(check({box.path("e")}), 1, "nothing decides case-10b");
}

TEST_CASE("report does not follow a loop of links") {
  const Sandbox box;
  box.ok("mkdir e && ln -s . e/a && ln -s . e/b && ln -s c e/c");
  expect_refusal(box.run("timeout 30 pairproof report e -o r.html"), 2, "no evidence here");
  box.ok("rm e/c");
  box.ok("pairproof find --game 3,3,3 -o e && ln -s .. e/find/up && timeout 30 pairproof report e -o r.html");
  CHECK_THAT(box.read("r.html"), has("2 of 2 results proved"));
}

TEST_CASE("A statement that is not read in time leaves no folder that verifies, and loses no proof") {
  for (const auto& [command, folder] :
       {std::pair{"prove paper.toml", "paper"}, {"find --game game.txt", "find"}}) {
    INFO(command);
    const Sandbox box;
    box.write("game.txt", "a b\nc d\n");
    box.write("paper.toml", "game = 'game.txt'\nclaims.breaker-wins = true\n");
    box.ok(fmt::format("pairproof {} -o e && mv game.txt kept.txt && mkfifo game.txt", command));
    CHECK(box.run(fmt::format("timeout -s KILL 30 pairproof {} -o e --timeout 0.1", command)).exit == 3);
    CHECK(box.run("pairproof-check e").exit != 0);
    box.ok(fmt::format("pairproof-check e/.pairproof-set-aside/{}-old1", folder));
    box.ok(fmt::format("mv kept.txt game.txt && pairproof {} -o e && pairproof-check e", command));
  }
}
