// The solver for game graphs, its books and the checker agree with a naive minimax.
#include <sstream>

#include "checker/minimax.hpp"
#include "checker/quarto/careful.hpp"
#include "encoder/quarto/search/careful_game.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/random_rules.hpp"

using namespace testing;

namespace {

// The checker's own rules for a variant on 16 cells.
checker::quarto::CarefulGame checkers_game(const std::string& name) {
  const checker::Grid grid{.sides = {4, 4},
                           .length = 4,
                           .squares = boost::contains(name, "squares"),
                           .torus = boost::contains(name, "torus"),
                           .diagonals = !boost::contains(name, "no-diagonals")};
  return {checker::quarto::Game(checker::make_board({}, grid)), boost::contains(name, "twist")};
}

template <class Game>
auto moves_and_positions(const Game& game, const typename Game::Position& position) {
  std::vector<std::pair<typename Game::Move, typename Game::Position>> all;
  game.any_move(position, [&](auto move, const auto& next) {
    all.emplace_back(move, next);
    return false;
  });
  return all;
}

// How many classes there are after each number of moves.
template <class Game, class Key>
std::vector<std::size_t> classes_by_move(const Game& game, std::size_t moves, Key key) {
  std::vector<std::size_t> counts;
  for (std::vector layer{game.start()}; counts.size() < moves; counts.push_back(layer.size())) {
    std::set<decltype(key(game.start()))> seen;
    for (const auto& position : std::exchange(layer, {})) {
      for (const auto& [move, next] : moves_and_positions(game, position)) {
        if (seen.insert(key(next)).second) layer.push_back(next);
      }
    }
  }
  return counts;
}

// Plays at random against the book of each player in a certificate, and returns the endings.
std::vector<std::string> endings_against(const placement::Subject& subject, const Finding& finding,
                                         const std::string& text, Random& random) {
  std::vector<std::string> endings;
  for (const Json& book : finding.shown.details.at("books")) {
    std::istringstream stream(text);
    PlainReader in(stream, "test.cert");
    const std::unique_ptr<Match> match = subject.match_against_book(book.at("player") == "first" ? 0 : 1, in);
    while (!match->ending()) {
      try {
        match->move(
            {placement::move_text(subject.game, placement::Move(below(random, subject.game.moves().count)))});
      } catch (const InputError&) {
        continue;
      }
    }
    const std::string ending = match->ending().value_or("");
    const bool is_about_book =
        boost::contains(ending, "the " + book.at("player").get<std::string>() + " player");
    const bool is_drawn = ending.ends_with("drawn.");
    endings.emplace_back(is_drawn ? book.at("aim").get<std::string>() + " and draws"
                         : ending.ends_with("wins.") == is_about_book ? "wins"
                                                                      : "loses");
  }
  return endings;
}

}  // namespace

TEST_CASE("On random rules, the winner is a naive player's, and no book shows more", "[property]") {
  RandomRules maker(27);
  std::map<int, std::size_t> seen;
  for (std::size_t round = 0; round < 550; ++round) {
    const placement::SharedSubject subject =
        shared(maker.game({"'3,3,3'", "'2,4,3'", "'2,3,2'", "'3,2,2'", "'2^3'", "'tictactoe 2x3 k=3 torus'",
                           "'tictactoe 2x3 k=1'", "'tictactoe 3x2 shape=XX/X.'", "'board.txt'"},
                          false));
    INFO(subject->statement_lines());
    const int value = naive::placement_value(subject->game);
    ++seen[value];
    for (const auto& [name, holds] : {std::pair{"first-player-wins", value == 1},
                                      {"second-player-wins", value == -1},
                                      {"drawn", value == 0}}) {
      INFO(name);
      const SharedClaim claim = winner_claim(subject, name, true);
      const Finding finding = claim->run_engine({.threads = 1 + round % 2});
      REQUIRE(finding.verdict == verdict_of(holds));
      const std::string text = certificate(*subject, claim, finding);
      REQUIRE(check_text(text).err.empty());
      for (const std::string& ending : endings_against(*subject, finding, text, maker.random))
        CHECK((ending == "wins" || ending == "never-loses and draws"));
    }
    // The checker's search alone, on each claim of a win: the false ones above all.
    for (const auto& [player, score] : {std::pair{"first", 1}, {"second", -1}}) {
      const std::string bare = fmt::format(
          "pairproof certificate 3\n{0}claim {1}-player-wins true\nverdict holds\nbook {1} wins\nend\n",
          subject->statement_lines(), player);
      CHECK(check_text(bare).exit == (value == score ? 0 : 1));
    }
    const std::string text = statement_text({subject, {winner_claim(subject, "drawn", true)}});
    CHECK(statement_text(read_back(text)) == text);
  }
  for (const auto& [value, times] : maker.uses) {
    INFO(value);
    CHECK(times >= 10);
  }
  CHECK(std::min({seen[-1], seen[0], seen[1]}) >= 40);
}

TEST_CASE("Where only the room decides, the solver's merging keeps the winner", "[property]") {
  for (const char* covers : {"'XX'", "'XXX'", "'XX/X.'", "'X./.X'", "['XX', 'XX/X.']"}) {
    for (const char* rest : {"stuck = 'loses'", "stuck = 'wins'", "stuck = 'loses'\nturning = false",
                             "stuck = 'loses'\nturns = [2, 1]"}) {
      for (const char* board : {"3x4", "2x7", "3x4 k=1 torus"}) {
        const Statement statement =
            with_rules(fmt::format("board = 'tictactoe {}'\ncovers = {}\n{}", board, covers, rest),
                       "claims.first-player-wins = true");
        INFO(statement.subject->statement_lines());
        const Finding finding = statement.claims.at(0)->run_engine({});
        CHECK(finding.verdict == verdict_of(naive::placement_value(placement_of(statement).game) == 1));
        CHECK(check_text(certificate(*statement.subject, statement.claims[0], finding)).err.empty());
      }
    }
  }
}

TEST_CASE("Late positions of Quarto have a naive player's value, for the solver and the checker",
          "[property]") {
  Random random(3);
  std::map<int, std::size_t> seen;
  for (const std::string name : {"quarto twist", "quarto twist squares", "quarto twist no-diagonals",
                                 "quarto twist squares torus", "quarto", "quarto torus"}) {
    const quarto::Game rules = quarto_game(name).game;
    const quarto::CarefulGame ours(rules);
    const checker::quarto::CarefulGame theirs = checkers_game(name);
    for (std::size_t round = 0; round < 40; ++round) {
      auto position = ours.start();
      auto checked = theirs.start();
      quarto::Play placed;
      while (placed.size() < (rules.has_twist() ? 9 : 11) && ours.count_moves(position) > 0) {
        const auto moves = moves_and_positions(ours, position);
        REQUIRE(theirs.count_moves(checked) == moves.size());
        const std::size_t index = below(random, moves.size());
        placed.push_back({moves[index].first.cell,
                          rules.has_twist() ? quarto::Piece(position.hand) : moves[index].first.piece});
        position = moves[index].second;
        checked = moves_and_positions(theirs, checked).at(index).second;
      }
      if (placed.size() < 9) continue;
      CAPTURE(name, round);
      const int value = naive::quarto_value(rules, placed, quarto::Piece(position.hand));
      ++seen[value];
      CHECK(GraphSolver(ours, position.mover, "", {}).never_loses(position, 1) == (value >= 0));
      CHECK(GraphSolver(ours, 1U - position.mover, "", {}).never_loses(position, 2) == (value <= 0));
      const checker::Place place;
      CHECK(checker::Minimax(theirs, {checked.mover, checker::Fate::wins}, place).reaches_aim(checked) ==
            (value == 1));
      CHECK(checker::Minimax(theirs, {checked.mover, checker::Fate::draws}, place).reaches_aim(checked) ==
            (value >= 0));
    }
  }
  CHECK(std::min({seen[-1], seen[0], seen[1]}) >= 10);
}

TEST_CASE("Quarto on 2x2 has a naive player's winner") {
  for (const std::string name :
       {"quarto 2x2", "quarto twist 2x2", "quarto 2x2 twist squares no-diagonals", "quarto 2x2 no-diagonals"}) {
    const Statement statement = parse("game = '" + name + "'\nclaims.second-player-wins = true");
    const quarto::Game game = quarto_of(statement).game;
    const std::string text = certificate(statement, "second-player-wins");
    CHECK(boost::contains(text, "verdict holds") ==
          (naive::quarto_value(game, {}, quarto::Piece(0)) == (game.has_twist() ? 1 : -1)));
    CHECK(check_text(text).err.empty());
  }
}

// He counts all positions with a piece in hand, also those that are won or about to be.
TEST_CASE("The twist has the classes that Goossens counts") {
  const quarto::CarefulGame ours(quarto_game("quarto twist").game);
  std::vector<std::size_t> counts;
  for (std::vector layer{ours.start()}; counts.size() < 4; counts.push_back(layer.size())) {
    std::set<std::uint64_t> seen;
    for (const quarto::CarefulGame::Position& position : std::exchange(layer, {})) {
      for (const Cell cell : Members<Cell>{position.empty}) {
        for (const quarto::Piece piece : Members<quarto::Piece>{position.unused}) {
          const quarto::CarefulGame::Position next = ours.after(position, {cell, piece});
          if (seen.insert(ours.key(next)).second) layer.push_back(next);
        }
      }
    }
  }
  CHECK(counts == std::vector<std::size_t>{8, 148, 3382, 91746});
}

TEST_CASE("The checker's keys merge the same positions of Quarto as the solver's") {
  const std::string name = GENERATE("quarto twist", "quarto torus");
  const quarto::CarefulGame ours(quarto_game(name).game);
  std::istringstream symmetries(ours.symmetry_lines());
  checker::Reader in(symmetries, "symmetries");
  const checker::quarto::CarefulGame theirs = checkers_game(name);
  checker::quarto::CarefulKeys keys(theirs, in);
  CHECK(classes_by_move(theirs, 3, [&](const auto& position) { return keys.key(position); }) ==
        classes_by_move(ours, 3, [&](const auto& position) { return ours.key(position); }));
}

TEST_CASE("A table of results keeps them as it grows, and the dearest at its limit") {
  ResultTable table(1U << 16, nullptr, "");
  const auto store = [&](std::uint64_t number, std::uint64_t positions) {
    if (table.wants_to_grow()) table.grow();
    table.store(scrambled(number), number % 2 == 0, positions);
  };
  for (std::uint64_t number = 0; number < 100; ++number) store(number, 1'000'000);
  for (std::uint64_t number = 100; number < 50'000; ++number) store(number, 1);
  CHECK_FALSE(table.wants_to_grow());
  for (std::uint64_t number = 0; number < 100; ++number)
    CHECK(table.find(scrambled(number)).value().holds == (number % 2 == 0));
  CHECK_FALSE(table.find(scrambled(50'000)));
}
