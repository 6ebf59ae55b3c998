#include "encoder/every_n/subject.hpp"

#include <fstream>
#include <set>

#include "encoder/core/statement_file.hpp"
#include "encoder/every_n/wording.hpp"

namespace pairproof {
namespace {

constexpr std::size_t longest_sample = 64;  // of the boards that are read only to see that they have a game

// Without the place, which is one in the statement of that board.
std::string cause_of(const InputError& error) {
  const std::string text = error.what();
  return text.substr(text.find(": ") + 2);
}

// A fault such as a stone off the board, or a centre that only odd boards have, shows on the first few.
void require_first_games(const StripGames& games, const EndlessGame& game, const std::string& claim) {
  constexpr std::size_t terms = 4;
  std::set<Size> samples;
  for (const auto& all : {game.scope.stated, game.scope.excepted}) {
    for (const auto& [n, m] : all) {
      for (std::size_t i = 0; i < terms * terms; ++i) samples.insert({n.term(i / terms), m.term(i % terms)});
    }
  }
  for (const Size size : samples) {
    try {
      if (std::max(size.n, size.m) <= longest_sample) (void)games.statement_on(size, claim);
    } catch (const InputError& error) {
      throw InputError(game.of_values, "with {}, {}", sizes_in_words({{{size.n}, {size.m}}}, game.scope.has_m),
                       cause_of(error));
    }
  }
}

// One of the statement's boards that has room for a line, or failing that any board that has a game.
Size example_of(const StripGames& games, const EndlessGame& game, const std::string& claim) {
  constexpr std::size_t least_telling = 4;
  const std::size_t least = std::clamp(games.strip.reach + 1, least_telling, longest_sample / 2);
  const auto telling = [&](Progression values) {
    std::size_t index = 0;
    while (values.is_endless() && values.term(index) < least) ++index;
    return values.term(index);
  };
  const Sizes& last = game.scope.stated.back();
  const Size own{telling(last.n), telling(last.m)};
  const auto shortened = [&](std::size_t length) {
    return length <= longest_sample ? length : least + (length + least) % 2;
  };
  std::optional<InputError> fault;
  for (Size size{shortened(own.n), shortened(own.m)};
       size.n <= std::clamp(own.n, 4 * longest_sample, max_cells); ++size.n) {
    try {
      (void)games.statement_on(size, claim);
      return size;
    } catch (const InputError& error) {
      if (!fault) fault = error;
    }
  }
  throw InputError(game.of_values, "no board of this family has a game: {}", cause_of(fault.value()));
}

Statement statement_with(const SharedEndless& subject, const std::vector<TomlValue>& claims) {
  Statement statement{subject};
  for (const TomlValue& claim : claims)
    statement.claims.push_back(endless_claim(subject, claim.key, claim.boolean()));
  return statement;
}

}  // namespace

std::string EndlessSubject::statement_lines() const {
  std::string text = plain_line("game", games->keyword + " " + games->strip.text);
  for (const Sizes& sizes : scope.stated) text += sizes_line("for", sizes, scope.has_m);
  for (const Sizes& sizes : scope.excepted) text += sizes_line("except", sizes, scope.has_m);
  return text + sizes_line("example", {{example.n}, {example.m}}, scope.has_m) + games->lines;
}

std::optional<WrittenSubject> EndlessSubject::written() const {
  if (games->written.game.empty()) return std::nullopt;
  WrittenSubject whole = games->written;
  whole.keys.insert(0, scope_keys(scope));
  return whole;
}

Statement EndlessSubject::statement_on(Size size, const std::string& claim) const {
  try {
    return games->statement_on(size, claim);
  } catch (const InputError& error) {
    throw InputError({"--n"}, "{}", cause_of(error));
  }
}

std::vector<Sizes> EndlessSubject::lengths_with(bool holds, bool expected) const {
  if (scope.has_m) return holds == expected ? scope.stated : scope.excepted;
  return Ledger(scope, expected).lengths([&](Size size) { return scope.claimed(size, expected) == holds; });
}

std::string EndlessSubject::theorem(const std::string& claim, bool expected) const {
  std::string text;
  for (const bool holds : {expected, !expected}) {
    const std::vector<Sizes> boards = lengths_with(holds, expected);
    if (boards.empty()) continue;
    const Meaning meaning = games->meaning(claim, holds);
    const Meaning other = games->meaning(claim, !holds);
    const bool is_second = !text.empty();
    if (is_second) text += ", and ";
    if (!is_second || meaning.who != other.who) text += meaning.who + " ";
    if (!is_second || meaning.does != other.does) text += meaning.does + " ";
    text += "for " + sizes_in_words(boards, scope.has_m);
  }
  return text;
}

Headline EndlessSubject::headline(const Results& results) const {
  Headline top{games->title(example)};
  for (const Result& result : results) {
    if (!result.checked) continue;
    const Claim& claim = *result.claim;
    const Json& details = result.finding.shown.details;
    std::string words = theorem(claim.name(), claim.expected());
    if (result.status() == Status::refuted) {
      const Size size{details.value("n", std::size_t{1}), details.value("m", std::size_t{1})};
      const Meaning meaning = games->meaning(claim.name(), scope.claimed(size, claim.expected()) == false);
      words = fmt::format("the claim {} is false: {} {} for {}", claim.label(), meaning.who, meaning.does,
                          sizes_in_words({{{size.n}, {size.m}}}, scope.has_m));
      if (scope.claimed(size, true) == false) words += ", which it lists as an exception";
      top.tone = Headline::Tone::bad;
    } else {
      top.role = Headline::Role::theorem;
    }
    top.verdict += (top.verdict.empty() ? "" : " ") + sentence(words);
  }
  return top;
}

std::optional<Finding> EndlessSubject::unrolled(const fs::path& certificate, const std::string& claim,
                                                Size size, const Context& context) const {
  std::ifstream text(certificate);
  PlainReader in(text, certificate.string());
  for (const Lemma& lemma : take_lemmas(in)) {
    if (!lemma.sizes.has(size)) continue;
    return Finding{verdict_of(lemma.holds), lemma.sizes.is_endless()
                                                ? games->unrolled(claim, lemma, size, context)
                                                : short_body(lemma.evidence)};
  }
  return std::nullopt;
}

Statement endless_statement(std::shared_ptr<const StripGames> games, const EndlessGame& game,
                            const std::vector<TomlValue>& claims, const std::string& any_claim) {
  const auto is_stated = [&](Size size) { return game.scope.claimed(size, true) == true; };
  if (!game.scope.excepted.empty() && Ledger(game.scope, true).lengths(is_stated).empty())
    throw InputError(game.of_values, "except has every value of n; leave it out, and claim the opposite");
  require_first_games(*games, game, any_claim);
  const Size example = example_of(*games, game, any_claim);
  return statement_with(std::make_shared<EndlessSubject>(std::move(games), game.scope, example), claims);
}

Statement take_endless_statement(
    PlainReader& in, const std::function<std::shared_ptr<const StripGames>(Strip, PlainReader&)>& take_games) {
  const Source name = in.take("game").rest;
  const Strip strip(name.text.substr(name.text.find(' ') + 1), name);
  Scope scope{.has_m = strip.has_m()};
  while (in.at("for")) scope.stated.push_back(sizes_in(in.take("for")));
  while (in.at("except")) scope.excepted.push_back(sizes_in(in.take("except")));
  const Size example = sizes_in(in.take("example")).first();
  const auto subject = std::make_shared<EndlessSubject>(take_games(strip, in), scope, example);
  return statement_with(subject, take_claims(in));
}

}  // namespace pairproof
