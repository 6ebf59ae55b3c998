// The manual says what the programs do.
#include <map>
#include <regex>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// Times, and the sizes of proofs, depend on the machine and the solver.
std::string steady(const std::string& text) {
  static const std::regex varying(R"(\d+\.\d\d s|\d+ lemmas)");
  return std::regex_replace(one_line(text), varying, "#");
}

// Runs each "$ " line of the console blocks, and expects the lines below it in its output, in order. A code
// block after "`NAME`:" is saved as that file, and a later one is added to it.
int follow(const std::string& document) {
  const Sandbox box;
  box.ok(
      R"(for name in proofs certificates checker examples; do cp -r "$SOURCE/$name" .; done; mkdir build; ln -s "$BIN" build/bin)");
  std::string fence;
  std::string file;
  std::map<std::string, std::string> saved;
  std::string output;
  int commands = 0;
  for (const std::string& line : lines_of(contents(source_path(document)))) {
    if (line.starts_with("```")) {
      fence = line.substr(3);
    } else if (fence.empty() && !line.empty()) {
      file = line.ends_with(".toml`:") ? split(line, "`").end()[-2] : "";
    } else if (fence == "toml" && !file.empty()) {
      saved[file] += line + "\n";
      box.write(file, saved[file]);
    } else if (fence == "console" && line.starts_with("$ ")) {
      const Outcome outcome = box.run("exec 2>&1\n" + line.substr(2));
      INFO(line << "\n" << outcome.out);
      CHECK(outcome.exit <= 2);
      output = steady(outcome.out);
      ++commands;
    } else if (fence == "console" && boost::trim_copy(line) != "...") {
      REQUIRE_THAT(output, has(steady(line)));
      output.erase(0, output.find(steady(line)) + steady(line).size());
    }
  }
  return commands;
}

}  // namespace

TEST_CASE("The commands of the README do what it shows") { CHECK(follow("README.md") >= 3); }

TEST_CASE("The commands of the tutorial do what it shows") { CHECK(follow("docs/tutorial.md") >= 8); }

TEST_CASE("The commands of the other pages do what they show") {
  CHECK(follow("docs/quarto.md") >= 1);
  CHECK(follow("docs/tictactoe.md") >= 4);
  CHECK(follow("docs/placement.md") >= 1);
  CHECK(follow("docs/graphs.md") >= 4);
  CHECK(follow("docs/tables.md") >= 6);
  CHECK(follow("docs/every-n.md") >= 5);
  CHECK(follow("docs/input.md") >= 2);
  CHECK(follow("docs/explain.md") >= 2);
}

TEST_CASE("Every command has help with an example and exit codes, and every option is in the manuals") {
  const Sandbox box;
  const std::regex option("--[a-z-]+");
  for (const std::string command :
       {"pairproof", "pairproof prove", "pairproof encode", "pairproof audit", "pairproof census",
        "pairproof find", "pairproof explain", "pairproof report", "pairproof play", "pairproof-check"}) {
    const std::string help = box.ok(command + " --help");
    CHECK_THAT(help, has("Example:\n  " + command) && has("Exit codes:"));
    const std::string page =
        boost::replace_all_copy(contents(source_path("docs/man/" + split(command, " ")[0] + ".1")), "\\-", "-");
    for (auto match = std::sregex_iterator(help.begin(), help.end(), option); match != std::sregex_iterator();
         ++match) {
      INFO(command << " " << match->str());
      CHECK(page.find(match->str()) != std::string::npos);
      CHECK(contents(source_path("docs/commands.md")).find(match->str()) != std::string::npos);
    }
  }
  const std::vector<std::string> version = split(box.ok("pairproof --version"), " \n");
  CHECK(version.at(2) == "CaDiCaL");
  CHECK(box.ok("pairproof-check --version") == "pairproof-check " + version[1] + "\n");
  CHECK_THAT(contents(source_path("CITATION.cff")), has("version: " + version[1]));
}

TEST_CASE("The line counts in docs/trust.md are those of the checker") {
  const std::regex row(R"(\| (`.*`) \| ([\d,]+) \|.*)");
  const Sandbox box;
  std::uint64_t sum = 0;
  for (const std::string& line : lines_of(contents(source_path("docs/trust.md")))) {
    std::smatch match;
    if (!std::regex_match(line, match, row)) continue;
    const std::string count = boost::trim_copy(box.ok(
        fmt::format("cd \"$SOURCE/checker\"; cat {} | wc -l", fmt::join(split(match.str(1), "`, "), " "))));
    INFO(line);
    CHECK(count == boost::replace_all_copy(match.str(2), ",", ""));
    sum += to_number(count).value();
  }
  CHECK(std::to_string(sum) ==
        boost::trim_copy(box.ok("find \"$SOURCE/checker\" -type f -exec cat {} + | wc -l")));
}
