// Journals give back what was appended and nothing else, and a search goes on from its own.
#include "encoder/support/journal.hpp"

#include "encoder/positional/rules/races.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/ordinary.hpp"

using namespace testing;

namespace {

using Records = std::vector<std::string>;

struct Shelved {
  explicit Shelved(double save_seconds = 0)
      : settings{scratch.path() / "saved", "1.0", save_seconds,
                 [this](const std::string& note) { notes += note + "\n"; }} {}

  // Replays the journal of one problem, and then appends to it.
  Records visit(const Records& more = {}, const char* layout = "layout") {
    Journal journal(shelf, "problem", layout);
    Records found;
    journal.replay([&](std::string_view record) { found.emplace_back(record); });
    for (const std::string& record : more) journal.append(record);
    return found;
  }

  [[nodiscard]] fs::path file() const {
    for (const fs::directory_entry& entry : fs::directory_iterator(settings.folder)) {
      if (entry.path().extension() == ".journal") return entry;
    }
    throw std::runtime_error("there is no journal");
  }

  ScratchFolder scratch;
  std::string notes;
  JournalSettings settings;
  JournalShelf shelf{settings};
};

// With a budget of work that grows a little from run to run, as if each were stopped. Returns the body of the
// certificate, once the checker has accepted it.
std::string solve_in_steps(const positional::Subject& subject, bool is_ordinary, positional::SearchPlan plan,
                           std::size_t first_budget, int& runs) {
  const positional::Game game =
      is_ordinary ? race_of(subject.game, subject.ordinary, std::nullopt) : subject.game;
  const Deadline deadline = Deadline::after(300);
  std::optional<positional::Proof> proof;
  for (plan.max_work = first_budget; !proof; plan.max_work += plan.max_work / 4, ++runs)
    proof = solve(game, deadline, plan);
  std::string body;
  proof->write(game, [&](std::string_view part) { body += part; });
  return Evidence(subject, is_ordinary ? "first-player-wins" : "breaker-wins",
                  verdict_of(is_ordinary != proof->breaker_wins), body)
      .text();
}

constexpr double only_at_the_end = 1e-9;
constexpr std::size_t any_work = ~std::size_t{0};

}  // namespace

TEST_CASE("A journal that is cut off anywhere keeps its whole records, and can be added to") {
  Shelved box;
  const Records records{"first", "", std::string(20, '\0'), "last"};
  box.visit(records);
  const fs::path file = box.file();
  const std::string whole = contents(file);
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    write_file(file, whole.substr(0, size));
    Records kept = box.visit({"more"});
    REQUIRE(std::ranges::equal(kept, std::span(records).first(std::min(kept.size(), records.size()))));
    CHECK((kept.size() == records.size()) == (size == whole.size()));
    kept.emplace_back("more");
    CHECK(box.visit() == kept);
  }
  CHECK(box.notes.empty());
}

TEST_CASE("Damage to any byte of a journal gets a note, and nothing from there on is replayed") {
  Shelved box;
  const Records records{"first", "the second record"};
  box.visit(records);
  const fs::path file = box.file();
  const std::string whole = contents(file);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string damaged = whole;
    damaged[at] ^= 4;
    write_file(file, damaged);
    box.notes.clear();
    const Records kept = box.visit();
    CHECK((kept.empty() ? records[0] : kept.back()) == records[0]);
    CHECK_THAT(box.notes, has("damaged"));
  }
}

TEST_CASE("A journal of another version is set aside, and all goes when the result is safe") {
  Shelved box;
  box.visit({"old"});
  CHECK(box.visit({"new"}, "another layout").empty());
  CHECK_THAT(box.notes, has("from another version"));
  CHECK(box.visit({}, "another layout") == Records{"new"});
  CHECK(box.shelf.has_saved());
  box.shelf.clear();
  CHECK_FALSE(box.shelf.has_saved());
  CHECK_FALSE(fs::exists(box.settings.folder));
}

TEST_CASE("A journal that is in use is neither written to nor removed by another search") {
  Shelved box;
  {
    Journal first(box.shelf, "problem", "layout");
    first.append("mine");
    CHECK(box.visit({"theirs"}).empty());
    CHECK_THAT(box.notes, has("another search is using it"));
    box.shelf.clear();
  }
  CHECK(box.visit() == Records{"mine"});
}

TEST_CASE("A journal that cannot be written costs a note, and no more") {
  Shelved box;
  write_file(box.settings.folder, "in the way");
  CHECK(box.visit({"one", "two"}).empty());
  CHECK(lines_of(boost::trim_copy(box.notes)).size() == 1);
  CHECK_THAT(box.notes, has("goes on without saving"));
  CHECK_FALSE(box.shelf.has_saved());
}

TEST_CASE("A short search writes nothing") {
  Shelved box(1e6);
  CHECK(solve(positional_game("5,5,4").game, {}, {.journals = &box.shelf}).has_value());
  CHECK_FALSE(fs::exists(box.settings.folder));
}

TEST_CASE("A search that is stopped again and again ends with a proof", "[property][threads]") {
  for (const auto& [name, is_ordinary, threads] : {std::tuple{"7,7,5", false, 1U},
                                                   {"4^3", false, 2U},
                                                   {"5,5,4", true, 1U},
                                                   {"tictactoe 7x7 shape=XXXX/.X..", false, 2U},
                                                   {"tictactoe 9x9 shape=XXX/.X.", false, 1U}}) {
    INFO(name);
    Shelved box(1e-3);
    int runs = 0;
    solve_in_steps(positional_game(name), is_ordinary,
                   {.threads = threads, .work_alone = 0, .journals = &box.shelf}, 50'000, runs);
    CHECK(runs > 1);
    CHECK(box.notes.empty());
  }
}

TEST_CASE("Saving changes no proof, and a finished search is not made again") {
  const positional::Subject subject = positional_game("7,7,5");
  Shelved box(only_at_the_end);
  int runs = 0;
  const std::string plain = solve_in_steps(subject, false, {}, any_work, runs);
  CHECK(solve_in_steps(subject, false, {.journals = &box.shelf}, any_work, runs) == plain);
  const std::uintmax_t size = fs::file_size(box.file());
  CHECK(solve_in_steps(subject, false, {.journals = &box.shelf}, any_work, runs) == plain);
  CHECK(fs::file_size(box.file()) < size + size / 2);
  CHECK(box.notes.empty());
}

TEST_CASE("The checksum is CRC-64, and depends on its seed") {
  CHECK(checksum("123456789") == 0x995dc9bbdf1939faU);  // the published check value of CRC-64/XZ
  CHECK(checksum("123456789", 1) != checksum("123456789"));
  CHECK(checksum("", 1) != checksum(""));
}
