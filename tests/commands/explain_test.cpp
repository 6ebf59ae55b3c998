// explain, as an author runs it.
#include <nlohmann/json.hpp>

#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// With the bundled papers and the controls at hand, and quick.toml, which is soon explained.
struct AuthorsFolder : Sandbox {
  AuthorsFolder() {
    ok(R"(cp "$SOURCE"/proofs/*.toml "$SOURCE"/proofs/large/*.toml "$SOURCE"/tests/controls/*.toml .)");
    write("quick.toml", edit(read("quarto-main.toml"), "quarto 4x4", "quarto 4x4 squares"));
  }

  [[nodiscard]] nlohmann::json explain(const std::string& arguments, int exit = 0) const {
    const Outcome outcome = run("pairproof explain --json " + arguments);
    INFO(arguments << "\n" << outcome.err);
    CHECK(outcome.exit == exit);
    return nlohmann::json::parse(outcome.out);
  }
};

std::string analysis_part(const std::string& file) { return file.substr(file.find("[analysis]")); }

}  // namespace

TEST_CASE("explain finds the bundled short proof, whatever the number of jobs", "[explain]") {
  const AuthorsFolder box;
  const nlohmann::json json = box.explain("quarto-main.toml -o e -j 2 --junit r.xml");
  CHECK(json["verdict"] == "explained");
  CHECK(json["steps"] == 2);
  CHECK(json["lines"] == 4);
  CHECK(json["ignore"] == nlohmann::json::array({"d"}));
  CHECK(json["results"].back()["name"] == "analysis");
  CHECK(json["results"].back()["status"] == "proved");
  CHECK(analysis_part(box.read("e/explain/explain.toml")) == analysis_part(box.read("quarto-short.toml")));
  CHECK_THAT(box.read("r.xml"), has(R"(tests="4" failures="0" errors="0")"));
  CHECK_THAT(box.ok("pairproof-check e --require-proved"), has("proved analysis"));
  box.ok("pairproof explain quarto-main.toml --lines 4 -o again -j 1 && diff -r e again");
  box.ok("pairproof prove e/explain/explain.toml -o again && diff -r e again && pairproof report e -o r.html");
  CHECK_FALSE(box.left_temporary_files());
}

TEST_CASE("explain shrinks the paper's twelve cases", "[explain]") {
  const nlohmann::json json = AuthorsFolder().explain("quarto-cases.toml --lines 4");
  CHECK(json["given"]["steps"] == 21);
  CHECK(json["steps"] == 2);
  CHECK(json["lines"] == 4);
}

TEST_CASE("explain shows a drawn play, with evidence, if there is nothing to explain", "[explain]") {
  const AuthorsFolder box;
  const nlohmann::json json = box.explain("mirror-complement.toml -o e --junit r.xml", 1);
  CHECK(json["verdict"] == "can-be-drawn");
  CHECK(json["play"].size() == 16);
  CHECK_FALSE(json.contains("steps"));
  CHECK_THAT(box.read("r.xml"), has("<failure"));
  CHECK_THAT(box.ok("pairproof-check e"), has("proved never-draws = false"));
  CHECK_THAT(box.run("pairproof explain mirror-complement.toml").out, has("nobody has won: a draw"));
}

TEST_CASE("explain says so if a strategy that is never drawn can lose", "[explain]") {
  const AuthorsFolder box;
  box.write("loser.toml",
            "game = 'quarto torus squares'\nstrategy.pieces = 'flip d'\n"
            "strategy.cells = '1 2 2 1/3 4 4 3/5 6 6 5/7 7 8 8'\n");
  CHECK_THAT(one_line(box.ok("pairproof explain loser.toml --lines 12 -o e")),
             has("The first player wins on move") && has("; but the strategy can lose."));
  CHECK_THAT(box.ok("pairproof-check e --require-proved"),
             has("proved never-loses = false") && has("proved analysis"));
}

TEST_CASE("explain answers unknown, and leaves a folder that does not verify, if it finds no analysis",
          "[explain]") {
  const AuthorsFolder box;
  for (const auto& [options, remark] :
       {std::pair{"--lines 3", "at most 3 lines; one full board needs 4 by itself, so try --lines 4"},
        {"--timeout 0.000001", "time limit"}}) {
    const nlohmann::json json = box.explain(fmt::format("quarto-main.toml -o e --junit r.xml {}", options), 3);
    CHECK(json["verdict"] == "unknown");
    CHECK_THAT(json["remark"].get<std::string>(), has(remark));
    CHECK_FALSE(json.contains("steps"));
    CHECK_THAT(box.read("r.xml"), has("<error"));
    expect_refusal(box.run("pairproof-check e"), 1, "claims nothing");
  }
}

TEST_CASE("explain calls nothing explained that the checker has not accepted", "[explain]") {
  const AuthorsFolder box;
  box.write("pairproof-check", "#!/bin/sh\necho '{\"verified\": false, \"results\": []}'\nexit 1\n");
  box.ok("cp \"$BIN/pairproof\" . && chmod +x pairproof-check");
  const Outcome outcome = box.run("./pairproof explain quick.toml -o e");
  CHECK(outcome.exit == 4);
  CHECK(outcome.out.empty());
  CHECK_FALSE(fs::exists(box.path("e")));
}

TEST_CASE("explain never replaces its input, or a file that the author has kept", "[explain]") {
  const AuthorsFolder box;
  box.ok("pairproof explain quick.toml -o e && echo '# mine' >> e/explain/explain.toml");
  box.ok("ln -s e/explain/explain.toml link.toml");
  const std::string before = box.snapshot(".");
  expect_refusal(box.run("pairproof explain e/explain/explain.toml -o e"), 2, "choose another -o");
  expect_refusal(box.run("pairproof explain link.toml -o ./e/"), 2, "choose another -o");
  expect_refusal(box.run("pairproof explain quick.toml --junit quick.toml"), 2, "choose another --junit");
  CHECK(box.snapshot(".") == before);
  box.ok("sed -i 1d e/explain/explain.toml");
  expect_refusal(box.run("pairproof explain quick.toml -o e"), 4, "is in the way");
  CHECK_THAT(box.read("e/explain/explain.toml"), has("# mine"));
}

TEST_CASE("explain refuses bad usage, files with nothing to explain, and large boards", "[explain]") {
  const AuthorsFolder box;
  box.write("table.toml", "game = 'domination on Pn'\nn = '2..4'\nclaims.breaker-wins = true\n");
  const std::map<std::string, std::string> usages{
      {"", "statement file"},
      {"quick.toml quarto-main.toml", "statement file"},
      {"missing.toml", "missing.toml: cannot open"},
      {"quick.toml --lines 0", "--lines: expected a positive whole number"},
      {"quick.toml --lines=-1", "--lines: expected a positive whole number"},
      {"quick.toml --lines four", "--lines: expected a positive whole number"},
      {"cram-mirror.toml",
       "cram-mirror.toml: this file has neither a Quarto strategy nor a claim about who wins"},
      {"every-path.toml", "every-path.toml: explain takes one board"},
      {"table.toml", "table.toml: explain takes one board"},
      {"--game 'domination on Pn'", "--game: explain takes one board"},
      {"--game 4,4,4 --lines 3", "--lines: this option is for the case analysis of a Quarto strategy"},
      {"--game 4,4,4 --claim drawn", "--claim: this option is for a statement file"},
      {"tictactoe-4x4.toml --first breaker", "--first: this option is for a game without a statement file"},
      {"tictactoe-4x4.toml --claim has-pairing", "drawn"},
      {"quick.toml --expect explained", "--expect: this option is for the proof of a winner"},
      {"quarto-cube.toml", "quarto-cube.toml: a case analysis has a limit of 16 cells"}};
  for (const auto& [usage, message] : usages) {
    INFO(usage);
    expect_refusal(box.run("pairproof explain -o e " + usage), 2, message);
  }
  CHECK_FALSE(fs::exists(box.path("e")));
}
