// Reads the rules of a statement. Each value stands beside the words that a referee reads for it.
#include <algorithm>

#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

template <class Value>
struct Option {
  const char* name;
  Value value;
  const char* words;
};

// Returns the one that the line `KEYWORD NAME` chooses.
template <class Value>
Option<Value> take_option(Subject& subject, Reader& in, const char* keyword,
                          std::initializer_list<Option<Value>> options) {
  const Line line = subject.kept(in.take(keyword, 1));
  const auto found = std::ranges::find(options, line.word(0), &Option<Value>::name);
  require(found != options.end(), line, line.word(0), " is no value of '", keyword, "'");
  return *found;
}

void read_board(Subject& subject, const Line& game_line, Reader& in) {
  Board& board = subject.game.board;
  std::string details;
  if (game_line.rest(1) == "sets") {
    const Line cells = subject.kept(in.take("cells"));
    for (const std::string& name : cells.words) board.add_cell(cells, name);
    details = "  cells: " + cells.rest() + "\n";
    while (in.at("line")) {
      const Line line = subject.kept(in.take("line"));
      board.add_line(line, board.read_cells(line), "set");
      details += "  line: " + line.rest() + "\n";
    }
  } else {
    board = read_tictactoe(game_line, 1);
    details = "  They are those of " + game_line.rest(1) + ".\n";
  }
  require<Exit::limit>(board.size() <= max_board, game_line, "a placement game has a limit of ", max_board,
                       " cells");
  subject.words = join("Game: a placement game with ", counted(board.size(), "cell"), " and ",
                       counted(board.lines().size(), "line"), ".\n", details);
}

// The sets of cells that a piece can cover.
std::vector<Cells> read_spots(Subject& subject, const Line& game_line, Reader& in) {
  const Board& board = subject.game.board;
  const Line covers = subject.kept(in.take("covers", 1));
  std::vector<Cells> spots;
  if (covers.word(0) == "X") {
    subject.words += "  A piece covers one cell.\n";
    for (const Cell cell : board.cells()) spots.push_back({cell});
  } else if (covers.word(0) == "listed") {
    Board listed;  // its lines are the spots, each of them once
    do {
      const Line line = subject.kept(in.take("spot"));
      listed.add_line(line, board.read_cells(line), "spot");
      subject.words += "  a piece may cover: " + line.rest() + "\n";
      require(line.words.size() == listed.lines()[0].size(), line, "all pieces must be of one size");
    } while (in.at("spot"));
    spots = listed.lines();
  } else {
    require(board.size() == board.rows * board.columns, covers, "a shape needs a flat board");
    const Grid grid{.sides = {board.rows, board.columns},
                    .torus = game_line.words.back() == "torus",
                    .shapes = read_orientations(covers, covers.word(0))};
    subject.words += join("  A piece covers the shape ", covers.word(0), ", rotated and reflected at will",
                          grid.torus ? ", and may wrap round the edges.\n" : ".\n");
    spots = make_board(covers, grid).lines();
  }
  require<Exit::limit>(spots.size() <= max_spots, covers, "more than the limit of ", max_spots, " spots");
  return spots;
}

// A move is named by its kind, if that has a name, and its cells: "A,r1c1,r1c2".
void add_moves(Game& game, const Place& where, const std::vector<Cells>& spots) {
  game.lines_through.resize(game.board.size());
  std::vector<Set> in_line(game.board.size());
  for (const Cells& line : game.board.lines()) {
    for (const Cell cell : line) {
      game.lines_through[cell].push_back(set_of(line));
      in_line[cell] |= set_of(line);
    }
  }
  for (const Cells& spot : spots) {
    for (std::size_t kind = 0; kind < game.kinds.size(); ++kind) {
      Piece piece{kind, set_of(spot)};
      std::string name = game.kinds[kind];
      for (const Cell cell : spot) {
        piece.in_line |= in_line[cell];
        name += (name.empty() ? "" : ",") + game.board.name(cell);
      }
      const Move move{static_cast<std::uint16_t>(game.moves.size())};
      const bool is_new = game.by_name.emplace(name, move).second;
      require(is_new, where, "two moves are called ", name);
      game.by_kind_and_cells.emplace(std::pair{kind, piece.cells}, move);
      game.moves.push_back(move);
      game.pieces.push_back(piece);
      game.names.push_back(name);
    }
  }
}

void read_pieces(Subject& subject, const Line& game_line, Reader& in) {
  Game& game = subject.game;
  const Line kinds = subject.kept(in.take("kinds"));
  require<Exit::limit>(kinds.words.size() <= max_kinds, kinds, "more than the limit of ", max_kinds, " kinds");
  game.kinds = kinds.words.empty() ? std::vector<std::string>{""} : kinds.words;
  const Line copies = subject.kept(in.take("copies", 1));
  if (copies.word(0) != "unlimited") game.copies = copies.natural(0);
  require(game.copies != 0U, copies, "the players have no pieces");
  subject.words += join("  Two players take turns to put a piece of their own on empty cells. Each has ",
                        game.copies ? counted(*game.copies, "piece") : "any number of pieces",
                        game.kinds.size() == 1 ? ", all of one kind" : " of each of the kinds ",
                        game.kinds.size() == 1 ? "" : listed(game.kinds), ".\n");
  add_moves(game, kinds, read_spots(subject, game_line, in));
}

}  // namespace

void read_rules(Subject& subject, const Line& game_line, Reader& in) {
  Game& game = subject.game;
  subject.text = {game_line.text};
  read_board(subject, game_line, in);
  read_pieces(subject, game_line, in);
  const auto ends = take_option<Ends>(
      subject, in, "ends",
      {{"never", Ends::never, "No line ends the game"},
       {"full", Ends::full, "A full line ends the game"},
       {"one-owner", Ends::one_owner, "A full line ends the game if its pieces have one owner"},
       {"one-kind", Ends::one_kind,
        "A full line ends the game if its pieces are of one kind, whoever owns them"},
       {"all-kinds-differ", Ends::all_kinds_differ,
        "A full line ends the game if no two of its pieces are of one kind, whoever owns them"}});
  const auto completing = take_option<Fate>(subject, in, "completing",
                                            {{"wins", Fate::wins, ", and the player who fills it wins"},
                                             {"loses", Fate::loses, ", and the player who fills it loses"}});
  const auto stuck =
      take_option<Fate>(subject, in, "stuck",
                        {{"draws", Fate::draws, "If the player to move has no legal move, the game is drawn"},
                         {"loses", Fate::loses, "If the player to move has no legal move, that player loses"},
                         {"wins", Fate::wins, "If the player to move has no legal move, that player wins"}});
  const auto forbid = take_option<std::pair<bool, bool>>(
      subject, in, "forbid",
      {{"nothing", {false, false}, "No line forbids a move"},
       {"own", {true, false}, "A piece may not touch a line that holds the same player's piece of its kind"},
       {"opposing",
        {false, true},
        "A piece may not touch a line that holds the other player's piece of its kind"},
       {"both", {true, true}, "A piece may not touch a line that holds either player's piece of its kind"}});
  game.ends = ends.value;
  game.completing = completing.value;
  game.stuck = stuck.value;
  std::tie(game.own_forbid, game.opposing_forbid) = forbid.value;
  subject.words += join("  ", forbid.words, ".\n  ", ends.words,
                        game.ends == Ends::never ? "" : completing.words, ".\n  ", stuck.words, ".\n");
}

}  // namespace checker::placement
