#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

constexpr const char* mirror_rule =
    "The mirror player completes a line if that is legal and wins, and otherwise answers kind x on cells y "
    "with "
    "theta(x) on f(y). If that is no legal move, the strategy has broken down, and has lost";

// The map that swaps each pair of the line, and moves nothing else.
Permutation read_swaps(const Line& line, std::size_t size,
                       const std::function<std::size_t(const std::string&)>& index_of) {
  Permutation map = unmoved(size);
  for (const auto& [first, second] : line.pairs()) {
    const std::size_t one = index_of(first);
    const std::size_t other = index_of(second);
    require(one != other && map[one] == one && map[other] == other, line, "the pairs must be disjoint");
    std::swap(map[one], map[other]);
  }
  return map;
}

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

  std::vector<std::string> labels(game.board.size(), ".");
  std::size_t pairs = 0;
  for (const Cell cell : game.board.cells()) {
    if (cell < strategy.f[cell]) labels[cell] = labels[strategy.f[cell]] = std::to_string(++pairs);
  }
  subject.words +=
      join("Strategy: the mirror player moves ",
           strategy.opening ? "first, and opens with " + game.names[*strategy.opening] : "second", ". ",
           mirror_rule, ".\n  f swaps the two cells that have the same number, and moves no other:\n",
           game.board.draw(labels), "  theta ",
           kinds.words.empty() ? "keeps each kind" : "swaps these kinds, and keeps any other: " + kinds.rest(),
           ".\n");
}

// A whole play: the moves of both players, the opening included.
Fate replay(const Game& game, const Strategy& strategy, const Line& line) {
  Position position;
  std::optional<Fate> fate = strategy.start(game, position);
  require(!strategy.opening || game.read_move(line, line.word(0)) == strategy.opening, line,
          "move 1 is not the opening");
  while (!fate) {
    const std::size_t made = position.length;
    require(made < line.words.size(), line, "the play stops before the game is over");
    Position asked = position;
    const Move move = game.read_legal_move(line, made, position);
    game.play(asked, move);
    fate = strategy.play_round(game, position, move);
    if (position.length == asked.length) break;  // the game is over, or the strategy has broken down
    require(asked.length < line.words.size(), line, "the play stops before the strategy's reply");
    const Move reply = game.read_legal_move(line, asked.length, asked);
    if (game.winning_move(asked)) {
      require(game.completes(asked, reply), line, "the mirror player declines a win at move ", position.length);
    } else {
      require(reply == position.moves[asked.length], line, "move ", position.length,
              " is not the strategy's reply");
    }
  }
  require(position.length == line.words.size(), line, "the play was over after move ", position.length);
  return fate.value();
}

// A claim about all plays: a tree shows that none breaks it, or a play does break it.
void define_on_plays(Claim& claim, const std::shared_ptr<const Subject>& subject,
                     const std::function<void(const Tree&, const Place&)>& test,
                     const std::function<bool(Fate, std::size_t moves)>& breaks) {
  claim.check = [=](bool holds, Reader& in) {
    if (holds) {
      const Tree tree = check_tree(subject->game, subject->strategy, in);
      test(tree, in.next());
      return "a tree of " + counted(tree.positions, "position");
    }
    const Line line = in.take("play");
    const Fate fate = replay(subject->game, subject->strategy, line);
    require(breaks(fate, line.words.size()), line, "this play does not break the claim");
    return "a play of " + counted(line.words.size(), "move");
  };
}

Claim read_placement_claim(const Line& line, const std::shared_ptr<const Subject>& subject) {
  const std::string& name = line.word(0);
  Claim claim = read_claim(line, subject->text, name != "wins-by-move");
  if (name == "never-loses") {
    claim.if_holds = "the mirror player loses no play, and the strategy never breaks down";
    claim.if_fails = "the opponent can beat the strategy, or make it break down";
    define_on_plays(
        claim, subject, [](const Tree& tree, const Place& /*end*/) { tree.require_no_loss(); },
        [](Fate fate, std::size_t /*moves*/) { return fate == Fate::loses; });
  } else if (name == "never-draws") {
    claim.if_holds = "no play against the strategy ends in a draw";
    claim.if_fails = "some play against the strategy ends in a draw";
    define_on_plays(
        claim, subject, [](const Tree& tree, const Place& /*end*/) { tree.require_no_draw(); },
        [](Fate fate, std::size_t /*moves*/) { return fate == Fate::draws; });
  } else {
    require(name == "wins-by-move", line, "a placement game has no claim ", name);
    const std::uint64_t limit = line.natural(1);
    const std::string in_time = join("on or before move ", limit, ", counting the moves of both players");
    claim.if_holds = "the mirror player wins every play " + in_time;
    claim.if_fails = "some play is not won by the mirror player " + in_time;
    const auto test = [limit](const Tree& tree, const Place& end) {
      tree.require_no_loss();
      tree.require_no_draw();
      require(tree.latest_win <= limit, end, "a play lasts until move ", tree.latest_win);
    };
    define_on_plays(claim, subject, test,
                    [limit](Fate fate, std::size_t moves) { return fate != Fate::wins || moves > limit; });
  }
  return claim;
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
