#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

constexpr const char* by_mirror_test = "a test that the mirror move is always legal";

std::string mirror_rule(const Rules& game, std::size_t player) {
  const bool can_win = game.ends != Ends::never && game.completing[player] == Fate::wins;
  const char* cells = game.has_large_pieces ? "cells" : "cell";
  return join("The mirror player ", can_win ? "completes a line if that is legal and wins, and otherwise " : "",
              "answers ",
              game.kinds.size() > 1 ? join("kind x on ", cells, " y with theta(x)")
                                    : join("a piece on ", cells, " y with one"),
              " on f(y). If that is no legal move, the strategy has broken down, and has lost");
}

// One word of the line `axes`: the map of the rows, or of the columns.
Permutation read_axis(const Line& line, std::size_t word, std::size_t side) {
  Permutation map = identity(side);
  if (line.word(word) == "keep") return map;
  if (line.choice(word, "reverse", "shift")) return {map.rbegin(), map.rend()};
  require(side % 2 == 0, line, "only an even side can be shifted by half");
  std::rotate(map.begin(), map.begin() + std::ssize(map) / 2, map.end());
  return map;
}

// A board that is no grid is one row.
Permutation read_axes(const Line& line, const Board& board) {
  const std::size_t columns = board.columns == 0 ? std::max<std::size_t>(board.size(), 1) : board.columns;
  const Permutation across = read_axis(line, 1, columns);
  Permutation f;
  for (const std::size_t row : read_axis(line, 0, board.size() / columns)) {
    for (const std::size_t column : across) f.push_back(row * columns + column);
  }
  return f;
}

Move centre_of(const Rules& rules, const Strategy& strategy, const Place& where) {
  std::vector<Move> centres;
  for (const Move move : rules.moves) {
    const Placement& piece = rules.placements[move];
    const auto stays = [&](Cell cell) {
      return std::ranges::binary_search(piece.cells, Cell{strategy.f[cell]});
    };
    if (rules.can_open(move) && strategy.theta[piece.kind] == piece.kind &&
        std::ranges::all_of(piece.cells, stays))
      centres.push_back(move);
  }
  require(centres.size() == 1, where, "there is no centre: ", centres.size(),
          " first moves are their own images");
  return centres.at(0);
}

// Its lines join `text`, and `words` get it for a referee.
Strategy read_strategy(const Rules& rules, Reader& in, std::vector<std::string>& text, std::string& words) {
  const auto kept = [&](const Line& line) {
    text.push_back(line.text);
    return line;
  };
  Strategy strategy;
  const bool opens_in_centre = in.at("centre");
  if (opens_in_centre) {
    kept(in.take("centre", 0));
  } else if (in.at("opening")) {
    const Line line = kept(in.take("opening", 1));
    strategy.opening = rules.read_move(line, line.word(0));
    require(rules.can_open(*strategy.opening), line, line.word(0), " is illegal as move 1");
  }
  const bool has_axes = in.at("axes");
  const Line cells = kept(has_axes ? in.take("axes", 2) : in.take("partners"));
  const Line kinds = kept(in.take("pieces"));
  strategy.f = has_axes ? read_axes(cells, rules.board)
                        : read_swaps(cells, rules.board.size(),
                                     [&](const std::string& name) { return rules.board.cell(cells, name); });
  strategy.theta = read_swaps(kinds, rules.kinds.size(),
                              [&](const std::string& name) { return rules.read_kind(kinds, name); });
  if (opens_in_centre) strategy.opening = centre_of(rules, strategy, cells);

  words += join("Strategy: the mirror player moves ",
                strategy.opening ? "first, and opens with " + rules.names[*strategy.opening] : "second",
                opens_in_centre ? ", the one piece that is its own image. " : ". ",
                mirror_rule(rules, strategy.opening ? 0 : 1), ".\n");
  const auto verb = [&](std::size_t word) {
    return cells.word(word) == "shift" ? "shifts by half" : cells.word(word) + "s";
  };
  if (has_axes)
    words += join("  On every board f ", verb(0), " the order of the rows, and ", verb(1),
                  " that of the columns.\n");
  words += "  f swaps the two cells that have the same number, and moves no other:\n" +
           draw_pairs(rules.board, strategy.f);
  if (rules.kinds.size() > 1) {
    words += join(
        "  theta ",
        kinds.words.empty() ? "keeps each kind" : "swaps these kinds, and keeps any other: " + kinds.rest(),
        ".\n");
  }
  return strategy;
}

// A mirror strategy that the certificate brings may take the place of a book.
Claim read_claim_on_game(const Line& line, const std::shared_ptr<const Subject>& subject) {
  Claim claim = read_winner(line, subject);
  claim.check = [subject, name = claim.name, by_books = claim.check](bool holds, Evidence& in) {
    if (!in.at("mirror")) return by_books(holds, in);
    const Line head = in.take("mirror", 0);
    std::vector<std::string> text;
    std::string words;
    const Strategy strategy = read_strategy(subject->rules, in, text, words);
    const std::string winner = strategy.opening ? "first" : "second";
    require(test_mirror(subject->rules, strategy, head).fate == Fate::wins &&
                holds == (name == winner + "-player-wins"),
            head, "this mirror strategy does not show the verdict");
    return join("a mirror strategy by which the ", winner, " player wins, and ", by_mirror_test);
  };
  return claim;
}

Claim read_claim_on_strategy(const Line& line, const std::shared_ptr<const Subject>& subject) {
  require(!subject->strategy.f.empty(), line, "without a strategy there is no claim ", line.word(0));
  const auto check_all = [=](Reader& in, const Observer& observer) -> std::string {
    if (in.at("mirror")) {
      observer.on_ending(test_mirror(subject->rules, subject->strategy, in.take("mirror", 0)));
      return by_mirror_test;
    }
    if (in.at("no-draws")) {
      require(line.word(0) == "never-draws" && subject->rules.stuck[0] != Fate::draws, in.take("no-draws", 0),
              "the rules alone do not show the verdict");
      return "the rules, which have no draw";
    }
    return describe_tree(check_tree(subject->game(in.next()), subject->strategy, in, observer));
  };
  const auto check_play = [=](const Line& play) {
    return replay(WideGame(subject->rules), subject->strategy, subject->rules.read_moves(play, 0), play);
  };
  return read_claim_on_plays(
      line, subject->text,
      {"the mirror player", "the mirror player loses no play, and the strategy never breaks down",
       "the opponent can beat the strategy, or make it break down", check_all, check_play});
}

Statement read_placement(const Line& game_line, Reader& in) {
  const auto subject = std::make_shared<Subject>();
  read_rules(*subject, game_line, in);
  const Rules& rules = subject->rules;
  const bool has_a_move = std::ranges::any_of(rules.moves, [&](Move move) { return rules.can_open(move); });
  require(rules.alternates() || in.at("claim"), in.next(), "a mirror strategy needs turns of one move");
  require(has_a_move || in.at("claim"), in.next(), "the first player has no move");
  if (in.at("census")) {
    return {join(subject->words, "Mirror strategies: the mirror player moves second, ",
                 rules.kinds.size() == 1
                     ? "and f puts all cells in pairs. "
                     : "f puts all cells in pairs, and theta swaps any number of pairs of kinds, or none. ",
                 mirror_rule(rules, 1), ".\n"),
            {read_census(subject, in.take("census", 3))}};
  }
  if (!in.at("claim")) subject->strategy = read_strategy(rules, in, subject->text, subject->words);
  return {subject->words, read_claims(in, [&](const Line& line) {
            return (is_claim_on_winner(line) ? read_claim_on_game : read_claim_on_strategy)(line, subject);
          })};
}

const Family family({"placement"}, read_placement);

}  // namespace
}  // namespace checker::placement
