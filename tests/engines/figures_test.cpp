// Proofs in figures, read as a referee reads them: from the pictures and the words alone.
#include <bit>
#include <map>

#include "encoder/board/motions.hpp"
#include "encoder/positional/rules/races.hpp"
#include "encoder/positional/shortening/rings.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/ordinary.hpp"

using namespace testing;

namespace {

class FigureReader {
 public:
  FigureReader(positional::Game race, char winner, const CaseTree& tree)
      : race_(std::move(race)), winner_(winner), tree_(tree) {}

  // Returns how many figures it has read.
  std::size_t read(std::size_t index = 0) {
    const Case& one = tree_.cases[index];
    INFO(one.title() << ". " << one.words());
    std::size_t figures = one.figure ? 1 : 0;
    if (one.figure) {
      expect_a_win(*one.figure);
      if (one.text.find("each line that is left to X holds one") != std::string::npos)
        expect_a_pairing(*one.figure);
      if (!one.within.empty()) expect_every_move_answered(one);
    }
    if (one.same_as) CHECK(tree_.cases.at(*one.same_as).figure);
    for (const std::size_t inner : one.within) {
      if (one.figure && tree_.cases[inner].figure) expect_no_gain(*one.figure, tree_.cases[inner]);
      figures += read(inner);
    }
    return figures;
  }

 private:
  [[nodiscard]] char loser() const { return winner_ == 'X' ? 'O' : 'X'; }

  // The loser has all the shaded cells.
  [[nodiscard]] positional::Position position_in(const Picture& figure) const {
    positional::Position position;
    for (const Mark& mark : figure.marks) {
      const char stone = mark.dark ? 'X' : 'O';
      const char other = mark.is_shaded ? loser() : '.';
      position += mark.shape == Mark::Shape::stone ? stone : other;
    }
    return position;
  }

  // The free cells of each line of either player that the other has not entered.
  [[nodiscard]] positional::Sets open_lines(const positional::Position& position) const {
    positional::Sets lines = race_.open_lines(position);
    std::ranges::move(positional::live_lines_of_o(race_, position), std::back_inserter(lines));
    return lines;
  }

  static std::map<std::string, Cells> lettered_in(const Picture& figure) {
    std::map<std::string, Cells> pairs;
    for (const Cell cell : figure.layout.cells()) {
      const Mark& mark = figure.marks[cell];
      if (mark.shape == Mark::Shape::none && std::isupper(mark.word[0]) != 0) pairs[mark.word].push_back(cell);
    }
    return pairs;
  }

  void expect_a_win(const Picture& figure) const {
    positional::Game rest = race_;
    rest.start = position_in(figure);
    rest.breaker_first = winner_ == 'X';
    INFO(rest.start);
    CHECK_FALSE(positional::owned_line(rest, rest.start, loser()));
    constexpr long most_for_minimax = 12;
    if (std::ranges::count(rest.start, '.') <= most_for_minimax)
      CHECK(naive::x_wins_race(rest) == (winner_ == 'X'));
  }

  void expect_a_pairing(const Picture& figure) const {
    positional::Pairs pairs;
    for (const auto& [letter, cells] : lettered_in(figure)) {
      REQUIRE(cells.size() == 2);
      pairs.emplace_back(cells[0], cells[1]);
    }
    CHECK(race_.unblocked_lines(position_in(figure), pairs).empty());
  }

  // A free cell has the number of a case, or the same open lines pass through one that has.
  void expect_every_move_answered(const Case& one) const {
    const Picture& figure = *one.figure;
    const std::map<std::string, Cells> pairs = lettered_in(figure);
    positional::Sets lines =
        winner_ == 'O' ? race_.open_lines(position_in(figure)) : open_lines(position_in(figure));
    std::erase_if(lines, [&](const Cells& line) {
      return std::ranges::any_of(pairs,
                                 [&](const auto& pair) { return std::ranges::includes(line, pair.second); });
    });
    Cells numbered;
    for (const Cell cell : race_.board.cells()) {
      const std::optional<std::uint64_t> number = to_number(figure.marks[cell].word);
      if (number) numbered.push_back(cell);
      CHECK(number.value_or(0) <= one.within.size());
    }
    for (const Cell cell : race_.board.cells()) {
      const auto stands_for_it = [&](Cell other) {
        return std::ranges::all_of(lines, [&](const Cells& line) {
          return std::ranges::count(line, cell) <= std::ranges::count(line, other);
        });
      };
      INFO(race_.board.names[cell]);
      if (figure.marks[cell].word == ".") CHECK(std::ranges::any_of(numbered, stands_for_it));
    }
  }

  // The winner has no stone in a figure that was neither there before nor played, unless the text names it.
  void expect_no_gain(const Picture& before, const Case& after) const {
    const positional::Position from = position_in(before);
    const positional::Position to = position_in(*after.figure);
    for (const Cell cell : race_.board.cells()) {
      if (to[cell] == winner_ && from[cell] != winner_) CHECK_THAT(after.words(), has(race_.board.names[cell]));
    }
  }

  positional::Game race_;
  char winner_;
  const CaseTree& tree_;
};

// Of the first strategy in it, which is about breaker-wins or first-player-wins.
std::size_t figures_read(const Evidence& evidence, const positional::Subject& subject,
                         const std::string& claim) {
  const bool is_ordinary = claim == "first-player-wins";
  const positional::Game race =
      is_ordinary ? race_of(subject.game, subject.ordinary, std::nullopt) : subject.game;
  const CaseTree tree = evidence.proofs().at(0).proof.value();
  CHECK_FALSE(tree.is_cut);
  return FigureReader(race, evidence.holds() == is_ordinary ? 'X' : 'O', tree).read();
}

}  // namespace

TEST_CASE("Each figure of a proof is true as it is drawn, and explain needs no more of them", "[property]") {
  Random random(41);
  std::size_t plain_figures = 0;
  std::size_t small_figures = 0;
  for (int round = 0; round < 250; ++round) {
    positional::Subject subject = random_ordinary_game(random, 11);
    subject.ordinary = {.o_lines = subject.ordinary.o_lines};
    for (const std::string claim : {"breaker-wins", "first-player-wins"}) {
      INFO("round " << round << ": " << claim << "\n" << subject.statement_lines());
      const Evidence plain(subject, claim);
      const Evidence small(subject, claim, Evidence::Small());
      REQUIRE(small.holds() == plain.holds());
      CHECK(small.fault_in_some_plays(random, 6) == "");
      const std::size_t before = figures_read(plain, subject, claim);
      const std::size_t after = figures_read(small, subject, claim);
      CHECK(after <= before);
      plain_figures += before;
      small_figures += after;
    }
  }
  CHECK(small_figures > 400);
  CHECK(small_figures < plain_figures);
}

TEST_CASE("The figures of grids are true as they are drawn") {
  for (const auto& [game, claim] :
       std::vector<std::pair<std::string, std::string>>{{"3,3,3", "first-player-wins"},
                                                        {"3,4,3", "first-player-wins"},
                                                        {"4,4,4", "breaker-wins"},
                                                        {"4,5,4", "breaker-wins"},
                                                        {"5,5,4", "breaker-wins"},
                                                        {"6,6,5", "breaker-wins"},
                                                        {"hex 3x3", "breaker-wins"}}) {
    INFO(game);
    const positional::Subject subject = positional_game(game);
    CHECK(figures_read(Evidence(subject, claim, Evidence::Small()), subject, claim) >= 2);
  }
}

TEST_CASE("A proof ends within the limit of moves, and says which lines count", "[property]") {
  Random random(42);
  int pairings = 0;
  for (int round = 0; round < 400; ++round) {
    positional::Subject subject = round < 10 ? positional_game("3,4,3") : random_ordinary_game(random, 11);
    const std::size_t limit = 3 + below(random, 5);
    subject.ordinary.moves = limit;
    if (round < 10) subject.game.start[static_cast<std::size_t>(round)] = 'O';
    INFO("round " << round << "\n" << subject.statement_lines());
    const Evidence small(subject, "first-player-wins", Evidence::Small());
    CHECK(small.fault_in_some_plays(random, 3).empty());
    const CaseTree tree = small.proofs().at(0).proof.value();
    for (const Case& one : tree.cases) {
      INFO(one.title() << ". " << one.words());
      for (const Mark& mark : one.figure ? one.figure->marks : std::vector<Mark>()) {
        if (mark.shape == Mark::Shape::stone) CHECK(to_number(mark.word.substr(1)).value_or(0) <= limit);
      }
      if (one.text.find("left to X") == std::string::npos || limit >= subject.game.stones('.').size()) continue;
      CHECK_THAT(one.text, has("so a line that lacks more does not count"));
      ++pairings;
    }
  }
  CHECK(pairings > 100);
}

TEST_CASE("A cover by rings is won by O, and can do without a cell that pairs need", "[property]") {
  Random random(43);
  int only_by_rings = 0;
  for (int round = 0; round < 1500; ++round) {
    const std::size_t cells = 5 + below(random, 5);
    std::vector<Mask> lines(3 + below(random, 3));
    for (Mask& line : lines) {
      for (const int size = below(random, 5) == 0 ? 2 : 3; std::popcount(line) < size;)
        line |= Mask{1} << below(random, cells);
    }
    std::size_t work = 0;
    const std::optional<std::vector<Mask>> cover = positional::cover_by_rings(lines, 2, work);
    if (!cover) continue;
    const auto game_of = [&](const std::vector<Mask>& sets) {
      Board board;
      while (board.size() < cells) board.names.push_back("p" + std::to_string(board.size()));
      for (const Mask set : sets) {
        board.lines.emplace_back();
        for (const Cell cell : Members<Cell>{set}) board.lines.back().cells.push_back(cell);
      }
      return positional::empty_game("sets", board);
    };
    CAPTURE(round, lines, *cover);
    CHECK(naive::breaker_wins(game_of(*cover)));
    for (const Mask line : lines)
      CHECK(std::ranges::any_of(*cover, [&](Mask set) { return (set & ~line) == 0; }));
    only_by_rings += naive::has_pairing(game_of(lines)) ? 0 : 1;
  }
  CHECK(only_by_rings >= 10);
}

TEST_CASE("A symmetry is named by what it does to a figure") {
  const Board square = positional_game("3,3,3").game.board;
  std::map<std::string, std::string> images;  // of r1c1 and r1c2
  for (const Permutation& motion : rigid_motions(square))
    images[symmetry_words(square, motion)] = square.names[motion[0]] + " " + square.names[motion[1]];
  CHECK(images == std::map<std::string, std::string>{{"as it is drawn", "r1c1 r1c2"},
                                                     {"reflected left to right", "r1c3 r1c2"},
                                                     {"reflected top to bottom", "r3c1 r3c2"},
                                                     {"turned by 180°", "r3c3 r3c2"},
                                                     {"reflected in the main diagonal", "r1c1 r2c1"},
                                                     {"turned clockwise by 90°", "r1c3 r2c3"},
                                                     {"turned anticlockwise by 90°", "r3c1 r2c1"},
                                                     {"reflected in the antidiagonal", "r3c3 r2c3"}});
  CHECK(rigid_motions(positional_game("3,4,3").game.board).size() == 4);
  CHECK(rigid_motions(positional_game("3^3").game.board).size() == 48);
  CHECK(symmetry_words(square, {3, 4, 5, 0, 1, 2, 6, 7, 8}) == "with rows 1 to 3 as rows 2 1 3");
  CHECK(symmetry_words(square, {1, 0, 2, 3, 4, 5, 6, 7, 8}) == "under the symmetry (r1c1 r1c2)");
}

TEST_CASE("A small tree of cases is printed whole, and of a large one the top") {
  CaseTree tree;
  const std::size_t first = tree.add_within(0);
  const std::size_t second = tree.add_within(0);
  const std::size_t inner = tree.add_within(first);
  CHECK(tree.cases[inner].title() == "Case 1.1");
  CHECK(tree.printed() == std::vector<std::size_t>{0, first, inner, second});
  while (tree.is_small()) tree.add_within(second);
  CHECK(tree.size_text() == "250 cases");
  CHECK(tree.printed() == std::vector<std::size_t>{0, first, second});
  CHECK(tree.has_room(1, 25));
  CHECK_FALSE(tree.has_room(1, 4096));
  tree.cut(inner);
  CHECK(tree.size_text() == "more than 250 cases");
  CHECK_THAT(tree.cases[inner].text, has("not shown here"));
}
