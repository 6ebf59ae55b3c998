#include "encoder/game_graph/mirror_claims.hpp"

namespace pairproof {
namespace {

std::string how_it_loses(const Results& results, const MirrorSides& sides, const std::string& strategy) {
  const Json& details = find_checked(results, "never-loses")->finding.shown.details;
  return fmt::format(
      "{} move {}",
      details.contains("breakdown") ? strategy + " can break down after" : sides.opponent + " can win on",
      details.value("play", Json()).size());
}

}  // namespace

std::size_t read_move_number(const TomlValue& value) {
  const std::uint64_t move = to_number(boost::trim_copy(value.source.text)).value_or(0);
  if (move == 0) throw InputError(value.source.origin, "wins-by-move must be the number of a move, such as 14");
  return move;
}

Breaks is_no_win_by(std::size_t move) {
  return [move](Fate fate, std::size_t length) { return fate != Fate::wins || length > move; };
}

Finding with_caveat(Finding finding, const std::string& remark) {
  finding.remark = remark;
  finding.shown.exhibits.push_back({"Note: " + remark + "."});
  return finding;
}

Headline mirror_headline(std::string game, const Results& results, const MirrorSides& sides) {
  using Tone = Headline::Tone;
  const Verdict safe = checked_verdict(results, "never-loses");
  const Verdict decisive = checked_verdict(results, "never-draws");
  const bool has_bound = checked_verdict(results, "wins-by-move") == Verdict::holds;
  Headline headline{std::move(game)};
  if (safe == Verdict::fails) {
    headline.verdict = fmt::format("The mirror strategy loses: {}.", how_it_loses(results, sides, "it"));
    headline.tone = Tone::bad;
  } else if (has_bound || (safe == Verdict::holds && decisive == Verdict::holds)) {
    headline.verdict = has_bound ? fmt::format("The mirror strategy always wins, by move {} at the latest.",
                                               find_checked(results, "wins-by-move")->claim->value())
                                 : "The mirror strategy always wins.";
    headline.tone = Tone::good;
    headline.role = Headline::Role::theorem;
  } else if (safe == Verdict::holds) {
    headline.verdict = decisive == Verdict::fails ? "The mirror strategy never loses, but it can be drawn."
                                                  : "The mirror strategy never loses.";
  }
  return headline;
}

Summary mirror_verdict(const Results& results, const MirrorSides& sides) {
  using Standing = Summary::Standing;
  const Verdict safe = checked_verdict(results, "never-loses");
  const Verdict decisive = checked_verdict(results, "never-draws");
  if (safe == Verdict::fails) return {Standing::bad, "loses", {}, how_it_loses(results, sides, "the strategy")};
  if (safe == Verdict::unknown || decisive == Verdict::unknown) return {};
  if (decisive == Verdict::fails) {
    return {Standing::good,
            "can-be-drawn",
            {"never-loses"},
            fmt::format("the strategy never loses, but {} can draw", sides.opponent)};
  }
  Summary summary{Standing::good, "always-wins", {"never-loses"}, sides.player + " wins every play"};
  if (const Result* bound = find_checked(results, "wins-by-move")) {
    summary.meaning += fmt::format(", by move {} at the latest", bound->claim->value());
    summary.details["wins-by-move"] = to_number(bound->claim->value()).value_or(0);
  }
  return summary;
}

std::vector<std::string> mirror_verdicts() { return {"always-wins", "can-be-drawn", "loses", "never-loses"}; }

}  // namespace pairproof
