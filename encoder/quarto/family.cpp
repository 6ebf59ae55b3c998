#include "encoder/quarto/family.hpp"

#include "encoder/core/statement_file.hpp"
#include "encoder/quarto/analysis_reader.hpp"
#include "encoder/quarto/claims/claims.hpp"
#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/plain_format.hpp"

namespace pairproof::quarto {
namespace {

SharedClaim read_claim(const SharedSubject& subject, const TomlValue& value) {
  if (is_winner_claim(value.key)) return winner_claim(subject, value.key, value.boolean());
  if (value.key == "never-loses") return never_loses(subject, value.boolean());
  if (value.key == "never-draws") return never_draws(subject, value.boolean());
  if (value.key == "safe-by-induction") return safe_by_induction(subject, value.boolean());
  if (value.key == "win-rate-at-least") return win_rate_at_least(subject, read_rate(value.text()));
  return wins_by_move(subject, read_move_number(value));
}

CensusCounts read_counts(const Words& words) {
  const auto number = [&](std::size_t i) { return to_number(words.at(i).text).value_or(0); };
  return {{number(0), number(1), number(2)}, {number(3), number(4), number(5)}};
}

Statement statement_of(const SharedSubject& subject, const std::vector<TomlValue>& claims) {
  Statement statement{subject};
  for (const TomlValue& value : claims) statement.claims.push_back(read_claim(subject, value));
  for (std::size_t step = 0; step < subject->analysis.steps.size(); ++step)
    statement.claims.push_back(step_claim(subject, step));
  return statement;
}

class Quarto : public Family {
 public:
  [[nodiscard]] Vocabulary vocabulary() const override {
    return {.title = "Quarto",
            .examples = {"quarto", "quarto 4x4 squares"},
            .surveys = {"audit", "census", "find"},
            .strategy_keys = {"cells", "pieces"},
            .claims = {"never-loses", "never-draws", "wins-by-move", "win-rate-at-least", "safe-by-induction",
                       "first-player-wins", "second-player-wins", "drawn"},
            .tables = {{"analysis", "case analyses"}}};
  }

  [[nodiscard]] bool recognises(const std::vector<std::string>& words) const override {
    return words[0] == "quarto";
  }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> read_game(const GameName& name) const override {
    return std::make_shared<Subject>(quarto::read_game(name));
  }

  [[nodiscard]] Statement read_toml(const GameName& name, const TomlValue& file) const override {
    const auto subject = std::make_shared<Subject>(quarto::read_game(name));
    const std::vector<TomlValue> claims = claims_in(file, vocabulary().claims);
    const bool has_mirror = file.find("strategy") != nullptr || file.find("analysis") != nullptr;
    if (subject->game.has_twist() && (has_mirror || needs_strategy(claims))) {
      throw InputError(name.source.origin,
                       "with the twist there is no mirror strategy, since no player chooses a piece to place; "
                       "give no [strategy], and claim {}",
                       listing(winner_claim_names(), "or"));
    }
    if (!has_mirror && !needs_strategy(claims)) return statement_of(subject, claims);
    const TomlValue& strategy = file.require("strategy");
    subject->strategy = {read_cell_pairs(subject->game.board(), strategy.require("cells").text()),
                         read_piece_pairs(subject->game, strategy.require("pieces").text())};
    if (const TomlValue* analysis = file.find("analysis"))
      subject->analysis = read_analysis(*analysis, subject->game);
    return statement_of(subject, claims);
  }

  [[nodiscard]] std::optional<Statement> read_plain(PlainReader& in) const override {
    if (!in.next().rest.text.starts_with("quarto ")) return std::nullopt;
    const auto subject = std::make_shared<Subject>(quarto::read_game({in.take("game").rest, {}}));
    if (in.at("census"))
      return Statement{subject, {census_claim(subject, read_counts(in.take("census").words))}};
    if (in.at("cells")) subject->strategy = take_strategy(subject->game, in);
    const std::vector<TomlValue> claims = take_claims(in);
    if (in.at("analysis")) subject->analysis = take_analysis(subject->game, in);
    return statement_of(subject, claims);
  }
};

}  // namespace

std::shared_ptr<const Family> family() { return std::make_shared<Quarto>(); }

}  // namespace pairproof::quarto
