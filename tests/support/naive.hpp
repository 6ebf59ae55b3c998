// Brute force, straight from the definitions and without symmetry. It takes from the product only the
// data of a statement.
#pragma once

#include "encoder/positional/claims/subject.hpp"
#include "encoder/quarto/subject.hpp"

namespace testing::naive {

struct Endings {
  bool can_lose = false;
  bool can_draw = false;
  std::size_t latest_win = 0;
  double win_rate = 0;
};

Endings endings(const pairproof::quarto::Subject& subject);
// "first", "second" or "draw" for a whole play that follows the strategy, and otherwise "illegal".
std::string judge(const pairproof::quarto::Game& game, const pairproof::quarto::Strategy& strategy,
                  const pairproof::quarto::Play& play);
// With best play, for the player who places next: 1 for a win, -1 for a loss, and 0 for a draw. With the twist
// that player has `hand`.
int quarto_value(const pairproof::quarto::Game& game, const pairproof::quarto::Play& placed,
                 pairproof::quarto::Piece hand);
// For a step other than the cover.
bool step_holds(const pairproof::quarto::Subject& subject, std::size_t step);
bool breaks_induction(const pairproof::quarto::Subject& subject, const pairproof::quarto::Play& pieces,
                      pairproof::Cell taken_back);

bool breaker_wins(const pairproof::positional::Game& game);
// The race of `game.race`: whether X completes a line, within its stones, before O completes one.
bool x_wins_race(const pairproof::positional::Game& game);
// The ordinary game, played out by its own rules for at most `limit` moves: 'X', 'O', or '.' for a draw.
char ordinary_winner(const pairproof::positional::Game& game, const pairproof::positional::OrdinaryRules& rules,
                     std::optional<std::size_t> limit);
bool has_pairing(const pairproof::positional::Game& game);
bool diagrams_answer(const pairproof::positional::Subject& subject);

// "holds", "open line" or "lost block".
std::string judge_sets(const pairproof::positional::Game& game, const pairproof::positional::Sets& sets);

// Sets on the plane, which need not be in any order or place.
using Points = std::vector<std::pair<long, long>>;
struct Periodic {
  std::vector<Points> lines;  // each may be shifted anywhere
  Points periods;
  std::vector<Points> sets;
};
std::vector<Points> turned_and_flipped(const Points& shape);
// The same verdicts, or "no end", from a torus on which neither a line nor a finite block wraps onto itself.
std::string judge_on_torus(const Periodic& strategy);

using Clause = std::vector<int>;
struct ProofStep {
  bool deletion = false;
  Clause clause;
};

bool is_satisfiable(const std::vector<Clause>& clauses, int variables);
// DRAT as it is specified: every deletion counts.
bool refutes(std::vector<Clause> clauses, const std::vector<ProofStep>& proof);
// A refutation of an unsatisfiable formula, with LRAT hints; the lemmas are those of a plain tree search.
struct Lemma {
  Clause clause;
  std::vector<int> hints;
};
std::vector<Lemma> refutation(const std::vector<Clause>& clauses, int variables);

}  // namespace testing::naive
