// Maker's wins on the plane by cards. The checker is the judge, and games that Breaker wins are the controls.
#include "encoder/positional/cards/card_proof.hpp"
#include "encoder/positional/claims/plane_subject.hpp"
#include "encoder/positional/plane/card_search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

using namespace testing;

namespace {

using positional::CardLibrary;
using positional::CardSearch;
using positional::cell_at;
using positional::Plane;
using positional::Player;
using positional::RegionSet;

Statement maker_wins(const std::string& game) {
  return parse("game = '" + game + "'\nclaims.breaker-wins = false");
}

const Plane& plane_in(const Statement& statement) {
  return dynamic_cast<const positional::PlaneSubject&>(*statement.subject).plane;
}

std::string certificate_by_card(const Statement& statement, const CardLibrary& library, std::uint32_t card) {
  const Box window = window_of(library[card]);
  positional::PlaneAnswer answer;
  answer.win = {plane_in(statement).window(window.rows, window.columns),
                proof_by_card(library, card, window, {})};
  return certificate(*statement.subject, statement.find("breaker-wins"), winner_finding(answer, {}));
}

}  // namespace

TEST_CASE("A set is rotated as each of its cells is", "[property]") {
  Random random(61);
  for (std::size_t shift = 0; shift < positional::region_cells; ++shift) {
    RegionSet cells;
    RegionSet expected;
    for (int i = 0; i < 20; ++i) {
      const Cell cell(below(random, positional::region_cells));
      cells |= RegionSet(cell);
      expected |= RegionSet(positional::plus(cell, Cell(shift)));
    }
    const bool is_same = cells.rotated(shift) == expected;
    REQUIRE(is_same);
  }
}

TEST_CASE("Cards give strategies that the checker accepts") {
  const std::string game = GENERATE("plane k=1", "plane k=2", "plane k=4", "plane k=5", "plane k=4 hexagonal",
                                    "plane shape=XXXX/X...", "plane shape=XXX./..XX", "plane shape=X.X.X",
                                    "plane shape=X../..X/X..");
  INFO(game);
  const Statement statement = maker_wins(game);
  CardSearch search(game, plane_in(statement).shapes, {}, {}, {});
  const std::uint32_t card = search.run(200'000).value();
  CHECK(search.library()[card].patterns[0].stones.empty());
  CHECK_THAT(check_text(certificate_by_card(statement, search.library(), card)).out,
             has("proved breaker-wins = false"));
}

TEST_CASE("A card that needs a stone proves nothing of the empty plane") {
  const Statement statement = maker_wins("plane k=4");
  CardSearch search("k=4", plane_in(statement).shapes, {}, {}, {});
  const std::uint32_t card = search.run(10'000).value();
  const Outcome outcome = check_text(certificate_by_card(statement, search.library(), card - 1));
  CHECK(outcome.exit == 1);
  CHECK_THAT(outcome.err, has("the node belongs to another position"));
}

TEST_CASE("Where Breaker wins, every card needs a stone") {
  const std::string game = GENERATE("plane shape=XXX/X.X", "plane shape=XX/XX", "plane shape=XXXXX");
  INFO(game);
  CardSearch search(game, plane_in(maker_wins(game)).shapes, {}, {}, {});
  CHECK_FALSE(search.run(20'000).has_value());
  CHECK(search.library().size() > 5);
}

TEST_CASE("Cards are turned only as the lines are, and long lines get none") {
  CHECK(CardLibrary(plane_in(maker_wins("plane k=5")).shapes).isometries().size() == 8);
  CHECK(CardLibrary(plane_in(maker_wins("plane k=5 hexagonal")).shapes).isometries().size() == 4);
  CHECK(CardLibrary::suits(plane_in(maker_wins("plane k=11")).shapes));
  CHECK_FALSE(CardLibrary::suits(plane_in(maker_wins("plane k=12")).shapes));
}

TEST_CASE("Threads share their cards, and give a strategy that the checker accepts", "[threads]") {
  const Statement statement = maker_wins("plane k=5");
  CardSearch search("k=5", plane_in(statement).shapes, {}, {}, {.threads = GENERATE(2U, 8U)});
  const std::uint32_t card = search.run(10'000'000).value();
  CHECK(check_text(certificate_by_card(statement, search.library(), card)).exit == 0);
}

TEST_CASE("Threads of a search by cards stop at the deadline, with no verdict", "[threads]") {
  CardSearch search("k=9", plane_in(maker_wins("plane k=9")).shapes, {}, Deadline::after(0.2), {.threads = 2});
  CHECK_THROWS_AS(search.run(10'000'000), OutOfBudget);
}

TEST_CASE("Positions that are images of each other have one key, and empty lines are counted") {
  const std::vector<Shape> lines = plane_in(maker_wins("plane k=5")).shapes;
  positional::RegionPosition position(lines, CardLibrary(lines).isometries());
  const auto key_after = [&](Point point) { return position.key_after(Player::o, cell_at(point)); };
  position.put(Player::x, cell_at({0, 0}));
  CHECK(key_after({1, 2}) == key_after({-2, 1}));
  CHECK(key_after({1, 2}) != key_after({2, 2}));
  CHECK(position.empty_lines_at(cell_at({0, 1})) == 16);

  position.put(Player::o, cell_at({1, 1}));
  CHECK(key_after({1, 2}) == key_after({2, 1}));
  CHECK(key_after({1, 2}) != key_after({-2, 1}));
  CHECK(position.empty_lines_at(cell_at({0, 1})) == 12);
  position.take_back(Player::o, cell_at({1, 1}));
  position.wall_off(cell_at({4, 1}));
  CHECK(position.empty_lines_at(cell_at({0, 1})) == 15);
}

TEST_CASE("Cards that do not fit the memory are no verdict") {
  CardSearch search("k=5", plane_in(maker_wins("plane k=5")).shapes, {}, {}, {.memory = 1 << 20});
  CHECK_THROWS_AS(search.run(200'000), OutOfBudget);
}

TEST_CASE("A search by cards goes on from its journal, and sets aside one that makes no sense") {
  const Statement statement = maker_wins("plane k=5");
  const std::vector<Shape>& lines = plane_in(statement).shapes;
  const ScratchFolder scratch;
  std::string notes;
  constexpr double only_at_the_end = 1e-9;
  JournalShelf shelf({scratch.path(), "1.0", only_at_the_end, [&](const std::string& note) { notes += note; }});
  const positional::SearchPlan plan{.journals = &shelf};
  std::size_t cards = 0;
  {
    CardSearch search("k=5", lines, {}, {}, plan);
    REQUIRE_FALSE(search.run(5000).has_value());
    cards = search.library().size();
    REQUIRE(cards > 50);
  }
  {
    CardSearch search("k=5", lines, {}, {}, plan);
    CHECK(search.library().size() == cards);
    const std::uint32_t card = search.run(200'000).value();
    CHECK(check_text(certificate_by_card(statement, search.library(), card)).exit == 0);
    CHECK(notes.empty());
  }
  const std::vector<Shape> other_lines = plane_in(maker_wins("plane k=3")).shapes;
  CHECK(CardSearch("k=5", other_lines, {}, {}, plan).library().size() == other_lines.size());
  CHECK_THAT(notes, has("set aside"));
}

TEST_CASE("A search by cards that is stopped again and again does not repeat its work") {
  const std::vector<Shape> lines = plane_in(maker_wins("plane k=5")).shapes;
  const Box board{{-4, -4}, 9, 9};
  constexpr std::size_t runs = 10, visits = 4000;
  CardSearch whole("9,9,5", lines, board, {}, {});
  REQUIRE_FALSE(whole.run(runs * visits).has_value());

  const ScratchFolder scratch;
  constexpr double only_at_the_end = 1e-9;
  JournalShelf shelf({scratch.path(), "1.0", only_at_the_end, [](const std::string& note) { FAIL(note); }});
  std::size_t cards = 0;
  for (std::size_t run = 0; run < runs; ++run) {
    CardSearch search("9,9,5", lines, board, {}, {.journals = &shelf});
    REQUIRE_FALSE(search.run(visits).has_value());
    cards = search.library().size();
  }
  CHECK(cards > whole.library().size() * 2 / 3);
}
