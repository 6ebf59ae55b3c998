// The claim that a census makes: how many strategies always win, can be drawn and lose.
#include "encoder/quarto/claims/claims.hpp"
#include "encoder/quarto/exhibits.hpp"
#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/plain_format.hpp"

namespace pairproof::quarto {
namespace {

class CensusClaim : public Claim {
 public:
  CensusClaim(SharedSubject subject, const CensusCounts& counts)
      : Claim("census"), subject_(std::move(subject)), counts_(counts) {}

  [[nodiscard]] std::string statement_lines() const override {
    const auto& [pairs, classes] = counts_;
    return fmt::format("census {} {} {} {} {} {}\n", pairs.always_wins, pairs.can_be_drawn, pairs.loses,
                       classes.always_wins, classes.can_be_drawn, classes.loses);
  }

  [[nodiscard]] Finding run_engine(const Context& /*context*/) const override {
    throw ToolError("a census is stated only by the survey that has taken it");
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& body) const override {
    std::vector<SafeClass> classes;
    while (body.at("class")) {
      const Words words = body.take("class").words;
      classes.push_back({{to_number(words.at(1).text).value_or(0), words[0].text == "always-wins"},
                         take_strategy(subject_->game, body),
                         read_rate({words.at(2).text, words[2].origin})});
      while (body.at("symmetry") || body.at("at")) body.skip();
    }
    return {.verdict = verdict, .shown = {.sections = census_sections(subject_->game, counts_, classes)}};
  }

 private:
  SharedSubject subject_;
  CensusCounts counts_;
};

}  // namespace

Finding census_finding(const Game& game, const std::shared_ptr<const Census>& census) {
  const auto stream = [game, census](const Sink& write) {
    for (std::size_t i = 0; i < census->safe.size(); ++i) {
      const SafeClass& safe = census->safe[i];
      write(fmt::format("class {} {} {}\n", safe.verdict(), safe.members, safe.win_rate.text()));
      write(strategy_lines(game, safe.strategy));
      write(census->trees[i]);
    }
    for (const Play& play : census->losses) write(moves_line("play", game, play));
  };
  return {Verdict::holds, stream};
}

SharedClaim census_claim(const SharedSubject& subject, const CensusCounts& counts) {
  return std::make_shared<CensusClaim>(subject, counts);
}

}  // namespace pairproof::quarto
