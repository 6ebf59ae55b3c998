// The claims about the plane.
#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/claims/plane_subject.hpp"
#include "encoder/positional/exhibits/tilings.hpp"
#include "encoder/positional/input/plane_notation.hpp"
#include "encoder/positional/input/tile.hpp"

namespace pairproof::positional {
namespace {

Finding judge_tiling(const Plane& plane, const Tiling& tiling, const Deadline& deadline) {
  const std::optional<Shape> line = line_without_set(plane, tiling);
  if (!line) {
    const SetGame set_game(tiling);
    return judge_set_game(set_game.game, places_of(set_game), deadline);
  }
  const Exhibit exhibit = open_line_exhibit(tiling, *line);
  return {.verdict = Verdict::fails,
          .certificate = short_body(plain_line("line", point_list(*line))),
          .shown = {
              .exhibits = {exhibit},
              .details = {{"line", split(point_list(*line), " ")}, {"fault", open_line_text(tiling, *line)}}}};
}

Finding tiling_finding(const Tiling& tiling, const Deadline& deadline) {
  const Game sets = SetGame(tiling).game;
  const BlockVerdict blocks = judge_blocks(sets, deadline);
  ensure(!blocks.lost, "O wins the blocks of a tiling that was found");
  return {.verdict = Verdict::holds,
          .certificate =
              in_turn({short_body(tiling.statement_lines()), strategy_finding(sets, blocks.proof).certificate}),
          .shown = {.details = tiling_json(tiling)}};
}

Json window_json(const Game& window) {
  return {{"window", Json::array({window.board.rows(), window.board.columns()})}};
}

Finding window_finding(const WindowWin& win) {
  const std::string window = fmt::format("window {} {}\n", win.window.board.rows(), win.window.board.columns());
  return {.verdict = Verdict::fails,
          .certificate = in_turn({short_body(window), strategy_finding(win.window, win.proof).certificate}),
          .shown = {.details = window_json(win.window)}};
}

using PlaneClaim = ClaimAbout<PlaneSubject>;

struct TilingBlocks : PlaneClaim {
  using PlaneClaim::PlaneClaim;

  [[nodiscard]] bool reuses_evidence() const override { return false; }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    return judge_tiling(subject().plane, subject().tiling.value(), context.deadline);
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& /*body*/) const override {
    return verdict == Verdict::fails ? run_engine({}) : Finding{verdict};
  }
};

// has-pairing, breaker-wins and drawn. The statement's own strategy is tried before the search.
struct AboutThePlane : PlaneClaim {
  using PlaneClaim::PlaneClaim;

  [[nodiscard]] bool depends_on(std::string_view keyword) const override { return !states_strategy(keyword); }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    const bool of_pairs = name() == "has-pairing";
    const std::optional<Tiling>& own = subject().tiling;
    if (own && (own->is_pairing() || !of_pairs) &&
        judge_tiling(subject().plane, *own, context.deadline).verdict == Verdict::holds)
      return tiling_finding(*own, context.deadline);

    PlaneSearch search(subject().plane);
    search.settle(of_pairs ? PlaneSearch::Question::pairing : PlaneSearch::Question::winner, context);
    Finding finding = of_pairs ? pairing_finding(search.answer(), context.deadline)
                               : winner_finding(search.answer(), context.deadline);
    if (finding.verdict == Verdict::holds)
      finding.shown.exhibits = tiling_exhibits(search.answer().tiling.value());
    if (finding.verdict == Verdict::holds || name() != "drawn") return finding;
    return {.remark = "Maker wins in a window, which says nothing about the ordinary game on the plane"};
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& body) const override {
    if (body.at("window"))
      return {.verdict = verdict, .shown = {.details = window_json(take_window(subject().plane, body))}};
    if (!body.at("periods")) return {verdict};
    const Tiling tiling = take_tiling(body);
    const bool is_shown = subject().tiling && subject().tiling->statement_lines() == tiling.statement_lines();
    return {.verdict = verdict,
            .shown = {.exhibits = is_shown ? std::vector<Exhibit>() : tiling_exhibits(tiling),
                      .details = tiling_json(tiling)}};
  }
};

}  // namespace

SharedClaim plane_claim(const std::string& name, const SharedPlane& subject, bool expected) {
  if (name == "blocks-every-line") return std::make_shared<TilingBlocks>(name, expected, subject);
  return std::make_shared<AboutThePlane>(name, expected, subject);
}

Finding pairing_finding(const PlaneAnswer& answer, const Deadline& deadline) {
  if (answer.is_too_dense) return {Verdict::fails, short_body(plain_line("count"))};
  return winner_finding(answer, deadline);
}

Finding winner_finding(const PlaneAnswer& answer, const Deadline& deadline) {
  return answer.win ? window_finding(*answer.win) : tiling_finding(answer.tiling.value(), deadline);
}

Json tiling_json(const Tiling& tiling) {
  const auto shift = [](Point by) { return Json::array({by.row, by.column}); };
  Json sets = Json::array();
  for (const Shape& set : tiling.sets) sets.emplace_back(split(point_list(set), " "));
  Json json{{"periods", Json::array({shift(tiling.periods.first()), shift(tiling.periods.second())})},
            {"sets", sets}};
  if (const std::optional<Tile> tile = tile_of(tiling))
    json["tile"] = fmt::format("{}", fmt::join(tile->rows(), "/"));
  return json;
}

}  // namespace pairproof::positional
