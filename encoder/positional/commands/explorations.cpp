// The strategies of an evidence folder in a report: to play against on a page, and in figures for paper.
#include <limits>
#include <map>

#include "encoder/positional/commands/kept_strategies.hpp"
#include "encoder/positional/play/follower_js.hpp"
#include "encoder/positional/play/script_data.hpp"
#include "encoder/positional/rules/races.hpp"
#include "encoder/positional/solver/block_games.hpp"

namespace pairproof::positional {
namespace {

// What a page holds, and a browser follows without a pause. docs/reports.md states these too.
constexpr std::size_t max_explored_megabytes = 4;
constexpr std::size_t max_explored_cells = 1024;
constexpr std::size_t max_explored_openings = 5000;
constexpr std::size_t max_illustrated_cells = 400;

// For a winner who completes a line.
Exhibit sample_exhibit(const PlaySetting& setting, const Follower& follower) {
  const Game& race = setting.race;
  Play play = follower.start();
  while (!follower.is_over(play)) play = follower.after(play, follower.stubborn_move(play, {}));
  Exhibit exhibit{fmt::format("One play against the strategy, in which {} holds out. {} wins on move {}.",
                              setting.person(), setting.called('X'), play.moves.size())};
  Picture picture = setting.picture(play.position);
  picture.order = play.moves;
  if (const auto line = race.completed_line(play.position)) picture.marked = {race.board.lines[*line].cells};
  for (const Cell cell : play.moves)
    exhibit.moves.push_back(
        fmt::format("{} on {}", setting.called(play.position[cell]), race.board.names[cell]));
  exhibit.picture = picture;
  return exhibit;
}

std::string play_heading(const KeptStrategy& kept) {
  return kept.heading.starts_with("How ") ? "Try it: h" + kept.heading.substr(1) : kept.heading;
}

Section exploration(const KeptStrategy& kept) {
  const PlaySetting& setting = kept.setting;
  const Follower follower(setting);
  const Layout& shown = setting.shown();
  Section section{.heading = play_heading(kept), .text = aim_text(setting)};
  std::optional<std::string> data;
  if (kept.bytes <= max_explored_megabytes << 20 && shown.size() <= max_explored_cells) {
    const std::size_t nodes =
        setting.is_stated() ? max_explored_openings : std::numeric_limits<std::size_t>::max();
    data = script_data(setting, follower.strategy(), {nodes, max_explored_block});
  }
  if (data) {
    section.explorer = {{{shown, {}}, std::vector<Mark>(shown.size())}, follower_js, std::move(*data)};
  } else {
    section.text += fmt::format(
        " This strategy is too large to explore in a page, which takes up to {} MB of certificate, {} cells, "
        "blocks of {} cells, and diagrams that unfold into {} positions. The play command at the end has no "
        "such limit.",
        max_explored_megabytes, max_explored_cells, max_explored_block, max_explored_openings);
  }
  if (setting.is_stated() || shown.size() > max_illustrated_cells || follower.is_over(follower.start()))
    return section;
  if (setting.winner == 'X') section.figures.push_back(sample_exhibit(setting, follower));
  return section;
}

std::vector<Section> as_explorations(const std::vector<KeptStrategy>& strategies) {
  std::vector<Section> sections;
  std::map<std::string, std::size_t> known;  // the section of each key
  for (const KeptStrategy& kept : strategies) {
    if (kept.key.empty() || !known.contains(kept.key)) {
      known[kept.key] = sections.size();
      sections.push_back(exploration(kept));
    }
    sections[known.at(kept.key)].results.push_back(kept.claim.empty() ? "blocks-every-line" : kept.claim);
  }
  return sections;
}

}  // namespace

std::vector<Section> Subject::explorations(const Results& results) const {
  std::vector<KeptStrategy> strategies = kept_strategies(*this, results);
  // A pairing is the least telling, so it is left out after any other strategy.
  const auto pairing = std::ranges::find(strategies, "has-pairing", &KeptStrategy::claim);
  if (pairing != strategies.begin() && pairing != strategies.end()) strategies.erase(pairing);
  std::vector<Section> sections;
  for (const KeptBook& book : kept_books(*this, results)) {
    const TurnStrategy strategy = book.read();
    sections.push_back(
        {.heading = "One play: h" + book.heading.substr(1),
         .text = strategy.aim + " The play command at the end lets you try any moves against it.",
         .figures = {sample_play(strategy)},
         .results = {book.claim}});
  }
  std::ranges::move(as_explorations(strategies), std::back_inserter(sections));
  return sections;
}

std::vector<Section> PlaneSubject::explorations(const Results& results) const {
  return as_explorations(kept_strategies(*this, results));
}

}  // namespace pairproof::positional
