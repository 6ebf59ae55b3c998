// Searches that are stopped, killed, resumed and spread, as a user meets them.
#include <cstring>

#include "encoder/support/journal.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

const std::string saved_often = " -o e -j 1 --save-every 0.001";

struct LongSearch : Sandbox {
  // `killed/pairproof` is killed, with no chance to clean up, when it has the checker look at $VICTIM.
  LongSearch() {
    write("killed/pairproof-check",
          "#!/bin/sh\ncase \"$*\" in *\"--claim $VICTIM\"*) kill -KILL $PPID; exit 1;; esac\n"
          "exec \"$BIN/pairproof-check\" \"$@\"\n");
    ok("chmod +x killed/pairproof-check && cp \"$BIN/pairproof\" killed");
  }

  [[nodiscard]] bool has_journals() const { return fs::exists(path("e/.pairproof-searches")); }

  [[nodiscard]] fs::path journal() const { return *fs::directory_iterator(path("e/.pairproof-searches")); }

  void kill_while_checking(const std::string& command) const {
    REQUIRE(run("VICTIM=breaker-wins killed/pairproof " + command + saved_often).exit == 128 + 9);
    REQUIRE(has_journals());
  }
};

// The same journal with other records, and the right checksums.
void rewrite_journal(const fs::path& file, const std::function<void(std::string&)>& change) {
  const std::string old = contents(file);
  std::string text = old.substr(0, old.find('\n') + 1);
  struct {
    std::uint32_t size, inverted_size;
    std::uint64_t chain;
  } head{};
  for (std::uint64_t chain = 0; text.size() < old.size();) {
    std::memcpy(&head, &old[text.size()], sizeof head);
    std::string record = old.substr(text.size() + sizeof head, head.size);
    change(record);
    head.chain = chain = checksum(record, chain);
    text.append(reinterpret_cast<const char*>(&head), sizeof head).append(record);
  }
  write_file(file, text);
}

}  // namespace

TEST_CASE("A search goes on from where a signal, a kill or a limit stopped it") {
  const LongSearch box;
  const std::string find = "pairproof find --game 8,8,5 -v" + saved_often;
  // It waits until the journal has grown by some nodes.
  const auto stopped_by = [&](const char* signal) {
    return box.run(fmt::format(
        "size() {{ cat e/.pairproof-searches/* 2>/dev/null | wc -c; }}; goal=$(($(size) + 500000))\n"
        "{} --timeout 100 & while [ $(size) -lt $goal ] && kill -0 $!; do sleep 0.02; done; kill -{} $!; wait "
        "$!",
        find, signal));
  };
  CHECK(stopped_by("KILL").exit == 128 + 9);
  const Outcome second = stopped_by("TERM");
  CHECK(second.exit == 128 + 15);
  CHECK_THAT(second.err, has("going on from") && has("the same command goes on from there") && !has("damaged"));
  const Outcome third = box.run(find + " --memory 1M --timeout 100");
  CHECK(third.exit == 3);
  CHECK_THAT(third.out, has("see --memory"));
  CHECK_THAT(third.err, has("the same command goes on from there"));
  CHECK_THAT(box.ok("pairproof-check e"), has("proved has-pairing") && !has("breaker-wins"));
}

TEST_CASE("A kill during the check does not lose the search, and publishing removes its journal") {
  const LongSearch box;
  box.write("game.toml", "game = '7,7,5'\nclaims.breaker-wins = true\n");
  for (const std::string command : {"find --game 7,7,5", "prove game.toml"}) {
    box.kill_while_checking(command);
    const Outcome outcome = box.run("pairproof " + command + " -v -o e");
    CHECK(outcome.exit == 0);
    CHECK_THAT(outcome.err, has("going on from") && !has("note:"));
    CHECK_FALSE(box.has_journals());
  }
  box.ok("pairproof-check e --require-proved");
}

TEST_CASE("A journal whose checksums are right and whose records are wrong costs only the time", "[property]") {
  const LongSearch box;
  box.write("game.toml", "game = '7,7,5'\nclaims.breaker-wins = true\n");
  Random random(73);
  int set_aside = 0;
  for (const std::string command : {"find --game 7,7,5", "prove game.toml"}) {
    box.kill_while_checking(command);
    const fs::path file = box.journal();
    const std::string honest = contents(file);
    for (int round = 0; round < 6; ++round) {
      box.ok("rm -rf e/find e/game");  // or their proof would be used
      fs::create_directory(file.parent_path());
      write_file(file, honest);
      // Any byte at all is soon noticed. One cell for another may get as far as the checker.
      rewrite_journal(file, [&](std::string& record) {
        if (round % 2 == 0) record[below(random, record.size())] = static_cast<char>(random());
        if (round % 2 == 1 && record[0] == 'n')
          record =
              boost::replace_all_copy(record, std::string("\x18\0\x19\0", 4), std::string("\x18\0\x30\0", 4));
      });
      const Outcome outcome = box.run("pairproof " + command + " -o e -j 1 --timeout 100");
      INFO(outcome.err);
      CHECK(outcome.exit == 0);
      CHECK_FALSE(box.has_journals());
      set_aside += outcome.err.find("set aside") != std::string::npos ? 1 : 0;
    }
  }
  CHECK(set_aside >= 6);
}

TEST_CASE("GNU parallel spreads a split, a job is killed, and the same command completes the folder") {
  const LongSearch box;
  box.write("game.toml", "game = '7,7,5'\nsplit = 1\nclaims.breaker-wins = true\n");
  box.write("eager/pairproof", "#!/bin/sh\nexec \"$PROGRAMS/pairproof\" \"$@\" --save-every 0.001\n");
  const std::string spread_it =
      "HOME=$PWD PATH=$PWD/eager:$PATH \"$SOURCE/examples/spread.sh\" game.toml e -j 2";
  const Outcome first = box.run("chmod +x eager/pairproof; VICTIM=after-r4c4 PROGRAMS=killed " + spread_it);
  CHECK(first.exit != 0);
  CHECK_THAT(first.out, !has("s VERIFIED"));
  CHECK(box.has_journals());
  expect_refusal(box.run("pairproof-check e"), 1, "after-r4c4.cert: is missing");
  CHECK_THAT(box.run("pairproof-check e").out, has("proved after-r3c4") && !has("proved breaker-wins"));

  CHECK_THAT(box.ok("PROGRAMS=$BIN " + spread_it), has("proved breaker-wins = true") && has("s VERIFIED"));
  CHECK_FALSE(box.has_journals());
  CHECK_THAT(box.ok("echo r4c4 | pairproof play e"), has("You take r4c4. O takes"));
  box.ok("pairproof report e -o report.html && pairproof report e -o report.tex");
  CHECK_THAT(box.read("report.html"), has("How O stops X") && has("after-r4c4"));
}

TEST_CASE("To split a subgame further keeps the evidence of the others, and a bad certificate is made anew") {
  const Sandbox box;
  box.write("game.toml", "game = '4,4,4'\nclaims.breaker-wins = true\n[split]\n");
  box.ok("pairproof prove game.toml -o e && echo \"plays = ['after-r1c1']\" >> game.toml");
  box.ok("pairproof prove game.toml -o e --claim cover");
  CHECK(fs::exists(box.path("e/game/after-r1c2.cert")));
  CHECK_FALSE(fs::exists(box.path("e/game/after-r1c1.cert")));
  box.write("e/game/after-r1c2.cert", with_body(box.read("e/game/after-r1c2.cert"), "fails", "start 1\n"));
  const Outcome outcome = box.run("pairproof prove game.toml -o e");
  CHECK(outcome.exit == 0);
  CHECK_THAT(outcome.err, has("e/game: the checker rejects the evidence of after-r1c2, so it is made anew"));
  box.ok(
      "pairproof-check e --require-proved && sed -i '/split/,$d' game.toml && pairproof prove game.toml -o e");
  CHECK(box.ok("ls e/game") == "breaker-wins.cert\nstatement.txt\n");
}

TEST_CASE("A split that fails leaves its claim unknown, unless the loser can force the lost subgame") {
  const Sandbox box;
  box.write("blunder.toml", "game = '3,3,3'\nsplit.plays = ['r2c2 r1c2']\nclaims.drawn = true\n");
  for (const std::string limit : {"", " --timeout 100"}) {
    const Outcome blunder = box.run("pairproof prove blunder.toml -o e --json" + limit);
    CHECK(blunder.exit == 3);
    CHECK(Json::parse(blunder.out).at("status") == "unknown");
    CHECK_THAT(blunder.out, has("the split fails at after-r2c2-r1c2-r1c1"));
  }
  CHECK(box.run("pairproof prove blunder.toml --claim after-r2c2-r1c2-r1c1").exit == 1);
  CHECK_THAT(box.ok("pairproof play e/blunder --claim after-r2c2-r1c2-r1c1"), has("You are O, and move first"));

  box.write("false.toml", "game = '3,3,3'\nsplit = 1\nclaims.breaker-wins = true\n");
  const Outcome refuted = box.run("pairproof prove false.toml -o e");
  CHECK(refuted.exit == 1);
  CHECK_THAT(refuted.out, has("refuted  breaker-wins"));
  CHECK(box.run("pairproof report e/false -o report.html").exit == 1);
  CHECK_THAT(box.read("report.html"), has("How X wins after r1c1"));
}
