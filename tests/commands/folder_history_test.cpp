// Random sequences of commands, edits, time-outs and kills on one output folder.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

struct KnownGame {
  std::string name;
  std::map<std::string, bool> truth;
};

const std::vector<KnownGame>& known_games() {
  static const std::vector<KnownGame> games{
      {"tictactoe 3x3 k=3",
       {{"breaker-wins", false}, {"has-pairing", false}, {"drawn", true}, {"first-player-wins", false}}},
      {"tictactoe 3x4 k=3",
       {{"breaker-wins", false}, {"has-pairing", false}, {"drawn", false}, {"first-player-wins", true}}},
      {"tictactoe 5x5 k=5",
       {{"breaker-wins", true}, {"has-pairing", true}, {"drawn", true}, {"first-player-wins", false}}}};
  return games;
}

class History : public Sandbox {
 public:
  explicit History(unsigned seed) : random_(seed) {
    for (const char* stem : {"a", "find"}) edit_statement(stem);
  }

  void take_step() {
    const std::string stem = pick({"a", "find"});
    if (below(random_, 4) == 0) edit_statement(stem);
    if (below(random_, 8) == 0) add_users_file(stem);
    if (below(random_, 4) == 0) remove_users_evidence();
    const bool is_find = stem == "find" && below(random_, 2) == 0;
    const bool picks_claim = !is_find && below(random_, 3) == 0;
    std::string command =
        is_find ? fmt::format("find --game '{}'{}", any_game().name, pick({"", " --ordinary"}))
                : fmt::format("prove {}.toml{}", stem, picks_claim ? " --claim breaker-wins" : "");
    if (below(random_, 4) == 0) command += pick({" --timeout 0.000001", " --timeout 0.01"});
    const std::string fault = below(random_, 3) == 0 ? fmt::format("KILL_AT={} ", 1 + below(random_, 12)) : "";
    INFO(fault << command);
    const Outcome outcome = run(fmt::format("{}{} {} -o e", fault, with_faults, command));
    if (outcome.exit == 4) CHECK_THAT(outcome.err, has("is in the way"));
    ++exits[outcome.exit];

    expect_nothing_lost();
    for (const auto& [name, text] : users_files_) CHECK(read(name) == text);
    expect_no_false_success();
    const bool is_green = run("pairproof-check -q e/" + stem).exit == 0;
    if (!is_find && outcome.exit == 1) CHECK_FALSE(is_green);
    const bool is_complete =
        outcome.exit == 0 && !picks_claim && command.find("--timeout") == std::string::npos;
    if (is_complete && !has_users_evidence()) CHECK(is_green);
  }

  std::map<int, int> exits;

 private:
  std::string pick(const std::vector<std::string>& choices) { return choices[below(random_, choices.size())]; }
  const KnownGame& any_game() { return known_games()[below(random_, known_games().size())]; }

  void edit_statement(const std::string& stem) {
    const KnownGame& game = any_game();
    std::string text = fmt::format("game = '{}'\n[claims]\n", game.name);
    for (const auto& [claim, holds] : game.truth) {
      if (claim == "breaker-wins" || below(random_, 2) == 0)
        text += fmt::format("{} = {}\n", claim, holds != (below(random_, 8) == 0));
    }
    write(stem + ".toml", text);
    users_files_[stem + ".toml"] = text;
  }

  void add_users_file(const std::string& stem) {
    const std::string name =
        fmt::format("e/{}/{}", stem, pick({"notes.txt", "figures/board.svg", "has-pairing.cnf", "drawn.cert"}));
    if (fs::exists(path(name))) return;
    users_files_[name] = fmt::format("my own, {}\n", random_());
    write(name, users_files_[name]);
  }

  static bool looks_like_evidence(const std::string& name) {
    return name.ends_with(".cnf") || name.ends_with(".cert");
  }

  [[nodiscard]] bool has_users_evidence() const {
    return std::ranges::any_of(users_files_, [](const auto& file) { return looks_like_evidence(file.first); });
  }

  void remove_users_evidence() {
    std::erase_if(users_files_, [&](const auto& file) {
      return looks_like_evidence(file.first) && fs::remove(path(file.first));
    });
  }

  // Each certificate that was ever in an evidence folder, or a sound one for its claim, is somewhere under e.
  void expect_nothing_lost() {
    std::set<std::string> present;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path("e"), missing)) {
      if (entry.path().extension() != ".cert" || !file_starts_with(entry, "pairproof")) continue;
      const std::string text = contents(entry);
      if (sound_.insert(text).second) CHECK(check_text(text).exit == 0);
      const std::string claim = text.substr(0, text.find("verdict "));
      present.insert(claim);
      if (entry.path().parent_path().parent_path() == path("e")) published_.insert(claim);
    }
    CHECK(std::ranges::includes(present, published_));
  }

  void expect_no_false_success() const {
    if (run("pairproof-check -q e").exit != 0) return;
    for (const std::string& file : split(ok("ls e/*/statement.txt"), "\n")) {
      const std::string text = read(file);
      const auto game = std::ranges::find(known_games(), boost::trim_copy(line_with(text, "game ").substr(5)),
                                          &KnownGame::name);
      REQUIRE(game != known_games().end());
      CHECK_THAT(text, has("\nclaim "));
      for (const auto& [claim, holds] : game->truth)
        CHECK_THAT(text, !has(fmt::format("claim {} {}", claim, !holds)));
    }
  }

  Random random_;
  std::map<std::string, std::string> users_files_;
  std::set<std::string> published_;  // the statements of certificates
  std::set<std::string> sound_;      // their whole texts
};

}  // namespace

TEST_CASE("No sequence of runs loses a proof, changes a user's file, or verifies what is not proved",
          "[property]") {
  std::map<int, int> exits;
  for (unsigned seed = 1; seed <= 6; ++seed) {
    History history(seed);
    for (int step = 0; step < 50; ++step) {
      INFO("seed " << seed << ", step " << step);
      history.take_step();
    }
    for (const auto& [exit, count] : history.exits) exits[exit] += count;
  }
  for (const int exit : {0, 1, 3, 4, 128 + 9}) CHECK(exits[exit] > 0);
}
