// Mutates every kind of certificate, statement and all. A mutant must be refused, or brute force must
// confirm what it now says.
#include "encoder/statement/plain_format.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/naive.hpp"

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

bool mirror_claim_holds(const Statement& statement, const Claim& claim) {
  static std::map<std::string, naive::Endings> known;
  const std::string key = statement.quarto->name() + strategy_lines(*statement.quarto, statement.strategy);
  if (!known.contains(key)) known[key] = naive::endings(statement);
  const naive::Endings& endings = known[key];
  if (claim.kind == ClaimKind::never_loses) return !endings.can_lose;
  if (claim.kind == ClaimKind::never_draws) return !endings.can_draw;
  if (claim.kind == ClaimKind::wins_by_move)
    return !endings.can_lose && !endings.can_draw && endings.latest_win <= claim.number;
  return endings.win_rate >=
         static_cast<double>(claim.rate.numerator) / static_cast<double>(claim.rate.denominator);
}

bool is_true(const std::string& text) {
  const Statement statement = read_statement_text({text.substr(0, text.find("\nverdict ")), {"mutant", 1}});
  const Claim& claim = statement.claims.at(0);
  const bool says_holds = text.find("\nverdict holds") != std::string::npos;
  const auto words = [&](const char* keyword) { return split(line_with(text, keyword), " \n"); };
  switch (claim.kind) {
    case ClaimKind::step: return naive::step_holds(statement, 0) == says_holds;
    case ClaimKind::has_pairing: return naive::has_pairing(*statement.pairing) == says_holds;
    case ClaimKind::blocks_every_line: return naive::diagrams_answer(statement) == says_holds;
    case ClaimKind::drawn:
    case ClaimKind::breaker_wins: return naive::breaker_wins(*statement.pairing) == says_holds;
    case ClaimKind::census: return statement.board().size() == 4 && claim.counts.pairs.always_wins == 9;
    case ClaimKind::safe_by_induction:
      return naive::breaks_induction(statement, read_moves(*statement.quarto, words("position"), {}),
                                     *statement.board().find(words("take-back")[1]));
    default: break;
  }
  if (says_holds || claim.kind == ClaimKind::win_rate)
    return mirror_claim_holds(statement, claim) == says_holds;
  const quarto::Play play = read_moves(*statement.quarto, words("play"), {});
  const std::string ending = naive::judge(*statement.quarto, statement.strategy, play);
  if (claim.kind == ClaimKind::wins_by_move)
    return ending != "illegal" && (ending != "second" || play.size() > claim.number);
  return ending == (claim.kind == ClaimKind::never_loses ? "first" : "draw");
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

TEST_CASE("Every line of a tree is needed") {
  const std::string tree = committed(GENERATE("quarto-cases/case-4a", "quarto-appendix/never-loses"));
  for (const std::string& line : split(body_of(tree), "\n")) {
    CHECK(check_text(edit(tree, "\n" + line + "\n", "\n")).exit == 1);
    CHECK(check_text(edit(tree, "\n" + line + "\n", fmt::format("\n{0}\n{0}\n", line))).exit == 1);
  }
}
