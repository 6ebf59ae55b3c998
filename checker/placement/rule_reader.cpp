// Reads the rules of a statement. Each value stands beside the words that a referee reads for it.
#include <algorithm>

#include "checker/named_board.hpp"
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

// The words for a board: if its lines play a part, and if not.
struct BoardWords {
  std::string with_lines, without_lines;
};

BoardWords read_board(Subject& subject, const Line& game_line, Reader& in) {
  Board& board = subject.rules.board;
  std::string details;
  std::string cells_alone;
  if (game_line.rest(1) == "sets") {
    const Line cells = subject.kept(in.take("cells"));
    for (const std::string& name : cells.words) board.add_cell(cells, name);
    details = "  cells: " + cells.rest() + "\n";
    cells_alone = join(counted(board.size(), "cell"), ".\n", details);
    while (in.at("line")) {
      const Line line = subject.kept(in.take("line"));
      board.add_line(line, board.read_cells(line), "set");
      details += "  line: " + line.rest() + "\n";
    }
  } else {
    const NamedBoard named = read_named_board(game_line, 1, in, subject.text);
    board = named.board;
    details = "  They are those of " + named.name + ".\n" + named.words;
    cells_alone = game_line.word(1) == "tictactoe" ? join("a board of ", game_line.word(2), " cells.\n")
                                                   : join(counted(board.size(), "cell"), ".\n", details);
  }
  return {join("Game: a placement game with ", counted(board.size(), "cell"), " and ",
               counted(board.lines().size(), "line"), ".\n", details),
          "Game: a placement game on " + cells_alone};
}

// The sets of cells that a piece can cover, each with the players who have such a piece.
using Spots = std::map<Cells, Set>;

// Reads one word of the line `covers`, which is about both players if it is the only one. Returns it in words.
std::string read_covers(Subject& subject, const Line& covers, std::size_t index, bool turning, Reader& in,
                        Spots& spots) {
  const Board& board = subject.rules.board;
  const std::string& shape = covers.word(index);
  Board copies;  // its lines are the spots, each of them once
  std::string words = "one cell";
  if (shape == "X") {
    for (const Cell cell : board.cells()) copies.add_line(covers, {cell}, "spot");
  } else if (shape == "edge") {
    require(subject.text.front().starts_with("game placement edges of "), covers, "only a graph has edges");
    copies = board;
    words = "the two ends of an edge";
  } else if (shape == "listed") {
    const char* keyword = index == 0 ? "spot" : "second-spot";
    std::vector<std::string> lists;
    do {
      const Line line = subject.kept(in.take(keyword));
      copies.add_line(line, board.read_cells(line), "spot");
      require(line.words.size() == copies.lines()[0].size(), line, "a player's pieces must be of one size");
      lists.push_back(line.rest());
    } while (in.at(keyword));
    words = "one of these sets of cells: " + joined(lists, " / ");
  } else {
    require(board.is_flat(), covers, "a shape needs a flat board");
    const bool wraps = subject.text.front().ends_with(" torus");
    copies = make_board(
        covers, {.sides = {board.rows, board.columns},
                 .torus = wraps,
                 .shapes = turning ? read_orientations(covers, shape) : std::set{read_shape(covers, shape)}});
    words = join("the shape ", shape,
                 turning ? ", rotated and reflected at will" : ", neither rotated nor reflected");
    if (shape == "XX") words = turning ? "a domino, flat or upright" : "a flat domino";
    if (shape == "X/X") words = turning ? "a domino, flat or upright" : "an upright domino";
    if (wraps) words += ", and may wrap round the edges";
  }
  for (const Cells& spot : copies.lines())
    spots[spot] |= covers.words.size() == 1 ? only(0) | only(1) : only(index);
  return words;
}

// A move is named by its kind, if that has a name, and its cells: "A,r1c1,r1c2".
void add_moves(Rules& rules, const Place& where, const Spots& spots) {
  require<Exit::limit>(spots.size() * rules.kinds.size() <= max_moves, where, "more than the limit of ",
                       max_moves, " moves");
  for (const auto& [spot, players] : spots) {
    if (spot.size() > 1) rules.has_large_pieces = true;
    for (std::size_t kind = 0; kind < rules.kinds.size(); ++kind) {
      std::string name = rules.kinds[kind];
      for (const Cell cell : spot) name += (name.empty() ? "" : ",") + rules.board.name(cell);
      const Move move{static_cast<std::uint16_t>(rules.moves.size())};
      const bool is_new = rules.by_name.emplace(name, move).second;
      require(is_new, where, "two moves are called ", name);
      rules.moves.push_back(move);
      rules.placements.push_back({kind, spot, players});
      rules.names.push_back(name);
    }
  }
}

void read_pieces(Subject& subject, Reader& in) {
  Rules& game = subject.rules;
  const Line kinds = subject.kept(in.take("kinds"));
  require<Exit::limit>(kinds.words.size() <= max_kinds, kinds, "more than the limit of ", max_kinds, " kinds");
  game.kinds = kinds.words.empty() ? std::vector<std::string>{""} : kinds.words;
  const Line copies = subject.kept(in.take("copies", 1));
  if (copies.word(0) != "unlimited") game.copies = copies.natural(0);
  require(game.copies != 0U, copies, "the players have no pieces");
  subject.words += "  Two players take turns to put a piece of their own on empty cells.";
  if (game.copies || game.kinds.size() > 1) {
    subject.words += join(" Each has ", game.copies ? counted(*game.copies, "piece") : "any number of pieces",
                          game.kinds.size() == 1 ? "" : " of each of the kinds " + listed(game.kinds), '.');
  }
  const bool turning = !in.at("turning") || subject.kept(in.take("turning", 1)).choice(0, "true", "false");
  const Line covers = subject.kept(in.take("covers"));
  require(covers.words.size() <= 2, covers, "expected one shape, or one for each player");
  Spots spots;
  const std::string shape = read_covers(subject, covers, 0, turning, in, spots);
  subject.words += covers.words.size() == 1 ? join("\n  A piece covers ", shape, ".\n")
                                            : join("\n  A piece of the first player covers ", shape,
                                                   ".\n  A piece of the second player covers ",
                                                   read_covers(subject, covers, 1, turning, in, spots), ".\n");
  add_moves(game, kinds, spots);
}

void read_turns(Subject& subject, const Line& line) {
  auto& turns = subject.rules.turns = {line.natural(0), line.natural(1)};
  require(std::ranges::min(turns) > 0 && std::ranges::max(turns) <= max_board, line, "a turn has from 1 to ",
          max_board, " moves");
  subject.words +=
      join("  A turn of the first player is ", counted(turns[0], "move"), ", and one of the second ",
           counted(turns[1], "move"), ". The game may end within a turn.\n");
}

// The line `gravity` pairs each cell with the one below it. On a named flat board it may leave that to the
// checker.
void read_gravity(Subject& subject, const Line& line) {
  const Board& board = subject.rules.board;
  std::vector<Cells> below(board.size());
  if (line.words.empty()) {
    require(board.is_flat(), line, "gravity needs a flat board");
    for (std::size_t cell = 0; cell + board.columns < board.size(); ++cell)
      below[cell] = {Cell{cell + board.columns}};
    subject.words +=
        "  Each cell of a piece is in the last row, or directly above a filled cell or another of its own.\n";
  } else {
    for (const auto& [upper, lower] : line.pairs())
      below[board.cell(line, upper)].push_back(board.cell(line, lower));
    subject.words +=
        "  A piece may cover the first cell of one of these pairs only if the second is filled, or is covered "
        "too: " +
        line.rest() + "\n";
  }
  for (Placement& piece : subject.rules.placements) {
    for (const Cell cell : piece.cells) {
      std::ranges::copy_if(below[cell], std::back_inserter(piece.support),
                           [&](Cell lower) { return !std::ranges::binary_search(piece.cells, lower); });
    }
  }
}

}  // namespace

void read_rules(Subject& subject, const Line& game_line, Reader& in) {
  Rules& game = subject.rules;
  subject.text = {game_line.text};
  const BoardWords board = read_board(subject, game_line, in);
  read_pieces(subject, in);
  const auto ends = take_option<Ends>(
      subject, in, "ends",
      {{"never", Ends::never, ""},
       {"full", Ends::full, "A full line ends the game"},
       {"one-owner", Ends::one_owner, "A full line ends the game if its pieces have one owner"},
       {"first-owns", Ends::first_owns, "A full line ends the game if all its pieces are the first player's"},
       {"one-kind", Ends::one_kind,
        "A full line ends the game if its pieces are of one kind, whoever owns them"},
       {"all-kinds-differ", Ends::all_kinds_differ,
        "A full line ends the game if no two of its pieces are of one kind, whoever owns them"}});
  const auto completing =
      take_option<Fates>(subject, in, "completing",
                         {{"wins", {Fate::wins, Fate::wins}, "the player who fills it wins"},
                          {"loses", {Fate::loses, Fate::loses}, "the player who fills it loses"},
                          {"first", {Fate::wins, Fate::loses}, "the first player wins"},
                          {"second", {Fate::loses, Fate::wins}, "the second player wins"}});
  const auto stuck = take_option<Fates>(subject, in, "stuck",
                                        {{"draws", {Fate::draws, Fate::draws}, "the game is drawn"},
                                         {"loses", {Fate::loses, Fate::loses}, "that player loses"},
                                         {"wins", {Fate::wins, Fate::wins}, "that player wins"},
                                         {"first", {Fate::wins, Fate::loses}, "the first player wins"},
                                         {"second", {Fate::loses, Fate::wins}, "the second player wins"}});
  const auto forbid = take_option<std::pair<bool, bool>>(
      subject, in, "forbid",
      {{"nothing", {false, false}, ""},
       {"own", {true, false}, "A piece may not touch a line that holds the same player's piece of its kind"},
       {"opposing",
        {false, true},
        "A piece may not touch a line that holds the other player's piece of its kind"},
       {"both", {true, true}, "A piece may not touch a line that holds either player's piece of its kind"}});
  game.ends = ends.value;
  game.completing = completing.value;
  game.stuck = stuck.value;
  std::tie(game.own_forbid, game.opposing_forbid) = forbid.value;
  if (in.at("turns")) read_turns(subject, subject.kept(in.take("turns", 2)));
  if (in.at("gravity")) read_gravity(subject, subject.kept(in.take("gravity")));

  const bool lines_forbid = game.own_forbid || game.opposing_forbid;
  subject.words.insert(0, lines_forbid || game.ends != Ends::never ? board.with_lines : board.without_lines);
  if (lines_forbid) subject.words += join("  ", forbid.words, ".\n");
  if (game.ends != Ends::never) subject.words += join("  ", ends.words, ", and ", completing.words, ".\n");
  subject.words += join("  If the player to move has no legal move, ", stuck.words, ".\n");
  if (game.board.size() <= max_board && game.moves.size() <= max_spots * game.kinds.size())
    subject.small.emplace(game);
}

}  // namespace checker::placement
