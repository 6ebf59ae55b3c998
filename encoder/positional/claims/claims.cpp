#include "encoder/positional/claims/claims.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/positional/claims/fewest.hpp"
#include "encoder/positional/exhibits/cases.hpp"
#include "encoder/positional/exhibits/counts.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/pairings/has_pairing.hpp"
#include "encoder/positional/shortening/figure_search.hpp"

namespace pairproof::positional {
namespace {

Finding pairs_finding(const Game& game, const Pairs& pairs) {
  Json list = Json::array();
  for (const auto& [a, b] : pairs) list.push_back(cells_json(game.board, {a, b}));
  return {.verdict = Verdict::holds,
          .certificate = short_body(game.pairs_line(pairs)),
          .shown = {.exhibits = {{"A pairing: O answers each move with the other cell of its label.",
                                  diagram_picture(game, {{}, pairs})}},
                    .details = {{"pairs", list}}}};
}

// If they block every line, the certificate is O's strategy in the game of the sets.
Finding judge_sets(const Game& game, const Sets& sets, const Deadline& deadline) {
  const std::vector<std::size_t> without = lines_without_set(game, game.start, sets);
  if (without.empty()) return judge_set_game(game_of_sets(game, sets), places_of(game.board), deadline);
  const Line& line = game.board.lines[without.front()];
  std::string fault = fmt::format("The line {} ({}) contains no set{}.", game.board.list(line.cells),
                                  line.name(), game.stones('X').empty() ? "" : " of free cells");
  if (without.size() > 1) fault += fmt::format(" In all, {} lines contain none.", without.size());
  Picture picture = sets_picture(game, sets);
  picture.marked = {line.cells};
  Cells free = line.cells;
  std::erase_if(free, [&](Cell cell) { return game.start[cell] != '.'; });
  return {.verdict = Verdict::fails,
          .certificate = short_body(plain_line("line", game.board.list(free))),
          .shown = {.exhibits = {{fault, picture}},
                    .details = {{"line", cells_json(game.board, line.cells)}, {"fault", fault}}}};
}

Finding judge_strategy(const Subject& subject, const Deadline& deadline) {
  return subject.sets.empty() ? judge_diagrams(subject, deadline)
                              : judge_sets(subject.game, subject.sets, deadline);
}

struct BlocksEveryLine : PositionalClaim {
  using PositionalClaim::PositionalClaim;

  [[nodiscard]] bool reuses_evidence() const override { return false; }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    return judge_strategy(subject(), context.deadline);
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& /*body*/) const override {
    return verdict == Verdict::fails ? judge_strategy(subject(), {}) : Finding{verdict};
  }
};

struct AboutTheLines : PositionalClaim {
  using PositionalClaim::PositionalClaim;

  [[nodiscard]] bool depends_on(std::string_view keyword) const override {
    return !states_strategy(keyword) && !states_ordinary_rule(keyword);
  }
};

struct HasPairing : AboutTheLines {
  using AboutTheLines::AboutTheLines;

  [[nodiscard]] std::optional<Verdict> shown_by_refutation() const override { return Verdict::fails; }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    return settle_pairing(game(), context).finding;
  }

  [[nodiscard]] std::optional<sat::Formula> formula() const override {
    return PairingFormula(game()).formula();
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& body) const override {
    if (body.at("pairs")) return pairs_finding(game(), take_pairs(game().board, body));
    if (!body.at("supply") && !body.at("demand")) return {verdict};
    return {.verdict = verdict, .shown = {.sections = {count_section(game(), body)}}};
  }
};

struct BreakerWins : AboutTheLines {
  using AboutTheLines::AboutTheLines;

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    return find_maker_or_breaker(game(), subject().sets, context);
  }
};

// The criterion of Erdős and Selfridge, with the greatest degree. The checker needs no evidence for it.
struct Criterion : AboutTheLines {
  using AboutTheLines::AboutTheLines;

  [[nodiscard]] Finding run_engine(const Context& /*context*/) const override {
    // In units of 2^-(the cells of the board).
    using Weight =
        boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
    const std::size_t cells = game().board.size();
    Weight sum = 0;
    std::vector<Weight> through(cells);
    for (const Cells& line : game().open_lines(game().start)) {
      const Weight weight = Weight(1) << (cells - line.size());
      sum += weight;
      for (const Cell cell : line) through[cell] += weight;
    }
    if (!game().breaker_first && cells > 0) sum += std::ranges::max(through);
    return {verdict_of(sum < Weight(1) << cells), short_body("")};
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& /*body*/) const override {
    return {.verdict = verdict, .shown = {.sections = {criterion_section(game())}}};
  }
};

}  // namespace

bool states_strategy(std::string_view keyword) {
  return keyword == "diagram" || keyword == "pairs" || keyword == "set" || keyword == "periods";
}

bool states_ordinary_rule(std::string_view keyword) {
  return keyword == "o-line" || keyword == "o-lines" || keyword == "openings" || keyword == "times" ||
         keyword == "moves";
}

PairingFinding settle_pairing(const Game& game, const Context& context) {
  PairingAnswer answer =
      argue_pairing(game, context.deadline, [&] { return find_pairing_by_plane(game, context.deadline); });
  if (const auto* count = std::get_if<Count>(&answer))
    return {{Verdict::fails, short_body(count_text(game, *count))}};
  if (std::holds_alternative<std::monostate>(answer)) {
    const PairingFormula pairings(game);
    const std::optional<sat::Model> model = sat::solve_with_proof(
        pairings.formula(), context.folder / "has-pairing", context.lrat, context.deadline);
    if (!model) return {{Verdict::fails}};
    answer = needed_pairs(game.open_lines(game.start), game.board.size(), pairings.decode(*model));
  }
  const Pairs& pairs = std::get<Pairs>(answer);
  return {pairs_finding(game, pairs), pairs};
}

Finding judge_diagrams(const Subject& subject, const Deadline& deadline) {
  const Game& game = subject.game;
  DiagramBook book(game, subject.diagrams, deadline);
  const std::optional<DiagramFault> fault = book.fault();
  if (!fault) return {Verdict::holds, short_body(book.certificate())};
  return {.verdict = Verdict::fails,
          .certificate = short_body(plain_line("opening", game.board.list(fault->opening))),
          .shown = {.exhibits = {fault_exhibit(game, subject.diagrams, *fault)},
                    .details = {{"opening", cells_json(game.board, fault->opening)},
                                {"fault", describe(game, *fault)}}}};
}

Finding judge_set_game(const Game& set_game, const Places& places, const Deadline& deadline) {
  const BlockVerdict verdict = judge_blocks(set_game, deadline);
  if (!verdict.lost) return strategy_finding(set_game, verdict.proof);
  const Exhibit exhibit = lost_block_exhibit(set_game, places, *verdict.lost);
  return {.verdict = Verdict::fails,
          .certificate = strategy_finding(set_game, verdict.lost->proof).certificate,
          .shown = {.exhibits = {exhibit},
                    .details = {{"set", cells_json(set_game.board, verdict.lost->set)},
                                {"play", play_json(set_game.board, verdict.lost->play)},
                                {"fault", exhibit.caption}}}};
}

Proof shortened(const Game& race, Proof proof, const Context& context) {
  if (!context.wants_small_proof) return proof;
  const Sides sides{race, proof.breaker_wins ? 'O' : 'X'};
  const std::size_t figures = figures_of(sides, proof);
  std::vector<Proof> proofs =
      figures > 1 ? find_small_proofs(race, sides.winner, context) : std::vector<Proof>();
  proofs.push_back(std::move(proof));
  return std::ranges::min(proofs, {}, [&](const Proof& one) { return figures_of(sides, one); });
}

Finding strategy_finding(const Game& game, Proof proof) {
  const auto shared = std::make_shared<const Proof>(std::move(proof));
  return {.verdict = verdict_of(shared->breaker_wins),
          .certificate = [game, shared](const Sink& write) { shared->write(game, write); }};
}

SharedClaim erdos_selfridge(const SharedSubject& subject, bool expected) {
  return std::make_shared<Criterion>("erdos-selfridge", expected, subject);
}

SharedClaim blocks_every_line(const SharedSubject& subject, bool expected) {
  return std::make_shared<BlocksEveryLine>("blocks-every-line", expected, subject);
}

SharedClaim has_pairing(const SharedSubject& subject, bool expected) {
  return std::make_shared<HasPairing>("has-pairing", expected, subject);
}

SharedClaim breaker_wins(const SharedSubject& subject, bool expected) {
  return std::make_shared<BreakerWins>("breaker-wins", expected, subject);
}

CertificateBody in_turn(std::vector<CertificateBody> parts) {
  return [all = std::move(parts)](const Sink& write) {
    for (const CertificateBody& part : all) part(write);
  };
}

}  // namespace pairproof::positional
