#include "encoder/positional/claims/split_claims.hpp"

#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/claims/split_notation.hpp"
#include "encoder/positional/split/cover.hpp"

namespace pairproof::positional {
namespace {

class PartOfSplit : public PositionalClaim {
 public:
  PartOfSplit(std::string name, SharedSubject subject, SharedClaim whole)
      : PositionalClaim(std::move(name), true, std::move(subject)), whole_(std::move(whole)) {}

  [[nodiscard]] std::optional<std::string> part_of() const override { return whole_->name(); }
  [[nodiscard]] const Claim* split_claim() const override { return whole_.get(); }

 protected:
  [[nodiscard]] const Split& split() const { return *subject().split; }

 private:
  SharedClaim whole_;
};

// Its lines of the statement list the subgames too.
struct CoverOfSplit : PartOfSplit {
  using PartOfSplit::PartOfSplit;

  [[nodiscard]] std::string statement_lines() const override {
    std::string text = split_line(split());
    for (const Subgame& subgame : split().subgames) text += subgame_line(split(), subgame);
    return text + plain_line("cover");
  }

  [[nodiscard]] Finding run_engine(const Context& /*context*/) const override {
    return {Verdict::holds, short_body(cover_text(split()))};
  }
};

class SubgameOfSplit : public PartOfSplit {
 public:
  SubgameOfSplit(const Subgame& subgame, SharedSubject subject, SharedClaim whole)
      : PartOfSplit(subgame.name, std::move(subject), std::move(whole)), subgame_(subgame) {}

  [[nodiscard]] std::string statement_lines() const override { return ""; }
  [[nodiscard]] std::string certificate_lines() const override {
    return split_line(split()) + subgame_line(split(), subgame_);
  }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    const Game rest = rest_after(split().race, subgame_.play);
    Proof proof = find_winner(rest, {}, search_plan(context, name()), context.deadline);
    const char winner = proof.breaker_wins ? 'O' : 'X';
    Finding finding = strategy_finding(rest, std::move(proof));
    finding.verdict = verdict_of(winner == split().winner);
    return finding;
  }

 private:
  const Subgame& subgame_;  // in the subject
};

}  // namespace

std::vector<SharedClaim> parts_of_split(const SharedSubject& subject, const SharedClaim& whole) {
  std::vector<SharedClaim> parts{std::make_shared<CoverOfSplit>("cover", subject, whole)};
  for (const Subgame& subgame : subject->split->subgames)
    parts.push_back(std::make_shared<SubgameOfSplit>(subgame, subject, whole));
  return parts;
}

}  // namespace pairproof::positional
