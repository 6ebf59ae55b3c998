#include "encoder/positional/claims/fewest.hpp"

#include "encoder/game_graph/small_book.hpp"
#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/rules/live_lines.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

// Who wins with some limit. Most limits are only passed on the way, so the strategy is written on demand.
struct Bound {
  char winner = 'O';
  std::function<CertificateBody()> write;
};

// One solver serves every limit of one player, since a position has the stones that are left.
class BookSearch {
 public:
  BookSearch(const Game& game, std::optional<StoneLimit> limit, const Context& context)
      : game_(game),
        context_(context),
        rules_(game, limit),
        solver_(rules_, 0, game_lines(game) + (limit ? limit->player : '-'), context) {}

  Bound decide(std::optional<StoneLimit> limit) {
    LiveLines limited(game_, limit);
    const PlayerAim aim{solver_.never_loses(limited.start(), context_.threads) ? 0U : 1U, Fate::wins};
    return {aim.player == limited.player_of('X') ? 'X' : 'O', [this, limited, aim] {
              return short_body(book_head(aim) + book_lines(limited, solver_, aim, context_));
            }};
  }

 private:
  const Game& game_;
  const Context& context_;
  LiveLines rules_;
  GraphSolver<LiveLines> solver_;
};

Bound decide_race(const Game& race, const Sets& sets, const std::string& what, const Context& context) {
  const Finding finding = strategy_finding(
      race, shortened(race, find_winner(race, sets, search_plan(context, what), context.deadline), context));
  return {finding.verdict == Verdict::holds ? 'O' : 'X', [body = finding.certificate] { return body; }};
}

// From below, since each bound takes far less than the next.
Finding count_up(const Game& game, char winner, const std::function<Bound(std::size_t)>& decide) {
  std::optional<Bound> too_few;
  for (std::size_t stones = 0;; ++stones) {
    ensure(stones <= game.board.size(), "the winner can win with the whole board");
    Bound bound = decide(stones);
    if (bound.winner != winner) {
      too_few = std::move(bound);
      continue;
    }
    std::vector<CertificateBody> parts{short_body(fmt::format("stones {} {}\n", winner, stones)),
                                       bound.write()};
    if (too_few) parts.insert(parts.end(), {short_body("fewer\n"), too_few->write()});
    return {.verdict = Verdict::holds,
            .certificate = in_turn(std::move(parts)),
            .shown = {.details = {{"winner", std::string{winner}}, {"stones", stones}}}};
  }
}

Finding count_in_race(const Game& race, const Context& context) {
  return count_up(race, 'X', [&](std::size_t stones) {
    return decide_race(with_stones_left(race, stones), {}, "a win with " + counted(stones, "stone"), context);
  });
}

Game whole_race(const Subject& subject) {
  return race_of(subject.game, subject.ordinary, subject.ordinary.times);
}

class FewestStones : public PositionalClaim {
 public:
  FewestStones(const SharedSubject& subject, const std::string& name, std::size_t stones)
      : PositionalClaim(name, true, subject), stones_(stones) {}

  [[nodiscard]] std::optional<std::string> number() const override { return std::to_string(stones_); }

  [[nodiscard]] bool depends_on(std::string_view keyword) const override {
    return !states_strategy(keyword) &&
           (name() == fewest_name ? !states_ordinary_rule(keyword) : keyword != "moves");
  }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    if (name() == fewest_name) {
      const bool o_wins = find_maker_or_breaker(game(), subject().sets, context).verdict == Verdict::holds;
      return judged(count_stones(game(), o_wins ? 'O' : 'X', context));
    }
    const Bound whole = decide_race(whole_race(subject()), subject().sets, name(), context);
    if (whole.winner == 'X') return judged(count_ordinary_stones(subject(), context));
    return {
        .verdict = Verdict::fails, .certificate = whole.write(), .shown = {.details = {{"stones", nullptr}}}};
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& body) const override {
    return {.verdict = verdict, .shown = {.details = stones_details(body)}};
  }

 private:
  [[nodiscard]] Finding judged(Finding finding) const {
    finding.verdict = verdict_of(finding.shown.details["stones"] == stones_);
    return finding;
  }

  std::size_t stones_;
};

}  // namespace

Game with_stones_left(Game race, std::size_t stones) {
  race.race.stones = std::min(race.race.stones.value_or(stones), stones);
  return race;
}

Finding find_maker_or_breaker(const Game& game, const Sets& sets, const Context& context) {
  const auto finding_of = [](const Bound& bound) {
    return Finding{verdict_of(bound.winner == 'O'), bound.write()};
  };
  if (game.bias.is_even()) return finding_of(decide_race(game, sets, "breaker-wins", context));
  BookSearch search(game, std::nullopt, context);
  return finding_of(search.decide(std::nullopt));
}

Finding count_stones(const Game& game, char winner, const Context& context) {
  if (winner == 'X' && game.bias.is_even()) return count_in_race(game, context);
  BookSearch search(game, StoneLimit{winner}, context);
  return count_up(game, winner, [&](std::size_t stones) {
    context.report("deciding a win with " + counted(stones, "stone"));
    return search.decide(StoneLimit{winner, stones});
  });
}

Finding count_ordinary_stones(const Subject& subject, const Context& context) {
  return count_in_race(whole_race(subject), context);
}

SharedClaim fewest_stones(const SharedSubject& subject, const std::string& name, std::size_t stones) {
  return std::make_shared<FewestStones>(subject, name, stones);
}

Json stones_details(PlainReader& body) {
  if (!body.at("stones")) return {{"stones", nullptr}};
  const Words words = body.take("stones").words;
  return {{"winner", words.at(0).text}, {"stones", to_number(words.at(1).text).value_or(0)}};
}

}  // namespace pairproof::positional
