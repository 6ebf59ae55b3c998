// The steps of a case analysis.
//
// A drawn play of the full game is a drawn play of every weakened game. If all steps hold, then an image
// of it ends on the board of a child of the cover, and so on the board of a child of that child, and
// so on down the tree, to a step without children: and that has no drawn play.
#include "checker/quarto/all_symmetries.hpp"
#include "checker/quarto/claims.hpp"
#include "checker/quarto/pattern.hpp"
#include "checker/quarto/play.hpp"
#include "checker/quarto/tree.hpp"

namespace checker::quarto {
namespace {

struct Step {
  std::string name;
  std::vector<Set> lines;
  Pattern board;
  std::set<Pattern> children;
  std::vector<std::string> text;  // its own lines, and then its children's
};

// The cover's "by symmetry": the symmetries of the full game that keep the strategy and the ignored traits.
std::set<Pattern> with_images(const Game& game, const Strategy& strategy, const std::set<Pattern>& patterns) {
  const Permutation none = identity(game.size());
  std::set<Pattern> renamed;
  for (const Permutation& map : all_renamings(game)) {
    if (!commute(map, strategy.theta) || !keeps_ignored_traits(game, map)) continue;
    const Symmetry symmetry{none, map};
    for (const Pattern& pattern : patterns) renamed.insert(image(game, symmetry, pattern));
  }
  std::set<Pattern> images;
  for (const Permutation& map : all_symmetries(game.board)) {
    if (!commute(map, strategy.f)) continue;
    const Symmetry symmetry{map, none};
    for (const Pattern& pattern : renamed) images.insert(image(game, symmetry, pattern));
  }
  return images;
}

void test_symmetry(const Game& game, const Step& step, const Symmetry& symmetry, const Place& where) {
  for (const Set line : game.lines) {
    require(std::ranges::count(game.lines, image(symmetry.cells, line)) > 0, where,
            "false symmetry: it does not keep the step's lines");
  }
  require(keeps_ignored_traits(game, symmetry.pieces), where,
          "false symmetry: it does not keep the ignored traits");
  require(image(game, symmetry, step.board) == step.board, where,
          "false symmetry: it does not keep the step's board");
  for (const Pattern& child : step.children) {
    require(step.children.contains(image(game, symmetry, child)), where,
            "false symmetry: it does not keep the step's children");
  }
}

std::string check_step(const Subject& subject, Set ignored, Step step, bool holds, Reader& in) {
  Game game = subject.game;
  game.lines = step.lines;
  game.ignored = ignored;
  const bool called_vacuous = !holds && in.at("vacuous");
  require(is_vacuous(game, subject.strategy, step.board) == called_vacuous, in.next(),
          called_vacuous ? "the step is not vacuous" : "the step is vacuous");
  if (called_vacuous) {
    in.take("vacuous", 0);
    return "it is vacuous: mirrored moves cannot fill its board";
  }
  if (step.name == "cover") step.children = with_images(game, subject.strategy, step.children);
  const Scope scope{
      [&](const Position& position) {
        return may_end_on(game, position, step.board) && !must_end_on_one(game, position, step.children);
      },
      [&](const Symmetry& symmetry, const Place& where) { test_symmetry(game, step, symmetry, where); }};
  if (holds) {
    const Tree tree = check_tree(game, subject.strategy, scope, in);
    tree.require_no_draw();
    return tree.describe();
  }
  const Line line = in.take("play");
  const std::vector<Move> moves = subject.game.read_moves(line);
  require(replay(game, subject.strategy, moves, line) == Ending::draw, line, "this play is not drawn");
  Position position;
  for (std::size_t i = 0; i <= moves.size(); ++i) {
    require(i % 2 == 1 || scope.follows(position), line,
            "this play misses the step's board, or a child covers it");
    if (i < moves.size()) position = position.play(moves[i]);
  }
  return "a drawn play on its board that no child covers";
}

Set read_ignored(const Game& game, const Line& line) {
  Set ignored = 0;
  for (const std::string& word : line.words) {
    const auto letter = static_cast<std::size_t>(word[0] - 'a');
    require(word.size() == 1 && letter < game.traits, line, word, " is no trait");
    ignored |= only(game.traits - 1 - letter);
  }
  return ignored;
}

// Reads one step, and adds it to its parent. Each step but the first is within an earlier one, so
// they form a tree. A certificate starts at its own step, and does not show that step's parent.
std::string read_step(const Game& game, Reader& in, std::vector<Step>& steps) {
  const Line name = in.take("step");
  Step step{name.rest(), {}, {}, {}, {name.text}};
  std::string words = "  " + step.name + ":";
  std::string parent;
  if (step.name != "cover") {
    require(step.name.starts_with("case-") && step.name.find('/') == std::string::npos, name,
            "a step is called cover or case-NAME, without a slash");
    const Line within = in.take("within");
    const Line board = in.take("board", game.size());
    parent = within.rest();
    step.board = read_pattern(game, board);
    step.text.insert(step.text.end(), {within.text, board.text});
    words += " within " + parent + ", on";
    for (const Cell cell : game.cells()) {
      words += (cell > 0 && game.board.name(cell).ends_with("c1") ? " / " : " ") + board.word(cell);
    }
    words += ",";
  }
  const Line by = in.take("by");
  step.text.push_back(by.text);
  const std::vector<std::string>& names = game.board.line_names();
  for (const std::string& word : by.words) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, word) - names.begin());
    require(index < names.size(), by, "there is no line ", word);
    step.lines.push_back(game.lines.at(index));
  }
  const auto above = std::ranges::find(steps, parent, &Step::name);
  require(steps.empty() ? parent != step.name : above != steps.end(), name,
          "this step is not within an earlier one");
  if (above != steps.end()) {
    above->children.insert(step.board);
    above->text.insert(above->text.end(), step.text.begin(), step.text.end());
  }
  require<Exit::limit>(steps.size() < max_claims, name, "more than the limit of ", max_claims, " steps");
  steps.push_back(std::move(step));
  return words + " by " + (by.words.empty() ? "no line" : by.rest()) + "\n";
}

}  // namespace

void read_analysis(Statement& statement, Reader& in, const SharedSubject& subject) {
  const Line head = in.take("analysis");
  require(head.text == "analysis never-draws", head, "only never-draws has a case analysis");
  require<Exit::limit>(subject->game.size() <= max_tree_cells, head, "a case analysis has a limit of ",
                       max_tree_cells, " cells");
  const Line ignore = in.take("ignore");
  Game game = subject->game;
  game.ignored = read_ignored(game, ignore);
  statement.words += join("Steps of a case analysis of never-draws. In each, only the cited lines win",
                          ignore.words.empty() ? "" : ", and not on trait " + ignore.rest(), ":\n");
  std::vector<Step> steps;
  do {
    statement.words += read_step(game, in, steps);
  } while (in.at("step"));
  require(in.kind() == "certificate" || steps.front().name == "cover", head, "the cover is missing");

  Conclusion& conclusion = statement.conclusions.emplace_back();
  conclusion.name = "analysis";
  conclusion.if_holds = "every step holds, so no play against the strategy ends in a draw";
  conclusion.if_fails = "a step fails, so these cases do not show never-draws, which may still be true";
  conclusion.evidence = join("the ", steps.size(), " steps, which form a tree under the cover");
  for (const Step& step : steps) {
    conclusion.premises.push_back(step.name);
    Claim& claim = statement.claims.emplace_back();
    claim.name = step.name;
    claim.in_words = true;
    claim.if_holds = step.children.empty() ? "no drawn play of its weakened game ends on its board"
                                           : "each drawn play on its board ends on a child's board";
    if (step.name == "cover")
      claim.if_holds = "each drawn play of its weakened game ends on a case's board, up to symmetry";
    claim.if_fails = "the step does not hold";
    claim.text = subject->text;
    claim.text.insert(claim.text.end(), {head.text, ignore.text});
    claim.text.insert(claim.text.end(), step.text.begin(), step.text.end());
    claim.formula_shows = true;
    claim.check = [=, ignored = game.ignored](bool holds, Reader& body) {
      return check_step(*subject, ignored, step, holds, body);
    };
  }
}

}  // namespace checker::quarto
