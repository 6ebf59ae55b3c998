// Games of lines for every n: Breaker's caps, Maker's window, and Maker's induction. Each is a strategy that is
// checked once, and a test of each board of a progression. A few boards stand for all, as follows.
//
// Let the boards be n = first + jp, for j = 0, 1, ..., and let r be the reach. Let H be the greatest of first,
// p, and every column that the statement or the evidence names. On board j, the stones and all that is named at
// the left lie in the columns 1 to H; copy i of the middle lies in 1 + ip to H + ip; and what is at the right
// lies in 1 + jp to H + jp, where on a ring the last ones wrap round. The test of a board is one question for
// each column c, which looks only at the lines, the ends and the named cells within 3r columns of c.
//
//   If c + 3r <= (j - 1)p, it sees neither the last copy nor the right end, other than round a ring. So it is
//   the question for column c on board j - 1.
//
//   If c - 3r > H + p, it sees neither the first copy nor the left end, other than round a ring. So it is the
//   question for column c - p on board j - 1, with copy i - 1 in place of copy i.
//
// Once (j - 2)p >= H + 6r, every column is of one of these kinds, and board j passes if board j - 1 does. So
// only the boards before that are tested.
#include "checker/named_board.hpp"
#include "checker/positional/caps.hpp"
#include "checker/positional/claims.hpp"
#include "checker/positional/ordinary.hpp"
#include "checker/positional/sets.hpp"
#include "checker/positional/strategy.hpp"

namespace checker::positional {
namespace {

Game game_on(const Games& games, std::uint64_t n) {
  std::istringstream lines(games.lines({n}) + "end\n");
  Reader in(lines, "its statement");
  std::vector<std::string> text;
  Game game = empty_game(read_named_board(in.take("game"), 0, in, text).board);
  read_start(game, in, text);
  in.take_end();
  return game;
}

bool has_stones(const Game& game) { return game.start.find_first_not_of('.') != Position::npos; }

// Whether X completes a line by taking the free cells of `set`. `open` has the free cells of the open lines.
bool completes_line(const Cells& set, const Sets& open) {
  return std::ranges::any_of(open, [&](const Cells& line) { return std::ranges::includes(set, line); });
}

class LemmaCheck {
 public:
  LemmaCheck(const Games& games, const Lemma& lemma, Reader& in)
      : games_(games),
        lemma_(lemma),
        in_(in),
        lengths_(lemma.sizes.n),
        first_(games.on_board(lemma.head, {lengths_.first}, [&] { return game_on(games, lengths_.first); })) {}

  // `own` are the statement's caps, or null.
  std::string check(const Caps* own) {
    if (lemma_.claim == "blocks-every-line") {
      require(lemma_.holds && own != nullptr && own->lengths == lengths_, lemma_.head,
              "only the boards of the statement's caps can be blocked at once");
      return check_caps(*own, {Place(lemma_.head)});
    }
    const bool is_for_maker = in_.at("window") || in_.at("induction");
    require(shows_verdict(is_for_maker), in_.next(), "this argument does not show the verdict");
    if (is_for_maker) return in_.at("window") ? check_window() : check_induction();
    if (!in_.at("within")) return check_breaker();
    // O plays as on a longer board, and passes for a move that is off this one.
    const Line line = in_.take("within", 1);
    require(games_.strip.is_nested, line, "the lines of a board are not those of every longer one");
    lengths_ = read_progression(line, 0);
    return join("as parts of the boards n = ", lengths_, ", which have ", check_breaker());
  }

 private:
  // A pairing would block every line. If O blocks every line then X cannot win the ordinary game either.
  [[nodiscard]] bool shows_verdict(bool is_for_maker) const {
    if (lemma_.claim == "breaker-wins" || lemma_.claim == "has-pairing") return lemma_.holds != is_for_maker;
    if (is_for_maker) return false;
    if (lemma_.claim == "drawn") return lemma_.holds && allows_stealing(first_, {});
    return lemma_.claim == "first-player-wins" && !lemma_.holds;
  }

  // `named` is the last column of the evidence, beside those of `moves`. Returns the boards, in words.
  std::string test_boards(std::uint64_t named, const Line& moves,
                          const std::function<void(Game, std::uint64_t n)>& test) const {
    const auto [first, step] = lengths_;
    std::uint64_t last_column = std::max({named, first, step});  // any stones are on the first board
    for (const std::string& cell : moves.words)
      last_column = std::max(last_column, games_.strip.column(moves, cell));
    std::uint64_t n = first;
    for (; n - first < last_column + 6 * games_.strip.reach + 2 * step; n += step)
      games_.on_board(lemma_.head, {n}, [&] { test(game_on(games_, n), n); });
    return join(", tested up to n = ", n - step, ", which stands for all");
  }

  // A line `caps` has no cell, or O's first move, or on a ring X's first move and O's reply. A ring without
  // stones can be rotated, so one first move of X in each row stands for all.
  std::string check_breaker() {
    std::set<std::string> rows;
    std::string evidence;
    do {
      const Line line = in_.take("caps");
      const std::size_t moves = line.words.size();
      require(moves == 0 || lemma_.claim != "has-pairing", line, "a pairing has no first moves");
      require(moves != 1 || first_.breaker_first, line, "O does not move first");
      require(moves < 2 || (moves == 2 && games_.strip.is_ring && !has_stones(first_)), line,
              "only on a ring without stones does one move of X stand for others");
      evidence = check_caps(Caps(games_.strip, lengths_, in_), line);
      if (moves < 2) return evidence;
      const auto column = static_cast<std::int64_t>(games_.strip.column(line, line.word(0)));
      rows.insert(games_.strip.shifted(line, line.word(0), 1 - column, lengths_.first));
    } while (in_.at("caps"));
    require(rows.size() == first_.board.size() / lengths_.first, in_.next(),
            "X's first move in some row has no answer");
    return "a reply to X's first move in each row, up to rotation, and then " + evidence;
  }

  // O wins the game of the sets moving second, and so that of each part. The copies share no cell, so this is a
  // Sum. The questions are whether each cell is there and free, and whether each line contains a set.
  std::string check_caps(const Caps& caps, const Line& moves) {
    const Board& sets = caps.sets.board;
    const bool are_pairs =
        std::ranges::all_of(sets.lines(), [](const Cells& set) { return set.size() == 2; }) &&
        sets.cells_in_lines() == sets.size();
    require(are_pairs || lemma_.claim != "has-pairing", moves, "the sets are not disjoint pairs");
    const std::string boards = test_boards(caps.last_column, moves, [&](Game game, std::uint64_t n) {
      const Cells cells = game.board.read_cells(moves);
      for (std::size_t i = 0; i < cells.size(); ++i)
        put_stone(moves, game.board, game.start, cells[i], i + 1 == cells.size() ? 'O' : 'X');
      require_none_left(moves, game.board, lines_without_set(game.board, game.start, caps.placed(game, n)),
                        "set");
    });
    return join("sets with the period ", lengths_.step, " between two caps, and ",
                check_promises(caps.sets, in_), boards);
  }

  // X wins a game of sets at the ends, and each set completes a line. A move of O elsewhere is no better than
  // one among them. Pairs that block all lines would be a pairing of the sets, so a count may show instead that
  // those have none. The lines in a set at the left have anchors of the first kind, and at the right of the
  // second.
  std::string check_window() {
    const Line line = in_.take("window", 0);
    Caps caps(games_.strip, lengths_, in_);
    require(!caps.has_middle(), line, "a window has no middle");
    const std::string boards = test_boards(caps.last_column, line, [&](const Game& game, std::uint64_t n) {
      const Sets open = game.open_at_start();
      for (const Cells& set : caps.placed(game, n))
        require(completes_line(set, open), line, "no line is completed by ", game.board.names(set));
    });
    caps.sets.breaker_first = first_.breaker_first;
    const bool is_count = lemma_.claim == "has-pairing" && (in_.at("supply") || in_.at("demand"));
    return "a window, with " +
           (is_count ? check_counting(caps.sets, in_) : check_strategy(caps.sets, false, in_)) + boards;
  }

  // X wins the first board. On each later one, X makes threats that O must block, and then plays as on the
  // board before it, shifted by a step; where a cell is taken already, X passes. The question for a column is
  // whether each shifted line with that anchor completes a line.
  std::string check_induction() {
    const Line line = in_.take("induction");
    require(!first_.breaker_first && !has_stones(first_) && !games_.strip.is_ring && line.words.size() % 2 == 0,
            line, "an induction needs X to move, before and after its threats, no stones and no ring");
    const std::string boards = test_boards(0, line, [&](Game game, std::uint64_t n) {
      if (n == lengths_.first) return;
      const Cells moves = game.board.read_cells(line);
      for (std::size_t i = 0; i < moves.size(); i += 2) {
        put_stone(line, game.board, game.start, moves[i], 'X');
        require(completes_line({moves[i + 1]}, game.open_at_start()), line, "nothing forces O to take ",
                line.word(i + 1));
        put_stone(line, game.board, game.start, moves[i + 1], 'O');
      }
      const Sets open = game.open_at_start();
      const Board shorter = game_on(games_, n - lengths_.step).board;
      for (Cells cells : shorter.lines()) {
        for (Cell& cell : cells) {
          cell = game.board.cell(line, games_.strip.shifted(line, shorter.name(cell),
                                                            static_cast<std::int64_t>(lengths_.step), n));
        }
        require(completes_line(sorted_line(line, cells), open), line, "no line is completed by ",
                game.board.names(cells));
      }
    });
    return join("an induction by ", counted(line.words.size() / 2, "threat"), " from ",
                check_strategy(first_, false, in_), boards);
  }

  const Games& games_;
  const Lemma& lemma_;
  Reader& in_;
  Progression lengths_;
  Game first_;  // the lemma's first board
};

Statement read_strips(const Line& game_line, Reader& in) {
  const auto games =
      std::make_shared<Games>(game_line, in, "game", std::set<std::string>{"maker", "breaker", "first"});
  require(!games->strip.grows_both_ways, game_line, "a game of lines may grow in only one direction");
  std::shared_ptr<const Caps> own;
  if (in.at("caps-for")) {
    const Line line = in.take("caps-for", 1);
    own = std::make_shared<const Caps>(games->strip, read_progression(line, 0), in);
    games->text.push_back(line.text);
    games->text.insert(games->text.end(), own->text.begin(), own->text.end());
    games->strategy_lines = [own, where = Place{line}](Size size) { return own->set_lines(where, size.n); };
    games->remarks =
        join("  The sets on other boards: for n = ", own->lengths.first, " they are ", joined(own->text, " / "),
             ". With each ", own->lengths.step,
             " more or less in n, the right sets move by as much, and the middle ones gain or lose a copy.\n");
  }
  return read_claims_for_every_n(games, in, [games, own](const Lemma& lemma, Evidence& body) {
    return LemmaCheck(*games, lemma, body).check(own.get());
  });
}

const Family strips_family({"strips"}, read_strips);

}  // namespace
}  // namespace checker::positional
