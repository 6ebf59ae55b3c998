#include "encoder/positional/family.hpp"

#include <algorithm>

#include "encoder/core/input/grid_name.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/positional/claims.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"

namespace pairproof::positional {
namespace {

void check_drawn(const Game& game, const TomlValue& value) {
  const Origin& origin = value.source.origin;
  if (!value.boolean())
    throw InputError(origin,
                     "drawn can only be claimed true: a win for Maker may be no win in the ordinary game");
  if (game.start.find_first_not_of('.') != std::string::npos || game.breaker_first ||
      std::ranges::count(game.ignored, "#whitewins") > 0) {
    throw InputError(origin, "drawn needs an empty board, Black to move, and the same lines for both players");
  }
}

SharedClaim read_claim(const SharedSubject& subject, const TomlValue& value) {
  if (value.key == "blocks-every-line") return blocks_every_line(subject, value.boolean());
  if (value.key == "has-pairing") return has_pairing(subject, value.boolean());
  if (value.key == "breaker-wins") return breaker_wins(subject, value.boolean());
  check_drawn(subject->game, value);
  return drawn(subject);
}

class Positional : public Family {
 public:
  [[nodiscard]] Vocabulary vocabulary() const override {
    return {.title = "Maker-Breaker games",
            .examples = {"tictactoe 4x4", "6,6,5", "8^3"},
            .extensions = {".txt", ".csv", ".json", ".hgr", ".pg"},
            .surveys = {"audit", "find"},
            .strategy_keys = {"diagrams"},
            .claims = {"blocks-every-line", "has-pairing", "drawn", "breaker-wins"}};
  }

  [[nodiscard]] bool recognises(const std::vector<std::string>& words) const override {
    return names_tictactoe(words);
  }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> read_game(const GameName& name) const override {
    return std::make_shared<Subject>(positional::read_game(name));
  }

  [[nodiscard]] Statement read_toml(const GameName& name, const TomlValue& file) const override {
    const auto subject = std::make_shared<Subject>(positional::read_game(name));
    const TomlValue* strategy = file.find("strategy");
    if (const TomlValue* diagrams = strategy == nullptr ? nullptr : strategy->find("diagrams")) {
      std::vector<Source> sources;
      for (const TomlValue& grid : diagrams->list()) sources.push_back(grid.text());
      subject->read_strategy(sources);
    }
    Statement statement{subject};
    for (const TomlValue& value : claims_in(file, vocabulary().claims)) {
      statement.claims.push_back(read_claim(subject, value));
      if (value.key == "blocks-every-line" && subject->diagrams.empty())
        throw InputError(value.source.origin, "blocks-every-line needs diagrams under [strategy]");
    }
    return statement;
  }

  [[nodiscard]] std::optional<Statement> read_plain(PlainReader& in) const override {
    const std::string& name = in.next().rest.text;
    if (name != "sets" && !name.starts_with("tictactoe ")) return std::nullopt;
    const auto subject = std::make_shared<Subject>(take_game(in));
    subject->diagrams = take_diagrams(subject->game, in);
    Statement statement{subject};
    for (const TomlValue& value : take_claims(in)) statement.claims.push_back(read_claim(subject, value));
    return statement;
  }
};

}  // namespace

std::shared_ptr<const Family> family() { return std::make_shared<Positional>(); }

}  // namespace pairproof::positional
