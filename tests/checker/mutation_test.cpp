// Mutates every kind of certificate, statement and all. A mutant must be refused, or brute force must
// confirm what it now says.
#include <sstream>

#include "encoder/positional/claims/plane_subject.hpp"
#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/plain_format.hpp"
#include "tests/support/every_n.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/placement.hpp"

using namespace testing;

namespace {

// The number of mutants of each certificate. Set MUTANTS for a longer run.
std::size_t mutants() {
  const char* setting = std::getenv("MUTANTS");  // NOLINT(concurrency-mt-unsafe)
  return to_number(setting == nullptr ? "" : setting).value_or(250);
}

std::string altered(Random& random, std::string word, const std::vector<std::string>& vocabulary) {
  const std::map<std::string, std::string> opposites{
      {"true", "false"}, {"false", "true"}, {"holds", "fails"}, {"fails", "holds"}};
  if (opposites.contains(word)) return opposites.at(word);
  if (const auto number = to_number(word)) return std::to_string(*number + 1 - 2 * below(random, 2));
  if (below(random, 2) == 0) return vocabulary[below(random, vocabulary.size())];
  const std::string letters = "1234.XO'x";
  word[below(random, word.size())] = letters[below(random, letters.size())];
  return word;
}

template <class T>
void delete_repeat_or_swap(Random& random, std::vector<T>& items, std::size_t index) {
  const auto at = items.begin() + static_cast<long>(index);
  switch (below(random, 3)) {
    case 0: items.erase(at); break;
    case 1: items.insert(at, T(*at)); break;
    default: std::swap(*at, items[below(random, items.size())]);
  }
}

std::string mutant_of(Random& random, const std::string& text) {
  std::vector<std::string> lines = split(text, "\n");
  const std::size_t head = split(text.substr(0, text.find("verdict")), "\n").size() + 1;
  const std::size_t line = below(random, below(random, 2) == 0 ? head : lines.size());
  std::vector<std::string> words = split(lines[line], " ");
  const std::size_t word = below(random, words.size());
  const std::size_t kind = below(random, 4);
  if (kind == 0) {
    delete_repeat_or_swap(random, lines, line);
  } else {
    if (kind == 1) delete_repeat_or_swap(random, words, word);
    if (kind > 1) words[word] = altered(random, words[word], split(text.substr(0, 3000), " \n"));
    lines[line] = fmt::format("{}", fmt::join(words, " "));
  }
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

PlainLine plain_line_with(const std::string& text, const char* keyword) {
  std::istringstream line(line_with(text, keyword));
  return PlainReader(line, "mutant").next();
}

bool mirror_claim_holds(const quarto::Subject& subject, const Claim& claim) {
  static std::map<std::string, naive::Endings> known;
  const std::string key = subject.statement_lines();
  if (!known.contains(key)) known[key] = naive::endings(subject);
  const naive::Endings& endings = known[key];
  if (claim.name() == "never-loses") return !endings.can_lose;
  if (claim.name() == "never-draws") return !endings.can_draw;
  if (claim.name() == "wins-by-move")
    return !endings.can_lose && !endings.can_draw && endings.latest_win <= to_number(claim.value());
  const quarto::Fraction rate = quarto::read_rate({claim.value()});
  return endings.win_rate >= static_cast<double>(rate.numerator) / static_cast<double>(rate.denominator);
}

bool is_true_of_quarto(const quarto::Subject& subject, const Claim& claim, const std::string& text,
                       bool says_holds) {
  const quarto::Game& game = subject.game;
  if (claim.part_of()) return naive::step_holds(subject, 0) == says_holds;
  if (claim.name() == "census") return game.size() == 4 && claim.statement_lines().starts_with("census 9 ");
  if (claim.name() == "safe-by-induction") {
    return naive::breaks_induction(subject, read_moves(game, plain_line_with(text, "position")),
                                   *game.board().find(plain_line_with(text, "take-back").rest.text));
  }
  if (says_holds || claim.name() == "win-rate-at-least")
    return mirror_claim_holds(subject, claim) == says_holds;
  const quarto::Play play = read_moves(game, plain_line_with(text, "play"));
  const std::string ending = naive::judge(game, subject.strategy, play);
  if (claim.name() == "wins-by-move")
    return ending != "illegal" && (ending != "second" || play.size() > to_number(claim.value()));
  return ending == (claim.name() == "never-loses" ? "first" : "draw");
}

naive::Periodic periodic_of(const positional::PlaneSubject& subject) {
  const auto plain = [](const Shape& shape) {
    naive::Points points;
    for (const Point point : shape) points.emplace_back(point.row, point.column);
    return points;
  };
  const positional::Tiling& tiling = subject.tiling.value();
  naive::Periodic periodic{{}, plain({tiling.periods.first(), tiling.periods.second()}), {}};
  for (const Shape& line : subject.plane.shapes) periodic.lines.push_back(plain(line));
  for (const Shape& set : tiling.sets) periodic.sets.push_back(plain(set));
  return periodic;
}

bool is_true(const std::string& text) {
  const Statement statement = read_back(text);
  const Claim& claim = *statement.claims.at(0);
  const bool says_holds = text.find("\nverdict holds") != std::string::npos;
  if (dynamic_cast<const EndlessSubject*>(statement.subject.get()) != nullptr)
    return naive_counterexample(statement).has_value() == (says_holds != claim.expected());
  if (text.find("\nbook ") != std::string::npos) {
    const int value = naive::placement_value(placement_of(statement).game);
    return (claim.name() == (value == 0   ? "drawn"
                             : value == 1 ? "first-player-wins"
                                          : "second-player-wins")) == says_holds;
  }
  if (text.find("\ngame quarto ") != std::string::npos)
    return is_true_of_quarto(quarto_of(statement), claim, text, says_holds);
  if (const auto* plane = dynamic_cast<const positional::PlaneSubject*>(statement.subject.get()))
    return (naive::judge_on_torus(periodic_of(*plane)) == "holds") == says_holds;
  if (text.find("\ngame placement ") != std::string::npos)
    return breaking(naive_lengths(placement_of(statement)), claim).empty() == says_holds;
  const positional::Subject subject = positional_of(statement);
  if (claim.name() == "has-pairing") return naive::has_pairing(subject.game) == says_holds;
  if (claim.name() == "blocks-every-line" && !subject.sets.empty())
    return (naive::judge_sets(subject.game, subject.sets) == "holds") == says_holds;
  if (claim.name() == "blocks-every-line") return naive::diagrams_answer(subject) == says_holds;
  static std::map<std::string, bool> known;  // most mutants that are accepted have the game of the original
  const std::string key = subject.statement_lines();
  if (!known.contains(key)) known[key] = naive::breaker_wins(subject.game);
  return known[key] == says_holds;
}

void try_mutants(const std::vector<std::string>& certificates) {
  Random random(2);
  std::size_t refused = 0;
  for (const std::string& text : certificates) {
    REQUIRE(check_text(text).exit == 0);
    for (std::size_t round = 0; round < mutants(); ++round) {
      const std::string mutant = mutant_of(random, text);
      if (mutant == text) continue;
      const bool accepted = check_text(mutant).exit == 0;
      refused += accepted ? 0 : 1;
      if (accepted && !is_true(mutant)) FAIL("a false mutant is accepted:\n" << mutant);
    }
  }
  CHECK(refused > certificates.size() * mutants() / 2);
}

std::string sample(const std::string& name) {
  return contents(source_path("tests/formats/1/" + name + ".cert"));
}

}  // namespace

TEST_CASE("No false mutant of a tree or play is accepted", "[property]") {
  try_mutants({committed("quarto-appendix/never-loses"), committed("quarto-appendix/never-draws"),
               committed("quarto-appendix/win-rate-at-least"), sample("small/wins-by-move"),
               sample("refuted/never-loses"), sample("refuted/safe-by-induction"), sample("census/census"),
               certificate(load("tests/controls/theorem-too-early.toml"), "wins-by-move")});
}

TEST_CASE("No false mutant of a step is accepted", "[property]") {
  try_mutants({committed("quarto-cases/case-4a"), committed("quarto-cases/case-4"),
               certificate(load("tests/controls/cases-wrong-reason.toml"), "case-1"),
               certificate(load("tests/controls/cases-impossible-board.toml"), "case-5")});
}

TEST_CASE("No false mutant about a Maker-Breaker game is accepted", "[property]") {
  const auto solved = [](const std::string& name) {
    return certificate(parse("game = '" + name + "'\nclaims.breaker-wins = true"), "breaker-wins");
  };
  try_mutants({committed("tictactoe-4x4/blocks-every-line"), committed("tictactoe-4x4/has-pairing"),
               committed("tictactoe-4x4/drawn"),
               certificate(load("tests/controls/galvin-open-line.toml"), "blocks-every-line"),
               sample("listed/has-pairing"), sample("listed/breaker-wins"), solved("3,3,3"), solved("4,4,4"),
               solved("tests/samples/fano.txt"), solved("tests/samples/bridge.pg")});
}

TEST_CASE("No false mutant about sets or the plane is accepted", "[property]") {
  std::vector<std::string> certificates;
  for (const char* file : {"proofs/classics/nine-by-blocks", "proofs/classics/loser-o4",
                           "tests/controls/bricks-stacked", "tests/controls/pollak-shannon-both-columns"})
    certificates.push_back(certificate(load(std::string(file) + ".toml"), "blocks-every-line"));
  for (const char* name : {"blocks-every-line", "breaker-wins"})
    certificates.push_back(contents(upgraded_sample(fmt::format("2/sets/{}.cert", name))));
  try_mutants(certificates);
}

TEST_CASE("No false mutant about a placement game is accepted", "[property]") {
  const auto of = [](const std::string& name) {
    return contents(source_path("tests/formats/2/" + name + ".cert"));
  };
  try_mutants({of("placement/never-loses"), of("placement/never-draws"),
               certificate(load("proofs/classics/cram-4x5.toml"), "wins-by-move"),
               of("placement-listed/never-loses"), of("placement-listed/never-draws")});
}

TEST_CASE("No false mutant of a book is accepted", "[property]") {
  const auto of = [](const std::string& game) {
    return certificate(parse("game = '" + game + "'\nclaims.drawn = true"), "drawn");
  };
  try_mutants(
      {of("misere 3x3"), of("cram 3x4"), of("domineering 3x4"), of("connect4 3x3 k=3"), of("avoid 3x3")});
}

TEST_CASE("No false mutant of a theorem for every n is accepted", "[property]") {
  const auto of = [](const std::string& file, const char* claim) {
    return certificate(load(file + ".toml"), claim);
  };
  try_mutants({of("proofs/families/domination-paths", "breaker-wins"),
               of("proofs/families/domination-paths-first", "breaker-wins"),
               of("proofs/families/domination-cycles", "breaker-wins"),
               of("proofs/families/total-cycles", "breaker-wins"),
               of("tests/controls/every-block", "blocks-every-line"),
               certificate(parse("game = 'cram 2xn'\nn = '1, 3, ...'\nclaims.first-player-wins = true"),
                           "first-player-wins")});
}

TEST_CASE("Every line of a tree is needed") {
  const std::string tree = committed(GENERATE("quarto-cases/case-4a", "quarto-appendix/never-loses"));
  for (const std::string& line : split(body_of(tree), "\n")) {
    CHECK(check_text(edit(tree, "\n" + line + "\n", "\n")).exit == 1);
    CHECK(check_text(edit(tree, "\n" + line + "\n", fmt::format("\n{0}\n{0}\n", line))).exit == 1);
  }
}
