#include "encoder/quarto/surveys/description.hpp"

#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/rules/likeness.hpp"

namespace pairproof::quarto {
namespace {

struct Likeness {
  std::string paper;
  Disguise disguise;
};

// Of two files with the strategy, the one without a case analysis states the theorem.
std::optional<Likeness> find_likeness(const Subject& subject, const std::map<std::string, Statement>& bundled) {
  std::optional<Likeness> found;
  for (const auto& [file, statement] : bundled) {
    const auto* paper = dynamic_cast<const Subject*>(statement.subject.get());
    if (paper == nullptr || paper->game.board().sides != subject.game.board().sides) continue;
    const auto disguise = find_disguise(subject.game, paper->strategy, subject.strategy);
    if (disguise && (!found || paper->analysis.steps.empty())) found = {file, *disguise};
  }
  return found;
}

void add_likeness(Description& description, const Game& game, const Likeness& likeness) {
  const auto& [cells, pieces] = likeness.disguise;
  const Cells images(cells.begin(), cells.end());
  description.details["disguise"] = {{"of", likeness.paper},
                                     {"cells", cells_json(game.board(), images)},
                                     {"traits", split(renaming_text(game, pieces), " ")}};
  const Permutation none = identity(game.size());
  if (cells == none && pieces == none) {
    description.text.emplace_back(fmt::format("  It is the strategy of {}.\n", likeness.paper));
    return;
  }
  description.text.emplace_back(
      Exhibit{fmt::format("It is the strategy of {} in disguise: rename the traits {} to {}{}", likeness.paper,
                          game.trait_names(game.size() - 1), renaming_text(game, pieces),
                          cells == none ? "." : ", and move each cell to the one shown:")});
  if (cells != none)
    description.text.emplace_back(Picture(game.board(), split(game.board().list(images), " ")));
}

}  // namespace

Description description_of(const Subject& subject, const std::map<std::string, Statement>& bundled) {
  const Game& game = subject.game;
  const std::optional<std::size_t> broken = broken_line(game, subject.strategy);
  const std::optional<Mask> flips = flipped_traits(subject.strategy);
  Description description;
  description.text.emplace_back(
      broken ? fmt::format("  f does not map lines to lines: the image of {} is no line.\n",
                           game.board().lines[*broken].name())
             : "  f maps lines to lines.\n");
  description.text.emplace_back(
      flips ? fmt::format("  theta flips a fixed set of traits: {}.\n", game.trait_names(*flips))
            : "  theta does not flip a fixed set of traits.\n");
  description.details = {{"f-keeps-lines", !broken},
                         {"theta-flips", flips ? Json(split(game.trait_names(*flips), " ")) : Json()},
                         {"disguise", Json()}};
  if (const std::optional<Likeness> likeness = find_likeness(subject, bundled)) {
    add_likeness(description, game, *likeness);
  } else {
    description.text.emplace_back("  It is none of the bundled strategies in disguise.\n");
  }
  return description;
}

}  // namespace pairproof::quarto
