#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

constexpr const char* mirror_rule =
    "The mirror player completes a line if that is legal and wins, and otherwise answers kind x on cells y "
    "with theta(x) on f(y). If that is no legal move, the strategy has broken down, and has lost";

void read_strategy(Subject& subject, Reader& in) {
  const Game& game = subject.game;
  Strategy& strategy = subject.strategy;
  if (in.at("opening")) {  // on an empty board, every move is legal
    const Line line = subject.kept(in.take("opening", 1));
    strategy.opening = game.read_move(line, line.word(0));
  }
  const Line cells = subject.kept(in.take("partners"));
  const Line kinds = subject.kept(in.take("pieces"));
  strategy.f = read_swaps(cells, game.board.size(),
                          [&](const std::string& name) { return game.board.cell(cells, name); });
  strategy.theta = read_swaps(kinds, game.kinds.size(),
                              [&](const std::string& name) { return game.read_kind(kinds, name); });
  subject.words +=
      join("Strategy: the mirror player moves ",
           strategy.opening ? "first, and opens with " + game.names[*strategy.opening] : "second", ". ",
           mirror_rule, ".\n  f swaps the two cells that have the same number, and moves no other:\n",
           draw_pairs(game.board, strategy.f), "  theta ",
           kinds.words.empty() ? "keeps each kind" : "swaps these kinds, and keeps any other: " + kinds.rest(),
           ".\n");
}

Claim read_placement_claim(const Line& line, const std::shared_ptr<const Subject>& subject) {
  const Plays plays{"the mirror player", "the mirror player loses no play, and the strategy never breaks down",
                    "the opponent can beat the strategy, or make it break down",
                    [=](Reader& in, const Observer& observer) {
                      return check_tree(subject->game, subject->strategy, in, observer);
                    },
                    [=](const Line& play) {
                      return replay(subject->game, subject->strategy, subject->game.read_moves(play, 0), play);
                    }};
  return read_claim_on_plays(line, subject->text, plays);
}

Statement read_placement(const Line& game_line, Reader& in) {
  const auto subject = std::make_shared<Subject>();
  read_rules(*subject, game_line, in);
  if (in.at("census")) {
    return {
        join(subject->words,
             "Mirror strategies: the mirror player moves second, f puts all cells in pairs, and theta swaps "
             "any number of pairs of kinds, or none. ",
             mirror_rule, ".\n"),
        {read_census(subject, in.take("census", 3))}};
  }
  read_strategy(*subject, in);
  return {subject->words,
          read_claims(in, [&](const Line& line) { return read_placement_claim(line, subject); })};
}

const Family family({"placement"}, read_placement);

}  // namespace
}  // namespace checker::placement
