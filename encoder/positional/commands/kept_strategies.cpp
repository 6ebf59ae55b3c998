#include "encoder/positional/commands/kept_strategies.hpp"

#include "encoder/positional/input/plane_notation.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

KeptStrategy nodes_in(const Result& result, MatchSetting setting) {
  return {KeptStrategy::Form::nodes, &result, std::move(setting)};
}

void add_drawn_strategies(std::vector<KeptStrategy>& found, const Subject& subject, const Result& result) {
  using Kind = MatchSetting::Kind;
  const BodyReader body(certificate_of(result));
  if (body.in.at("answered")) return;  // they are the statement's own
  const OrdinaryRules& rules = subject.ordinary;
  const bool is_drawn = result.verdict() == Verdict::holds;
  const char winner = is_drawn ? 'O' : 'X';
  if (!body.in.at("swapped")) {
    found.push_back(
        nodes_in(result, {{race_of(subject.game, rules, rules.times), winner, rules.times}, Kind::ordinary}));
  }
  if (is_drawn ? !allows_stealing(subject.game, rules) : body.in.at("swapped")) {
    found.push_back(nodes_in(
        result, {{swapped_race_of(subject.game, rules, rules.times), winner, rules.times}, Kind::swapped}));
  }
}

// The strategy of the whole game if it is proved, and otherwise that of one subgame, a lost one if possible.
void add_split_strategy(std::vector<KeptStrategy>& found, const Split& split, const Results& results) {
  const auto kind = split.is_ordinary() ? MatchSetting::Kind::ordinary : MatchSetting::Kind::maker_breaker;
  const Result* whole = find_checked(results, split.claim);
  if (whole != nullptr && whole->status() == Status::proved) {
    found.push_back(
        {KeptStrategy::Form::nodes, whole, {{{split.race, split.winner, split.limit}, kind}}, &split});
    return;
  }
  for (const Status status : {Status::refuted, Status::proved}) {
    for (const Subgame& subgame : split.subgames) {
      const Result* result = find_checked(results, subgame.name);
      if (result == nullptr || result->status() != status) continue;
      ContestRules rules{rest_after(split.race, subgame.play),
                         status == Status::proved ? split.winner : split.loser()};
      if (split.limit) rules.limit = *split.limit - std::min(*split.limit, subgame.play.size());
      found.push_back(nodes_in(*result, {std::move(rules), kind}));
      found.back().after = " after " + split.race.board.list(subgame.play);
      return;
    }
  }
}

}  // namespace

StrategyText KeptStrategy::text() const {
  const Board& board = setting.value().rules.race.board;
  if (split == nullptr)
    return {board, body_of(certificate_of(*result)), setting.value().kind == MatchSetting::Kind::swapped};
  const auto part = [&](const std::string& name) {
    return StrategyText(board, body_of(result->checked.value().folder / (name + ".cert")), false);
  };
  StrategyText cover = part("cover");
  for (const Subgame& subgame : split->subgames)
    cover.add_subgame(rest_after(split->race, subgame.play), part(subgame.name));
  return cover;
}

std::vector<KeptStrategy> kept_strategies(const Subject& subject, const Results& results) {
  const Game& game = subject.game;
  std::vector<KeptStrategy> found;
  if (subject.split) add_split_strategy(found, *subject.split, results);
  const auto unsplit = [&](const char* name) {
    return subject.split && subject.split->claim == name ? nullptr : find_checked(results, name);
  };
  if (const Result* result = unsplit("first-player-wins")) {
    const std::optional<std::size_t> limit = move_limit(subject.ordinary);
    const char winner = result->verdict() == Verdict::holds ? 'X' : 'O';
    found.push_back(nodes_in(
        *result, {{race_of(game, subject.ordinary, limit), winner, limit}, MatchSetting::Kind::ordinary}));
  }
  if (const Result* result = unsplit("drawn")) add_drawn_strategies(found, subject, *result);

  // The statement's own strategy comes last if it may be faulty, or would have O pass.
  const bool is_own_sound =
      checked_verdict(results, "blocks-every-line") == Verdict::holds && !game.breaker_first;
  if (subject.has_strategy() && is_own_sound) found.emplace_back();
  if (const Result* result = unsplit("breaker-wins"))
    found.push_back(nodes_in(*result, {{game, result->verdict() == Verdict::holds ? 'O' : 'X'}}));
  if (checked_verdict(results, "has-pairing") == Verdict::holds)
    found.push_back({KeptStrategy::Form::pairing, find_checked(results, "has-pairing")});
  if (subject.has_strategy() && !is_own_sound) found.emplace_back();
  return found;
}

std::vector<KeptStrategy> kept_strategies(const PlaneSubject& subject, const Results& results) {
  std::vector<KeptStrategy> found;
  const bool is_own_sound = checked_verdict(results, "blocks-every-line") == Verdict::holds;
  if (subject.has_strategy() && is_own_sound) found.emplace_back();
  for (const char* name : {"breaker-wins", "drawn", "has-pairing"}) {
    const Result* result = find_checked(results, name);
    if (result == nullptr) continue;
    BodyReader body(certificate_of(*result));
    if (body.in.at("periods")) {
      found.push_back({KeptStrategy::Form::tiling, result});
    } else if (body.in.at("window")) {
      found.push_back(
          nodes_in(*result, {{take_window(subject.plane, body.in), 'X'}, MatchSetting::Kind::window}));
    }
  }
  if (subject.has_strategy() && !is_own_sound) found.emplace_back();
  return found;
}

fs::path certificate_of(const Result& result) {
  return result.checked.value().folder / (result.claim->name() + ".cert");
}

}  // namespace pairproof::positional
