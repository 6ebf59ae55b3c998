#include "encoder/positional/family.hpp"

#include <algorithm>

#include "encoder/core/input/graph_game.hpp"
#include "encoder/core/input/sets_file.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/claims/fewest.hpp"
#include "encoder/positional/claims/ordinary_claims.hpp"
#include "encoder/positional/claims/plane_subject.hpp"
#include "encoder/positional/claims/split_claims.hpp"
#include "encoder/positional/claims/split_notation.hpp"
#include "encoder/positional/commands/hex_pairing.hpp"
#include "encoder/positional/commands/upgrade.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/input/plane_notation.hpp"
#include "encoder/positional/input/start_options.hpp"
#include "encoder/positional/strips/strips.hpp"

namespace pairproof::positional {
namespace {

std::size_t read_stones(const TomlValue& value) {
  const std::optional<std::uint64_t> stones = to_number(one_line(value.source.text));
  if (!stones || *stones > max_cells)
    throw InputError(value.source.origin, "{} must be a whole number of stones, up to {}", value.key,
                     max_cells);
  return *stones;
}

SharedClaim read_claim(const SharedSubject& subject, const TomlValue& value) {
  if (!subject->game.bias.is_even() && value.key != "breaker-wins" && value.key != fewest_name)
    throw InputError(value.source.origin, "with a bias there is no claim but breaker-wins and {}", fewest_name);
  if (value.key == "blocks-every-line") return blocks_every_line(subject, value.boolean());
  if (value.key == "has-pairing") return has_pairing(subject, value.boolean());
  if (value.key == "breaker-wins") return breaker_wins(subject, value.boolean());
  if (value.key == "erdos-selfridge") return erdos_selfridge(subject, value.boolean());
  if (value.key == fewest_name || value.key == fewest_ordinary_name)
    return fewest_stones(subject, value.key, read_stones(value));
  if (value.key == "drawn") return drawn(subject, value.boolean());
  return first_player_wins(subject, value.boolean());
}

SharedClaim read_claim(const SharedPlane& subject, const TomlValue& value) {
  if (value.key == "first-player-wins" || value.key == fewest_ordinary_name)
    refuse_ordinary_plane(value.source.origin, value.key);
  if (value.key == "erdos-selfridge" || value.key == fewest_name)
    throw InputError(value.source.origin, "{} needs a finite board", value.key);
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
    if (claim.key != "drawn" && claim.key != "first-player-wins" && claim.key != fewest_ordinary_name)
      blind.push_back(claim.key);
  }
  if (blind.size() == claims.size()) return;
  subject.state_ordinary_game(moves);
  subject.blind_claims = blind;
  const bool claims_drawn = std::ranges::count(claims, "drawn", &TomlValue::key) > 0;
  std::vector<std::string> unlimited = blind;
  if (claims_drawn) unlimited.insert(unlimited.begin(), "drawn");
  if (std::ranges::count(claims, fewest_ordinary_name, &TomlValue::key) > 0)
    unlimited.emplace_back(fewest_ordinary_name);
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

bool is_hex(const GameName& name) { return is_graph_game(name) && name.words[0] == "hex"; }

class Positional : public Family {
 public:
  [[nodiscard]] Vocabulary vocabulary() const override {
    return {.title = "games of lines",
            .examples = {"tictactoe 4x4", "6,6,5", "8^3", "plane k=9", "domination on P3xP5", "build K3 on K5",
                         "hex 4x4"},
            .extensions = game_file_extensions(),
            .surveys = {"audit", "find"},
            .strategy_keys = {"diagrams", "sets", "periods", "tile", "left", "block", "right", "widths"},
            .claims = {"blocks-every-line", "has-pairing", "drawn", "breaker-wins", "first-player-wins",
                       "erdos-selfridge", fewest_name, fewest_ordinary_name},
            .tables = {{"moves", "a limit of moves"},
                       {"split", "a split into subgames"},
                       {"first", "a choice of who starts"},
                       {"maker", "stones at the start"},
                       {"breaker", "stones at the start"},
                       {"bias", "a bias"}}};
  }

  [[nodiscard]] bool recognises(const std::vector<std::string>& words) const override {
    return names_tictactoe(words) || names_plane(words) || names_graph_game(words);
  }

  [[nodiscard]] bool takes_a_path(const std::vector<std::string>& words) const override {
    return names_graph_game(words);
  }

  [[nodiscard]] std::shared_ptr<const pairproof::Subject> read_game(const GameName& name) const override {
    if (is_plane(name)) return std::make_shared<PlaneSubject>(read_plane(name));
    if (is_hex(name)) return hex_game(name);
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
      refuse_start_on_plane(start_options(file));
      const auto subject = std::make_shared<PlaneSubject>(read_plane(name));
      if (strategy != nullptr) subject->read_strategy(*strategy);
      require_strategy(claims, subject->has_strategy(), "a tile, or sets and periods,");
      return statement_of(SharedPlane(subject), claims);
    }
    if (std::optional<Statement> pairing = is_hex(name) ? read_hex_pairing(name, file) : std::nullopt)
      return *pairing;
    const auto subject =
        std::make_shared<Subject>(with_start(positional::read_game(name), start_options(file)));
    for (const TomlValue* key : {strategy, split}) {
      if (key != nullptr && !subject->game.bias.is_even())
        throw InputError(key->source.origin, "a game with a bias can have no {}", key->key);
    }
    if (strategy != nullptr) subject->read_strategy(*strategy);
    require_strategy(claims, subject->has_strategy(), "diagrams or sets");
    state_what_is_claimed(*subject, claims, moves);
    if (split != nullptr) subject->split = read_split(*subject, *split, claims);
    return with_split(subject, claims);
  }

  [[nodiscard]] Statement read_endless(const EndlessGame& game, const TomlValue& file) const override {
    const GameName name = game.pattern.with_size({3, 3});
    if (is_plane(name) || is_hex(name)) refuse_endless(game.pattern.name().source);
    return read_strips(game, file, claims_in(file, vocabulary().claims), read_claim);
  }

  [[nodiscard]] std::optional<Statement> read_plain(PlainReader& in) const override {
    if (in.next().rest.text.starts_with(strips_keyword)) return take_strips(in, read_claim);
    if (std::optional<Statement> pairing = take_hex_pairing(in)) return pairing;
    const std::string& name = in.next().rest.text;
    if (name.starts_with("plane ")) {
      const auto subject = std::make_shared<PlaneSubject>(read_plane({in.take("game").rest, {}}));
      if (in.at("periods")) subject->tiling = take_tiling(in);
      return statement_of(SharedPlane(subject), take_claims(in));
    }
    if (name != "sets" && !recognises(split(name, " "))) return std::nullopt;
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
