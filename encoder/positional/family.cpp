#include "encoder/positional/family.hpp"

#include <algorithm>

#include "encoder/core/input/grid_name.hpp"
#include "encoder/core/input/sets_file.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/claims/ordinary_claims.hpp"
#include "encoder/positional/claims/plane_subject.hpp"
#include "encoder/positional/claims/split_claims.hpp"
#include "encoder/positional/claims/split_notation.hpp"
#include "encoder/positional/commands/upgrade.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/input/plane_notation.hpp"

namespace pairproof::positional {
namespace {

SharedClaim read_claim(const SharedSubject& subject, const TomlValue& value) {
  if (value.key == "blocks-every-line") return blocks_every_line(subject, value.boolean());
  if (value.key == "has-pairing") return has_pairing(subject, value.boolean());
  if (value.key == "breaker-wins") return breaker_wins(subject, value.boolean());
  if (value.key == "erdos-selfridge") return erdos_selfridge(subject, value.boolean());
  if (value.key == "drawn") return drawn(subject, value.boolean());
  return first_player_wins(subject, value.boolean());
}

SharedClaim read_claim(const SharedPlane& subject, const TomlValue& value) {
  if (value.key == "first-player-wins") refuse_ordinary_plane(value.source.origin, value.key);
  if (value.key == "erdos-selfridge")
    throw InputError(value.source.origin, "erdos-selfridge needs a finite board");
  return plane_claim(value.key, subject, value.boolean());
}

std::optional<Source> moves_in(const TomlValue& file, const std::vector<TomlValue>& claims) {
  const TomlValue* moves = file.find("moves");
  if (moves == nullptr) return std::nullopt;
  if (std::ranges::count(claims, "first-player-wins", &TomlValue::key) == 0)
    throw InputError(moves->source.origin,
                     "moves limits only first-player-wins, which this file does not claim");
  if (moves->type != TomlValue::Type::integer && moves->type != TomlValue::Type::text)
    throw InputError(moves->source.origin,
                     "moves must be a whole number, which counts the moves of both players");
  return moves->source;
}

// The rules of the ordinary game are stated only if a claim is about it.
void state_what_is_claimed(Subject& subject, const std::vector<TomlValue>& claims,
                           const std::optional<Source>& moves) {
  std::vector<std::string> blind;
  for (const TomlValue& claim : claims) {
    if (claim.key != "drawn" && claim.key != "first-player-wins") blind.push_back(claim.key);
  }
  if (blind.size() == claims.size()) return;
  subject.state_ordinary_game(moves);
  subject.blind_claims = blind;
  const bool claims_drawn = std::ranges::count(claims, "drawn", &TomlValue::key) > 0;
  std::vector<std::string> unlimited = blind;
  if (claims_drawn) unlimited.insert(unlimited.begin(), "drawn");
  if (moves && !unlimited.empty()) {
    subject.ordinary_notes.push_back(fmt::format("{}: moves limits only first-player-wins, not {}",
                                                 moves->origin.text(), listing(unlimited, "or")));
  }
  if (claims_drawn && subject.ordinary.o_lines && subject.ordinary.o_lines->empty()) {
    subject.ordinary_notes.push_back(subject.game.of_file.file +
                                     " has no sets under #whitewins, so White cannot win, and drawn says only "
                                     "that Black cannot");
  }
}

template <class Shared>
Statement statement_of(const Shared& subject, const std::vector<TomlValue>& claims) {
  Statement statement{subject};
  for (const TomlValue& value : claims) statement.claims.push_back(read_claim(subject, value));
  return statement;
}

// The parts of a claim that is split take its place, after all other claims.
Statement with_split(const SharedSubject& subject, std::vector<TomlValue> claims) {
  if (!subject->split) return statement_of(subject, claims);
  const Split& split = *subject->split;
  std::erase_if(claims, [&](const TomlValue& claim) { return claim.key == split.claim; });
  Statement statement = statement_of(subject, claims);
  const TomlValue whole{TomlValue::Type::boolean, split.claim, {split.expected ? "true" : "false"}};
  std::ranges::copy(parts_of_split(subject, read_claim(subject, whole)), std::back_inserter(statement.claims));
  return statement;
}

void require_strategy(const std::vector<TomlValue>& claims, bool has_one, const char* keys) {
  const auto claim = std::ranges::find(claims, "blocks-every-line", &TomlValue::key);
  if (claim != claims.end() && !has_one)
    throw InputError(claim->source.origin, "blocks-every-line needs {} under [strategy]", keys);
}

std::vector<std::string> game_file_extensions() {
  std::vector<std::string> extensions = set_list_extensions();
  extensions.emplace_back(".pg");
  return extensions;
}

bool is_plane(const GameName& name) {
  return std::ranges::count(game_file_extensions(), name.extension) == 0 && names_plane(name.words);
}

class Positional : public Family {
 public:
  [[nodiscard]] Vocabulary vocabulary() const override {
    return {.title = "tic-tac-toe games",
            .examples = {"tictactoe 4x4", "6,6,5", "8^3", "plane k=9"},
            .extensions = game_file_extensions(),
            .surveys = {"audit", "find"},
            .strategy_keys = {"diagrams", "sets", "periods", "tile"},
            .claims = {"blocks-every-line", "has-pairing", "drawn", "breaker-wins", "first-player-wins",
                       "erdos-selfridge"},
            .tables = {{"moves", "a limit of moves"}, {"split", "a split into subgames"}}};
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
    const std::optional<Source> moves = moves_in(file, claims);
    const TomlValue* split = file.find("split");
    if (is_plane(name)) {
      if (split != nullptr)
        throw InputError(split->source.origin, "only a game on a finite board can be split");
      const auto subject = std::make_shared<PlaneSubject>(read_plane(name));
      if (strategy != nullptr) subject->read_strategy(*strategy);
      require_strategy(claims, subject->has_strategy(), "a tile, or sets and periods,");
      return statement_of(SharedPlane(subject), claims);
    }
    const auto subject = std::make_shared<Subject>(positional::read_game(name));
    if (strategy != nullptr) subject->read_strategy(*strategy);
    require_strategy(claims, subject->has_strategy(), "diagrams or sets");
    state_what_is_claimed(*subject, claims, moves);
    if (split != nullptr) subject->split = read_split(*subject, *split, claims);
    return with_split(subject, claims);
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
    subject->ordinary = take_ordinary_rules(subject->game.board, in);
    subject->diagrams = take_diagrams(subject->game, in);
    subject->sets = take_sets(subject->game.board, in);
    const std::vector<TomlValue> claims = take_claims(in);
    if (in.at("split")) subject->split = take_split(*subject, in);
    take_labels(subject->game, subject->diagrams, in);
    return with_split(subject, claims);
  }

  [[nodiscard]] std::optional<Board> bare_board(const GameName& file) const override {
    const Game game = positional::read_game(file);
    const OrdinaryRules& rules = game.of_file.rules;
    const bool has_stones = !game.stones('X').empty() || !game.stones('O').empty();
    const bool has_own_lines = rules.o_lines && !rules.o_lines->empty();
    if (has_stones || game.breaker_first || game.of_file.fault || has_own_lines || !rules.openings.empty() ||
        rules.times) {
      throw InputError(file.source.origin,
                       "{} has stones, turns or sets of White's own, which a placement game would lose; list "
                       "its winning sets in a .txt file",
                       visible(file.path.string()));
    }
    return game.board;
  }

  [[nodiscard]] std::optional<std::string> upgraded(const fs::path& certificate) const override {
    return positional::upgraded(*this, certificate);
  }
};

}  // namespace

std::shared_ptr<const Family> family() { return std::make_shared<Positional>(); }

}  // namespace pairproof::positional
