// Evidence with retired rules: `upgrade` rewrites it, and the other commands read it as it is.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

struct OldEvidence : Sandbox {
  explicit OldEvidence(const std::string& sample) {
    ok(fmt::format("mkdir 'my e' && cp -r \"$SOURCE/tests/formats/{}\" 'my e' && cp -r 'my e' before", sample));
  }

  [[nodiscard]] bool is_unchanged() const { return run("diff -r 'my e' before").exit == 0; }
};

}  // namespace

TEST_CASE("The command that the checker prints upgrades a folder, or one certificate") {
  const std::string sample = GENERATE("1/diagrams", "2/sets", "2/split", "2/tiling");
  CAPTURE(sample);
  for (const std::string evidence : {"'my e'", "\"$(ls 'my e'/*/[bc][lo]*.cert)\""}) {
    const OldEvidence box(sample);
    const Outcome refusal = box.run("pairproof-check " + evidence);
    expect_refusal(refusal, 2, "by a rule that is retired");
    CHECK_THAT(box.ok(refusal.err.substr(refusal.err.find("pairproof upgrade "))), has("upgraded my e/"));
    box.ok("pairproof-check " + evidence);
  }
}

TEST_CASE("Wrong evidence gets no upgrade, and stays as it was") {
  for (const auto& [sample, spoil, cause] :
       {std::tuple{"2/sets",
                   "sed -i '/^verdict/,$ s/^pairs .*/pairs/; s/^node 1 pairs .*/node 1 threats/' "
                   "blocks-every-line.cert",
                   "stays as it was"},
        {"2/sets", "sed -i '/^block/,/^start/d' blocks-every-line.cert", "nothing shows that O wins the block"},
        {"2/split", "sed -i '/^symmetry/d' cover.cert", "nothing covers the move"},
        {"1/diagrams", "sed -i 's/^pairs .*/pairs/' blocks-every-line.cert", "do not answer the start"}}) {
    CAPTURE(spoil);
    const OldEvidence box(sample);
    box.ok(fmt::format("(cd 'my e'/* && {0}) && (cd before/* && {0})", spoil));
    expect_refusal(box.run("pairproof upgrade 'my e'"), 4, cause);
    box.ok(fmt::format("cmp 'my e'/*/{0} before/*/{0}", split(spoil, " ").back()));
    CHECK(box.run("pairproof report 'my e' -o r.html").exit == 4);
  }
}

TEST_CASE("An upgrade of nothing is no success") {
  const Sandbox box;
  box.write("empty/notes.txt", "mine\n");
  for (const std::string operand : {"", "missing", "empty", "empty/notes.txt"})
    CHECK(box.run("pairproof upgrade " + operand).exit == 2);
}

TEST_CASE("report and play read old evidence, and leave it as it is") {
  const std::string sample = GENERATE("1/diagrams", "2/sets", "2/split", "2/tiling");
  CAPTURE(sample);
  const OldEvidence box(sample);
  box.ok("pairproof report 'my e' -o old.html");
  const std::string play = "printf 'hint\\nr1c1\\nr1c2\\nquit\\n' | pairproof play 'my e'";
  const std::string dialogue = box.ok(play);
  CHECK(box.is_unchanged());
  CHECK_FALSE(box.left_temporary_files());
  box.ok("pairproof upgrade 'my e' && TMPDIR=missing pairproof report 'my e' -o new.html");
  CHECK_THAT(box.read("old.html"), has("pairproof upgrade"));
  CHECK_THAT(box.read("new.html"), !has("pairproof upgrade"));
  CHECK(box.ok(play) == dialogue);
}

TEST_CASE("prove takes an old proof, and publishes it by today's rules") {
  const OldEvidence box("2/sets");
  const Outcome outcome =
      box.run("pairproof prove \"$SOURCE/tests/formats/2/statements/sets.toml\" -o 'my e' -v");
  CHECK_THAT(outcome.err, has("taking breaker-wins from ") && !has("rejects"));
  box.ok("pairproof-check 'my e'");
}

TEST_CASE("One wrong certificate holds up no other") {
  const OldEvidence box("2/tiling");
  box.ok("sed -i '/^block/,/^start/d' 'my e'/*/blocks-every-line.cert");
  box.ok("pairproof play 'my e' --claim drawn </dev/null");
  CHECK(box.run("pairproof upgrade 'my e'").exit == 4);
  box.ok("pairproof-check 'my e'/*/drawn.cert");
}

TEST_CASE("An upgrade keeps a file's permissions, and leaves a later format alone") {
  const OldEvidence box("1/diagrams");
  box.ok("cd 'my e'/diagrams && chmod 400 drawn.cert && sed -i '1s/1/9/' blocks-every-line.cert");
  CHECK_THAT(box.ok("pairproof upgrade 'my e'"), has("drawn.cert") && !has("blocks-every-line"));
  CHECK(box.ok("stat -c %a 'my e'/diagrams/drawn.cert") == "400\n");
}
