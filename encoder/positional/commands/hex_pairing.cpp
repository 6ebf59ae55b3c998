#include "encoder/positional/commands/hex_pairing.hpp"

#include "encoder/board/graph_boards.hpp"
#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/input/graph_game.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/commands/surveys.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/input/diagram_reader.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/input/start_options.hpp"
#include "encoder/positional/pairings/hex_formula.hpp"
#include "encoder/positional/play/turn_match.hpp"

namespace pairproof::positional {
namespace {

constexpr const char* hex_claim_name = "blocks-every-line";

Game pathless_hex(const GameName& name) {
  const auto [rows, columns] = read_hex_size(name);
  return empty_game(fmt::format("hex {}x{}", rows, columns), hex_cells(rows, columns));
}

// The other cell of the pair that X has opened. A spare stone spoils no pair, wherever it goes.
Cell hex_reply(const Pairs& pairs, const Position& position) {
  for (const auto& [a, b] : pairs) {
    if (position[a] == 'X' && position[b] == '.') return b;
    if (position[b] == 'X' && position[a] == '.') return a;
  }
  return Cell(position.find('.'));
}

std::string hex_hint(Game game, const Pairs& pairs, const Position& position) {
  constexpr double seconds = 10;
  game.start = position;
  try {
    const std::optional<sat::Model> model =
        sat::Solver(hex_formula(game, pairs), Deadline::after(seconds)).solve();
    if (!model) return "every path has an O or a pair, so you cannot win.";
    return fmt::format("the path {} has no O and no pair.", game.board.list(path_in(game, *model)));
  } catch (const OutOfBudget&) {
    return fmt::format("no open path was found in {} seconds.", seconds);
  }
}

struct HexPairing : pairproof::Subject, Presentable, Playable {
  HexPairing(Game rules, Diagram pairing, std::vector<std::string> remarks = {})
      : game(std::move(rules)), diagram(std::move(pairing)), notes(std::move(remarks)) {}

  [[nodiscard]] std::string statement_lines() const override {
    return plain_line("game", "hex-pairing " + game.board.graph->name) + start_lines(game) +
           game.pairs_line(diagram.pairs);
  }
  [[nodiscard]] std::optional<WrittenSubject> written() const override {
    return WrittenSubject{
        .game = game.name,
        .strategy = fmt::format("diagrams = [{}]\n", toml_string(diagram_text(game, diagram))),
        .keys = start_keys(game)};
  }
  [[nodiscard]] Reading reading() const override { return {notes, {}, {{"ignored", Json::array()}}}; }
  [[nodiscard]] bool has_strategy() const override { return true; }

  [[nodiscard]] Headline headline(const Results& results) const override {
    return positional_headline(game.name, results);
  }
  [[nodiscard]] std::vector<Section> exhibits() const override { return {diagrams_section(game, {diagram})}; }

  [[nodiscard]] std::unique_ptr<Match> match(const Origin& /*file*/) const override {
    const auto crossing = [this](const Position& position, std::string_view marks) {
      return shortest_crossing(game.board, [&](Cell cell) { return marks.find(position[cell]) != marks.npos; });
    };
    const TurnStrategy turns{game};
    return match_against(TurnStrategy{
        .game = game,
        .aim = maker_breaker_aim(game),
        .choose = [this, turns](const Cells& moves) { return hex_reply(diagram.pairs, turns.position(moves)); },
        .hint = [this,
                 turns](const Cells& moves) { return hex_hint(game, diagram.pairs, turns.position(moves)); },
        .owned_line = [crossing](const Position& position) { return crossing(position, "X"); },
        .is_blocked = [crossing](const Position& position) { return !crossing(position, "X."); }});
  }
  [[nodiscard]] std::vector<Opponent> opponents(const Results& /*results*/) const override {
    return {{"", "X", [this] { return match({}); }}};
  }

  Game game;
  Diagram diagram;
  std::vector<std::string> notes;
};

struct BlocksEveryPath : ClaimAbout<HexPairing> {
  using ClaimAbout::ClaimAbout;

  [[nodiscard]] std::optional<Verdict> shown_by_refutation() const override { return Verdict::holds; }
  [[nodiscard]] std::optional<sat::Formula> formula() const override {
    return hex_formula(game(), subject().diagram.pairs);
  }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    const std::optional<sat::Model> model = sat::solve_with_proof(
        hex_formula(game(), subject().diagram.pairs), context.folder / name(), context.lrat, context.deadline);
    return model ? path_finding(path_in(game(), *model)) : Finding{Verdict::holds};
  }

  [[nodiscard]] Finding recall(Verdict /*verdict*/, PlainReader& body) const override {
    return path_finding(read_cells(game().board, body.take("path").words));
  }

 private:
  [[nodiscard]] Finding path_finding(const Cells& path) const {
    const std::string fault = fmt::format("X's path {} has neither an O nor a pair.", game().board.list(path));
    Picture picture = diagram_picture(game(), subject().diagram);
    picture.marked = {path};
    return {.verdict = Verdict::fails,
            .certificate = short_body(plain_line("path", game().board.list(path))),
            .shown = {.exhibits = {{fault, picture}},
                      .details = {{"line", cells_json(game().board, path)}, {"fault", fault}}}};
  }
};

SharedClaim blocks_every_path(const std::shared_ptr<const HexPairing>& pairing, bool expected) {
  return std::make_shared<BlocksEveryPath>(hex_claim_name, expected, pairing);
}

// Null unless the diagrams are one pairing, for turns of one stone.
std::shared_ptr<const HexPairing> as_hex_pairing(const Game& game, const std::vector<Source>& sources) {
  const DiagramReading reading = read_diagrams(game, sources);
  if (reading.diagrams.size() != 1 || !reading.diagrams[0].stones.empty() || !game.bias.is_even())
    return nullptr;
  return std::make_shared<HexPairing>(game, reading.diagrams[0], reading.notes);
}

class HexGame : public pairproof::Subject, public Surveyable {
 public:
  explicit HexGame(GameName name) : name_(std::move(name)) {}

  [[nodiscard]] std::string statement_lines() const override { return game_lines(pathless_hex(name_)); }

  [[nodiscard]] std::unique_ptr<Survey> survey(const SurveyRequest& request) const override {
    const Options& options = request.options;
    refuse_caps(parts_of(options), "--");
    if (!options.has("diagrams") || options.has("sets") || options.has("tile") || options.has("periods"))
      return positional::Subject(read_game(name_)).survey(request);
    const Source diagrams = read_source(options.required("diagrams").text);
    const StartOptions start = start_options(options);
    if (const auto pairing = as_hex_pairing(with_start(pathless_hex(name_), start), {diagrams}))
      return audit_survey(pairing, [pairing](bool expected) { return blocks_every_path(pairing, expected); });
    const auto subject = std::make_shared<positional::Subject>(with_start(read_game(name_), start));
    subject->give_diagrams({diagrams});
    return audit_survey(subject, [subject](bool expected) { return blocks_every_line(subject, expected); });
  }

 private:
  GameName name_;
};

}  // namespace

std::shared_ptr<const pairproof::Subject> hex_game(const GameName& name) {
  return std::make_shared<HexGame>(name);
}

std::optional<Statement> read_hex_pairing(const GameName& name, const TomlValue& file) {
  const auto only = [&](const char* table, const char* key) {
    const TomlValue* found = file.find(table);
    return found != nullptr && found->members.size() == 1 ? found->find(key) : nullptr;
  };
  const TomlValue* diagrams = only("strategy", "diagrams");
  const TomlValue* claim = only("claims", hex_claim_name);
  if (diagrams == nullptr || claim == nullptr || file.find("split") != nullptr) return std::nullopt;
  std::vector<Source> sources;
  for (const TomlValue& grid : diagrams->list()) sources.push_back(grid.text());
  const auto pairing = as_hex_pairing(with_start(pathless_hex(name), start_options(file)), sources);
  if (!pairing) return std::nullopt;
  return Statement{pairing, {blocks_every_path(pairing, claim->boolean())}};
}

std::optional<Statement> take_hex_pairing(PlainReader& in) {
  if (!in.next().rest.text.starts_with("hex-pairing ")) return std::nullopt;
  const Word size = in.take("game").words.at(1);
  Game game = pathless_hex({{"hex " + size.text, size.origin}, {}});
  take_start(game, in);
  const auto pairing = std::make_shared<const HexPairing>(game, Diagram{{}, take_pairs(game.board, in)});
  Statement statement{pairing};
  for (const TomlValue& claim : take_claims(in))
    statement.claims.push_back(blocks_every_path(pairing, claim.boolean()));
  return statement;
}

}  // namespace pairproof::positional
