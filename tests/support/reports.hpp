// What the tests of both kinds of report share.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace testing {

inline std::size_t occurrences(const std::string& text, const std::string& part) {
  return (text.size() - boost::replace_all_copy(text, part, "").size()) / part.size();
}

// Each stretch of the text from an `open` to the next `close`, without those.
inline std::vector<std::string> stretches(const std::string& text, const std::string& open,
                                          const std::string& close) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
    at += open.size();
    found.push_back(text.substr(at, text.find(close, at) - at));
  }
  return found;
}

// Evidence under `folder` for every kind of command that a report prints: to check, to play, and to audit a
// class of each kind of census. One game has no name but its file of rules, which is gone afterwards.
inline void make_evidence_with_commands(const Sandbox& box, const std::string& folder) {
  box.write("rules.toml",
            "board = 'tictactoe 2x2'\nkinds = ['A', 'B']\ncopies = 2\nends = 'one-kind'\n"
            "completing = 'wins'\nstuck = 'wins'\nforbid = 'own'\n");
  box.write("sides.pg", "#positions\na b c d\n#blackwins\na b\n#whitewins\nc d\n");
  box.write("sides.toml", "game = 'sides.pg'\nclaims.drawn = true");
  box.ok("e=" + shell_word(folder) + R"(
    pairproof census --game 'quarto 2x2' -o "$e/quarto"
    pairproof census --game 'cram 2x2' -o "$e/cram"
    pairproof census --game rules.toml -o "$e/rules"
    pairproof find --game 3,3,3 -o "$e"
    pairproof prove sides.toml "$SOURCE"/tests/controls/{galvin-open-line,bricks-stacked}.toml -o "$e" || test $? = 1
    rm rules.toml sides.*)");
}

// In `folder`, each as it stands.
inline void expect_commands_to_run(const Sandbox& box, const std::string& folder,
                                   const std::vector<std::string>& commands) {
  std::string all;
  for (const std::string& command : commands) {
    const Outcome outcome = box.run("cd " + shell_word(folder) + " && sh -c " + shell_word(command));
    INFO(command << "\n" << outcome.err);
    CHECK(outcome.exit == 0);
    all += command + "\n";
  }
  CHECK(occurrences(all, "pairproof-check ") == 7);
  CHECK(occurrences(all, "pairproof play ") >= 5);
  CHECK_THAT(all, has("--game 'quarto 2x2'") && has("--game 'cram 2x2'") && has("--as O"));
}

}  // namespace testing
