// A claim about every n: its lemmas, and what there is to show of them.
#include <sstream>

#include "encoder/every_n/search.hpp"
#include "encoder/every_n/subject.hpp"
#include "encoder/every_n/wording.hpp"

namespace pairproof {
namespace {

std::vector<Exhibit> exhibits_of_lemma(const EndlessSubject& subject, const std::string& claim,
                                       const Lemma& lemma) {
  const Meaning meaning = subject.games->meaning(claim, lemma.holds);
  const std::string lead = fmt::format("For {}, {} {}. ", sizes_in_words({lemma.sizes}, subject.scope.has_m),
                                       meaning.who, meaning.does);
  std::vector<Exhibit> exhibits = subject.games->exhibits(lemma);
  if (!exhibits.empty()) exhibits[0].caption.insert(0, lead);
  return exhibits;
}

// What the ordinary evidence shows, such as a play.
Display display_of_board(const EndlessSubject& subject, const std::string& claim, const Lemma& lemma) {
  std::istringstream text(lemma.evidence);
  PlainReader in(text, "a lemma");
  const Size size = lemma.sizes.first();
  Display shown = subject.statement_on(size, claim).claims.at(0)->recall(verdict_of(lemma.holds), in).shown;
  if (!shown.exhibits.empty())
    shown.exhibits[0].caption.insert(0, fmt::format("On {}: ", subject.games->strip.sides_of(size)));
  return shown;
}

class EndlessClaim : public Claim {
 public:
  EndlessClaim(SharedEndless subject, std::string name, bool expected)
      : Claim(std::move(name), expected), subject_(std::move(subject)) {}

  [[nodiscard]] bool reuses_evidence() const override { return true; }
  [[nodiscard]] bool has_evidence_for_either_value() const override { return false; }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    Ledger ledger(subject_->scope, expected());
    const std::string why_open = fill_ledger(ledger, *subject_->games, name(), context);
    if (why_open.empty() || ledger.contrary())
      return endless_finding(subject_, name(), expected(), ledger.needed());
    Finding unknown{.remark = why_open};
    for (const Ledger& stage : ledger.in_stages()) {
      if (const auto start = proved_start(stage)) unknown.partials.push_back(start);
    }
    return unknown;
  }

  [[nodiscard]] Finding recall(Verdict /*verdict*/, PlainReader& body) const override {
    return endless_finding(subject_, name(), expected(), take_lemmas(body));
  }

 private:
  // The same claim about the boards before the least open one.
  [[nodiscard]] std::shared_ptr<const Partial> proved_start(const Ledger& ledger) const {
    const Scope& scope = subject_->scope;
    const std::size_t open = ledger.least_open().value().n;
    if (scope.has_m || open > max_cells) return nullptr;
    Scope start;
    for (Size size; size.n < open; ++size.n) {
      if (scope.claimed(size, true).has_value()) start.stated.push_back({{size.n}});
      if (scope.claimed(size, true) == false) start.excepted.push_back({{size.n}});
    }
    if (start.stated.empty()) return nullptr;
    const auto part = std::make_shared<const EndlessSubject>(subject_->games, start, subject_->example);
    Finding finding{verdict_of(expected()), short_body(lemma_lines(ledger.needed(), false))};
    return std::make_shared<Partial>(Partial{
        {part, {endless_claim(part, name(), expected())}}, std::move(finding), start.stated.back().n.first});
  }

  SharedEndless subject_;
};

}  // namespace

SharedClaim endless_claim(SharedEndless subject, const std::string& name, bool expected) {
  return std::make_shared<EndlessClaim>(std::move(subject), name, expected);
}

Finding endless_finding(const SharedEndless& subject, const std::string& name, bool expected,
                        const std::vector<Lemma>& lemmas) {
  Ledger ledger(subject->scope, expected);
  for (const Lemma& lemma : lemmas) ledger.add(lemma);
  const std::optional<Size> contrary = ledger.contrary();
  Finding finding{verdict_of(contrary.has_value() != expected),
                  short_body(lemma_lines(lemmas, subject->scope.has_m))};
  Display& shown = finding.shown;
  if (!contrary) {
    for (const Lemma& lemma : lemmas) {
      if (lemma.sizes.is_endless())
        std::ranges::move(exhibits_of_lemma(*subject, name, lemma), std::back_inserter(shown.exhibits));
    }
    return finding;
  }
  const Lemma& culprit = *ledger.lemma_on(*contrary);
  shown = culprit.sizes.is_endless() ? Display{exhibits_of_lemma(*subject, name, culprit)}
                                     : display_of_board(*subject, name, culprit);
  shown.details["n"] = contrary->n;
  if (subject->scope.has_m) shown.details["m"] = contrary->m;
  if (ledger.least_open()) finding.remark = "a smaller board on which it is false was not ruled out";
  return finding;
}

}  // namespace pairproof
