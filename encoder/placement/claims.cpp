#include "encoder/placement/claims.hpp"

#include "encoder/placement/exhibits.hpp"
#include "encoder/placement/input/notation.hpp"
#include "encoder/placement/input/plain_format.hpp"

namespace pairproof::placement {
namespace {

// A claim about all plays: a tree shows that none breaks it, or a shortest play does break it.
class ClaimOnPlays : public Claim {
 public:
  ClaimOnPlays(const char* name, bool expected, SharedSubject subject, Breaks breaks,
               std::optional<std::string> number = std::nullopt)
      : Claim(name, expected),
        subject_(std::move(subject)),
        breaks_(std::move(breaks)),
        number_(std::move(number)) {}

  [[nodiscard]] std::optional<std::string> number() const override { return number_; }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    return judge_plays(subject_, name(), breaks_, context.deadline).finding;
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& body) const override {
    if (!body.at("play")) return {verdict};
    return play_finding(*subject_, moves_in(subject_->game, body.take("play")));
  }

 private:
  SharedSubject subject_;
  Breaks breaks_;
  std::optional<std::string> number_;
};

class CensusClaim : public Claim {
 public:
  CensusClaim(SharedSubject subject, const Tally& pairs)
      : Claim("census"), subject_(std::move(subject)), pairs_(pairs) {}

  [[nodiscard]] std::string statement_lines() const override {
    return fmt::format("census {} {} {}\n", pairs_.always_wins, pairs_.can_be_drawn, pairs_.loses);
  }

  [[nodiscard]] Finding run_engine(const Context& /*context*/) const override {
    throw ToolError("a census is stated only by the survey that has taken it");
  }

  // The certificate names no strategy, so the classes are worked out again from its symmetries.
  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& body) const override {
    const Game& game = subject_->game;
    std::vector<Permutation> listed;
    while (body.at("board-symmetry")) listed.push_back(symmetry_in(game, body.take("board-symmetry")));
    const std::optional<Group> group = generate(listed, game.board.size(), listed.size() + 1);
    if (!group || pairs_.always_wins + pairs_.can_be_drawn == 0)
      return {.verdict = verdict, .shown = {.sections = {totals_section(pairs_)}}};
    const StrategyClasses classes(subject_->small_game(), *group, {});
    std::vector<SafeClass> shown;
    std::size_t total = 0;
    for (std::size_t index = 0; index < classes.size() && !body.at_end(); body.skip()) {
      if (body.at("beats")) index += to_number(body.next().words.at(0).text).value_or(0);
      if (!body.at("safe")) continue;
      if (shown.size() < max_shown_classes) {
        const Strategy strategy = classes.first_member(index);
        shown.push_back({{classes.members(index),
                          !search(subject_->small_game(), strategy, {is_draw, max_positions}, {}).play},
                         strategy});
      }
      ++total;
      ++index;
    }
    return {.verdict = verdict,
            .shown = {.sections = {totals_section(pairs_), census_section(game, shown, total)}}};
  }

 private:
  SharedSubject subject_;
  Tally pairs_;
};

}  // namespace

Finding tree_finding(const SharedSubject& subject, const std::shared_ptr<const Tree>& tree) {
  return {.verdict = Verdict::holds,
          .certificate = [subject, tree](const Sink& write) { write_tree(write, subject->game, *tree); },
          .shown = {.details = {{"positions", tree->layers}},
                    .figures =
                        fmt::format("positions after 0, 1, 2, ... rounds: {}", fmt::join(tree->layers, ", "))}};
}

Finding play_finding(const Subject& subject, const Moves& play) {
  const Game& game = subject.game;
  Finding finding{.verdict = Verdict::fails,
                  .certificate = short_body(moves_line("play", game, play)),
                  .shown = {.exhibits = {play_exhibit(game, subject.strategy, play)},
                            .details = {{"play", moves_json(game, play)}}}};
  if (const std::optional<std::string> breakdown = breakdown_text(game, subject.strategy, play))
    finding.shown.details["breakdown"] = *breakdown;
  return finding;
}

Judgement judge_plays(const SharedSubject& subject, const std::string& claim, const Breaks& breaks,
                      const Deadline& deadline) {
  const Game& game = subject->game;
  const Strategy& strategy = subject->strategy;
  const std::optional<EveryPlay> every = test_mirror(game, strategy);
  std::string rule = every && !breaks(every->fate, every->longest) ? "mirror" : "";
  if (rule.empty() && claim == "never-draws" && game.stuck != Outcome::draws) rule = "no-draws";
  Judgement by_rule{{Verdict::holds, short_body(plain_line(rule))}, nullptr, every};
  const auto by_play = [&](const Play& play, bool is_shortest) {
    const Finding finding = play_finding(*subject, play.moves);
    return Judgement{is_shortest ? finding : with_caveat(finding, "a shorter play was not ruled out")};
  };
  if (!subject->small) {
    if (!rule.empty()) return by_rule;
    const std::optional<Play> play = find_breaking_play(game, strategy, breaks, deadline);
    if (play) return by_play(*play, opposing_moves(strategy, play->moves).size() <= 1);
  }
  // A tree says more than a rule does, and pairproof-lean can check it. Where a rule or the test shows the
  // verdict, it is worth only a short search.
  constexpr std::size_t positions_beside_a_rule = 100'000;
  const bool is_known = !rule.empty() || (every && breaks(every->fate, 0));
  try {
    SearchResult result = search(subject->small_game(), strategy,
                                 {breaks, is_known ? positions_beside_a_rule : max_positions}, deadline);
    if (result.play) return by_play(*result.play, result.is_shortest);
    const auto tree = std::make_shared<const Tree>(std::move(result.tree));
    return {tree_finding(subject, tree), tree};
  } catch (const OutOfBudget&) {
    if (rule.empty()) throw;
  }
  return by_rule;
}

SharedClaim never_loses(const SharedSubject& subject, bool expected) {
  return std::make_shared<ClaimOnPlays>("never-loses", expected, subject, is_loss);
}

SharedClaim never_draws(const SharedSubject& subject, bool expected) {
  return std::make_shared<ClaimOnPlays>("never-draws", expected, subject, is_draw);
}

SharedClaim wins_by_move(const SharedSubject& subject, std::size_t move) {
  return std::make_shared<ClaimOnPlays>("wins-by-move", true, subject, is_no_win_by(move),
                                        std::to_string(move));
}

SharedClaim census_claim(const SharedSubject& subject, const Tally& pairs) {
  return std::make_shared<CensusClaim>(subject, pairs);
}

}  // namespace pairproof::placement
