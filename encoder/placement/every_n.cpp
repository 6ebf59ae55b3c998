#include "encoder/placement/every_n.hpp"

#include <boost/algorithm/string.hpp>
#include <sstream>

#include "encoder/core/statement_file.hpp"
#include "encoder/placement/claims.hpp"
#include "encoder/placement/exhibits.hpp"
#include "encoder/placement/family.hpp"
#include "encoder/placement/input/notation.hpp"
#include "encoder/placement/input/plain_format.hpp"

namespace pairproof::placement {
namespace {

// The two classes of lengths past `start`, and each length before them.
std::vector<Progression> lengths_around(std::size_t start) {
  std::vector<Progression> all{{start + 1, 2}, {start + 2, 2}};
  for (std::size_t length = 1; length <= start; ++length) all.push_back({length});
  return all;
}

class PlacementStrips : public StripGames {
 public:
  PlacementStrips(Strip boards, std::string all_lines) : StripGames(std::move(boards)), reach_(strip.reach) {
    keyword = endless_keyword;
    lines = std::move(all_lines);
    has_strategy = lines.find("\naxes ") != std::string::npos;
    std::istringstream text(lines);
    for (PlainReader in(text, ""); !in.at_end(); in.skip()) {
      for (const Word& shape : in.at("covers") ? in.next().words : Words()) {
        if (shape.text != edge_shape) reach_ = std::max(reach_, reach_of_shape({shape.text}));
      }
    }
  }

  [[nodiscard]] Statement statement_on(Size size, const std::string& claim) const override {
    std::istringstream text(
        fmt::format("game placement {}\n{}claim {} true\n", strip.name(size), lines, claim));
    PlainReader in(text, "n");
    Statement statement = family(nullptr)->read_plain(in).value();
    if (has_strategy && subject_in(statement).game.is_stuck({}))
      throw InputError({"n"}, "the first player has no move, so there is nothing to mirror");
    return statement;
  }

  [[nodiscard]] std::string title(Size example) const override {
    const std::string name = name_of(subject_in(statement_on(example, any_claim)).game);
    if (name.empty()) return "a placement game on " + strip.sides();
    return boost::replace_last_copy(name, strip.sides_of(example), strip.sides());
  }

  [[nodiscard]] LemmaSearch search(const std::string& claim) const override {
    return [this, claim](std::size_t round, Ledger& ledger, const Context& context) {
      // A mirror that works on long boards may fail on a few short ones.
      for (std::size_t start = 0; round == 0 && start <= 4 * reach_ + 4; start += 2) {
        for (const Progression n : lengths_around(start)) {
          for (const Progression m : strip.has_m() ? lengths_around(start) : std::vector<Progression>(1)) {
            if (ledger.wants({n, m})) try_mirrors(claim, {n, m}, ledger, context.deadline);
          }
        }
      }
    };
  }

  [[nodiscard]] CertificateBody unrolled(const std::string& /*claim*/, const Lemma& lemma, Size /*size*/,
                                         const Context& /*context*/) const override {
    return short_body(lemma.evidence);
  }

  [[nodiscard]] std::vector<Exhibit> exhibits(const Lemma& lemma) const override {
    std::istringstream text(lemma.evidence);
    PlainReader in(text, "a lemma");
    if (!in.at("mirror")) return {};
    in.skip();
    constexpr std::size_t telling = 6;
    const auto shown = [](Progression values) { return values.term(values.first < telling ? 2 : 0); };
    const Size size{shown(lemma.sizes.n), shown(lemma.sizes.m)};
    const Statement statement = statement_on(size, any_claim);
    const Subject& subject = subject_in(statement);
    const Section section =
        strategy_section(subject.game, in.at_end() ? subject.strategy : take_strategy(subject.game, in));
    Exhibit figure = section.figures.at(0);
    figure.caption = fmt::format("The mirror move is always legal. Here it is on {}. {} {}",
                                 strip.sides_of(size), section.text, figure.caption);
    return {figure};
  }

  [[nodiscard]] std::string question(const SurveyRequest& request) const override {
    if (request.options.has("ordinary"))
      throw InputError(
          {"--ordinary"},
          "this option is for games of lines; find solves this game by its own rules, so leave it out");
    if (request.command == "find" && is_stuck_a_draw())
      throw InputError({"--game"},
                       "no line ends this game and nobody wins by being stuck, so it is drawn on every board");
    if (request.command == "audit" && !has_strategy)
      throw InputError({"--cells"}, "this option is missing; see --help");
    return request.command == "find" ? "first-player-wins" : "never-loses";
  }

  [[nodiscard]] Meaning meaning(const std::string& claim, bool holds) const override {
    if (claim == "never-loses")
      return holds ? Meaning{"never-loses", "the mirror strategy", "never loses"}
                   : Meaning{"loses", "the mirror strategy", "loses"};
    if (claim == "never-draws") return {"", "the mirror strategy", holds ? "is never drawn" : "can be drawn"};
    if (claim == "drawn") return {"", "the game", holds ? "is drawn" : "has a winner"};
    const bool is_first = claim == "first-player-wins";
    if (!holds && is_stuck_a_draw())
      return {"", is_first ? "the first player" : "the second player", "is stopped"};
    return is_first == holds ? Meaning{"first-wins", "the first player", "wins"}
                             : Meaning{"second-wins", "the second player", "wins"};
  }

  static constexpr const char* any_claim = "drawn";

 private:
  [[nodiscard]] bool is_stuck_a_draw() const { return lines.find("stuck draws\n") != std::string::npos; }

  static const Subject& subject_in(const Statement& statement) {
    return dynamic_cast<const Subject&>(*statement.subject);
  }

  // checker/placement/strips.cpp says why these stand for all.
  [[nodiscard]] std::vector<std::size_t> terms_to_test(Progression values) const {
    std::vector<std::size_t> terms{values.first};
    while (values.is_endless() && (terms.size() < 2 || terms.back() - values.step <= 16 * reach_ + 4))
      terms.push_back(terms.back() + values.step);
    return terms;
  }

  void try_mirrors(const std::string& claim, const Sizes& sizes, Ledger& ledger,
                   const Deadline& deadline) const {
    struct Candidate {
      Lemma lemma;
      std::function<bool(const Subject&)> passes;
    };
    std::vector<Candidate> candidates;
    if (claim == "never-draws") {
      candidates.push_back(
          {{sizes, true, "no-draws\n"}, [](const Subject& one) { return one.game.stuck != Outcome::draws; }});
    } else if (claim == "never-loses") {
      candidates.push_back({{sizes, true, "mirror\n"}, [](const Subject& one) {
                              const std::optional<EveryPlay> every = test_mirror(one.game, one.strategy);
                              return every && every->fate != Fate::loses;
                            }});
    } else {
      for (const AxesStrategy& mirror : all_axes_strategies()) {
        const bool holds = claim == (mirror.opens_in_centre ? "first-player-wins" : "second-player-wins");
        candidates.push_back({{sizes, holds, "mirror\n" + axes_lines({}, mirror, {})},
                              [mirror](const Subject& one) { return wins_by_test(one.game, mirror); }});
      }
    }
    for (const std::size_t n : terms_to_test(sizes.n)) {
      for (const std::size_t m : terms_to_test(sizes.m)) {
        deadline.check();
        try {
          const Statement statement = statement_on({n, m}, claim);
          std::erase_if(candidates, [&](const Candidate& one) { return !one.passes(subject_in(statement)); });
        } catch (const InputError&) {
          return;  // the board has no such game, or is past a limit
        }
        if (candidates.empty()) return;
      }
    }
    ledger.add(candidates[0].lemma);
  }

  std::size_t reach_;  // of the lines and the pieces
};

void require_mirror_rules(const Rules& rules, const Source& game) {
  if (rules.ends != Ends::never) refuse_endless(game, "a line ends this game");
  if (!rules.below.empty()) refuse_endless(game, "it has gravity");
  if (!rules.alternates()) refuse_endless(game, "its turns have several moves");
  if (rules.board_name.starts_with("build ")) refuse_endless(game);
}

// Returns its lines for the checker, and writes it for a statement file.
std::string read_axes_strategy(const Game& game, const TomlValue& table, WrittenSubject& written) {
  const Source& cells = table.require("cells").text();
  const std::optional<Axes> axes = axes_called(game, cells);
  if (!axes) throw InputError(cells.origin, "for every n, cells must be half-turn, mirror, flip or half-shift");
  const TomlValue* opening = table.find("opening");
  if (opening != nullptr && !names_centre(game, opening->text()))
    throw InputError(opening->source.origin,
                     "for every n, an opening must be \"centre\": the one piece that f maps to itself");
  const TomlValue* pieces = table.find("pieces");
  const Permutation theta =
      pieces != nullptr ? read_kind_swaps(game, pieces->text()) : identity(game.kinds.size());
  written.strategy =
      fmt::format("{}cells = {}\npieces = {}\n", opening != nullptr ? "opening = \"centre\"\n" : "",
                  toml_string(one_line(cells.text)), toml_string(kind_swaps_text(game, theta)));
  return axes_lines(game, {*axes, opening != nullptr}, theta);
}

}  // namespace

Statement read_endless_statement(const EndlessGame& game, const TomlValue& file,
                                 const std::vector<TomlValue>& claims,
                                 const std::function<RulesFile(const GameName&)>& read_rules) {
  const GameName& name = game.pattern.name();
  const Game sample(read_rules(game.pattern.with_size({4, 4})).rules);
  require_mirror_rules(sample, name.source);
  const Strip strip = Strip::of(game, [&](const GameName& one) { return read_rules(one).rules.board_name; });
  if (const auto bound = std::ranges::find(claims, "wins-by-move", &TomlValue::key); bound != claims.end())
    throw InputError(bound->source.origin,
                     "wins-by-move is about one board; for every n, claim never-loses and never-draws");

  WrittenSubject written{one_line(name.source.text)};
  if (name.extension == ".toml") {
    const std::string notice = fmt::format("# {}", replaceable_notice);
    const std::string text = name.read_file().text;
    written = {rules_copy, "", {{rules_copy, (text.starts_with(notice) ? "" : notice) + text}}};
  }
  std::string lines = lines_for_any_size(sample);
  if (file.find("strategy") != nullptr || needs_strategy(claims))
    lines += read_axes_strategy(sample, file.require("strategy"), written);
  const auto games = std::make_shared<PlacementStrips>(strip, lines);
  games->written = written;
  return endless_statement(games, game, claims, PlacementStrips::any_claim);
}

Statement take_endless(PlainReader& in) {
  return take_endless_statement(in, [](const Strip& strip, PlainReader& rest) {
    std::string lines;
    for (; !rest.at("claim") && !rest.at_end(); rest.skip()) lines += rest.next().text();
    return std::make_shared<PlacementStrips>(strip, lines);
  });
}

}  // namespace pairproof::placement
