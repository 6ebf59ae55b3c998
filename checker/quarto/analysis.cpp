// The steps of a case analysis.
//
// Suppose that every step holds, and that a drawn play of the full game ends on a step's board, as any does on
// the cover's. Mirrored moves have filled that board, so the step is not an impossible one. The play is drawn
// in the step's weakened game too, so it ends on the image of a child's board under a symmetry of the full game
// that commutes with the strategy. Undoing that symmetry gives a drawn play of the full game that ends on the
// child's board itself. This cannot go on for ever, since the steps form a tree. So no play is drawn.
#include <algorithm>

#include "checker/quarto/claims.hpp"
#include "checker/quarto/formulas.hpp"
#include "checker/quarto/play.hpp"
#include "checker/quarto/renamings.hpp"
#include "checker/symmetry_search.hpp"

namespace checker::quarto {
namespace {

constexpr std::size_t max_ignored = 64;  // with repeats; each step has a copy of the line

// The kinds of symmetry up to which a step's children count.
struct UpTo {
  bool board = false, flips = false, renamings = false;
};

struct Step {
  Place place;
  std::string name, parent;
  Pattern board;
  bool impossible = false;
  std::vector<Set> lines;
  UpTo up_to;
  std::set<Pattern> children;
  std::string cited, picture;     // the lines and the board, for the statement's words
  std::vector<std::string> text;  // its own lines, and then its children's
};

Game weakened(Game game, Set ignored, const Step& step) {
  game.lines = step.lines;
  game.ignored = ignored;
  return game;
}

bool keeps_ignored_traits(const Game& game, const Permutation& pieces) {
  return (pieces[game.ignored] ^ pieces[0]) == game.ignored;
}

// Ignored traits decide nothing if the reply's other traits do not depend on them either.
Set traits_that_never_matter(const Game& game, const Strategy& strategy) {
  for (const Piece piece : game.pieces()) {
    if (((strategy.theta[piece] ^ strategy.theta[piece & ~game.ignored]) & ~game.ignored) != 0) return 0;
  }
  return game.ignored;
}

// The children's boards, under the symmetries of the step's kinds that keep the strategy and the ignored
// traits. `game.board` still has all the lines of the full game.
std::set<Pattern> images_of_children(const Game& game, const Strategy& strategy, const Step& step) {
  if (step.children.empty() || step.impossible) return {};
  const Permutation none = identity(game.size());
  std::set<Pattern> renamed;
  for (const Permutation& map : all_renamings(game)) {
    const Set flips = map[0];
    if (!step.up_to.flips && flips != 0) continue;
    if (!step.up_to.renamings && map != rename_traits(identity(game.traits), flips)) continue;
    if (!commute(map, strategy.theta) || !keeps_ignored_traits(game, map)) continue;
    const Symmetry symmetry{none, map};
    for (const Pattern& pattern : step.children) renamed.insert(image(game, symmetry, pattern));
  }
  if (!step.up_to.board) return renamed;
  std::set<Pattern> images;
  for (const Permutation& map : all_symmetries(game.board)) {
    if (!commute(map, strategy.f)) continue;
    const Symmetry symmetry{map, none};
    for (const Pattern& pattern : renamed) images.insert(image(game, symmetry, pattern));
  }
  return images;
}

void test_symmetry(const Game& game, const Pattern& board, const std::set<Pattern>& children,
                   const Symmetry& symmetry, const Place& where) {
  for (const Set line : game.lines) {
    require(std::ranges::count(game.lines, image(symmetry.cells, line)) > 0, where,
            "false symmetry: it does not keep the step's lines");
  }
  require(keeps_ignored_traits(game, symmetry.pieces), where,
          "false symmetry: it does not keep the ignored traits");
  require(image(game, symmetry, board) == board, where, "false symmetry: it does not keep the step's board");
  for (const Pattern& child : children) {
    require(children.contains(image(game, symmetry, child)), where,
            "false symmetry: it does not keep the step's children");
  }
}

// An ordinary step fails if it is vacuous, and an impossible one holds exactly then. An impossible step cites
// no line and its children play no part, so a drawn play against it is any way to fill its board with mirrored
// moves.
std::string check_step(const Subject& subject, const Game& game, const Step& step, bool holds, Reader& in) {
  const bool called_vacuous = step.impossible ? holds : !holds && in.at("vacuous");
  require(is_vacuous(game, subject.strategy, step.board) == called_vacuous, in.next(),
          called_vacuous ? "the step is not vacuous" : "the step is vacuous");
  if (called_vacuous) {
    in.take("vacuous", 0);
    return step.impossible ? "the checker's own search of all ways to fill it"
                           : "it is vacuous: mirrored moves cannot fill its board";
  }
  const std::set<Pattern> children = images_of_children(game, subject.strategy, step);
  const Scope scope{[&](const Position& position) {
                      return may_end_on(game, position, step.board) &&
                             !must_end_on_one(game, position, children);
                    },
                    [&](const Symmetry& symmetry, const Place& where) {
                      test_symmetry(game, step.board, children, symmetry, where);
                    },
                    traits_that_never_matter(game, subject.strategy)};
  const Observer no_draw{[](const Ending& ending) { require_allowed(ending.fate != Fate::draws, ending); }};
  if (holds) return describe_tree(check_tree(game, subject.strategy, in, no_draw, scope));
  const Line line = in.take("play");
  const std::vector<Move> moves = read_moves(subject.game, line);
  require(replay(game, subject.strategy, moves, line).fate == Fate::draws, line, "this play is not drawn");
  Position position;
  for (std::size_t i = 0; i <= moves.size(); ++i) {
    require(i % 2 == 1 || scope.follows(position), line,
            "this play misses the step's board, or a child covers it");
    if (i < moves.size()) position.put(moves[i]);
  }
  return step.impossible ? "a play of mirrored moves that ends on its board"
                         : "a drawn play on its board that no child covers";
}

// The formula of a vacuous step has no model either, so its refutation would pass for a proof.
Formula build_step(const Game& game, const Strategy& strategy, const Step& step) {
  require(!is_vacuous(game, strategy, step.board), step.place, "the step is vacuous, so no formula proves it");
  return formula_of_step(game, strategy, step.board, images_of_children(game, strategy, step));
}

Set read_ignored(const Game& game, const Line& line) {
  require<Exit::limit>(line.words.size() <= max_ignored, line, "more than the limit of ", max_ignored,
                       " ignored traits");
  Set ignored = 0;
  for (const std::string& word : line.words) {
    const auto letter = static_cast<std::size_t>(word[0] - 'a');
    require(word.size() == 1 && letter < game.traits, line, word, " is not a trait");
    ignored |= only(game.traits - 1 - letter);
  }
  return ignored;
}

std::vector<Set> read_cited_lines(const Game& game, const Line& by) {
  const std::vector<std::string>& names = game.board.line_names();
  std::vector<Set> lines;
  for (const std::string& word : by.words) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, word) - names.begin());
    require(index < names.size(), by, "there is no line ", word);
    lines.push_back(game.lines.at(index));
  }
  return lines;
}

Step read_step(const Game& game, Reader& in) {
  Step step{in.next()};
  const auto noted = [&](Line line) {
    step.text.push_back(line.text);
    return line;
  };
  step.name = noted(in.take("step")).rest();
  if (step.name == "cover") {
    step.up_to = {true, true, true};
  } else {
    require(step.name.starts_with("case-") && step.name.find('/') == std::string::npos, step.place,
            "a step must be called cover or case-NAME, without a slash");
    step.parent = noted(in.take("within")).rest();
    const Line board = noted(in.take("board", game.size()));
    step.board = read_pattern(game, board);
    step.picture = game.board.draw(board.words);
  }
  step.impossible = in.at("impossible");
  const Line by = noted(step.impossible ? in.take("impossible", 0) : in.take("by"));
  step.lines = read_cited_lines(game, by);
  step.cited = by.words.empty() ? "no line" : listed(by.words);
  if (in.at("up-to")) {
    const std::set<std::string> kinds = noted(in.take("up-to")).options(0, {"board", "flips", "renamings"});
    step.up_to = {kinds.contains("board"), kinds.contains("flips"), kinds.contains("renamings")};
  }
  return step;
}

// Each step but the first is within an earlier one, so they form a tree. A certificate starts at its own step,
// and does not show that step's parent.
std::vector<Step> read_steps(const Game& game, Reader& in) {
  std::vector<Step> steps;
  do {
    const Step step = read_step(game, in);
    const auto parent = std::ranges::find(steps, step.parent, &Step::name);
    require(steps.empty() ? step.parent != step.name : parent != steps.end(), step.place,
            "this step is not within an earlier one");
    if (parent != steps.end()) {
      parent->children.insert(step.board);
      parent->text.insert(parent->text.end(), step.text.begin(), step.text.end());
    }
    require<Exit::limit>(steps.size() < max_claims, step.place, "more than the limit of ", max_claims,
                         " steps");
    steps.push_back(step);
  } while (in.at("step"));
  return steps;
}

std::string describe(UpTo up_to) {
  std::vector<std::string> kinds;
  if (up_to.board) kinds.emplace_back("symmetries of the board");
  if (up_to.flips) kinds.emplace_back("flips of traits");
  if (up_to.renamings) kinds.emplace_back("renamings of traits");
  return kinds.empty() ? "as they stand, without symmetry" : "up to " + listed(kinds);
}

std::string describe(const Step& step, bool is_judged) {
  std::string words = "  Step " + step.name + (step.parent.empty() ? "" : ", a child of " + step.parent + ",");
  if (!is_judged) {
    words += " is not checked by this certificate.";
  } else if (step.impossible) {
    words += " claims instead that mirrored moves cannot fill its board.";
  } else {
    words += " cites " + step.cited + ".";
    words +=
        step.children.empty() ? " It has no children." : " Its children count " + describe(step.up_to) + ".";
  }
  return words + (step.picture.empty() ? " Every play ends on its board.\n" : " Its board:\n" + step.picture);
}

void put_in_words(Claim& claim, const Step& step) {
  claim.in_words = true;
  if (step.impossible) {
    claim.if_holds = "mirrored moves cannot fill its board";
    claim.if_fails = "mirrored moves can fill its board, so it is not impossible";
  } else if (step.children.empty()) {
    claim.if_holds = "no drawn play of its weakened game ends on its board";
    claim.if_fails = "the step does not hold";
  } else {
    const std::string counting = ", where its children count " + describe(step.up_to);
    claim.if_holds =
        "each drawn play of its weakened game that ends on its board ends on a child's board" + counting;
    claim.if_fails = "the step does not hold" + counting;
  }
}

}  // namespace

void read_analysis(Statement& statement, Reader& in, const SharedSubject& subject) {
  const Line head = in.take("analysis");
  require(head.text == "analysis never-draws", head, "only never-draws has a case analysis");
  require<Exit::limit>(subject->game.size() <= max_tree_cells, head, "a case analysis has a limit of ",
                       max_tree_cells, " cells");
  const Line ignore = in.take("ignore");
  Game game = subject->game;
  const Set ignored = read_ignored(game, ignore);
  game.ignored = ignored;
  const std::vector<Step> steps = read_steps(game, in);
  const bool is_whole = in.kind() == "statement";
  require(!is_whole || steps.front().name == "cover", head, "the cover is missing");

  statement.words += join(
      "Case analysis of never-draws: each step has a weakened game, in which only the lines that it cites win",
      ignore.words.empty()
          ? ""
          : join(", ignoring ", ignore.words.size() == 1 ? "trait " : "traits ", listed(ignore.words)),
      ". The step claims that mirrored moves can fill its board, and that each drawn play of that game that "
      "ends on its board ends on a child's board too. On a board, a dot is any piece, and x marks the two "
      "cells that are filled last. A symmetry counts only if it keeps the full game, the strategy and the set "
      "of ignored traits.\n");
  Conclusion conclusion{"analysis",
                        {},
                        "every step holds, so no play against the strategy ends in a draw",
                        "a step fails, so these cases do not show never-draws, which may still be true",
                        counted(steps.size(), "step") + ", in a tree with the cover at its root"};
  for (const Step& step : steps) {
    statement.words += describe(step, is_whole || &step == &steps.front());
    conclusion.premises.push_back(step.name);
    Claim& claim = statement.claims.emplace_back();
    claim.name = step.name;
    put_in_words(claim, step);
    claim.text = subject->text;
    claim.text.insert(claim.text.end(), {head.text, ignore.text});
    claim.text.insert(claim.text.end(), step.text.begin(), step.text.end());
    claim.check = [=](bool holds, Reader& body) {
      return check_step(*subject, weakened(subject->game, ignored, step), step, holds, body);
    };
    if (step.impossible) continue;
    claim.formula = [=](std::uint64_t /*cnf_bytes*/) {
      return build_step(weakened(subject->game, ignored, step), subject->strategy, step);
    };
    claim.has_two_proofs = true;
  }
  statement.conclusions.push_back(conclusion);
}

}  // namespace checker::quarto
