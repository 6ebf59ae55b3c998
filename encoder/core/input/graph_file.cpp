#include "encoder/core/input/graph_file.hpp"

#include <algorithm>

#include "encoder/board/board.hpp"
#include "encoder/core/input/edge_list.hpp"

namespace pairproof {
namespace {

constexpr std::size_t bits_in_a_sign = 6;
constexpr char least_sign = '?', greatest_sign = '~';

void refuse_other_formats(std::string_view text, const Origin& origin) {
  if (text.starts_with(':') || text.starts_with(';') || text.starts_with(">>sparse6<<"))
    throw InputError(origin, "this is sparse6, not graph6; convert it with nauty's copyg -g");
  if (text.starts_with('&') || text.starts_with(">>digraph6<<"))
    throw InputError(origin, "this is digraph6, a directed graph, and these games need an undirected one");
}

// Takes the number of vertices off the front: one sign, or ~ and three, or ~~ and six.
std::uint64_t take_size(std::string_view& text, const Origin& origin) {
  const std::size_t marks = text.starts_with("~~") ? 2 : text.starts_with('~') ? 1 : 0;
  const std::size_t end = std::max<std::size_t>(4 * marks, 1);
  if (text.size() < end) throw InputError(origin, "the graph6 text ends within its number of vertices");
  std::uint64_t size = 0;
  for (const char sign : text.substr(marks, end - marks))
    size = size << bits_in_a_sign | static_cast<std::uint64_t>(sign - least_sign);
  text.remove_prefix(end);
  return size;
}

GraphReading read_graph6_file(const Source& source) {
  std::vector<Source> rows;
  for (const Source& row : text_rows(source)) {
    if (row.text != ">>graph6<<") rows.push_back(row);
  }
  if (rows.empty()) throw InputError({source.origin.name}, "the file has no graph");
  Graph graph = read_graph6(rows[0]);
  if (rows.size() == 1) return {std::move(graph)};
  throw InputError(rows[1].origin, "a second graph starts here, and only a table takes more than one");
}

struct ProblemLine {
  std::size_t vertices = 0, edges = 0;
  Origin origin;
};

ProblemLine read_problem_line(const std::vector<std::string>& words, const Origin& origin) {
  if (words.size() != 4 || words[0] != "p" || !is_number(words[2]) || !is_number(words[3])) {
    throw InputError(origin,
                     "expected the numbers of vertices and edges first, as in \"p edge 4 3\"; a plain list of "
                     "edges needs the extension .edges");
  }
  if (is_among(words[1], "sp max min asn"))
    throw InputError(origin, "\"p {}\" is a directed graph, and these games need an undirected one", words[1]);
  if (is_among(words[1], "hs cnf wcnf")) throw InputError(origin, "\"p {}\" is no graph", words[1]);
  ProblemLine problem{to_number(words[2]).value_or(0), to_number(words[3]).value_or(0), origin};
  check_graph_size(problem.vertices, 0, origin);
  return problem;
}

// DIMACS puts an e before each edge, and PACE does not.
GraphReading read_numbered_graph(const Source& source) {
  std::optional<ProblemLine> problem;
  EdgeCollector edges;
  for (const Source& row : text_rows(source)) {
    std::vector<std::string> words = split(boost::to_lower_copy(row.text), " ");
    if (row.text.starts_with('c') || row.text.starts_with('C') || row.text.starts_with('#')) continue;
    if (!problem) {
      problem = read_problem_line(words, row.origin);
      for (std::size_t vertex = 1; vertex <= problem->vertices; ++vertex)
        edges.add_vertex(std::to_string(vertex), row.origin);
      continue;
    }
    if (words[0] == "a")
      throw InputError(row.origin,
                       "this is an arc of a directed graph, and these games need an undirected one");
    if (words[0] == "e") words.erase(words.begin());
    if (words.size() != 2 || !is_number(words[0]) || !is_number(words[1]))
      throw InputError(row.origin, "expected an edge, which is the numbers of two vertices, not {}",
                       cite(row.text));
    for (std::string& word : words) {
      word = std::to_string(to_number(word).value_or(0));
      if (!edges.has_vertex(word))
        throw InputError(row.origin, "there is no vertex {}; they run from 1 to {}", word, problem->vertices);
    }
    edges.add_edge(words[0], words[1], row.origin);
  }
  if (!problem) throw InputError({source.origin.name}, "the file has no graph");
  GraphReading reading = edges.finish(source.origin);
  // Some DIMACS files list each edge both ways and count it once.
  if (problem->edges != edges.rows() && problem->edges != reading.graph.edges.size()) {
    throw InputError(problem->origin, "this line announces {}, and the file has {}",
                     counted(problem->edges, "edge"), edges.rows());
  }
  return reading;
}

}  // namespace

const std::vector<std::string>& graph_extensions() {
  static const std::vector<std::string> extensions{".g6", ".edges", ".col", ".gr"};
  return extensions;
}

void check_graph_size(std::uint64_t vertices, std::uint64_t edges, const Origin& origin) {
  if (vertices == 0) throw InputError(origin, "the graph has no vertex");
  if (vertices > max_cells) throw InputError(origin, "the graph exceeds the limit of {} vertices", max_cells);
  if (edges > max_lines) throw InputError(origin, "the graph exceeds the limit of {} edges", max_lines);
}

Graph read_graph6(const Source& row) {
  const std::string whole = boost::erase_first_copy(one_line(plain_spaces(row.text)), ">>graph6<<");
  std::string_view text = whole;
  refuse_other_formats(text, row.origin);
  if (!std::ranges::all_of(text, [](char sign) { return sign >= least_sign && sign <= greatest_sign; })) {
    throw InputError(row.origin, "{} is not graph6, which has only the signs from ? to ~, and one graph a line",
                     cite(text));
  }
  const std::size_t size = take_size(text, row.origin);
  check_graph_size(size, 0, row.origin);
  const std::size_t signs = (size * (size - 1) / 2 + bits_in_a_sign - 1) / bits_in_a_sign;
  if (text.size() != signs) {
    throw InputError(row.origin, "graph6 needs {} for the edges of {} vertices, and this has {}",
                     counted(signs, "sign"), size, text.size());
  }
  Graph graph;
  std::size_t pair = 0;
  for (std::size_t b = 0; b < size; ++b) {
    graph.vertices.push_back(std::to_string(b));
    for (std::size_t a = 0; a < b; ++a, ++pair) {
      const auto bits = static_cast<Mask>(text[pair / bits_in_a_sign] - least_sign);
      if (contains(bits, bits_in_a_sign - 1 - pair % bits_in_a_sign)) graph.edges.emplace_back(a, b);
    }
    check_graph_size(size, graph.edges.size(), row.origin);
  }
  std::ranges::sort(graph.edges);
  return graph;
}

GraphReading read_graph_file(const Source& source, const std::string& extension) {
  if (extension == ".g6") return read_graph6_file(source);
  return extension == ".edges" ? read_edge_list(source) : read_numbered_graph(source);
}

}  // namespace pairproof
