#include "encoder/core/input/graph_game.hpp"

#include <algorithm>

#include "encoder/board/graph_boards.hpp"
#include "encoder/core/input/edge_list.hpp"
#include "encoder/core/statement_file.hpp"

namespace pairproof {
namespace {

constexpr std::string_view inline_graph6 = "graph6:";
constexpr const char* graph_forms =
    "a graph is P5, C6, K4, K3,3, Q3, petersen, a product such as P3xP5, or the path of a .g6, .edges, .col or "
    ".gr file";

using Tokens = std::vector<std::string>;
// Gives the graph that a part of a name stands for.
using GraphSource = std::function<GraphReading(const std::string& text)>;

// Such as "p3xk3,3", from "$P_3 \square K_{3,3}$".
std::string compact_name(const std::string& text) {
  std::string name = text;
  for (const char* sign : {"□", "◻", "☐", "\\square", "\\Box"}) boost::replace_all(name, sign, "x");
  const GameName plain({name, {}}, {});
  name.clear();
  for (const std::string& word : plain.words) {
    const bool parts_numbers =
        !name.empty() && is_number(name.substr(name.size() - 1)) && is_number(word.substr(0, 1));
    name += (parts_numbers ? " " : "") + word;
  }
  std::erase(name, '_');
  return name;
}

std::optional<Graph> read_factor(const std::string& name, const Origin& origin) {
  if (name == "petersen") return petersen_graph();
  if (name.empty()) return std::nullopt;
  // The second number makes a list of the first.
  const std::vector<std::size_t> numbers =
      numbers_of(name.substr(1) + ",1", ',').value_or(std::vector<std::size_t>());
  if (name[0] == 'k' && numbers.size() == 3) {
    check_graph_size(std::min(numbers[0], numbers[1]), 0, origin);
    check_graph_size(numbers[0] + numbers[1], numbers[0] * numbers[1], origin);
    return complete_bipartite_graph(numbers[0], numbers[1]);
  }
  if (numbers.size() != 2 || name.find_first_of("pckq") != 0) return std::nullopt;
  const std::size_t n = numbers[0];
  if (name[0] == 'q') {
    if (n == 0) throw InputError(origin, "a cube has at least one dimension");
    check_graph_size(bit(std::min<std::size_t>(n, std::bit_width(max_cells))), 0, origin);
    return cube_graph(n);
  }
  check_graph_size(n, name[0] == 'k' ? n * (n - 1) / 2 : 0, origin);
  if (name[0] == 'c' && n < 3) throw InputError(origin, "a cycle has at least 3 vertices");
  if (name[0] == 'k') return complete_graph(n);
  return name[0] == 'c' ? cycle_graph(n) : path_graph(n);
}

std::optional<Graph> read_graph_name(const std::string& text, const Origin& origin) {
  std::vector<Graph> factors;
  for (const std::string& part : fields_of(compact_name(text), "x")) {
    std::optional<Graph> factor = read_factor(part, origin);
    if (!factor) return std::nullopt;
    if (factors.size() == 2)
      throw InputError(origin, "a product has two factors; give a larger one as a file, such as a .g6");
    factors.push_back(std::move(*factor));
  }
  if (factors.size() == 1) return factors[0];
  const Graph& down = factors.at(0);
  const Graph& across = factors.at(1);
  check_graph_size(down.size() * across.size(),
                   down.size() * across.edges.size() + across.size() * down.edges.size(), origin);
  return cartesian_product(down, across);
}

bool is_graph_file(const GameName& name) { return std::ranges::count(graph_extensions(), name.extension) > 0; }

GraphReading read_graph(const std::string& text, const GameName& game) {
  const Origin& origin = game.source.origin;
  if (text.starts_with(inline_graph6)) return {read_graph6({text.substr(inline_graph6.size()), origin})};
  const GameName file({text, origin}, game.folder);
  if (is_graph_file(file)) return read_graph_file(file.read_file(), file.extension);
  if (std::optional<Graph> graph = read_graph_name(text, origin)) return {std::move(*graph)};
  if (is_among(file.extension, ".s6 .d6")) return {read_graph6(file.read_file())};  // which says what they are
  throw InputError(origin, "{} is no graph; {}", cite(text), graph_forms);
}

// What stands before and after the first such word, in any case.
std::optional<std::pair<std::string, std::string>> around(const std::string& text, const char* word) {
  const auto found = boost::ifind_first(text, fmt::format(" {} ", word));
  if (found.empty()) return std::nullopt;
  return std::pair(boost::trim_copy(std::string(text.begin(), found.begin())),
                   boost::trim_copy(std::string(found.end(), text.end())));
}

std::string checker_name(const Graph& graph) { return graph.name.empty() ? "listed" : graph.name; }

NamedBoard read_progression(const GameName& name) {
  const Tokens& words = name.words;
  const auto numbers =
      words.size() == 4 && words[2] == "in" ? numbers_of(words[1] + "," + words[3], ',') : std::nullopt;
  if (!numbers || numbers->size() != 2 || numbers->at(0) < 2 || numbers->at(1) == 0) {
    throw InputError(name.source.origin,
                     "expected the terms, at least 2, and the last number, as in \"progression 4 in 13\"");
  }
  if (std::ranges::max(*numbers) > max_cells)
    throw InputError(name.source.origin, "the game exceeds the limit of {} numbers", max_cells);
  return {fmt::format("progression {} in {}", numbers->at(0), numbers->at(1)),
          progression_board(numbers->at(0), numbers->at(1), name.source.origin)};
}

NamedBoard read_hex(const GameName& name) {
  const auto [rows, columns] = read_hex_size(name);
  if (std::optional<Board> board = hex_board(rows, columns))
    return {fmt::format("hex {}x{}", rows, columns), std::move(*board)};
  throw InputError(
      name.source.origin,
      "the paths of this board exceed the limit of {} lines. A pairing needs no list of them: audit it "
      "with --diagrams, or claim only blocks-every-line",
      max_lines);
}

bool is_total_domination(const Tokens& words) {
  return words[0] == "total-domination" ||
         (words.size() > 1 && words[0] == "total" && words[1] == "domination");
}

NamedBoard read_building(const GameName& name, const GraphSource& source) {
  const Origin& origin = name.source.origin;
  const auto parts = around(plain_spaces(name.source.text), "on");
  const auto start = parts ? around(" " + parts->first, "build") : std::nullopt;
  if (!parts || !start) throw InputError(origin, "expected \"build GRAPH on GRAPH\", where {}", graph_forms);
  GraphReading pattern = source(start->second);
  const GraphReading host = source(parts->second);
  pattern.notes.insert(pattern.notes.end(), host.notes.begin(), host.notes.end());
  return {fmt::format("build {} on {}", checker_name(pattern.graph), checker_name(host.graph)),
          subgraph_board(pattern.graph, host.graph, origin), pattern.notes};
}

// The graph of a name that is `rule`, `word` and that graph.
GraphReading graph_after(const std::string& rule, const char* word, const GameName& name,
                         const GraphSource& source) {
  const auto parts = around(plain_spaces(name.source.text), word);
  if (!parts || boost::join(GameName({parts->first, {}}, {}).words, "-") != rule)
    throw InputError(name.source.origin, "expected \"{} {} GRAPH\", where {}", rule, word, graph_forms);
  return source(parts->second);
}

NamedBoard read_edges(const GameName& name, const GraphSource& source) {
  const auto [graph, notes] = graph_after("edges", "of", name, source);
  return {"edges of " + checker_name(graph), edge_board(graph), notes};
}

NamedBoard read_domination(const GameName& name, const GraphSource& source) {
  const bool is_total = is_total_domination(name.words);
  const std::string rule = is_total ? "total-domination" : "domination";
  const auto [graph, notes] = graph_after(rule, "on", name, source);
  return {rule + " on " + checker_name(graph), neighbourhood_board(graph, is_total, name.source.origin), notes};
}

NamedBoard read_by_rule(const GameName& name, const GraphSource& source) {
  if (name.words[0] == "hex") return read_hex(name);
  if (name.words[0] == "progression") return read_progression(name);
  if (name.words[0] == "build") return read_building(name, source);
  return name.words[0] == "edges" ? read_edges(name, source) : read_domination(name, source);
}

Graph take_listed_graph(PlainReader& in) {
  Graph graph;
  std::map<std::string, std::size_t> numbers;
  for (const Word& vertex : in.take("vertices").words) {
    numbers.emplace(vertex.text, graph.size());
    graph.vertices.push_back(vertex.text);
  }
  while (in.at("edge")) {
    const Words ends = in.take("edge").words;
    graph.edges.emplace_back(std::minmax(numbers.at(ends.at(0).text), numbers.at(ends.at(1).text)));
  }
  std::ranges::sort(graph.edges);
  return graph;
}

// In the order of the name, each with the name of its file.
std::vector<std::pair<const Graph*, const char*>> listed_graphs(const Board& board) {
  std::vector<std::pair<const Graph*, const char*>> graphs{{board.pattern.get(), "pattern.edges"},
                                                           {board.graph.get(), "graph.edges"}};
  std::erase_if(graphs, [](const auto& one) { return one.first == nullptr || !one.first->name.empty(); });
  return graphs;
}

}  // namespace

bool names_graph_game(const std::vector<std::string>& words) {
  return !words.empty() &&
         (is_among(words[0], "domination build progression hex") || is_total_domination(words));
}

bool names_edges_of_graph(const std::vector<std::string>& words) {
  return words.size() > 2 && words[0] == "edges" && words[1] == "of";
}

NamedBoard read_graph_game(const GameName& name) {
  NamedBoard named = read_by_rule(name, [&](const std::string& text) { return read_graph(text, name); });
  if (name.may_be_trivial) return named;
  if (named.board.size() == 0) throw InputError(name.source.origin, "the graph has no edge to take");
  if (named.board.lines.empty() && name.words[0] != "edges")
    named.notes.push_back(name.source.origin.text() + ": no line fits this board, so nobody can complete one");
  return named;
}

std::pair<std::size_t, std::size_t> read_hex_size(const GameName& name) {
  const auto sides = name.words.size() == 2 ? numbers_of(name.words[1], 'x') : std::nullopt;
  if (!sides || sides->size() != 2 || std::ranges::min(*sides) == 0)
    throw InputError(name.source.origin, "hex needs its rows and columns, as in \"hex 5x5\"");
  if (sides->at(0) * sides->at(1) > max_cells)
    throw InputError(name.source.origin, "the board exceeds the limit of {} cells", max_cells);
  return {sides->at(0), sides->at(1)};
}

void refuse_bare_graph(const GameName& name) {
  const std::string text = one_line(name.source.text);
  const bool is_file = is_graph_file(name) && (name.words.size() == 1 || fs::exists(name.path));
  if (!is_file && !text.starts_with(inline_graph6) && !read_graph_name(text, name.source.origin)) return;
  throw InputError(name.source.origin,
                   "this is a graph, and many games are played on one. Say which, as in {}: domination, "
                   "total-domination, build GRAPH, node-kayles, arc-kayles, col or snort",
                   cite("domination on " + text));
}

std::string graph_lines(const Board& board) {
  std::string text;
  for (const auto& [graph, file] : listed_graphs(board)) {
    text += plain_line("vertices", boost::join(graph->vertices, " "));
    for (const auto& [a, b] : graph->edges)
      text += plain_line("edge", graph->vertices[a] + " " + graph->vertices[b]);
  }
  return text;
}

NamedBoard take_named_board(const Source& name, PlainReader& in) {
  GameName game(name, {});
  game.may_be_trivial = true;
  if (game.words.at(0) == "tictactoe") return read_tictactoe(game.words, game);
  return read_by_rule(game, [&](const std::string& text) {
    return text == "listed" ? GraphReading{take_listed_graph(in)} : read_graph(text, game);
  });
}

WrittenSubject written_board(const std::string& name, const Board& board) {
  WrittenSubject written{name};
  for (const auto& [graph, file] : listed_graphs(board)) {
    boost::replace_first(written.game, "listed", file);
    written.files[file] = fmt::format("# {}{}", replaceable_notice, edge_list_text(*graph));
  }
  return written;
}

std::string board_title(const std::string& name, const Board& board) {
  std::string title = name;
  for (const auto& [graph, file] : listed_graphs(board)) {
    boost::replace_first(
        title, "listed",
        fmt::format("a graph of {} {} and {}", graph->size(), graph->size() == 1 ? "vertex" : "vertices",
                    counted(graph->edges.size(), "edge")));
  }
  return title;
}

}  // namespace pairproof
