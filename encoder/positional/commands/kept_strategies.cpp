#include "encoder/positional/commands/kept_strategies.hpp"

#include "encoder/positional/claims/fewest.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/input/plane_notation.hpp"
#include "encoder/positional/play/match.hpp"
#include "encoder/positional/play/stated_strategies.hpp"
#include "encoder/positional/proof/strategy_text.hpp"
#include "encoder/positional/rules/live_lines.hpp"
#include "encoder/positional/rules/races.hpp"
#include "encoder/positional/split/cover.hpp"

namespace pairproof::positional {
namespace {

using PlayKind = PlaySetting::Kind;

constexpr const char* own_heading = "Play against the strategy";

// Such as "How O stops X".
std::string found_heading(const PlaySetting& setting) {
  return fmt::format("How {} {}{}", setting.called(setting.winner),
                     setting.winner == 'X' ? "wins" : fmt::format("stops {}", setting.person()),
                     setting.is_ordinary() ? " in the ordinary game" : "");
}

KeptStrategy nodes_in(const Result& result, PlaySetting setting) {
  const fs::path file = result.certificate();
  setting.read_strategy = [file, board = Layout(setting.race.board),
                           is_swapped = setting.kind == PlayKind::swapped] {
    return std::make_shared<StrategyText>(board, file, is_swapped);
  };
  return {result.claim->name(), setting, found_heading(setting), fs::file_size(file)};
}

KeptStrategy nodes_of_split(const Result& whole, const Split& split, PlaySetting setting) {
  const fs::path folder = whole.checked.value().folder;
  setting.read_strategy = [split, folder] { return read_whole_strategy(split, folder); };
  std::uintmax_t bytes = fs::file_size(folder / "cover.cert");
  for (const Subgame& subgame : split.subgames) bytes += fs::file_size(folder / (subgame.name + ".cert"));
  return {split.claim, setting, found_heading(setting), bytes};
}

KeptStrategy own_strategy(const Subject& subject) {
  return {"",
          subject.sets.empty() ? against_diagrams(subject.game, subject.diagrams)
                               : against_sets(subject.game, subject.sets),
          own_heading};
}

KeptStrategy tiling_in(std::string claim, const Plane& plane, const Tiling& tiling, std::string heading) {
  return {std::move(claim), against_tiling(plane, tiling), std::move(heading), 0, tiling.statement_lines()};
}

std::vector<Opponent> as_opponents(const std::vector<KeptStrategy>& strategies) {
  std::vector<Opponent> opponents;
  opponents.reserve(strategies.size());
  for (const KeptStrategy& kept : strategies) {
    opponents.push_back({kept.claim, std::string(1, kept.setting.letter(kept.setting.loser())),
                         [setting = kept.setting] { return match_against(setting); }});
  }
  return opponents;
}

[[noreturn]] void refuse_without_strategy(const Origin& file, const char* lack) {
  throw InputError(file, "{} to play against; keep the evidence with prove -o DIR, and play DIR", lack);
}

void add_drawn_strategies(std::vector<KeptStrategy>& found, const Subject& subject, const Result& result) {
  const BodyReader body(result.certificate());
  if (body.in.at("answered")) return;  // they are the statement's own
  const OrdinaryRules& rules = subject.ordinary;
  const bool is_drawn = result.verdict() == Verdict::holds;
  const char winner = is_drawn ? 'O' : 'X';
  if (!body.in.at("swapped")) {
    found.push_back(
        nodes_in(result, {race_of(subject.game, rules, rules.times), winner, rules.times, PlayKind::ordinary}));
    found.back().is_stolen = is_drawn && allows_stealing(subject.game, rules);
    found.back().only_blocks = found.back().is_stolen && !body.in.at("race");
  }
  if (is_drawn ? !allows_stealing(subject.game, rules) : body.in.at("swapped")) {
    found.push_back(nodes_in(
        result, {swapped_race_of(subject.game, rules, rules.times), winner, rules.times, PlayKind::swapped}));
  }
}

// The strategy of the whole game if it is proved, and otherwise that of one subgame, a lost one if possible.
void add_split_strategy(std::vector<KeptStrategy>& found, const Split& split, const Results& results) {
  const auto kind = split.is_ordinary() ? PlayKind::ordinary : PlayKind::maker_breaker;
  const Result* whole = find_checked(results, split.claim);
  if (whole != nullptr && whole->status() == Status::proved) {
    found.push_back(nodes_of_split(*whole, split, {split.race, split.winner, split.limit, kind}));
    return;
  }
  for (const Status status : {Status::refuted, Status::proved}) {
    for (const Subgame& subgame : split.subgames) {
      const Result* result = find_checked(results, subgame.name);
      if (result == nullptr || result->status() != status) continue;
      PlaySetting setting{rest_after(split.race, subgame.play),
                          status == Status::proved ? split.winner : split.loser(),
                          {},
                          kind};
      if (split.limit) setting.limit = *split.limit - std::min(*split.limit, subgame.play.size());
      found.push_back(nodes_in(*result, std::move(setting)));
      found.back().heading += " after " + split.race.board.list(subgame.play);
      return;
    }
  }
}

// Who wins with how few stones, if the certificate of that claim says so.
std::optional<StoneLimit> fewest_in(const Result* result) {
  if (result == nullptr) return std::nullopt;
  BodyReader body(result->certificate());
  const Json details = stones_details(body.in);
  if (details["stones"].is_null()) return std::nullopt;
  return StoneLimit{details["winner"] == "X" ? 'X' : 'O', details["stones"]};
}

void add_fewest_strategies(std::vector<KeptStrategy>& found, const Subject& subject, const Results& results) {
  for (const std::string name : {fewest_ordinary_name, fewest_name}) {
    const Result* result = find_checked(results, name);
    const std::optional<StoneLimit> fewest = fewest_in(result);
    if (!fewest || fewest->player == 'O') continue;
    PlaySetting setting{subject.game, 'X'};
    if (name == fewest_ordinary_name) {
      const std::optional<std::size_t> times = subject.ordinary.times;
      setting = {race_of(subject.game, subject.ordinary, times), 'X', times, PlayKind::ordinary};
    }
    setting.race = with_stones_left(setting.race, fewest->stones);
    found.push_back(nodes_in(*result, std::move(setting)));
    found.back().heading += " with " + counted(fewest->stones, "stone");
  }
}

}  // namespace

std::string aim_text(const PlaySetting& setting) {
  std::string text = fmt::format("{} moves first. {}", setting.called(mover_of(setting.race)), setting.aim());
  if (setting.limit)
    text += fmt::format(" The game ends after {} of both players.", counted(*setting.limit, "move"));
  return setting.kind == PlaySetting::Kind::window ? text + " The board is a window of the plane." : text;
}

std::vector<KeptBook> kept_books(const Subject& subject, const Results& results) {
  const Game& game = subject.game;
  std::vector<KeptBook> books;
  const auto add = [&](const Result& result, char winner, std::optional<std::size_t> stones) {
    books.push_back(
        {result.claim->name(),
         fmt::format("How {} wins{}", game.called(winner), stones ? " with " + counted(*stones, "stone") : ""),
         winner == 'X' ? 'O' : 'X', [&game, winner, stones, file = result.certificate()] {
           return book_strategy(game, winner, stones, file);
         }});
  };
  const Result* counted_result = find_checked(results, fewest_name);
  const std::optional<StoneLimit> fewest = fewest_in(counted_result);
  if (fewest && (fewest->player == 'O' || !game.bias.is_even()))
    add(*counted_result, fewest->player, fewest->stones);
  const Result* winner = find_checked(results, "breaker-wins");
  if (winner != nullptr && !game.bias.is_even())
    add(*winner, winner->verdict() == Verdict::holds ? 'O' : 'X', {});
  return books;
}

std::vector<KeptStrategy> kept_strategies(const Subject& subject, const Results& results) {
  const Game& game = subject.game;
  std::vector<KeptStrategy> found;
  if (!game.bias.is_even()) return found;
  add_fewest_strategies(found, subject, results);
  if (subject.split) add_split_strategy(found, *subject.split, results);
  const auto unsplit = [&](const char* name) {
    return subject.split && subject.split->claim == name ? nullptr : find_checked(results, name);
  };
  if (const Result* result = unsplit("first-player-wins")) {
    const std::optional<std::size_t> limit = move_limit(subject.ordinary);
    const char winner = result->verdict() == Verdict::holds ? 'X' : 'O';
    found.push_back(
        nodes_in(*result, {race_of(game, subject.ordinary, limit), winner, limit, PlayKind::ordinary}));
  }
  if (const Result* result = unsplit("drawn")) add_drawn_strategies(found, subject, *result);

  // The statement's own strategy comes last if it may be faulty, or would have O pass.
  const bool is_own_sound =
      checked_verdict(results, "blocks-every-line") == Verdict::holds && !game.breaker_first;
  if (subject.has_strategy() && is_own_sound) found.push_back(own_strategy(subject));
  if (const Result* result = unsplit("breaker-wins"))
    found.push_back(nodes_in(*result, {game, result->verdict() == Verdict::holds ? 'O' : 'X'}));
  if (checked_verdict(results, "has-pairing") == Verdict::holds) {
    BodyReader body(find_checked(results, "has-pairing")->certificate());
    const Diagram pairing{{}, take_pairs(game.board, body.in)};
    found.push_back({"has-pairing", against_diagrams(game, {pairing}), "Play against the pairing"});
  }
  if (subject.has_strategy() && !is_own_sound) found.push_back(own_strategy(subject));
  return found;
}

std::vector<KeptStrategy> kept_strategies(const PlaneSubject& subject, const Results& results) {
  std::vector<KeptStrategy> found;
  for (const char* name : {"breaker-wins", "drawn", "has-pairing"}) {
    const Result* result = find_checked(results, name);
    if (result == nullptr) continue;
    BodyReader body(result->certificate());
    if (body.in.at("periods")) {
      found.push_back(tiling_in(name, subject.plane, take_tiling(body.in), "How O stops X"));
    } else if (body.in.at("window")) {
      found.push_back(nodes_in(*result, {take_window(subject.plane, body.in), 'X', {}, PlayKind::window}));
      found.back().setting.remarks =
          "You play in a window of the plane. A stone outside it would stop none of these lines.\n";
      found.back().key = "window";
    }
  }
  if (!subject.tiling) return found;
  const bool is_own_sound = checked_verdict(results, "blocks-every-line") == Verdict::holds;
  found.insert(is_own_sound ? found.begin() : found.end(),
               tiling_in("", subject.plane, *subject.tiling, own_heading));
  return found;
}

std::vector<Opponent> Subject::opponents(const Results& results) const {
  std::vector<Opponent> opponents;
  for (const KeptBook& book : kept_books(*this, results))
    opponents.push_back({book.claim, {book.loser}, [read = book.read] { return match_against(read()); }});
  std::ranges::move(as_opponents(kept_strategies(*this, results)), std::back_inserter(opponents));
  return opponents;
}

std::vector<Opponent> PlaneSubject::opponents(const Results& results) const {
  return as_opponents(kept_strategies(*this, results));
}

std::unique_ptr<Match> Subject::match(const Origin& file) const {
  if (!has_strategy()) refuse_without_strategy(file, "there are no diagrams or sets");
  return match_against(own_strategy(*this).setting);
}

std::unique_ptr<Match> PlaneSubject::match(const Origin& file) const {
  if (!tiling) refuse_without_strategy(file, "there is no tile and there are no sets");
  return match_against(against_tiling(plane, *tiling));
}

}  // namespace pairproof::positional
