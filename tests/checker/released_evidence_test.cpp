// What earlier releases wrote stays readable, with the same words and verdicts. tests/formats/README.md
// describes the archives.
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

class UnpackedRelease : public Sandbox {
 public:
  explicit UnpackedRelease(int format) {
    ok(fmt::format("tar -xJf \"$SOURCE/tests/formats/{}.tar.xz\"", format));
  }

  [[nodiscard]] nlohmann::json checked_then() const { return nlohmann::json::parse(read("checked.json")); }
  [[nodiscard]] nlohmann::json checked_now() const {
    return nlohmann::json::parse(ok("pairproof-check evidence --allow-refuted --json"));
  }
  [[nodiscard]] std::vector<std::string> printed_lines(const std::string& script) const {
    return split(ok(script), "\n");
  }
};

void check_same_entries(const nlohmann::json& now, const nlohmann::json& then,
                        const std::vector<std::string>& keys) {
  REQUIRE(!then.empty());
  REQUIRE(now.size() == then.size());
  for (std::size_t i = 0; i < then.size(); ++i) {
    INFO(then[i].at(keys.front()));
    for (const std::string& key : keys) CHECK(now[i].at(key) == then[i].at(key));
  }
}

// "proved NAME" or "REFUTED NAME" for each result, as the first release's checker put it.
std::vector<std::string> verdicts_in_text(const nlohmann::json& results) {
  std::vector<std::string> verdicts;
  for (const nlohmann::json& result : results) {
    const char* status = result.at("status") == "proved" ? "proved " : "REFUTED ";
    verdicts.push_back(status + result.at("name").get<std::string>());
  }
  return verdicts;
}

// Each pattern is a Perl regular expression that must match whole lines, in some file with such a name. In it,
// "..." stands for any lines.
struct KindsOfLine {
  std::string files;
  std::vector<std::string> patterns;
};

// clang-format off
std::vector<KindsOfLine> kinds_of_both_releases() {
  return {
      {"statement.txt", {"pairproof statement 1", "title .+", "source .+", "end", "game quarto 2x2",
          "game quarto 4x4", "game quarto 8x8 squares torus", "game quarto 4x4x4",
          "game quarto 4x4 no-diagonals", R"(cells .+ / .+\npieces .+ / .+)", "claim never-loses true",
          "claim never-loses false", "claim never-draws true", "claim never-draws false",
          R"(claim wins-by-move \d+)", R"(claim win-rate-at-least \d+/\d+)", "claim safe-by-induction true",
          "claim safe-by-induction false", R"(analysis never-draws\nignore)", "ignore .+", "step cover",
          "step case-.+ .+", "within cover", "within case-.+", "board .*x.*", R"(board [^x\n]+)", "by",
          "by .*row-.+", "by .*column-.+", "by .*diagonal-.+", "by .*square-.+", R"(census( \d+){6})",
          R"(game tictactoe \d+x\d+ k=\d+)", "game tictactoe .+ torus", R"(game tictactoe \d+(x\d+){2} k=\d+)",
          R"(game tictactoe \d+(x\d+){3} k=\d+)", R"(game sets\ncells .+\nline .+)", R"(cells .*[\x80-\xFF].*)",
          "maker .+", "breaker .+", "first breaker", R"(diagram\npairs .+)", R"(diagram \S+ \S+\npairs .+)",
          R"(diagram( \S+){4}\npairs)", "claim blocks-every-line true", "claim blocks-every-line false",
          "claim has-pairing true", "claim has-pairing false", "claim breaker-wins true",
          "claim breaker-wins false", "claim drawn true"}},
      {"never-loses.cert", {"pairproof certificate 1", R"(verdict holds\nsymmetry cells .+)",
          "symmetry traits .+", "at [.0-9a-f]{8}", R"(game quarto 4x4\n...\nverdict fails\nplay .+ / .+)",
          R"(game quarto 4x4x4\n...\nplay .+)"}},
      {"never-draws.cert", {"at [.0-9a-f]{8}", R"(verdict fails\nplay .+ / .+)"}},
      {"wins-by-move.cert", {"at [.0-9a-f]{8}", R"(verdict fails\nplay .+ / .+)"}},
      {"win-rate-at-least.cert", {R"(verdict holds\n...\nat .+)", R"(verdict fails\n...\nat .+)"}},
      {"safe-by-induction.cert", {R"(verdict fails\nposition .+\ntake-back \S+)"}},
      {"cover.cert", {R"(step cover\n...\nat .+)", R"(verdict fails\nplay .+)"}},
      {"case-*.cert", {"at [.0-9a-f]{8}", R"(verdict fails\nvacuous)"}},
      {"census.cert", {R"(class always-wins \d+ \S+\ncells .+\npieces .+)", R"(class can-be-drawn \d+ \S+)",
          "symmetry cells .+", "at [.0-9a-f]{8}", "play .+ / .+"}},
      {"blocks-every-line.cert", {R"(verdict holds\ndiagrams)", R"(verdict fails\nopening)",
          R"(verdict fails\nopening .+)"}},
      {"has-pairing.cert", {R"(verdict holds\npairs)", R"(verdict holds\npairs .+ / .+)", R"(supply \d+ \S+)",
          R"(demand \d+)", R"(demand \d+ .+)"}},
      {"drawn.cert", {R"(verdict holds\ndiagrams)", R"(verdict holds\n...\nstart \d+)"}},
      {"breaker-wins.cert", {"symmetry .+", R"(node \d+ [.XO]+\npairs)", R"(node \d+ [.XO]+\npairs .+)",
          R"(pairs .+\nthen \d+)", R"(pairs .+\nthen \d+ \d+)", R"(node \d+ [.XO]+\nmove \S+\nanswer .+)",
          R"(verdict holds\n...\nanswer \d+ to .+\nmove \S+)",
          R"(verdict holds\n...\nanswer \d+ \d+ to .+\nmove \S+)", R"(verdict fails\n...\nanswer \d+ to .+)",
          R"(verdict fails\n...\nanswer \d+ \d+ to .+)", R"(start \d+\nend)", R"(start \d+\nmove \S+)",
          R"(start\nanswer .+)", R"(verdict holds\n...\nnode 2000 .+)", R"(verdict fails\n...\nnode 2000 .+)"}},
      {"never-loses.cnf", {R"(p cnf \d+ \d+)"}},
      {"never-draws.cnf", {R"(p cnf \d+ \d+)"}},
      {"safe-by-induction.cnf", {R"(p cnf \d+ \d+)"}},
      {"cover.cnf", {R"(p cnf \d+ \d+)"}},
      {"case-*.cnf", {R"(p cnf \d+ \d+)"}},
      {"has-pairing.cnf", {R"(p cnf \d+ \d+)"}},
      {"*.cnf", {R"(c variables \d+-\d+: .+)", R"(c clauses \d+-\d+: .+)",
          R"(c variables \d+-\d+, clauses \d+-\d+: .+)", R"((-?\d+ )+0)", "0", R"(p cnf \d+ \d{6})"}},
      {"*.drat", {R"((-?\d+ )+0)", R"(d (-?\d+ )+0)", "0"}},
      {"*.lrat", {R"(\d+ (-?\d+ )+0 (\d+ )+0)", R"(\d+ d (\d+ )+0)", R"(\d+ 0 (\d+ )+0)"}},
      {"find.toml", {"# Written by pairproof.+", R"(game = "tictactoe .+")", R"(game = "game.pg")",
          R"(\[strategy\])", R"(diagrams = \[\])", R"(diagrams = \[""")", R"(\[claims\])",
          "has-pairing = (true|false)", "breaker-wins = (true|false)"}},
      {"audit.toml", {R"(game = "quarto .+")", R"(cells = """)", R"(pieces = "flip .+")",
          R"(pieces = "complement")", "X1 +O2", "pieces = \"\\(.+\\)\"", "never-loses = false",
          "never-draws = true", R"(wins-by-move = \d+)", R"(win-rate-at-least = ".+")",
          "safe-by-induction = (true|false)", "blocks-every-line = true", "blocks-every-line = false"}},
      {"game.pg", {"% Written by pairproof.+", R"(#positions\n.+)", R"(#times\n.+\n#blackturns\nt2.*)",
          R"(#blackinitials\n.+)", R"(#whiteinitials\n.+)", R"(#blackwins\n.+)"}},
  };
}

std::vector<KindsOfLine> kinds_of_first_release() {
  return {
      {"breaker-wins.cert", {R"(node \d+ [.XO]+\npotential \d+)", R"(node \d+ [.XO]+\nmove \S+\nnode .+)",
          R"(node \d+ [.XO]+\nstart \d+)", R"(start\nend)"}},
  };
}

std::vector<KindsOfLine> kinds_of_second_release() {
  return {
      {"statement.txt", {"pairproof statement 2", "left-out the limit .+", "left-out White's .+",
          "left-out the restriction .+", "engine tree .+", "engine sat .+", "impossible", "up-to",
          "up-to board", "up-to flips", "up-to board flips renamings", R"(game tictactoe \S+ shape=\S+)",
          R"(game tictactoe \S+ shape=\S+ torus)", "o-lines none", "o-line .+", "openings .+", R"(times \d+)",
          R"(moves \d+)", R"(game tictactoe .+\nset .+)", "claim first-player-wins true",
          "claim first-player-wins false", "claim drawn false", "split breaker-wins true",
          "split breaker-wins false", "split first-player-wins true", "split first-player-wins false",
          "split drawn true", "split drawn false", R"(subgame after-\S+ \S+)", R"(subgame after-\S+( \S+){3})",
          R"(subgame after-\d+ .+)", "cover", R"(game plane k=\d+)", R"(game plane k=\d+ hexagonal)",
          R"(game plane shape=\S+)", R"(periods( -?\d+){4}\nset .+)", "game placement tictactoe .+",
          R"(game placement sets\ncells .+\nline .+)", "kinds", "kinds .+", R"(copies \d+)", "copies unlimited",
          "covers X", R"(covers XX/X\.)", R"(covers listed\nspot .+)", "ends never", "ends full",
          "ends one-owner", "ends one-kind", "ends all-kinds-differ", "completing wins", "completing loses",
          "stuck draws", "stuck loses", "stuck wins", "forbid nothing", "forbid opposing", "forbid own",
          "forbid both", R"(opening [^,\n]+)", R"(opening \S+,\S+)", "partners", "partners .+", "pieces",
          R"(partners .+\npieces .+)", R"(census( \d+){3})"}},
      {"labels.txt", {"pairproof labels 1", R"(label \d+ .+)"}},
      {"never-loses.cert", {"pairproof certificate 2", R"(game placement .+\n...\nsymmetry .+)",
          R"(at \d+ \S+,\S+)", R"(game placement .+\n...\nplay .+)"}},
      {"never-draws.cert", {R"(at \d+ \S+)", R"(game placement .+\n...\nplay .+)"}},
      {"wins-by-move.cert", {R"(at \d+ \S+)", R"(game placement .+\n...\nplay .+)"}},
      {"case-*.cert", {R"(impossible\nverdict holds\nvacuous)", R"(impossible\nverdict fails\nplay .+)"}},
      {"census.cert", {"board-symmetry .+", R"(safe\n...\nat \d+ \S+)", R"(beats \d+ .+)"}},
      {"blocks-every-line.cert", {R"(game tictactoe .+\n...\nblock .+ / .+)", R"(verdict holds\nend)",
          R"(game tictactoe .+\n...\nverdict fails\nline .+)", R"(verdict fails\nline)",
          R"(game sets\n...\nverdict fails\n...\nstart \d+)", R"(game plane .+\n...\nblock .+)",
          R"(game plane .+\n...\nverdict fails\nline .+)",
          R"(game plane .+\n...\nverdict fails\n...\nstart \d+)"}},
      {"has-pairing.cert", {R"(verdict holds\nperiods .+)", R"(verdict fails\ncount)",
          R"(verdict fails\nwindow \d+ \d+)"}},
      {"breaker-wins.cert", {R"(node \d+ pairs \S+)", R"(node \d+ threats)", R"(node \d+ threats .+)",
          R"(verdict holds\nblock .+)", R"(node \d+ [.XO]+\nset .+)",
          R"(verdict holds\nperiods .+\n...\nblock .+)", R"(window \d+ \d+\n...\nnode 2000 .+)"}},
      {"first-player-wins.cert", {R"(node \d+ [.XO]+ \d+\nmove \S+)", R"(node \d+ [.XO]+ \d+\nanswer .+)",
          R"(node \d+ [.XO]+\nmove \S+)", R"(node \d+ [.XO]+\nanswer .+)",
          R"(verdict fails\n...\nnode \d+ threats .+)", R"(openings .+\n...\nstart\nanswer .+)",
          R"(start\nmove \S+\nanswer .+)", R"(start\nmove \S+\nend)", R"(start \d+\nmove \S+)",
          R"(node \d+ [.XO]+ \d+\npairs .+)", R"(node \d+ potential)"}},
      {"drawn.cert", {R"(verdict holds\nrace)", R"(verdict holds\n...\nswapped)", R"(verdict fails\nswapped)",
          R"(verdict fails\nnode .+)", R"(verdict holds\nperiods .+)", R"(node \d+ [.XO]+\nset .+)"}},
      {"after-*.cert", {R"(subgame .+\nverdict holds)", R"(subgame .+\nverdict fails)"}},
      {"cover.cert", {R"(cover\nverdict holds\nsymmetry .+)", "fork", "fork .+"}},
      {"find.toml", {R"(moves = \d+)", "first-player-wins = (true|false)", R"(sets = \[)",
          R"(game = "plane .+")", R"(tile = """)", "periods = .+",
          R"(game = "game.pg"\n...\ndiagrams = \[".+)"}},
      {"audit.toml", {R"(game = "rules.toml")", R"(game = "cram .+")", R"(opening = ".+")", R"(sets = \[)",
          R"(tile = """)", "periods = .+"}},
      {"explain.toml", {"# Written by pairproof.+", R"(\[analysis\]\nof = "never-draws")", R"(ignore = \[.+\])",
          R"(by = \[.+\])", R"(up-to = \[.*\])", R"(\[\[analysis.case\]\]\nname = ".+")", R"(within = ".+")",
          R"(board = """)", "never-draws = false", "never-loses = false"}},
      {"game.pg", {R"(#blackturns\nt1.*)", R"(#whitewins\n.+)", R"(#firstmoves\n.+)"}},
      {"rules.toml", {"# Written by pairproof.+", R"(board = "tictactoe .+")", R"(board = "board.txt")",
          R"(kinds = \[.+\])", R"(copies = \d+)",
          R"(covers = ".+"\nends = ".+"\ncompleting = ".+"\nstuck = ".+"\nforbid = ".+")"}},
      {"board.txt", {R"(# Written by pairproof.+\n.+)"}},
      {"board.csv", {R"(# Written by pairproof.+\n.+)"}},
      {"board.json", {R"(# Written by pairproof.+\n.+)"}},
      {"board.hgr", {R"(# Written by pairproof.+\n.+)"}},
  };
}
// clang-format on

void check_has_kinds(const UnpackedRelease& release, const std::vector<KindsOfLine>& kinds) {
  for (const auto& [files, patterns] : kinds) {
    for (const std::string& pattern : patterns) {
      INFO(files << ": " << pattern);
      release.write("pattern", "(?m)^" + boost::replace_all_copy(pattern, "...", "(?s:.*)") + "$\n");
      CHECK(release.run("LC_ALL=C grep -rqzP -f pattern --include '" + files + "' evidence").exit == 0);
    }
  }
}

}  // namespace

TEST_CASE("The evidence of earlier releases verifies after its upgrade, with the same words and verdicts") {
  const int format = GENERATE(1, 2);
  CAPTURE(format);
  const UnpackedRelease release(format);
  const nlohmann::json then = release.checked_then();
  const Outcome refusal = release.run("pairproof-check evidence --allow-refuted");
  CHECK(refusal.exit == 2);
  CHECK_THAT(refusal.err, has("run: pairproof upgrade evidence\n"));
  release.ok("cp -a evidence before && pairproof upgrade evidence && cp -a evidence after");
  for (const std::string& file : release.printed_lines("(! diff -rq before evidence) | cut -d ' ' -f 2")) {
    CAPTURE(file);
    const auto statement_of = [&](const std::string& folder) {
      return release.ok(fmt::format("sed '1d; /^verdict /q' {}", folder + file.substr(file.find('/'))));
    };
    CHECK(release.run("pairproof-check --allow-refuted " + file).exit == 2);
    CHECK(statement_of("evidence") == statement_of("before"));
  }
  CHECK_THAT(release.ok("pairproof upgrade evidence && diff -r evidence after"),
             Catch::Matchers::StartsWith("0 of "));
  const nlohmann::json now = release.checked_now();
  CHECK(now.at("verified") == true);
  check_same_entries(now.at("statements"), then.at("statements"), {"file"});
  std::set<std::string> placement_games;
  for (std::size_t i = 0; i < then.at("statements").size(); ++i) {
    const std::string old_words = then["statements"][i].at("statement");
    const std::string words = now["statements"][i].at("statement");
    // The words for a placement game leave out the rules that it does not have.
    const std::string from = old_words.starts_with("Game: a placement game") ? "\nClaim " : "Game: ";
    CHECK(words.substr(words.find(from)) == old_words.substr(old_words.find(from)));
    if (words.find(from) > 0) placement_games.insert(words.substr(0, words.find(from)) + "\n");
  }
  if (format == 2) {
    CHECK(fmt::format("{}", fmt::join(placement_games, "\n")) ==
          contents(source_path("tests/checker/placement_words.txt")));
  }
  check_same_entries(now.at("results"), then.at("results"),
                     {"statement", "name", "status", "holds", "outcome"});
  if (format == 1) {
    CHECK(verdicts_in_text(now.at("results")) ==
          release.printed_lines("grep -aE '^(proved|REFUTED) ' checked.txt | cut -d : -f 1"));
  }
}

TEST_CASE("The evidence of earlier releases has every kind of line that they wrote") {
  const int format = GENERATE(1, 2);
  CAPTURE(format);
  const UnpackedRelease release(format);
  check_has_kinds(release, kinds_of_both_releases());
  check_has_kinds(release, format == 1 ? kinds_of_first_release() : kinds_of_second_release());
}

TEST_CASE("The statement files that earlier releases read or wrote are still read") {
  const int format = GENERATE(1, 2);
  CAPTURE(format);
  const UnpackedRelease release(format);
  for (const std::string& file :
       release.printed_lines("ls statements/*.toml && find evidence -name '*.toml' ! -name rules.toml")) {
    const Outcome outcome = release.run("pairproof prove --list " + file);
    CAPTURE(file, outcome.err);
    CHECK(outcome.exit == 0);
    CHECK(!outcome.out.empty());
  }
}

TEST_CASE("The rules that an earlier release wrote beside a census still give that census") {
  const UnpackedRelease release(2);
  for (const std::string& folder : release.printed_lines("dirname evidence/*/census/rules.toml")) {
    CAPTURE(folder);
    release.ok("pairproof census -o again --game " + folder + "/rules.toml");
    CHECK(release.ok("sed 1d again/census/statement.txt") == release.ok("sed 1d " + folder + "/statement.txt"));
  }
}

TEST_CASE("A report opens the evidence of earlier releases") {
  const int format = GENERATE(1, 2);
  CAPTURE(format);
  const UnpackedRelease release(format);
  const Outcome outcome = release.run("pairproof report evidence -o report.html");
  CAPTURE(outcome.err);
  REQUIRE(outcome.exit == 1);  // some claims are refuted
  const std::string page = release.read("report.html");
  const nlohmann::json checked = release.checked_then();
  for (const nlohmann::json& statement : checked.at("statements")) {
    const std::string folder = fs::path(statement.at("file").get<std::string>()).parent_path().string();
    CAPTURE(folder);
    CHECK(page.find(folder) != std::string::npos);
  }
}

TEST_CASE("What earlier releases wrote is known as ours, and their proofs are used") {
  const int format = GENERATE(1, 2);
  CAPTURE(format);
  const UnpackedRelease release(format);
  release.ok("pairproof find --game 3,3,3 -o e");
  for (const std::string& file : release.printed_lines("ls outputs/*")) {
    CAPTURE(file);
    release.ok((file.ends_with(".xml") ? "pairproof find --game 3,3,3 --junit " : "pairproof report e -o ") +
               file);
  }
  for (const std::string& folder : release.printed_lines("dirname evidence/*/find/*-wins.cert | uniq")) {
    CAPTURE(folder);
    const Outcome outcome = release.run(fmt::format("pairproof prove {0}/find.toml -o {0}/.. -v", folder));
    CHECK(outcome.exit == 0);
    CHECK_THAT(outcome.err, has("-wins from ") && !has("set aside") && !has("rejects"));
  }
}
