// find and audit for every n. They state the theorem that they have found, with its exceptions. An audit stops
// at the least board on which the strategy fails.
#include "encoder/every_n/search.hpp"
#include "encoder/every_n/subject.hpp"
#include "encoder/every_n/wording.hpp"

namespace pairproof {
namespace {

constexpr const char* mixed_verdict = "depends-on-n";

class EndlessSurvey : public Survey {
 public:
  EndlessSurvey(SharedEndless subject, std::string claim, bool is_audit)
      : subject_(std::move(subject)), claim_(std::move(claim)), is_audit_(is_audit) {}

  [[nodiscard]] std::shared_ptr<const Subject> subject() const override { return subject_; }
  [[nodiscard]] SharedClaim question() const override { return endless_claim(subject_, claim_, true); }
  [[nodiscard]] std::vector<std::string> expectations() const override {
    std::vector<std::string> verdicts{verdict(true), verdict(false)};
    if (!is_audit_) verdicts.emplace_back(mixed_verdict);
    return verdicts;
  }

  void explore(const Context& context, Notebook& notebook) override {
    Ledger ledger(subject_->scope, is_audit_ ? std::optional(true) : std::nullopt);
    const std::string why_open = fill_ledger(ledger, *subject_->games, claim_, context);
    if (!ledger.contrary() && !why_open.empty())
      notebook.adopt(question(), {.remark = why_open}, context.deadline);
    for (const Ledger& stage : ledger.in_stages()) state(stage, notebook, context.deadline);
  }

  [[nodiscard]] Summary sum_up(const Subject& subject, const Results& results) const override {
    const Result* result = find_checked(results, claim_);
    if (result == nullptr) return {};
    const auto& found = dynamic_cast<const EndlessSubject&>(subject);
    const bool expected = result->claim->expected();
    const std::string theorem = found.theorem(claim_, expected);
    Summary summary{
        Summary::Standing::good, found.scope.excepted.empty() ? verdict(expected) : mixed_verdict, {}, theorem};
    show(summary.body, results, claim_);
    summary.details = {{"theorem", sentence(theorem)}, {"cases", Json::array()}};
    for (const bool holds : {expected, !expected})
      add_cases(summary, verdict(holds), found.lengths_with(holds, expected));
    if (const std::vector<Sizes> failing = found.lengths_with(false, expected); is_audit_ && !failing.empty()) {
      summary.standing = Summary::Standing::bad;
      summary.name = verdict(false);
      summary.details["n"] = failing[0].n.first;
    } else if (const std::vector<Sizes> open = lengths_outside(found.scope); !open.empty()) {
      add_cases(summary, "unknown", open);
      summary.standing = Summary::Standing::unknown;
      summary.name = "unknown";
      summary.meaning = fmt::format(". {} It is open for {}", sentence(theorem), sizes_in_words(open));
    }
    return summary;
  }

 private:
  // The claim has the value that most boards have.
  void state(const Ledger& ledger, Notebook& notebook, const Deadline& deadline) const {
    const std::optional<Size> last = ledger.contrary();
    const auto lengths_without = [&](std::optional<bool> value) {
      return ledger.lengths([&](Size size) {
        return (!last || size <= *last) && ledger.value(size).has_value() && ledger.value(size) != value;
      });
    };
    const auto is_endless = [](const std::vector<Sizes>& all) {
      return std::ranges::any_of(all, &Sizes::is_endless);
    };
    const std::vector<Sizes> holding = lengths_without(false);
    const bool expected = is_endless(holding) || (!holding.empty() && !is_endless(lengths_without(true)));
    const Scope decided{lengths_without(std::nullopt), lengths_without(expected)};
    if (decided.stated.empty()) return;
    const auto found = std::make_shared<const EndlessSubject>(subject_->games, decided, subject_->example);
    notebook.restate(
        found,
        {{endless_claim(found, claim_, expected), endless_finding(found, claim_, expected, ledger.needed())}},
        deadline);
  }

  [[nodiscard]] std::vector<Sizes> lengths_outside(const Scope& decided) const {
    Ledger ledger(subject_->scope, std::nullopt);
    for (const Sizes& sizes : decided.stated) ledger.add({sizes});
    return ledger.lengths([&](Size size) { return !ledger.value(size); });
  }

  [[nodiscard]] std::string verdict(bool holds) const {
    return subject_->games->meaning(claim_, holds).verdict;
  }

  static void add_cases(Summary& summary, const std::string& verdict, const std::vector<Sizes>& all) {
    for (const Sizes& sizes : all)
      summary.details["cases"].push_back({{"n", typed_values(sizes.n)}, {"verdict", verdict}});
  }

  SharedEndless subject_;
  std::string claim_;
  bool is_audit_;
};

}  // namespace

std::unique_ptr<Survey> EndlessSubject::survey(const SurveyRequest& request) const {
  if (request.options.has("fewest"))
    throw InputError({"--fewest"}, "the fewest stones are found board by board; give --n a last value");
  return std::make_unique<EndlessSurvey>(std::make_shared<EndlessSubject>(*this), games->question(request),
                                         request.command == "audit");
}

}  // namespace pairproof
