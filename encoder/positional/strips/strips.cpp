#include "encoder/positional/strips/strips.hpp"

#include <cmath>

#include "encoder/every_n/subject.hpp"
#include "encoder/every_n/wording.hpp"
#include "encoder/positional/commands/ordinary_survey.hpp"
#include "encoder/positional/commands/surveys.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/input/start_options.hpp"
#include "encoder/positional/rules/races.hpp"
#include "encoder/positional/strips/breaker.hpp"
#include "encoder/positional/strips/caps_reader.hpp"
#include "encoder/positional/strips/figures.hpp"
#include "encoder/positional/strips/maker.hpp"
#include "encoder/positional/strips/unroll.hpp"

namespace pairproof::positional {
namespace {

constexpr const char* plain_claim = "breaker-wins";

bool is_about_ordinary_game(const std::string& claim) { return is_among(claim, "drawn first-player-wins"); }

// Each way to a lemma has a share of the round, so that a hopeless one does not keep the others waiting.
void search_round(StripBoards& boards, const std::string& claim, std::size_t round, Ledger& ledger,
                  const Context& context) {
  const auto attempt = [&](const char* what, const std::function<void(Trial&)>& way) {
    if (!ledger.wants_any()) return;
    context.report(fmt::format("deciding {} for every n: round {}, {}", claim, round + 1, what));
    constexpr double first_seconds = 2, growth = 2;
    Trial trial(boards, ledger, claim, round, context.deadline.within(first_seconds * std::pow(growth, round)));
    try {
      way(trial);
    } catch (const OutOfBudget&) {
      context.deadline.check();
    } catch (const InputError&) {
      return;  // it has come to boards that are past a limit
    }
  };
  const auto with_caps = [](auto for_each_middle) {
    return [=](Trial& trial) {
      for_each_middle(trial, [&](const Middle& middle) { add_caps_around(middle, trial); });
    };
  };
  attempt("pairs", with_caps(for_each_periodic_pairing));
  if (!is_about_ordinary_game(claim)) {
    attempt("windows", add_window);
    attempt("inductions", add_inductions);
  }
  if (claim != "has-pairing") attempt("tiles", with_caps(for_each_tile));
}

class LineStrips : public StripGames {
 public:
  LineStrips(Strip boards, std::string start, std::optional<Caps> own, ReadClaim read_claim)
      : StripGames(std::move(boards)), start_(std::move(start)), own_(std::move(own)), read_claim_(read_claim) {
    keyword = strips_keyword;
    has_strategy = own_.has_value();
    lines = start_ + (own_ ? plain_line("caps-for", progression_word(own_->lengths)) + own_->set_lines() : "");
  }

  [[nodiscard]] Statement statement_on(Size size, const std::string& claim) const override {
    StripBoards boards(strip, start_);
    const StripBoard& board = boards.at(size.n);
    const auto subject = std::make_shared<Subject>(board.game);
    if (own_) subject->sets = own_sets(boards, *own_, board);
    if (is_about_ordinary_game(claim)) subject->state_ordinary_game({});
    return {subject, {read_claim_(subject, {TomlValue::Type::boolean, claim, {"true"}})}};
  }

  [[nodiscard]] LemmaSearch search(const std::string& claim) const override {
    return [this, claim, boards = std::make_shared<StripBoards>(strip, start_)](
               std::size_t round, Ledger& ledger, const Context& context) {
      if (claim == "drawn" && !allows_stealing(boards->at(ledger.least_open().value().n).game, {})) return;
      Trial trial(*boards, ledger, claim, round, context.deadline);
      if (round == 0 && own_ && own_->serve_all(*boards)) add_own_lemma(*own_, claim, trial);
      if (claim != "blocks-every-line") search_round(*boards, claim, round, ledger, context);
    };
  }

  [[nodiscard]] CertificateBody unrolled(const std::string& claim, const Lemma& lemma, Size size,
                                         const Context& context) const override {
    // These have no strategy of their own to unroll.
    if (claim == "blocks-every-line" || (claim == "has-pairing" && !lemma.holds))
      return statement_on(size, claim).claims.at(0)->run_engine(context).certificate;
    StripBoards boards(strip, start_);
    const Game& game = boards.at(size.n).game;
    const Argument argument = argument_of(lemma, own_);
    if (claim != "has-pairing")
      return short_body(unrolled_proof(boards, argument, size.n, context.deadline).text(game));
    Pairs pairs;
    for (const Cells& pair : unrolled_sets(boards, argument.caps.at(0), size.n))
      pairs.emplace_back(pair.at(0), pair.at(1));
    return short_body(game.pairs_line(pairs));
  }

  [[nodiscard]] std::vector<Exhibit> exhibits(const Lemma& lemma) const override {
    StripBoards boards(strip, start_);
    return argument_exhibits(boards, argument_of(lemma, own_));
  }

  [[nodiscard]] std::string question(const SurveyRequest& request) const override {
    if (request.command == "audit") {
      if (!own_) throw InputError({"--block"}, "this option is missing; see --help");
      return "blocks-every-line";
    }
    if (request.command != "find") refuse_survey(request.command);
    return asks_ordinary(request.options) ? "first-player-wins" : plain_claim;
  }

  [[nodiscard]] Meaning meaning(const std::string& claim, bool holds) const override {
    if (claim == "blocks-every-line")
      return {holds ? claim : "fails", "the strategy", holds ? "blocks every line" : "fails"};
    if (claim == "has-pairing") return {"", "a pairing", holds ? "exists" : "is impossible"};
    if (claim == "drawn") return {"", "the ordinary game", holds ? "is drawn" : "has a winner"};
    if (claim == "first-player-wins")
      return holds ? Meaning{"first-wins", "X", "wins the ordinary game"}
                   : Meaning{"first-cannot-win", "O", "stops X in the ordinary game"};
    const bool is_domination = Game{strip.text}.is_domination();
    if (holds) return {"breaker-wins", is_domination ? "Dominator" : "Breaker", "wins"};
    return {"maker-wins", is_domination ? "Staller" : "Maker", "wins"};
  }

 private:
  static Sets own_sets(const StripBoards& boards, const Caps& caps, const StripBoard& board) {
    Sets sets;
    for (const NameSets& part : caps.parts_on(boards, board.length)) {
      const std::optional<Sets> some = placed(board, Position(board.game.start.size(), '.'), {part});
      if (!some) throw InputError({"n"}, "a set of the strategy does not fit on the board");
      std::ranges::copy(*some, std::back_inserter(sets));
    }
    if (sets.empty()) throw InputError({"n"}, "the strategy has no pair and no set");
    return sets;
  }

  static void add_own_lemma(const Caps& caps, const std::string& claim, Trial& trial) {
    if (claim == "blocks-every-line") {
      if (const std::optional<std::string> strategy = promises_kept(caps, trial.deadline))
        trial.ledger.add({{caps.lengths, {}}, true, *strategy});
    } else if (!trial.needs_pairs || caps.is_pairing()) {
      add_lemma_of({caps}, trial);
    }
  }

  std::string start_;
  std::optional<Caps> own_;
  ReadClaim read_claim_;
};

void refuse_what_needs_one_board(const TomlValue& file, const std::vector<TomlValue>& claims) {
  const auto refuse = [](const TomlValue* value, const char* instead) {
    if (value != nullptr)
      throw InputError(value->source.origin, "{} is not for every n; {}", value->key, instead);
  };
  constexpr const char* table = "for a table, give n a last value";
  for (const char* key : {"bias", "moves", "split"}) refuse(file.find(key), table);
  for (const TomlValue& claim : claims) {
    if (claim.key == "erdos-selfridge" || claim.key.starts_with("fewest-")) refuse(&claim, table);
  }
  if (const TomlValue* strategy = file.find("strategy")) {
    for (const char* key : {"diagrams", "sets", "periods", "tile"})
      refuse(strategy->find(key), "give the block that repeats, and any caps, as block, left and right");
  } else if (const auto claim = std::ranges::find(claims, "blocks-every-line", &TomlValue::key);
             claim != claims.end()) {
    throw InputError(claim->source.origin, "blocks-every-line needs a block under [strategy]");
  }
}

}  // namespace

Statement read_strips(const EndlessGame& game, const TomlValue& file, const std::vector<TomlValue>& claims,
                      ReadClaim read_claim) {
  const Source& name = game.pattern.name().source;
  const Strip strip = Strip::of(game, [](const GameName& one) { return read_game(one).name; });
  if (strip.grows_both_ways) refuse_endless(name, "a game of lines may grow in only one direction");
  refuse_what_needs_one_board(file, claims);

  // Stones must be on the first board, so that they are on all.
  const StartOptions given = start_options(file);
  std::size_t least = max_cells / read_game(game.pattern.with_size({4})).board.size();
  for (const Sizes& sizes : game.scope.stated) least = std::min(least, sizes.n.first);
  const Game first = given.empty() ? Game() : with_start(read_game(game.pattern.with_size({least})), given);
  WrittenSubject written{.game = strip.text, .keys = start_keys(first)};
  std::optional<Caps> own;
  if (const TomlValue* strategy = file.find("strategy")) {
    StripBoards boards(strip, start_lines(first));
    const CapsReading reading = read_caps(*strategy, boards, game.scope);
    own = reading.caps;
    written.strategy = reading.written;
  }
  const auto games = std::make_shared<LineStrips>(strip, start_lines(first), own, read_claim);
  games->written = written;
  return endless_statement(games, game, claims, plain_claim);
}

Statement take_strips(PlainReader& in, ReadClaim read_claim) {
  return take_endless_statement(in, [&](const Strip& strip, PlainReader& rest) {
    std::string start;
    for (; is_among(rest.next().keyword, "maker breaker first"); rest.skip()) start += rest.next().text();
    std::optional<Caps> own;
    if (rest.at("caps-for")) {
      const Progression lengths = progression_in(rest.take("caps-for").words.at(0));
      own = take_caps(lengths, rest);
    }
    return std::make_shared<LineStrips>(strip, start, own, read_claim);
  });
}

}  // namespace pairproof::positional
