#include "encoder/every_n/search.hpp"

namespace pairproof {
namespace {

constexpr std::size_t rounds_by_default = 3, most_rounds = 10;
// For single boards in round 0, while endlessly many are open. Each round has four times as much.
constexpr double seconds_for_boards = 0.25;
constexpr std::size_t boards_in_a_round = 8;
// Leastness is worth this many times as long.
constexpr double patience_below_a_refutation = 8;

// Returns why it cannot, if it cannot.
std::string decide_board(Ledger& ledger, const StripGames& games, const std::string& claim, Size size,
                         Context context) {
  const ScratchFolder scratch;
  context.folder = scratch.path();
  context.journals = nullptr;
  context.report(fmt::format("deciding {} on {}", claim, games.strip.sides_of(size)));
  Finding finding;
  try {
    finding = decide(*games.statement_on(size, claim).claims.at(0), context);
  } catch (const InputError&) {
    return "the board is past a limit";
  }
  if (finding.verdict == Verdict::unknown) return finding.remark;
  if (!finding.certificate) return "its evidence would be a formula, which needs a statement of its own";
  Lemma lemma{{{size.n}, {size.m}}, finding.verdict == Verdict::holds};
  finding.certificate([&](std::string_view text) { lemma.evidence += text; });
  ledger.add(std::move(lemma));
  return "";
}

std::string decide_boards(Ledger& ledger, const StripGames& games, const std::string& claim, std::size_t round,
                          Context context) {
  const std::size_t effort = std::size_t{1} << (2 * round);
  const bool are_endless = ledger.has_endless_gap();
  if (are_endless || ledger.contrary()) {
    context.deadline = context.deadline.within(seconds_for_boards * static_cast<double>(effort) *
                                               (are_endless ? 1 : patience_below_a_refutation));
  }
  for (std::size_t tried = 0; !are_endless || tried < boards_in_a_round * effort; ++tried) {
    const std::optional<Size> size = ledger.least_open();
    if (!size) break;
    const std::string why = decide_board(ledger, games, claim, *size, context);
    if (!why.empty()) return fmt::format("{} is not decided, as {}", games.strip.sides_of(*size), why);
  }
  return "";
}

}  // namespace

std::string fill_ledger(Ledger& ledger, const StripGames& games, const std::string& claim,
                        const Context& context) {
  const LemmaSearch search = games.search(claim);
  const std::size_t rounds = context.deadline.is_limited() ? most_rounds : rounds_by_default;
  // The search may find nothing, and then what it has decided on the way must still be checked.
  Context open_ended = context;
  open_ended.deadline = context.deadline.leaving_one_in(5);
  std::string why_open;
  for (std::size_t round = 0; round < rounds && ledger.least_open() && !open_ended.deadline.passed(); ++round) {
    try {
      if (ledger.wants_any()) search(round, ledger, open_ended);
    } catch (const OutOfBudget&) {
      break;
    }
    const bool is_nearly_done = !ledger.has_endless_gap() && !ledger.contrary();
    why_open = decide_boards(ledger, games, claim, round, is_nearly_done ? context : open_ended);
    if (is_nearly_done && !ledger.contrary()) break;  // the last boards have had all the time
  }
  Deadline().check();
  if (!ledger.least_open()) return "";
  if (!ledger.has_endless_gap() && !why_open.empty()) return why_open;
  return fmt::format("no proof for every n was found{}", open_ended.deadline.passed() ? " in time" : "");
}

}  // namespace pairproof
