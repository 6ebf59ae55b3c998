#include "encoder/placement/input/plain_format.hpp"

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/input/graph_game.hpp"
#include "encoder/placement/input/notation.hpp"
#include "encoder/placement/input/rules_file.hpp"

namespace pairproof::placement {
namespace {

std::string spaced(const std::vector<std::string>& words) { return fmt::format("{}", fmt::join(words, " ")); }

std::string swaps_line(std::string_view keyword, const std::vector<std::string>& names,
                       const Permutation& map) {
  std::vector<std::string> pairs;
  for (std::size_t i = 0; i < map.size(); ++i) {
    if (i < map[i]) pairs.push_back(names[i] + " " + names[map[i]]);
  }
  return plain_line(keyword, fmt::format("{}", fmt::join(pairs, " / ")));
}

Permutation swaps_of(const PlainLine& line, const std::vector<std::string>& names) {
  const Layout named{names, {}};
  Permutation map = identity(names.size());
  for (const Words& pair : line.pairs())
    std::swap(map[named.find(pair[0].text).value()], map[named.find(pair[1].text).value()]);
  return map;
}

std::string symmetry_line(std::string_view keyword, const Rules& game, const Permutation& of_cells,
                          const Permutation& of_kinds) {
  std::vector<std::string> images;
  for (std::size_t i = 0; game.has_named_kinds() && i < of_kinds.size(); ++i)
    images.push_back(game.kinds[of_kinds[i]]);
  for (const std::size_t cell : of_cells) images.push_back(game.board.names[cell]);
  return plain_line(keyword, spaced(images));
}

Cells ascending_cells(const Board& board, const Words& words) {
  Cells cells = read_cells(board, words);
  std::sort(cells.begin(), cells.end());
  return cells;
}

constexpr std::array spot_keywords{"spot", "second-spot"};

// The checker lays a shape on a flat named board itself. On any other, the statement lists where it can lie.
std::string covers_lines(const Rules& rules) {
  std::vector<std::string> shapes;
  std::string spots;
  for (std::size_t player = 0; player < (rules.covers[0].spots == rules.covers[1].spots ? 1U : 2U); ++player) {
    const Covers& covers = rules.covers[player];
    const bool is_listed = covers.size() > 1 && covers.shape != edge_shape && rules.board.sides.size() != 2;
    shapes.push_back(is_listed ? "listed" : covers.shape);
    for (const Cells& spot : is_listed ? covers.spots : std::vector<Cells>())
      spots += plain_line(spot_keywords.at(player), rules.board.list(spot));
  }
  const bool is_fixed = !rules.turning && spots.empty() && rules.has_large_pieces();
  return (is_fixed ? "turning false\n" : "") + plain_line("covers", spaced(shapes)) + spots;
}

std::string word_of(const Game& game, Move move) { return move_word(game, game.kind(move), game.spot(move)); }

// From `kinds` to `forbid`.
std::string piece_lines(const Rules& rules, const std::string& covers) {
  return plain_line("kinds", spaced(rules.kinds)) +
         plain_line("copies", rules.copies ? std::to_string(*rules.copies) : "unlimited") + covers +
         fmt::format("ends {}\ncompleting {}\nstuck {}\nforbid {}\n", name_among(ends_names, rules.ends),
                     name_among(completing_names, rules.completing), name_among(stuck_names, rules.stuck),
                     name_among(forbid_names, rules.forbid));
}

AxisMap axis_map_called(const Word& word) {
  return std::ranges::find(axis_map_names, word.text, &Named<AxisMap>::name)->value;
}

}  // namespace

std::string lines_for_any_size(const Rules& rules) {
  const auto& [first, second] = rules.covers;
  return piece_lines(
      rules, (rules.turning ? "" : "turning false\n") +
                 plain_line("covers", first.shape + (first.shape == second.shape ? "" : " " + second.shape)));
}

std::string axes_lines(const Rules& rules, const AxesStrategy& mirror, const Permutation& theta) {
  return fmt::format("{}axes {} {}\n{}", mirror.opens_in_centre ? "centre\n" : "",
                     name_among(axis_map_names, mirror.axes.rows),
                     name_among(axis_map_names, mirror.axes.columns), swaps_line("pieces", rules.kinds, theta));
}

std::string rules_lines(const Rules& rules) {
  const Board& board = rules.board;
  std::string text = plain_line("game", "placement " + (rules.board_name.empty() ? "sets" : rules.board_name));
  text += graph_lines(board);
  if (rules.board_name.empty()) {
    text += plain_line("cells", spaced(board.names));
    for (const Line& line : board.lines) text += plain_line("line", board.list(line.cells));
  }
  text += piece_lines(rules, covers_lines(rules));
  if (!rules.alternates()) text += fmt::format("turns {} {}\n", rules.turns[0], rules.turns[1]);
  if (rules.below.empty()) return text;
  std::vector<std::string> stacked;
  for (const Cell cell : board.cells()) {
    if (const std::optional<Cell> lower = rules.below[cell]; lower && !board.is_grid())
      stacked.push_back(board.list({cell, *lower}));
  }
  return text + plain_line("gravity", fmt::format("{}", fmt::join(stacked, " / ")));
}

Rules take_rules(PlainReader& in) {
  const PlainLine game = in.take("game");
  const Source name{game.rest.text.substr(game.rest.text.find(' ') + 1), game.rest.origin};
  NamedBoard named = in.at("cells") ? NamedBoard() : take_named_board(name, in);
  Board& board = named.board;
  if (in.at("cells")) board.names = split(in.take("cells").rest.text, " ");
  while (in.at("line"))
    board.lines.push_back({ascending_cells(board, in.take("line").words), "set", board.lines.size() + 1});
  const PlainLine kinds = in.take("kinds");
  const PlainLine copies = in.take("copies");
  const bool turning = !in.at("turning") || in.take("turning").rest.text == "true";
  const Words shapes = in.take("covers").words;
  std::array<std::vector<Words>, 2> spots;
  for (const std::size_t player : {0U, 1U}) {
    while (in.at(spot_keywords.at(player))) spots[player].push_back(in.take(spot_keywords.at(player)).words);
  }
  TomlValue choices;
  for (const char* key : {"ends", "completing", "stuck", "forbid"})
    choices.members.push_back({TomlValue::Type::text, key, in.take(key).rest});

  Rules rules = rules_in(choices);
  rules.board = std::move(board);
  rules.board_name = named.name;
  if (!kinds.words.empty()) rules.kinds = split(kinds.rest.text, " ");
  rules.copies = to_number(copies.rest.text);
  rules.turning = turning;
  for (std::size_t player = 0; player < shapes.size(); ++player) {
    Covers& covers = rules.covers.at(player);
    covers = spots[player].empty() ? covers_of(rules, {shapes[player].text, shapes[player].origin})
                                   : Covers{shapes[player].text};
    for (const Words& spot : spots[player]) covers.spots.push_back(ascending_cells(rules.board, spot));
  }
  if (shapes.size() == 1) rules.covers[1] = rules.covers[0];
  if (in.at("turns")) {
    const Words turns = in.take("turns").words;
    rules.turns = {to_number(turns.at(0).text).value_or(1), to_number(turns.at(1).text).value_or(1)};
  }
  if (in.at("gravity")) set_gravity(rules, in.take("gravity").rest.origin);
  return rules;
}

std::string strategy_lines(const Game& game, const Strategy& strategy) {
  return (strategy.opening ? moves_line("opening", game, {*strategy.opening}) : "") +
         swaps_line("partners", game.board.names, strategy.f) +
         swaps_line("pieces", game.kinds, strategy.theta);
}

Strategy take_strategy(const Game& game, PlainReader& in) {
  Strategy strategy;
  const Origin origin = in.next().rest.origin;
  const bool opens_in_centre = in.at("centre");
  if (opens_in_centre) in.skip();
  if (in.at("opening")) strategy.opening = moves_in(game, in.take("opening")).at(0);
  if (in.at("axes")) {
    const Words words = in.take("axes").words;
    strategy.f = map_by(game, {axis_map_called(words.at(0)), axis_map_called(words.at(1))}, origin);
  } else {
    strategy.f = swaps_of(in.take("partners"), game.board.names);
  }
  strategy.theta = swaps_of(in.take("pieces"), game.kinds);
  if (opens_in_centre) strategy.opening = the_centre(game, strategy, origin);
  return strategy;
}

std::string move_word(const Rules& rules, std::size_t kind, const Cells& cells) {
  std::string word = rules.kinds[kind];
  for (const Cell cell : cells) word.append(word.empty() ? "" : ",").append(rules.board.names[cell]);
  return word;
}

std::string moves_line(const std::string& start, const Game& game, const Moves& moves) {
  std::string line = start;
  for (const Move move : moves) line += " " + word_of(game, move);
  return line + "\n";
}

Moves moves_in(const Game& game, const PlainLine& line) {
  std::map<std::string, Move> by_word;
  for (const Move move : game.moves()) by_word.emplace(word_of(game, move), move);
  Moves moves;
  for (const Word& word : line.words) {
    if (!by_word.contains(word.text)) throw InputError(word.origin, "there is no move {}", cite(word.text));
    moves.push_back(by_word.at(word.text));
  }
  return moves;
}

std::string symmetry_lines(const Rules& game, const Symmetries& symmetries) {
  const auto& [cells, kinds] = symmetries;
  std::string text;
  for (std::size_t i = 1; i < symmetries.size(); ++i)  // the first is the identity
    text += symmetry_line("symmetry", game, cells[i / kinds.size()], kinds[i % kinds.size()]);
  return text;
}

void write_tree(const Sink& write, const Game& game, const Tree& tree) {
  write(symmetry_lines(game, tree.symmetries));
  for (std::size_t i = 1; i < tree.nodes.size(); ++i)
    write(fmt::format("at {} {}\n", tree.nodes[i].parent, word_of(game, tree.nodes[i].move)));
}

void write_census(const Sink& write, const Game& game, const Census& census) {
  for (std::size_t i = 1; i < census.symmetries.size(); ++i)
    write(symmetry_line("board-symmetry", game, census.symmetries[i], identity(game.kinds.size())));
  for (const Census::Entry& entry : census.entries) {
    if (entry.tree) {
      write("safe\n");
      write_tree(write, game, *entry.tree);
    } else {
      write(moves_line(fmt::format("beats {}", entry.classes), game, entry.opposing));
    }
  }
}

Permutation symmetry_in(const Game& game, const PlainLine& line) {
  const Cells images = read_cells(
      game.board, {line.words.end() - static_cast<std::ptrdiff_t>(game.board.size()), line.words.end()});
  return {images.begin(), images.end()};
}

}  // namespace pairproof::placement
