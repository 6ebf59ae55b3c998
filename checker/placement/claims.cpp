#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

std::string mirror_rule(const Game& game, std::size_t player) {
  const bool can_win = game.ends != Ends::never && game.completing[player] == Fate::wins;
  const char* cells = game.has_large_pieces ? "cells" : "cell";
  return join("The mirror player ", can_win ? "completes a line if that is legal and wins, and otherwise " : "",
              "answers ",
              game.kinds.size() > 1 ? join("kind x on ", cells, " y with theta(x)")
                                    : join("a piece on ", cells, " y with one"),
              " on f(y). If that is no legal move, the strategy has broken down, and has lost");
}

void read_strategy(Subject& subject, Reader& in) {
  const Game& game = subject.game;
  Strategy& strategy = subject.strategy;
  if (in.at("opening")) {
    const Line line = subject.kept(in.take("opening", 1));
    strategy.opening = game.read_move(line, line.word(0));
    require_legal(game, Position(), *strategy.opening, line);
  }
  const Line cells = subject.kept(in.take("partners"));
  const Line kinds = subject.kept(in.take("pieces"));
  strategy.f = read_swaps(cells, game.board.size(),
                          [&](const std::string& name) { return game.board.cell(cells, name); });
  strategy.theta = read_swaps(kinds, game.kinds.size(),
                              [&](const std::string& name) { return game.read_kind(kinds, name); });
  subject.words += join("Strategy: the mirror player moves ",
                        strategy.opening ? "first, and opens with " + game.names[*strategy.opening] : "second",
                        ". ", mirror_rule(game, strategy.opening ? 0 : 1),
                        ".\n  f swaps the two cells that have the same number, and moves no other:\n",
                        draw_pairs(game.board, strategy.f));
  if (game.kinds.size() == 1) return;
  subject.words +=
      join("  theta ",
           kinds.words.empty() ? "keeps each kind" : "swaps these kinds, and keeps any other: " + kinds.rest(),
           ".\n");
}

Claim read_placement_claim(const Line& line, const std::shared_ptr<const Subject>& subject) {
  if (is_claim_on_winner(line)) return read_winner(line, subject);
  require(!subject->strategy.f.empty(), line, "without a strategy there is no claim ", line.word(0));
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
  require(subject->alternates || in.at("claim"), in.next(), "a mirror strategy needs turns of one move");
  require(subject->game.count_moves({}) > 0 || in.at("claim"), in.next(), "the first player has no move");
  if (in.at("census")) {
    const Game& game = subject->game;
    return {join(subject->words, "Mirror strategies: the mirror player moves second, ",
                 game.kinds.size() == 1
                     ? "and f puts all cells in pairs. "
                     : "f puts all cells in pairs, and theta swaps any number of pairs of kinds, or none. ",
                 mirror_rule(game, 1), ".\n"),
            {read_census(subject, in.take("census", 3))}};
  }
  if (!in.at("claim")) read_strategy(*subject, in);
  return {subject->words,
          read_claims(in, [&](const Line& line) { return read_placement_claim(line, subject); })};
}

const Family family({"placement"}, read_placement);

}  // namespace
}  // namespace checker::placement
