#include "encoder/positional/family.hpp"

#include <algorithm>

#include "encoder/core/input/grid_name.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/positional/claims.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/plane/notation.hpp"
#include "encoder/positional/plane/subject.hpp"

namespace pairproof::positional {
namespace {

void require_true_drawn(const TomlValue& value) {
  if (value.key != "drawn" || value.boolean()) return;
  throw InputError(value.source.origin,
                   "drawn can only be claimed true: a win for Maker may be no win in the ordinary game");
}

SharedClaim read_claim(const SharedSubject& subject, const TomlValue& value) {
  const Game& game = subject->game;
  if (value.key == "blocks-every-line") return blocks_every_line(subject, value.boolean());
  if (value.key == "has-pairing") return has_pairing(subject, value.boolean());
  if (value.key == "breaker-wins") return breaker_wins(subject, value.boolean());
  require_true_drawn(value);
  if (game.start.find_first_not_of('.') != std::string::npos || game.breaker_first ||
      std::ranges::count(game.ignored, "#whitewins") > 0) {
    throw InputError(value.source.origin,
                     "drawn needs an empty board, Black to move, and the same lines for both players");
  }
  return drawn(subject);
}

SharedClaim read_claim(const SharedPlane& subject, const TomlValue& value) {
  require_true_drawn(value);
  return plane_claim(value.key, subject, value.boolean());
}

template <class Shared>
Statement statement_of(const Shared& subject, const std::vector<TomlValue>& claims) {
  Statement statement{subject};
  for (const TomlValue& value : claims) statement.claims.push_back(read_claim(subject, value));
  return statement;
}

void require_strategy(const std::vector<TomlValue>& claims, bool has_one, const char* keys) {
  const auto claim = std::ranges::find(claims, "blocks-every-line", &TomlValue::key);
  if (claim != claims.end() && !has_one)
    throw InputError(claim->source.origin, "blocks-every-line needs {} under [strategy]", keys);
}

std::vector<std::string> game_file_extensions() { return {".txt", ".csv", ".json", ".hgr", ".pg"}; }

bool is_plane(const GameName& name) {
  return std::ranges::count(game_file_extensions(), name.extension) == 0 && names_plane(name.words);
}

class Positional : public Family {
 public:
  [[nodiscard]] Vocabulary vocabulary() const override {
    return {.title = "Maker-Breaker games",
            .examples = {"tictactoe 4x4", "6,6,5", "8^3", "plane k=9"},
            .extensions = game_file_extensions(),
            .surveys = {"audit", "find"},
            .strategy_keys = {"diagrams", "sets", "periods", "tile"},
            .claims = {"blocks-every-line", "has-pairing", "drawn", "breaker-wins"}};
  }

  [[nodiscard]] bool recognises(const std::vector<std::string>& words) const override {
    return names_tictactoe(words) || names_plane(words);
  }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> read_game(const GameName& name) const override {
    if (is_plane(name)) return std::make_shared<PlaneSubject>(read_plane(name));
    return std::make_shared<Subject>(positional::read_game(name));
  }

  [[nodiscard]] Statement read_toml(const GameName& name, const TomlValue& file) const override {
    const TomlValue* strategy = file.find("strategy");
    const std::vector<TomlValue> claims = claims_in(file, vocabulary().claims);
    if (is_plane(name)) {
      const auto subject = std::make_shared<PlaneSubject>(read_plane(name));
      if (strategy != nullptr) subject->read_strategy(*strategy);
      require_strategy(claims, subject->tiling.has_value(), "a tile, or sets and periods,");
      return statement_of(SharedPlane(subject), claims);
    }
    const auto subject = std::make_shared<Subject>(positional::read_game(name));
    if (strategy != nullptr) subject->read_strategy(*strategy);
    require_strategy(claims, !subject->diagrams.empty() || !subject->sets.empty(), "diagrams or sets");
    return statement_of(SharedSubject(subject), claims);
  }

  [[nodiscard]] std::optional<Statement> read_plain(PlainReader& in) const override {
    const std::string& name = in.next().rest.text;
    if (name.starts_with("plane ")) {
      const auto subject = std::make_shared<PlaneSubject>(read_plane({in.take("game").rest, {}}));
      if (in.at("periods")) subject->tiling = take_tiling(in);
      return statement_of(SharedPlane(subject), take_claims(in));
    }
    if (name != "sets" && !name.starts_with("tictactoe ")) return std::nullopt;
    const auto subject = std::make_shared<Subject>(take_game(in));
    subject->diagrams = take_diagrams(subject->game, in);
    subject->sets = take_sets(subject->game.board, in);
    return statement_of(SharedSubject(subject), take_claims(in));
  }
};

}  // namespace

std::shared_ptr<const Family> family() { return std::make_shared<Positional>(); }

}  // namespace pairproof::positional
