// The strategies of an evidence folder in a report: to play against on a page, and in figures for paper.
#include <algorithm>

#include "encoder/positional/commands/kept_strategies.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/input/plane_notation.hpp"
#include "encoder/positional/play/follower_js.hpp"
#include "encoder/positional/play/script_data.hpp"

namespace pairproof::positional {
namespace {

// What a page holds, and a browser follows without a pause. docs/commands.md states these too.
constexpr std::size_t max_explored_megabytes = 4;
constexpr std::size_t max_explored_cells = 1024;
constexpr std::size_t max_explored_block = 16;
constexpr std::size_t max_explored_openings = 5000;
constexpr std::size_t max_illustrated_cells = 400;

std::string aim_text(const MatchSetting& setting) {
  std::string text =
      fmt::format("{} moves first. {}", setting.shown(setting.rules.race.breaker_first ? 'O' : 'X'),
                  setting.is_ordinary() ? "The first player to complete a line wins."
                                        : "X wins by completing a line, and O only blocks.");
  if (setting.rules.limit)
    text += fmt::format(" The game ends after {} of both players.", counted(*setting.rules.limit, "move"));
  return setting.kind == MatchSetting::Kind::window ? text + " The board is a window of the plane." : text;
}

// `strategy` is nothing if it is too large.
Section exploration(std::string heading, const std::string& result, const MatchSetting& setting,
                    const std::optional<ScriptStrategy>& strategy, const Layout& shown) {
  Section section{.heading = std::move(heading), .text = aim_text(setting), .results = {result}};
  if (strategy && shown.size() <= max_explored_cells && strategy->largest_block() <= max_explored_block) {
    section.explorer = {{{shown, {}}, std::vector<Mark>(shown.size())},
                        follower_js,
                        script_data(setting, *strategy, shown.size())};
    return section;
  }
  section.text += fmt::format(
      " This strategy is too large to explore in a page, which takes up to {} MB of certificate, {} cells, "
      "blocks "
      "of {} cells, and diagrams that unfold into {} positions. The play command at the end has no such limit.",
      max_explored_megabytes, max_explored_cells, max_explored_block, max_explored_openings);
  return section;
}

Exhibit replies_exhibit(const MatchSetting& setting, const Contest& contest) {
  const Board& board = setting.rules.race.board;
  const Bout start = contest.start();
  Picture picture = setting.picture(start.position);
  for (const Cell cell : board.cells()) {
    if (!contest.is_legal(start, cell)) continue;
    const Cell reply = contest.after(start, cell).moves.back();
    if (reply != cell) picture.marks[cell] = label_mark(board.names[reply]);
  }
  const char winner = setting.shown(setting.rules.winner);
  const std::string opening =
      start.moves.empty() ? "" : fmt::format("{} opens with {}. ", winner, board.names[start.moves[0]]);
  return {
      fmt::format("{}Each free cell names {}'s reply if {} begins there.", opening, winner, setting.person()),
      picture};
}

// For a winner who completes a line.
Exhibit sample_exhibit(const MatchSetting& setting, const Contest& contest) {
  const Game& race = setting.rules.race;
  Bout bout = contest.start();
  while (!contest.is_over(bout)) bout = contest.after(bout, contest.stubborn_move(bout, {}));
  Exhibit exhibit{fmt::format("One play against the strategy, in which {} holds out. {} wins on move {}.",
                              setting.person(), setting.shown('X'), bout.moves.size())};
  Picture picture = setting.picture(bout.position);
  picture.order = bout.moves;
  if (const auto line = race.completed_line(bout.position)) picture.marked = {race.board.lines[*line].cells};
  for (const Cell cell : bout.moves)
    exhibit.moves.push_back(
        fmt::format("{} on {}", setting.shown(bout.position[cell]), race.board.names[cell]));
  exhibit.picture = picture;
  return exhibit;
}

// Such as "How O stops X".
std::string found_heading(const MatchSetting& setting) {
  return fmt::format("How {} {}{}", setting.shown(setting.rules.winner),
                     setting.rules.winner == 'X' ? "wins" : fmt::format("stops {}", setting.person()),
                     setting.is_ordinary() ? " in the ordinary game" : "");
}

Section found_exploration(const KeptStrategy& kept) {
  const MatchSetting& setting = kept.setting.value();
  const Board& board = setting.rules.race.board;
  StrategyText text = kept.text();
  const bool is_large = text.bytes() > max_explored_megabytes << 20;
  Section section = exploration(found_heading(setting) + kept.after, kept.result->claim->name(), setting,
                                is_large ? std::nullopt : std::optional(script_strategy(text)), board);
  const Contest contest(setting.rules, std::move(text));
  if (board.size() > max_illustrated_cells || contest.is_over(contest.start())) return section;
  section.figures.push_back(replies_exhibit(setting, contest));
  if (setting.rules.winner == 'X') section.figures.push_back(sample_exhibit(setting, contest));
  return section;
}

// Diagrams, sets and pairs are for moving second.
MatchSetting with_x_first(Game game) {
  game.breaker_first = false;
  return {{std::move(game)}};
}

constexpr const char* own_heading = "Play against the strategy";

Section tiling_exploration(std::string heading, const std::string& result, const Plane& plane,
                           const Tiling& tiling) {
  const TiledWindow window = tiled_window(plane, tiling);
  return exploration(std::move(heading), result, {{window.game}, MatchSetting::Kind::window},
                     script_strategy(window.sets), window.shown);
}

}  // namespace

std::vector<Section> Subject::explorations(const Results& results) const {
  std::vector<Section> sections;
  for (const KeptStrategy& kept : kept_strategies(*this, results)) {
    if (kept.setting) {
      sections.push_back(found_exploration(kept));
    } else if (kept.form == KeptStrategy::Form::own) {
      sections.push_back(exploration(
          own_heading, "blocks-every-line", with_x_first(game),
          sets.empty() ? script_strategy(game, diagrams, max_explored_openings) : script_strategy(sets),
          game.board));
    } else if (sections.empty()) {
      BodyReader body(certificate_of(*kept.result));
      sections.push_back(exploration("Play against the pairing", kept.result->claim->name(), with_x_first(game),
                                     script_strategy(game, take_pairs(game.board, body.in)), game.board));
    }
  }
  return sections;
}

std::vector<Section> PlaneSubject::explorations(const Results& results) const {
  std::vector<Section> sections;
  std::map<std::string, std::size_t> known;  // the section of each strategy, since claims often share one
  for (const KeptStrategy& kept : kept_strategies(*this, results)) {
    const bool is_own = kept.form == KeptStrategy::Form::own;
    const std::string name = is_own ? "blocks-every-line" : kept.result->claim->name();
    std::optional<Tiling> walls = is_own ? tiling : std::nullopt;
    if (kept.form == KeptStrategy::Form::tiling) {
      BodyReader body(certificate_of(*kept.result));
      walls = take_tiling(body.in);
    }
    const auto [entry, is_new] = known.emplace(walls ? walls->statement_lines() : "window", sections.size());
    if (!is_new) {
      sections[entry->second].results.push_back(name);
    } else if (walls) {
      sections.push_back(tiling_exploration(is_own ? own_heading : "How O stops X", name, plane, *walls));
    } else {
      sections.push_back(found_exploration(kept));
    }
  }
  return sections;
}

}  // namespace pairproof::positional
