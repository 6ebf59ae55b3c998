// A validated statement: a game, a strategy, and what is claimed of them.
#pragma once

#include <optional>
#include <string_view>

#include "encoder/positional/rules/game.hpp"
#include "encoder/quarto/search/census.hpp"

namespace pairproof {

enum class ClaimKind {
  never_loses,
  never_draws,
  wins_by_move,
  win_rate,
  safe_by_induction,
  blocks_every_line,
  has_pairing,
  drawn,
  breaker_wins,
  census,
  step,
  analysis,  // no claim of a statement, but the result that sums up its steps
};

// The names of the kinds that stand under [claims], in the order of ClaimKind.
inline constexpr std::array<std::string_view, 9> claim_names{
    "never-loses",       "never-draws", "wins-by-move", "win-rate-at-least", "safe-by-induction",
    "blocks-every-line", "has-pairing", "drawn",        "breaker-wins"};

// One named thing to prove: a claim, or a step of a case analysis.
struct Claim {
  Claim(ClaimKind of_kind, bool value = true)  // not explicit: a kind will do for a claim
      : kind(of_kind),
        name(of_kind < ClaimKind::census ? claim_names.at(static_cast<std::size_t>(of_kind)) : "census"),
        expected(value) {}

  [[nodiscard]] bool is_boolean() const {
    return kind != ClaimKind::wins_by_move && kind != ClaimKind::win_rate;
  }
  // What follows the name in a statement: true, false, a number or a fraction.
  [[nodiscard]] std::string value() const {
    if (is_boolean()) return expected ? "true" : "false";
    return kind == ClaimKind::win_rate ? rate.text() : std::to_string(number);
  }

  ClaimKind kind;
  std::string name;
  bool expected;
  std::size_t number = 0;       // the move of wins-by-move, or the index of a step
  quarto::Fraction rate;        // of win-rate-at-least
  quarto::CensusCounts counts;  // of a census
};

struct Statement {
  std::string title;
  std::string source;

  std::optional<quarto::Game> quarto;
  quarto::Strategy strategy;  // empty in a census
  quarto::Analysis analysis;  // without steps if there is none

  std::optional<positional::Game> pairing;
  std::vector<positional::Diagram> diagrams;

  std::vector<Claim> claims;  // the steps come last

  [[nodiscard]] const Board& board() const { return quarto ? quarto->board() : pairing->board; }

  // Those of its results.
  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> all;
    for (const Claim& claim : claims) all.push_back(claim.name);
    if (!analysis.steps.empty()) all.emplace_back("analysis");
    return all;
  }

  void add_step(quarto::Step step) {
    Claim& claim = claims.emplace_back(ClaimKind::step);
    claim.name = step.name;
    claim.number = analysis.steps.size();
    analysis.steps.push_back(std::move(step));
  }
};

}  // namespace pairproof
