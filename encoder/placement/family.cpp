#include "encoder/placement/family.hpp"

#include "encoder/core/statement_file.hpp"
#include "encoder/placement/claims.hpp"
#include "encoder/placement/every_n.hpp"
#include "encoder/placement/input/plain_format.hpp"

namespace pairproof::placement {
namespace {

SharedClaim read_claim(const SharedSubject& subject, const TomlValue& value) {
  if (is_winner_claim(value.key)) return winner_claim(subject, value.key, value.boolean());
  if (value.key == "never-loses") return never_loses(subject, value.boolean());
  if (value.key == "never-draws") return never_draws(subject, value.boolean());
  return wins_by_move(subject, read_move_number(value));
}

Statement statement_of(const SharedSubject& subject, const std::vector<TomlValue>& claims) {
  Statement statement{subject};
  for (const TomlValue& value : claims) statement.claims.push_back(read_claim(subject, value));
  return statement;
}

class Placement : public Family {
 public:
  explicit Placement(std::shared_ptr<const Family> lines) : lines_(std::move(lines)) {}

  [[nodiscard]] Vocabulary vocabulary() const override {
    return {.title = "placement games",
            .examples = {"quantik", "misere 4x4", "cram 4x4", "col on petersen"},
            .extensions = {".toml"},
            .surveys = {"audit", "census", "find"},
            .strategy_keys = {"cells", "pieces", "opening"},
            .claims = {"never-loses", "never-draws", "wins-by-move", "first-player-wins", "second-player-wins",
                       "drawn"}};
  }

  [[nodiscard]] bool recognises(const std::vector<std::string>& words) const override {
    return is_named_game(words);
  }

  [[nodiscard]] bool takes_a_path(const std::vector<std::string>& words) const override {
    return is_named_game(words) && !words.back().ends_with(".toml");
  }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> read_game(const GameName& name) const override {
    return subject_of(name);
  }

  [[nodiscard]] Statement read_toml(const GameName& name, const TomlValue& file) const override {
    const std::shared_ptr<Subject> subject = subject_of(name);
    const std::vector<TomlValue> claims = claims_in(file, vocabulary().claims);
    if (std::ranges::any_of(claims, is_winner_claim, &TomlValue::key)) subject->require_solvable();
    if (file.find("strategy") == nullptr && !needs_strategy(claims)) return statement_of(subject, claims);
    const TomlValue& strategy = file.require("strategy");
    const auto given = [&](const char* key) {
      return strategy.find(key) != nullptr ? std::optional(strategy.require(key).text()) : std::nullopt;
    };
    subject->read_strategy(strategy.require("cells").text(), given("pieces"), given("opening"));
    return statement_of(subject, claims);
  }

  [[nodiscard]] Statement read_endless(const EndlessGame& game, const TomlValue& file) const override {
    return read_endless_statement(game, file, claims_in(file, vocabulary().claims),
                                  [this](const GameName& name) { return rules_of(name); });
  }

  [[nodiscard]] std::optional<Statement> read_plain(PlainReader& in) const override {
    if (in.next().rest.text.starts_with(endless_keyword)) return take_endless(in);
    if (!in.next().rest.text.starts_with("placement ")) return std::nullopt;
    const auto subject = std::make_shared<Subject>(RulesFile{take_rules(in)});
    if (in.at("census")) {
      const Words words = in.take("census").words;
      const auto number = [&](std::size_t i) { return to_number(words.at(i).text).value_or(0); };
      return Statement{subject, {census_claim(subject, {number(0), number(1), number(2)})}};
    }
    if (!in.at("claim")) subject->strategy = take_strategy(subject->game, in);
    return statement_of(subject, take_claims(in));
  }

 private:
  [[nodiscard]] RulesFile rules_of(const GameName& name) const {
    return name.extension == ".toml"
               ? read_rules_file(name.read_file(), name.path.parent_path(), lines_.get(), name.size)
               : read_named_game(name, lines_.get());
  }
  [[nodiscard]] std::shared_ptr<Subject> subject_of(const GameName& name) const {
    auto subject = std::make_shared<Subject>(rules_of(name));
    subject->named_at = name.source.origin;
    return subject;
  }

  std::shared_ptr<const Family> lines_;
};

}  // namespace

std::shared_ptr<const Family> family(std::shared_ptr<const Family> lines) {
  return std::make_shared<Placement>(std::move(lines));
}

}  // namespace pairproof::placement
